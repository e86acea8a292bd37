//! What the researcher does: admit people, start games, end things, and note what is paid.

use quizhall_protocol::room::{Action, SeatId};
use quizhall_protocol::study::{MAX_SESSION_SIZE, NewSession, SessionPhase, StudyOutcome};
use quizhall_protocol::{ErrorCode, Problem};

use super::matching::round_count;
use super::person::{Person, Stage};
use super::session::{Session, Who};
use super::{Decision, Event, MAX_PLACES, Study};
use crate::room::{Context, malformed, out_of_turn};

const MAX_SESSIONS: usize = 1_000;

impl Study {
    pub(super) fn obey(&self, action: Action, cx: &Context) -> Decision {
        match action {
            Action::MarkPaid { through } => self.mark_paid(through as usize),
            Action::Withdraw { seat } => Ok(self.withdraw(seat, self.person(seat)?)),
            Action::Dismiss { seat } if self.person(seat)?.is_finished() => Ok(Vec::new()),
            Action::Dismiss { seat } => Ok(vec![self.finish(seat, StudyOutcome::Removed)]),
            Action::End if self.has_ended => Ok(Vec::new()),
            _ if self.has_ended => Err(out_of_turn("This study has ended.")),
            Action::StartSession(new) => self.admit(&new, cx),
            Action::StartGame { session, without_stragglers } => {
                self.start_game(self.numbered(session)?, without_stragglers, cx)
            }
            Action::EndSession { session } => {
                Ok(self.close(self.numbered(session)?, StudyOutcome::EndedEarly))
            }
            Action::ReleaseWaiting => Ok(self.release_waiting().collect()),
            Action::End => {
                let sessions = 0..self.sessions.len();
                let closed = sessions.flat_map(|index| self.close(index, StudyOutcome::EndedEarly));
                Ok(closed.chain(self.release_waiting()).chain([Event::Ended]).collect())
            }
            _ => Err(out_of_turn("A study has no such action.")),
        }
    }

    /// Ends a session, with this outcome for all who are still in it.
    pub(super) fn close(&self, index: usize, outcome: StudyOutcome) -> Vec<Event> {
        let session = &self.sessions[index];
        let finished = self.remaining(session).map(|seat| self.finish(seat, outcome));
        finished.chain((!session.is_over).then_some(Event::SessionOver(index))).collect()
    }

    /// Who is ready to play, by the group that they were admitted for. Bots come last.
    pub(super) fn ready(&self, session: &Session) -> [Vec<Who>; 2] {
        let mut ready = [Vec::new(), Vec::new()];
        for (seat, person) in self.members(session).filter(|(_, one)| one.stage == Stage::Ready) {
            ready[usize::from(person.group != Some(session.groups[0]))].push(Who::Person(seat));
        }
        (0..2).for_each(|side| ready[side].extend(session.bots_of(side)));
        ready
    }

    fn person(&self, seat: SeatId) -> Result<&Person, Problem> {
        let unknown =
            || Problem::new(ErrorCode::NotFound, format!("Seat {seat} has not consented."));
        self.people.get(&seat).ok_or_else(unknown)
    }

    fn numbered(&self, session: u32) -> Result<usize, Problem> {
        let index = (session as usize).checked_sub(1).filter(|index| *index < self.sessions.len());
        index.ok_or_else(|| {
            Problem::new(ErrorCode::NotFound, format!("There is no session {session}."))
        })
    }

    fn release_waiting(&self) -> impl Iterator<Item = Event> {
        let waiting = self.people.iter().filter(|(_, person)| person.stage == Stage::Waiting);
        waiting.map(|(seat, _)| self.finish(*seat, StudyOutcome::Surplus))
    }

    fn mark_paid(&self, through: usize) -> Decision {
        if through > self.ledger.len() {
            return Err(malformed(format!("The ledger has {} rows.", self.ledger.len())));
        }
        Ok((through > self.paid_rows).then_some(Event::Paid(through)).into_iter().collect())
    }

    fn admit(&self, new: &NewSession, cx: &Context) -> Decision {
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
        let mut members = self.longest_waiting(groups[0], people[0], cx)?;
        members.extend(self.longest_waiting(groups[1], people[1], cx)?);
        members.sort_unstable();
        let bots = [places[0] - people[0], places[1] - people[1]];
        Ok(vec![Event::Admitted { groups, bots, members }])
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

    fn longest_waiting(&self, group: u8, count: u32, cx: &Context) -> Result<Vec<SeatId>, Problem> {
        let mut waiting: Vec<_> = (self.people.iter())
            .filter(|(_, person)| person.stage == Stage::Waiting && person.group == Some(group))
            .collect();
        if waiting.len() < count as usize {
            let (label, there) = (&self.design.groups[usize::from(group)], waiting.len());
            return Err(out_of_turn(format!("That needs {count} from {label}; {there} waiting.")));
        }
        waiting.sort_by_key(|(seat, person)| (is_away(**seat, cx), person.arrival));
        Ok(waiting.into_iter().take(count as usize).map(|(seat, _)| *seat).collect())
    }

    fn start_game(&self, index: usize, without_stragglers: bool, cx: &Context) -> Decision {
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
        let round_count = round_count(2 * pairs, self.design.game.max_rounds);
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
