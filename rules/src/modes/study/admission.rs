//! From the waiting room into a session, and from there into a game.

use quizhall_protocol::Problem;
use quizhall_protocol::modes::study::{MAX_SESSION_SIZE, NewSession, SessionPhase, StudyOutcome};
use quizhall_protocol::room::SeatId;

use super::conditions::Assigned;
use super::matching::round_count;
use super::person::{Person, Stage};
use super::session::{Session, Who};
use super::{Decision, Event, MAX_PLACES, Study};
use crate::mode::Context;
use crate::refusal::{malformed, out_of_turn};

const MAX_SESSIONS: usize = 1_000;

impl Study {
    /// Who is ready to play, by the group that they were admitted for. Bots come last.
    pub(super) fn ready(&self, session: &Session) -> [Vec<Who>; 2] {
        self.by_side(session, |person| person.stage == Stage::Ready)
    }

    /// Whether a session that is preparing can never make a pair, and has someone waiting for one
    /// or nobody left to learn.
    pub(super) fn is_hopeless(&self, session: &Session) -> bool {
        pair_count(session, &self.by_side(session, |person| !person.is_finished())) == 0
            && (self.remaining(session).next().is_none()
                || self.members(session).any(|(_, person)| person.stage == Stage::Ready))
    }

    fn by_side(&self, session: &Session, is_wanted: impl Fn(&Person) -> bool) -> [Vec<Who>; 2] {
        let mut sides = [Vec::new(), Vec::new()];
        for (seat, person) in self.members(session).filter(|(_, person)| is_wanted(person)) {
            sides[usize::from(person.group != Some(session.groups[0]))].push(Who::Person(seat));
        }
        (0..2).for_each(|side| sides[side].extend(session.bots_of(side)));
        sides
    }

    pub(super) fn admit(&self, new: &NewSession, cx: &Context) -> Decision {
        if new.session.is_some_and(|number| number as usize <= self.sessions.len()) {
            return Ok(Vec::new());
        }
        let (size, bots) = (new.size, new.bots.unwrap_or(0));
        if !(2..=MAX_SESSION_SIZE).contains(&size) || bots > size {
            let cause = format!("A session has 2 to {MAX_SESSION_SIZE} places, bots included.");
            return Err(malformed(cause));
        }
        let all_bots = bots + self.sessions.iter().map(Session::bot_count).sum::<u32>();
        if self.sessions.len() >= MAX_SESSIONS || all_bots as usize > MAX_PLACES {
            let cause = format!("A study holds {MAX_SESSIONS} sessions and {MAX_PLACES} bots.");
            return Err(out_of_turn(cause));
        }
        let groups = self.groups_named(new.groups.as_deref().unwrap_or_default())?;
        let split =
            |all: u32| if groups[0] == groups[1] { [all, 0] } else { [all.div_ceil(2), all / 2] };
        let (places, people) = (split(size), split(size - bots));
        let mut members = self.longest_waiting(groups[0], people[0], bots > 0, cx)?;
        members.extend(self.longest_waiting(groups[1], people[1], bots > 0, cx)?);
        members.sort_unstable();
        let condition = self.condition_for(new.condition.as_deref(), bots > 0)?;
        let bots = [places[0] - people[0], places[1] - people[1]];
        Ok(vec![Event::Admitted { groups, bots, members, condition }])
    }

    fn condition_for(&self, wanted: Option<&str>, is_dry_run: bool) -> Result<Assigned, Problem> {
        let Some(name) = wanted else { return Ok(self.next_condition(is_dry_run)) };
        if !is_dry_run {
            return Err(malformed("Only a dry run can choose its condition."));
        }
        let index = self.design.conditions.iter().position(|condition| condition.name == name);
        index.map(Some).ok_or_else(|| malformed("The study file has no such condition."))
    }

    fn groups_named(&self, labels: &[String]) -> Result<[u8; 2], Problem> {
        let known = &self.design.groups;
        let find = |label: &String| {
            let index = known.iter().position(|group| group.to_lowercase() == label.to_lowercase());
            let unknown = || malformed(format!("The groups are {}.", known.join(", ")));
            index.map(|index| index as u8).ok_or_else(unknown)
        };
        match labels {
            [] => Ok([0, 0]),
            [only] => Ok([find(only)?; 2]),
            [first, second] => Ok([find(first)?, find(second)?]),
            _ => Err(malformed("A session is within one group or between two.")),
        }
    }

    /// A dry run takes only testers, and a real session none.
    fn longest_waiting(
        &self,
        group: u8,
        count: u32,
        is_dry_run: bool,
        cx: &Context,
    ) -> Result<Vec<SeatId>, Problem> {
        let mut waiting: Vec<_> = (self.people.iter())
            .filter(|(_, person)| person.stage == Stage::Waiting && person.group == Some(group))
            .filter(|(_, person)| person.is_tester == is_dry_run)
            .collect();
        if waiting.len() < count as usize {
            let (label, there) = (&self.design.groups[usize::from(group)], waiting.len());
            let who = if is_dry_run { " by the test link" } else { "" };
            let cause = format!("That needs {count} from {label}{who}; {there} waiting.");
            return Err(out_of_turn(cause));
        }
        waiting.sort_by_key(|(seat, person)| (is_away(**seat, cx), person.arrival));
        Ok(waiting.into_iter().take(count as usize).map(|(seat, _)| *seat).collect())
    }

    pub(super) fn start_game(
        &self,
        index: usize,
        without_stragglers: bool,
        cx: &Context,
    ) -> Decision {
        let session = &self.sessions[index];
        if session.phase() != SessionPhase::Preparing {
            return Ok(Vec::new());
        }
        let is_straggler = |seat: &SeatId| self.people[seat].stage != Stage::Ready;
        let stragglers = self.remaining(session).filter(is_straggler).count();
        if stragglers > 0 && !without_stragglers {
            return Err(out_of_turn(format!("Not everyone is ready: {stragglers} to go.")));
        }
        let mut sides = self.ready(session);
        let pairs = pair_count(session, &sides);
        if pairs == 0 {
            return Err(out_of_turn("Too few are ready to make one pair."));
        }
        let draw = |what: &str, who: &Who| {
            self.draws().number(&format!("session/{}/{what}/{}", index + 1, who.pseudonym()))
        };
        // A bot gives up its place first, then someone whose page is closed.
        for side in &mut sides {
            side.sort_by_cached_key(|who| {
                (who.seat().map_or(2, |seat| u8::from(is_away(seat, cx))), draw("place", who))
            });
        }
        if session.is_within_one_group() {
            sides[0].truncate(2 * pairs);
            sides[0].sort_by_cached_key(|who| draw("side", who));
            sides[1] = sides[0].split_off(pairs);
        }
        sides.iter_mut().for_each(|side| side.truncate(pairs));

        let has_place = |seat: &SeatId| sides.iter().any(|side| side.contains(&Who::Person(*seat)));
        let surplus = self.remaining(session).filter(|seat| !has_place(seat));
        let mut events: Vec<_> =
            surplus.map(|seat| self.finish(seat, StudyOutcome::Surplus)).collect();
        let first = self.draw_round(index, sides.clone());
        let round_count = round_count(pairs, &self.design_in(session.condition).game);
        events.push(Event::GameStarted { session: index, sides, round_count });
        events.push(Event::RoundDrawn(index, first));
        Ok(events)
    }
}

/// How many pairs those who are ready make.
pub(super) fn pair_count(session: &Session, [first, second]: &[Vec<Who>; 2]) -> usize {
    if session.is_within_one_group() { first.len() / 2 } else { first.len().min(second.len()) }
}

fn is_away(seat: SeatId, cx: &Context) -> bool {
    cx.world.away_since.is_some_and(|away| away.contains_key(&seat))
}
