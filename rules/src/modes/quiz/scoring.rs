//! What a quiz's answers are worth.

use quizhall_protocol::pack::Expert;

use super::Plan;
use crate::scoring::Scoring;
use crate::trivia::{self, PlannedQuestion, Round};

const FULL_POINTS: u32 = 1000;

impl trivia::Plan for Plan {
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

    fn scoring(&self) -> Scoring {
        Scoring { speed: self.speed, penalty: false, near_misses_count: true, streak_step: 100 }
    }

    fn value(&self, _: usize) -> u32 {
        FULL_POINTS
    }
}
