//! From answers to points.

use std::collections::{BTreeMap, HashMap};

use quizhall_protocol::Millis;
use quizhall_protocol::pack::Key;
use quizhall_protocol::quiz::Credit;
use quizhall_protocol::room::SeatId;

use super::asked::{Asked, Fix, Mark, Sent};
use super::item::{Item, Response};
use super::{Event, Quiz};
use crate::room::{Line, Roster};
use crate::typed::{Judge, group_key};

const FULL_POINTS: u64 = 1000;
const LOST_BET: i32 = -500;
const STREAK_STEP: i32 = 100;
const MOST_STREAK_STEPS: u32 = 5;

impl Quiz {
    /// The marks that must change. Only questions that were closed or corrected are judged; the
    /// others keep what they were given, apart from streak bonuses.
    pub(super) fn regrade(&self, roster: &Roster) -> Vec<Event> {
        let Some(first) = self.ungraded.first().copied() else { return Vec::new() };
        let mut events = Vec::new();
        let mut streaks = vec![0; roster.len()];
        for (place, asked) in self.asked.iter().enumerate().filter(|(_, asked)| !asked.is_open()) {
            if place < first {
                extend_streaks(&mut streaks, asked, &asked.marks);
                continue;
            }
            let is_ungraded = self.ungraded.contains(&place);
            let mut marks =
                if is_ungraded { self.judge(asked, roster) } else { asked.marks.clone() };
            for (seat, mark) in marks.iter_mut().filter(|(_, mark)| mark.is_right()) {
                mark.2 = STREAK_STEP * streaks[*seat as usize].min(MOST_STREAK_STEPS) as i32;
            }
            extend_streaks(&mut streaks, asked, &marks);

            let dropped = asked.marks.keys().filter(|seat| !marks.contains_key(seat));
            let mut changed: Vec<_> = dropped.map(|seat| (*seat, Mark::default())).collect();
            changed.extend(marks.into_iter().filter(|(seat, mark)| asked.mark_of(*seat) != *mark));
            if is_ungraded || !changed.is_empty() {
                events.push(Event::Graded(asked.id, changed));
            }
        }
        events
    }

    /// Each seat's totals, from the marks and adjustments as they are stored.
    pub(super) fn add_up(&self, seats: usize) -> Vec<Line> {
        let rounds_begun = self.furthest().map_or(0, |item| self.plan.items[item].round + 1);
        let rounds = vec![0; if self.plan.rounds.len() > 1 { rounds_begun } else { 0 }];
        let mut lines = vec![Line { rounds, ..Line::default() }; seats];
        let mut streaks = vec![0; seats];
        let latest = self.asked.iter().rfind(|asked| !asked.is_open());
        for asked in self.counted() {
            for (seat, mark) in &asked.marks {
                let (line, points) = (&mut lines[*seat as usize], i64::from(mark.points()));
                line.score += points;
                line.rounds
                    .get_mut(self.item(asked).round)
                    .into_iter()
                    .for_each(|total| *total += points);
                if latest.is_some_and(|latest| latest.id == asked.id) {
                    line.gained = points;
                }
            }
            extend_streaks(&mut streaks, asked, &asked.marks);
        }
        lines.iter_mut().zip(streaks).for_each(|(line, streak)| line.streak = streak);
        for (seat, points) in self.adjustments.values() {
            lines[*seat as usize].score += i64::from(*points);
        }
        let had_seats = latest.and_then(|asked| asked.seats).map_or(seats, |had| had as usize);
        lines.iter_mut().skip(had_seats).for_each(|line| line.is_newcomer = line.score == 0);
        lines
    }

    /// Marks without streak bonuses.
    fn judge(&self, asked: &Asked, roster: &Roster) -> BTreeMap<SeatId, Mark> {
        if asked.is_void() {
            return BTreeMap::new();
        }
        let mut grader = Grader::new(self.item(asked), asked, roster);
        let marks = asked.sheet().into_iter().map(|(seat, Sent(response, time, bet))| {
            let credit = grader.credit(response);
            // A paper answer has no time, and counts as given halfway.
            let time = if self.plan.speed { time.unwrap_or(asked.duration / 2) } else { 0 };
            (seat, Mark(credit, points(credit, time, asked.duration, *bet), 0))
        });
        marks.collect()
    }
}

/// A void question neither lengthens nor breaks a streak.
fn extend_streaks(streaks: &mut Vec<u32>, asked: &Asked, marks: &BTreeMap<SeatId, Mark>) {
    if !asked.is_void() {
        let before = std::mem::replace(streaks, vec![0; streaks.len()]);
        let right =
            marks.iter().filter(|(_, mark)| mark.is_right()).map(|(seat, _)| *seat as usize);
        right.for_each(|seat| streaks[seat] = before[seat] + 1);
    }
}

/// 1000 × (1 − t/2T), or a share of it, rounded to the nearest point.
fn points(credit: Credit, time: Millis, duration: Millis, bet: bool) -> i32 {
    let share = |parts: u64| {
        let whole = 2 * duration * parts;
        ((FULL_POINTS * (2 * duration - time.min(duration)) + whole / 2) / whole) as i32
    };
    match (credit, bet) {
        (Credit::Full, true) => 2 * share(1),
        (_, true) => LOST_BET,
        (Credit::Full, false) => share(1),
        (Credit::Half, false) => share(2),
        (Credit::Tenth, false) => share(10),
        (Credit::None, false) => 0,
    }
}

/// Gives credit by a question's key, as corrected.
pub(super) enum Grader<'a> {
    Picks { right: u8, all: bool },
    Year(f64),
    Number { right: f64, within: f64 },
    Text { judge: Judge, overruled: HashMap<String, bool>, seen: HashMap<&'a str, bool> },
}

impl<'a> Grader<'a> {
    pub fn new(item: &Item, asked: &Asked, roster: &Roster) -> Self {
        match (asked.right(item), &item.key) {
            (Some(Response::Picks(right)), _) => Self::Picks { right, all: item.asks_for_all() },
            (Some(Response::Number(right)), Key::Number { tolerance, .. }) => {
                // If nobody is within the tolerance, the nearest guess sets it.
                let guesses = asked.sheet().into_iter().filter(|(seat, _)| roster.is_seated(*seat));
                let distances = guesses.filter_map(|(_, Sent(response, ..))| match response {
                    Response::Number(guess) => Some((guess - right).abs()),
                    _ => None,
                });
                let within = distances.reduce(f64::min).unwrap_or(0.0).max(*tolerance);
                // Binary fractions put 3.2 a hair more than 0.1 from 3.1.
                Self::Number { right, within: within + 4.0 * f64::EPSILON * (right.abs() + within) }
            }
            (Some(Response::Number(right)), _) => Self::Year(right),
            (_, key) => {
                let accepted = if let Key::Text { accepted } = key { &accepted[..] } else { &[] };
                let overrules = asked.fixes.values().filter_map(|fix| match fix {
                    Fix::Overrule { text, right } => Some((group_key(text), *right)),
                    _ => None,
                });
                Self::Text {
                    judge: Judge::new(accepted),
                    overruled: overrules.collect(),
                    seen: HashMap::new(),
                }
            }
        }
    }

    pub fn credit(&mut self, response: &'a Response) -> Credit {
        let is_right = match (self, response) {
            (Self::Picks { right, all: true }, Response::Picks(picks)) => picks == right,
            (Self::Picks { right, .. }, Response::Picks(picks)) => picks & *right != 0,
            (Self::Number { right, within }, Response::Number(guess)) => {
                (guess - *right).abs() <= *within
            }
            (Self::Year(right), Response::Number(guess)) => match (guess - *right).abs() as u32 {
                1..=3 => return Credit::Half,
                4..=5 => return Credit::Tenth,
                off => off == 0,
            },
            (Self::Text { judge, overruled, seen }, Response::Text(text)) => {
                *seen.entry(text).or_insert_with(|| {
                    let ruling =
                        (!overruled.is_empty()).then(|| overruled.get(&group_key(text))).flatten();
                    ruling.copied().unwrap_or_else(|| judge.accepts(text))
                })
            }
            _ => false,
        };
        if is_right { Credit::Full } else { Credit::None }
    }
}
