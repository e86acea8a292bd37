//! From step to step: lobby, then question, reveal and standings for each question, then podium.

use quizhall_protocol::room::{Action, SeatId};
use quizhall_protocol::{Answer, ErrorCode, Millis, Problem, QuestionId};

use super::asked::{Fix, Sent};
use super::{Event, Phase, Quiz};
use crate::room::{Context, GameTime, malformed, out_of_turn};

const REVEAL_TIME: Millis = 7_000;
const STANDINGS_TIME: Millis = 5_000;
const ROUND_STANDINGS_TIME: Millis = 12_000;
const BREAK_TIME: Millis = 5 * 60_000;
const LONGEST_QUESTION: Millis = 60 * 60_000;
/// Replays included.
const MAX_ASKED: usize = 300;

impl Quiz {
    pub(super) fn take_answer(
        &self,
        seat: SeatId,
        answer: &Answer,
        sent: GameTime,
    ) -> Result<Option<Event>, Problem> {
        let place = self
            .place_of(answer.question)
            .ok_or_else(|| out_of_turn("That question has not been asked."))?;
        let asked = &self.asked[place];
        if asked.answers.contains_key(&seat) {
            return Ok(None);
        }
        if !asked.is_open() || sent > asked.deadline() {
            return Err(Problem::new(ErrorCode::TooLate, "The time for that question is over."));
        }
        let response = self.item(asked).read_answer(&answer.given)?;
        let bet = answer.bet.unwrap_or(false);
        if bet && !self.plan.bets {
            return Err(malformed("This game has no bets."));
        }
        Ok(Some(Event::Answered(
            seat,
            Sent(response, Some(sent.saturating_sub(asked.opened)), bet),
        )))
    }

    pub(super) fn obey(&self, action: Action, cx: &Context) -> Result<Vec<Event>, Problem> {
        Ok(match action {
            Action::Next => self.next(cx),
            Action::Skip => self.skip(cx),
            Action::End if self.phase == Phase::Podium => Vec::new(),
            Action::End => {
                self.close(cx).into_iter().chain([Event::Showed(Phase::Podium)]).collect()
            }
            Action::AutoAdvance { on } => vec![Event::AutoAdvance(on)],
            Action::ExtraTime { seconds } => vec![self.extend(Millis::from(seconds) * 1000)?],
            Action::Void { question } => self.void(question, cx)?,
            Action::Replay { question } => self.replay(question, cx)?,
            action => vec![self.correct(action, cx)?],
        })
    }

    pub(super) fn next(&self, cx: &Context) -> Vec<Event> {
        match self.phase {
            Phase::Question => self.close(cx).into_iter().collect(),
            Phase::Reveal if self.upcoming().is_some() => vec![Event::Showed(Phase::Standings)],
            Phase::Podium => Vec::new(),
            _ => vec![self.move_on(cx)],
        }
    }

    /// The first item that has not been asked.
    pub(super) fn upcoming(&self) -> Option<usize> {
        let next = self.furthest().map_or(0, |item| item + 1);
        (next < self.plan.items.len()).then_some(next)
    }

    /// The item that the game has got to; a replay of an earlier one does not set it back.
    pub(super) fn furthest(&self) -> Option<usize> {
        self.asked.iter().map(|asked| asked.item).max()
    }

    /// The round that the latest question has ended, if another follows.
    pub(super) fn ended_round(&self) -> Option<usize> {
        let round = self.plan.items[self.furthest()?].round;
        (self.plan.items[self.upcoming()?].round != round).then_some(round)
    }

    /// How long this step shows when the game advances by itself.
    pub(super) fn time_on_screen(&self) -> Option<Millis> {
        match (self.phase, self.ended_round()) {
            (Phase::Reveal, _) => Some(REVEAL_TIME),
            (Phase::Standings, Some(round)) if self.plan.rounds[round].break_after => {
                Some(BREAK_TIME)
            }
            (Phase::Standings, Some(_)) => Some(ROUND_STANDINGS_TIME),
            (Phase::Standings, None) => Some(STANDINGS_TIME),
            _ => None,
        }
    }

    fn close(&self, cx: &Context) -> Option<Event> {
        self.open().map(|_| Event::Closed { seats: cx.roster.len() as u32 })
    }

    fn move_on(&self, cx: &Context) -> Event {
        self.upcoming().map_or(Event::Showed(Phase::Podium), |item| ask(item, cx))
    }

    fn skip(&self, cx: &Context) -> Vec<Event> {
        let voided = self.open().map(|open| Event::Fixed(open.id, Fix::Void));
        let next = match self.phase {
            Phase::Podium => None,
            // The end of a round is never skipped over, as a break may follow.
            Phase::Question | Phase::Reveal if self.ended_round().is_some() => {
                Some(Event::Showed(Phase::Standings))
            }
            _ => Some(self.move_on(cx)),
        };
        voided.into_iter().chain(self.close(cx)).chain(next).collect()
    }

    fn extend(&self, time: Millis) -> Result<Event, Problem> {
        let open = self.open().ok_or_else(|| out_of_turn("No question is open."))?;
        if time == 0 || open.duration + time > LONGEST_QUESTION {
            return Err(malformed(
                "Extra time is at least a second, and a question lasts at most an hour.",
            ));
        }
        Ok(Event::Extended(time))
    }

    fn void(&self, question: QuestionId, cx: &Context) -> Result<Vec<Event>, Problem> {
        let asked = self.require(question)?;
        let voided = (!asked.is_void()).then_some(Event::Fixed(question, Fix::Void));
        Ok(voided.into_iter().chain(self.close(cx).filter(|_| asked.is_open())).collect())
    }

    fn replay(&self, question: QuestionId, cx: &Context) -> Result<Vec<Event>, Problem> {
        let item = self.require(question)?.item;
        if self.open().is_some_and(|open| open.id != question) {
            return Err(out_of_turn("Finish the open question before replaying another."));
        }
        if self.asked.iter().any(|later| later.item == item && later.id > question) {
            return Err(out_of_turn("That question has been replayed already."));
        }
        if self.counted().any(|earlier| earlier.item == item && earlier.id != question) {
            return Err(out_of_turn("That question would count twice. Void its first asking."));
        }
        if self.asked.len() >= MAX_ASKED {
            return Err(out_of_turn(format!("A game asks at most {MAX_ASKED} questions.")));
        }
        Ok(self.void(question, cx)?.into_iter().chain([ask(item, cx)]).collect())
    }
}

/// The room's version only grows, so no id comes twice, not even in a later game.
fn ask(item: usize, cx: &Context) -> Event {
    Event::Opened { id: cx.version + 1, item }
}
