//! Makes fair questions from a catalogue.
//!
//! A question starts as a hand of four games, any of which could be asked about with the other
//! three supplying the wrong answers. Only then does chance pick the one to ask about, so nothing
//! in the four answers (their order, spacing or fame) says which is right.

mod dealer;
mod deck;
mod difficulty;
mod draw;
mod hand;
mod memory;
mod templates;

use std::sync::Arc;

pub use quizhall_protocol::catalogue::Kind;
use rand::{Rng, RngExt};
use serde::{Deserialize, Serialize};

use crate::catalogue::Catalogue;
pub use dealer::Dealer;
pub(crate) use deck::Decks;
use difficulty::LEVELS;
use memory::Memory;
use templates::TEMPLATES;

pub const ANSWERS: usize = 4;

/// A question with four distinct answers, exactly one of them right.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Question {
    pub kind: Kind,
    /// The game, designer or year that the text names.
    pub subject: Arc<str>,
    pub answers: [Arc<str>; ANSWERS],
    /// An index into `answers`.
    pub correct: u8,
    /// The year of the game that the question is about.
    pub year: i32,
}

impl Question {
    /// The question in English.
    pub fn text(&self) -> String {
        let template = TEMPLATES.iter().find(|template| template.kind == self.kind);
        let text = template.map_or("{}", |template| template.text);
        // "Guess Who?" brings its own question mark.
        let slot = if self.subject.ends_with('?') && text.ends_with("{}?") { "{}?" } else { "{}" };
        text.replacen(slot, &self.subject, 1)
    }
}

/// A question of any template and any difficulty, outside any run.
pub fn practice(catalogue: &Catalogue, rng: &mut impl Rng) -> Question {
    let level = rng.random_range(0..LEVELS.len());
    draw::any(catalogue, level, &Memory::default(), None, rng).0
}

/// A question about the game at `position`, if it can be asked fairly. For exhaustive tests.
#[doc(hidden)]
pub fn about(
    catalogue: &Catalogue,
    position: usize,
    kind: Kind,
    rng: &mut impl Rng,
) -> Option<Question> {
    draw::about(catalogue, u32::try_from(position).ok()?, kind, rng)
}
