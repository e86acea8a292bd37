//! Someone who has consented.

use quizhall_protocol::QuestionId;
use quizhall_protocol::study::StudyPlace;
use serde::{Deserialize, Serialize};

use super::ids::Identity;
use super::pay::Payment;
use super::play::{Play, Role};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Person {
    /// After erasing, kept only while pay is owed.
    pub identity: Option<Identity>,
    /// None once erased.
    pub group: Option<u8>,
    /// Their place in the order of consenting.
    pub arrival: u32,
    /// An index into the sessions.
    pub session: Option<usize>,
    /// The id of their next prompt before the game.
    pub prompt: QuestionId,
    pub quiz_right: Option<u8>,
    pub timeouts_in_a_row: u32,
    pub stage: Stage,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Stage {
    Waiting,
    Admitted,
    Instructions,
    Quiz(Attempt),
    Tutorial(Role, Play),
    Ready,
    Playing,
    Finished(Payment),
}

/// How far someone is in the quiz.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Attempt {
    pub screen: usize,
    /// On this screen.
    pub tries: u8,
    pub chosen: Vec<u8>,
    /// At first try, on all screens so far.
    pub right: u8,
}

impl Person {
    pub fn payment(&self) -> Option<&Payment> {
        if let Stage::Finished(payment) = &self.stage { Some(payment) } else { None }
    }

    pub fn is_finished(&self) -> bool {
        self.payment().is_some()
    }

    pub fn is_erased(&self) -> bool {
        self.group.is_none()
    }

    pub fn place(&self) -> StudyPlace {
        match self.stage {
            Stage::Waiting => StudyPlace::Waiting,
            Stage::Admitted => StudyPlace::Admitted,
            Stage::Instructions => StudyPlace::Instructions,
            Stage::Quiz(_) => StudyPlace::Quiz,
            Stage::Tutorial(..) => StudyPlace::Tutorial,
            Stage::Ready => StudyPlace::Ready,
            Stage::Playing => StudyPlace::Game,
            Stage::Finished(_) => StudyPlace::Finished,
        }
    }
}
