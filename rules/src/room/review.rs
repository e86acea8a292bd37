//! What a host can look back on and correct, a page at a time.

use std::ops::Range;

use quizhall_protocol::QuestionId;
use quizhall_protocol::room::{Action, Review};
use quizhall_protocol::trivia::CorrectionList;

use super::Room;
use crate::mode::ServerInfo;

const CORRECTIONS: usize = 50;
const GROUPS: usize = 500;

impl Room {
    /// Every question asked so far, or `only` one, with its grouped answers from `offset` on.
    pub fn review(&self, only: Option<QuestionId>, offset: usize, server: &ServerInfo) -> Review {
        let groups = page(offset, GROUPS);
        let mut review = self.game.review(only, groups, &self.roster, server);
        for asked in &mut review.questions {
            let question = asked.reveal.question.id;
            asked.actions = vec![Action::Void { question }, Action::Replay { question }];
            asked.actions.retain(|action| self.has_effect(action));
        }
        review
    }

    pub fn corrections(&self, offset: usize) -> CorrectionList {
        self.game.corrections(page(offset, CORRECTIONS), &self.roster)
    }
}

fn page(offset: usize, size: usize) -> Range<usize> {
    offset..offset.saturating_add(size)
}
