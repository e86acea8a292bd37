//! What a quiz's answers are worth.

use quizhall_protocol::Millis;
use quizhall_protocol::pack::Expert;
use quizhall_protocol::question::Credit;
use quizhall_protocol::room::SeatId;

use super::Plan;
use crate::trivia::{self, AskedQuestion, PlannedQuestion, Round, Submission};

const FULL_POINTS: u64 = 1000;
const LOST_BET: i32 = -500;

impl trivia::Plan for Plan {
    const NEAR_MISSES_COUNT: bool = true;
    const STREAK_STEP: i32 = 100;

    fn items(&self) -> &[PlannedQuestion] {
        &self.items
    }

    fn rounds(&self) -> &[Round] {
        &self.rounds
    }

    fn experts(&self) -> &[Expert] {
        &self.experts
    }

    fn has_bets(&self) -> bool {
        self.bets
    }

    fn has_booby_prizes(&self) -> bool {
        self.booby_prizes
    }

    fn points(
        &self,
        asked: &AskedQuestion,
        _: SeatId,
        Submission(_, time, bet): &Submission,
        credit: Credit,
    ) -> i32 {
        let duration = asked.duration - asked.extra;
        // A paper answer has no time, and counts as given halfway.
        let time = if self.speed { time.unwrap_or(duration / 2) } else { 0 };
        points(credit, time, duration, *bet)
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
