//! The game itself: decisions, their deadlines, and the step from round to round.

use quizhall_protocol::modes::study::{Matching, Roles, SessionPhase, StudyOutcome};
use quizhall_protocol::question::AnswerValue;
use quizhall_protocol::room::SeatId;
use quizhall_protocol::{ErrorCode, Millis, Problem, QuestionId};

use super::events::Pairing;
use super::matching::History;
use super::person::Stage;
use super::play::{Made, Move, Turn};
use super::session::{Pair, Round, Session, Who};
use super::{Decision, Event, Study, chosen, not_asked};
use crate::mode::Context;
use crate::timing::GameTime;

/// Above all prompts before the game. Each round has ten ids: one for each turn, and its result.
pub(super) const FIRST_GAME_PROMPT: QuestionId = 100;
const PROMPTS_PER_ROUND: QuestionId = 10;
const BOT_THINKS_FOR: Millis = 800;

/// The prompt for a turn of the latest round, or with none for reading its result.
pub(super) fn prompt_id(session: &Session, turn: Option<Turn>) -> QuestionId {
    let round = session.rounds.len().saturating_sub(1) as QuestionId;
    let step = turn.map_or(Turn::ALL.len(), |turn| turn as usize) as QuestionId;
    FIRST_GAME_PROMPT + round * PROMPTS_PER_ROUND + step
}

impl Study {
    pub(super) fn decision_time(&self, session: &Session) -> Millis {
        Millis::from(self.design_in(session.condition).game.decision_seconds) * 1000
    }

    pub(super) fn decide(
        &self,
        seat: SeatId,
        prompt: QuestionId,
        given: &AnswerValue,
        sent: GameTime,
        cx: &Context,
    ) -> Decision {
        let offset = prompt - FIRST_GAME_PROMPT;
        let (number, step) =
            ((offset / PROMPTS_PER_ROUND) as usize, (offset % PROMPTS_PER_ROUND) as usize);
        let index = self.people[&seat].session.ok_or_else(not_asked)?;
        let session = &self.sessions[index];
        let round = session.rounds.get(number).ok_or_else(not_asked)?;
        let (place, role) = round.place_of(seat).ok_or_else(not_asked)?;
        let pair = &round.pairs[place];
        let is_live = number + 1 == session.rounds.len() && self.is_in_game(Who::Person(seat));

        if step == Turn::ALL.len() && pair.points.is_some() {
            let is_news = is_live && !round.continued.contains(&seat);
            return Ok(is_news.then_some(Event::Continued(index, seat)).into_iter().collect());
        }
        let turn = Turn::ALL.get(step).filter(|turn| turn.role() == role).ok_or_else(not_asked)?;
        let too_late = || Problem::new(ErrorCode::TooLate, "The time for that has run out.");
        match pair.play.moves.get(step) {
            Some(Move(_, Made::After(_))) => return Ok(Vec::new()),
            Some(_) => return Err(too_late()),
            None if pair.turn() != Some(*turn) => return Err(not_asked()),
            None => {}
        }
        if !is_live || sent.saturating_sub(pair.since) > self.decision_time(session) {
            return Err(too_late());
        }
        let made = Move(chosen(&pair.play, given)?, Made::After(cx.time_taken(pair.since, sent)));
        Ok(vec![self.moved(index, place, pair, made)])
    }

    /// When the session next does something by itself.
    pub(super) fn next_moment(&self, session: &Session, refund_cap: Millis) -> Option<GameTime> {
        let round = session.rounds.last().filter(|_| !session.is_over)?;
        let turns = round.pairs.iter().filter_map(|pair| self.lapses_at(session, pair, refund_cap));
        turns.min().or_else(|| self.break_ends_at(session, round))
    }

    pub(super) fn due_in(&self, index: usize, now: GameTime, refund_cap: Millis) -> Vec<Event> {
        let session = &self.sessions[index];
        if session.phase() == SessionPhase::Preparing {
            let is_over = self.is_hopeless(session);
            return if is_over { self.close(index, StudyOutcome::Stranded) } else { Vec::new() };
        }
        let Some(round) = session.rounds.last().filter(|_| !session.is_over) else {
            return Vec::new();
        };
        if self.break_ends_at(session, round).is_some_and(|end| end <= now) {
            return self.next_round(index);
        }
        let is_due =
            |pair: &Pair| self.lapses_at(session, pair, refund_cap).is_some_and(|at| at <= now);
        let due = round.pairs.iter().enumerate().filter(|(_, pair)| is_due(pair));
        due.filter_map(|(place, pair)| {
            Some(self.moved(index, place, pair, self.unaided_move(index, place, pair)?))
        })
        .collect()
    }

    /// Pairs those of the two sides for the session's next round, and tosses each pair's coins.
    pub(super) fn draw_round(&self, index: usize, mut sides: [Vec<Who>; 2]) -> Vec<Pairing> {
        let (session, draws) = (&self.sessions[index], self.draws());
        let game = &self.design_in(session.condition).game;
        let round = format!("session/{}/round/{}", index + 1, session.rounds.len() + 1);
        let alternates = game.roles == Roles::Alternating;
        let earlier = session.rounds.iter().flat_map(|round| &round.pairs);
        let history = History::of(earlier.map(|pair| pair.players));
        let pairs = match session.rounds.last() {
            Some(last) if game.matching == Matching::Partner => {
                let is_there = |who: &Who| sides.iter().any(|side| side.contains(who));
                let whole = last.pairs.iter().filter(|pair| pair.players.iter().all(is_there));
                let next =
                    |[one, other]: [Who; 2]| if alternates { [other, one] } else { [one, other] };
                whole.map(|pair| next(pair.players)).collect()
            }
            _ => {
                sides.rotate_left(if alternates { session.rounds.len() % 2 } else { 0 });
                for side in &mut sides {
                    side.sort_by_cached_key(|who| {
                        draws.number(&format!("{round}/{}", who.pseudonym()))
                    });
                }
                if alternates && session.is_within_one_group() {
                    history.even_out(&mut sides);
                }
                history.pair(sides)
            }
        };
        let pairings = pairs.into_iter().zip(1..).map(|(players, pair)| {
            let coin = |name, chance| draws.coin(&format!("{round}/pair/{pair}/{name}"), chance);
            Pairing {
                players,
                is_repeat: history.have_met(players[0], players[1]),
                is_high_wage: coin("wage", game.high_wage_probability),
                may_be_contingent: coin("contingent", game.contingent_probability),
            }
        });
        pairings.collect()
    }

    fn is_in_game(&self, who: Who) -> bool {
        match who {
            Who::Person(seat) => self.people[&seat].stage == Stage::Playing,
            Who::Bot(_) => true,
            Who::Erased => false,
        }
    }

    /// When the pair's turn is taken without an answer.
    fn lapses_at(&self, session: &Session, pair: &Pair, refund_cap: Millis) -> Option<GameTime> {
        let wait = match pair.who(pair.turn()?.role()) {
            Who::Bot(_) => BOT_THINKS_FOR,
            // An answer that left in time may still be on its way.
            who if self.is_in_game(who) => self.decision_time(session) + refund_cap + 1,
            _ => 0,
        };
        Some(pair.since + wait)
    }

    fn unaided_move(&self, index: usize, place: usize, pair: &Pair) -> Option<Move> {
        let (turn, options) = (pair.turn()?, pair.play.options());
        Some(match pair.who(turn.role()) {
            Who::Bot(_) => {
                let (session, round) = (index + 1, self.sessions[index].rounds.len());
                let name =
                    format!("session/{session}/round/{round}/pair/{}/{}", place + 1, turn.name());
                Move(*self.draws().pick(&name, options)?, Made::Untimed)
            }
            who if self.is_in_game(who) => Move(*options.last()?, Made::TimedOut),
            _ => Move(*options.last()?, Made::Absent),
        })
    }

    fn moved(&self, session: usize, place: usize, pair: &Pair, made: Move) -> Event {
        let after = pair.play.then(made.0);
        let payoffs = &self.design_in(self.sessions[session].condition).payoffs;
        let points = after.turn().is_none().then(|| after.points(payoffs));
        Event::Moved { session, pair: place, made, points }
    }

    fn break_ends_at(&self, session: &Session, round: &Round) -> Option<GameTime> {
        let ended_at = round.ended_at()?;
        let is_reading = (round.pairs.iter().flat_map(Pair::seats))
            .any(|seat| self.is_in_game(Who::Person(seat)) && !round.continued.contains(&seat));
        let game = &self.design_in(session.condition).game;
        let seconds = if is_reading { game.result_seconds } else { 0 };
        Some(ended_at + Millis::from(seconds) * 1000)
    }

    fn next_round(&self, index: usize) -> Vec<Event> {
        let session = &self.sessions[index];
        if session.rounds.len() as u32 >= session.round_count {
            let finished =
                self.remaining(session).map(|seat| self.finish(seat, final_outcome(session, seat)));
            return finished.chain([Event::SessionOver(index)]).collect();
        }
        let mut sides = session.sides.clone();
        sides.iter_mut().for_each(|side| side.retain(|who| self.is_in_game(*who)));
        let pairings = self.draw_round(index, sides);
        if pairings.is_empty() {
            return self.close(index, StudyOutcome::Stranded);
        }
        // Among partners, someone without a pair in this round will have none in any.
        let keeps_partners = self.design_in(session.condition).game.matching == Matching::Partner;
        let is_paired =
            |seat| pairings.iter().any(|pair| pair.players.contains(&Who::Person(seat)));
        let alone = self.remaining(session).filter(|seat| keeps_partners && !is_paired(*seat));
        let mut events =
            Vec::from_iter(alone.map(|seat| self.finish(seat, StudyOutcome::Stranded)));
        events.push(Event::RoundDrawn(index, pairings));
        events
    }
}

/// Only someone who made a decision has completed. A short game can be over before enough timeouts
/// have dropped someone who was never there.
fn final_outcome(session: &Session, seat: SeatId) -> StudyOutcome {
    let mut decisions = session.decisions_of(seat).peekable();
    match decisions.peek().copied() {
        None => StudyOutcome::NoOffer,
        Some(_) if decisions.all(|made| made == Made::TimedOut) => StudyOutcome::Dropped,
        Some(_) => StudyOutcome::Completed,
    }
}
