//! The board games that questions are made from.

use serde::{Deserialize, Serialize};

/// One row of a catalogue.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Game {
    pub id: u32,
    pub name: String,
    /// Negative before the common era.
    pub year: i32,
    /// Empty when nobody is credited.
    pub designers: Vec<String>,
}
