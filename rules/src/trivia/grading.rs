//! From answers to points.

use std::collections::{BTreeMap, HashMap};

use quizhall_protocol::question::{Credit, Key};
use quizhall_protocol::room::SeatId;

use super::asked::{AskedQuestion, Correction, Mark, Submission};
use super::planned::{PlannedQuestion, Response};
use super::{Event, Plan, Trivia};
use crate::mode::{Roster, ScoreLine};
use crate::typed::{Judge, group_key};

const MOST_STREAK_STEPS: u32 = 5;

impl<P: Plan> Trivia<P> {
    pub fn outcomes(&self, roster: &Roster) -> Vec<Event> {
        let ungraded = self.ungraded.iter().map(|place| &self.asked[*place]);
        let lineups = ungraded.filter_map(|asked| self.teams.fielding(asked, roster));
        let teams = lineups.chain(self.teams.dropping(roster)).map(Event::Teams);
        teams.chain(self.regrade(roster)).collect()
    }

    /// The marks that must change. Only questions that were closed or corrected are judged; the
    /// others keep what they were given, apart from streak bonuses.
    fn regrade(&self, roster: &Roster) -> Vec<Event> {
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
                mark.2 = P::STREAK_STEP * streaks[*seat as usize].min(MOST_STREAK_STEPS) as i32;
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
    pub fn add_up(&self, seats: usize) -> Vec<ScoreLine> {
        let mut lines = vec![self.blank_line(); seats];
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
            let line = &mut lines[*seat as usize];
            line.score += i64::from(*points);
            line.adjustment += i64::from(*points);
        }
        let had_seats = latest.and_then(|asked| asked.seats).map_or(seats, |had| had as usize);
        lines.iter_mut().skip(had_seats).for_each(|line| line.is_newcomer = true);
        let on_paper = self.asked.iter().flat_map(AskedQuestion::papers).map(|(seat, _)| seat);
        for seat in on_paper.chain(self.adjustments.values().map(|(seat, _)| *seat)) {
            lines[seat as usize].is_newcomer = false;
        }
        lines
    }

    pub(super) fn blank_line(&self) -> ScoreLine {
        let rounds_begun = self.furthest().map_or(0, |item| self.plan.items()[item].round + 1);
        let rounds = vec![0; if self.plan.rounds().len() > 1 { rounds_begun } else { 0 }];
        ScoreLine { rounds, ..ScoreLine::default() }
    }

    /// One seat's total, as `add_up` would give it.
    pub fn score_of(&self, seat: SeatId) -> i64 {
        let points = self.counted().map(|asked| asked.mark_of(seat).points());
        let adjustments = self.adjustments.values().filter(|(other, _)| *other == seat);
        points.chain(adjustments.map(|(_, points)| *points)).map(i64::from).sum()
    }

    /// Judges the answers so far, for a question that the first right one ends.
    pub fn anyone_is_right(&self, open: &AskedQuestion, roster: &Roster) -> bool {
        let mut sheet = open.sheet();
        sheet.retain(|seat, _| roster.is_seated(*seat));
        !sheet.is_empty() && {
            let mut grader = self.grader(open, roster);
            sheet.values().any(|Submission(response, ..)| grader.credit(response) == Credit::Full)
        }
    }

    pub(super) fn grader<'a>(&self, asked: &AskedQuestion, roster: &Roster) -> Grader<'a> {
        Grader::new(self.item(asked), asked, roster, P::NEAR_MISSES_COUNT)
    }

    /// Marks without streak bonuses.
    fn judge(&self, asked: &AskedQuestion, roster: &Roster) -> BTreeMap<SeatId, Mark> {
        if asked.is_void() {
            return BTreeMap::new();
        }
        let mut grader = self.grader(asked, roster);
        let forfeits = asked
            .stakes
            .iter()
            .map(|(seat, stake)| (*seat, Mark(Credit::None, -(*stake as i32), 0)));
        let marks = asked.sheet().into_iter().map(|(seat, sent)| {
            let credit = grader.credit(&sent.0);
            (seat, Mark(credit, self.plan.points(asked, seat, sent, credit), 0))
        });
        // The mark for an answer takes the place of the forfeit for none.
        let mut all: BTreeMap<_, _> = forfeits.collect();
        all.extend(marks);
        all
    }
}

/// A void question neither lengthens nor breaks a streak.
fn extend_streaks(streaks: &mut Vec<u32>, asked: &AskedQuestion, marks: &BTreeMap<SeatId, Mark>) {
    if !asked.is_void() {
        let before = std::mem::replace(streaks, vec![0; streaks.len()]);
        let right =
            marks.iter().filter(|(_, mark)| mark.is_right()).map(|(seat, _)| *seat as usize);
        right.for_each(|seat| streaks[seat] = before[seat] + 1);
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
    fn new(
        item: &PlannedQuestion,
        asked: &AskedQuestion,
        roster: &Roster,
        near_counts: bool,
    ) -> Self {
        match (asked.right(item), &item.key) {
            (Some(Response::Picks(right)), _) => Self::Picks { right, all: item.asks_for_all() },
            (Some(Response::Number(right)), Key::Number { tolerance, nearest, .. }) => {
                let guesses = asked.sheet().into_iter().filter(|(seat, _)| roster.is_seated(*seat));
                let distances =
                    guesses.filter_map(|(_, Submission(response, ..))| match response {
                        Response::Number(guess) => Some((guess - right).abs()),
                        _ => None,
                    });
                let least = distances.reduce(f64::min).filter(|_| *nearest && near_counts);
                let within = least.unwrap_or(0.0).max(*tolerance);
                // Binary fractions put 3.2 a hair more than 0.1 from 3.1.
                Self::Number { right, within: within + 4.0 * f64::EPSILON * (right.abs() + within) }
            }
            (Some(Response::Number(right)), _) if near_counts => Self::Year(right),
            (Some(Response::Number(right)), _) => Self::Number { right, within: 0.0 },
            (_, key) => {
                let accepted = if let Key::Text { accepted } = key { &accepted[..] } else { &[] };
                let overrules = asked.fixes.values().filter_map(|fix| match fix {
                    Correction::Overrule { text, right } => Some((group_key(text), *right)),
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
            (_, Response::Spoken { right }) => *right,
            _ => false,
        };
        if is_right { Credit::Full } else { Credit::None }
    }
}
