//! What a host can look back on and correct, a page at a time.

use std::ops::Range;

use quizhall_protocol::QuestionId;
use quizhall_protocol::quiz::{CorrectionList, Review};
use quizhall_protocol::room::Action;

use super::game::Game;
use super::{Room, Stage};

const CORRECTIONS: usize = 50;
const GROUPS: usize = 500;

impl Room {
    /// Every question asked so far, or `only` one, with its grouped answers from `offset` on.
    pub fn review(&self, only: Option<QuestionId>, offset: usize, stage: &Stage) -> Review {
        let groups = page(offset, GROUPS);
        let mut review = match &self.game {
            Game::Quiz(quiz) => quiz.review(only, groups, &self.roster, stage),
            Game::Board(board) => board.review(only, groups, &self.roster, stage),
            _ => Review { questions: Vec::new() },
        };
        for asked in &mut review.questions {
            let question = asked.reveal.question.id;
            asked.actions = vec![Action::Void { question }, Action::Replay { question }];
            asked.actions.retain(|action| self.has_effect(action));
        }
        review
    }

    pub fn corrections(&self, offset: usize) -> CorrectionList {
        let page = page(offset, CORRECTIONS);
        match &self.game {
            Game::Quiz(quiz) => quiz.corrections(page, &self.roster),
            Game::Board(board) => board.corrections(page, &self.roster),
            _ => CorrectionList { total: 0, corrections: Vec::new() },
        }
    }
}

fn page(offset: usize, size: usize) -> Range<usize> {
    offset..offset.saturating_add(size)
}
