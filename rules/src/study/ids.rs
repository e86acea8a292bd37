//! Platform ids: what counts as one, and which have been used.

use std::collections::BTreeSet;

use quizhall_protocol::study::Ids;
use serde::{Deserialize, Serialize};

use super::draws::Draws;

const MAX_ID_CHARS: usize = 64;
/// The assignment of someone who has not accepted an MTurk task.
pub const MTURK_PREVIEW: &str = "ASSIGNMENT_ID_NOT_AVAILABLE";

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: String,
    /// MTurk's assignment, or Prolific's session.
    pub assignment: Option<String>,
}

/// A salted hash, which recognises an id again without holding it.
pub(super) type Fingerprint = u64;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Register {
    salt: String,
    /// Empty if any id will do.
    accepted: BTreeSet<Fingerprint>,
    used: BTreeSet<Fingerprint>,
}

/// The id without its spaces. It starts with a letter or a digit, so it is never a formula.
pub fn clean_id(typed: &str) -> Option<String> {
    // Copying from a web page can bring these along.
    let is_blank =
        |c: &char| c.is_whitespace() || matches!(c, '\u{200b}'..='\u{200f}' | '\u{feff}');
    let id: String = typed.chars().filter(|c| !is_blank(c)).collect();
    let is_plain = id.chars().all(|c| c.is_ascii_alphanumeric() || "-_.@+".contains(c));
    let starts_well = id.starts_with(|c: char| c.is_ascii_alphanumeric());
    (is_plain && starts_well && id.len() <= MAX_ID_CHARS).then_some(id)
}

impl Identity {
    /// From a consent's text: the id, and perhaps an assignment on a second line.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let (id, assignment) = text.split_once('\n').unwrap_or((text, ""));
        Some(Self { id: clean_id(id)?, assignment: clean_id(assignment) })
    }
}

impl Register {
    pub fn new(salt: String, ids: &Ids) -> Self {
        let empty = Self { salt, accepted: BTreeSet::new(), used: BTreeSet::new() };
        let fingerprints = |ids: &[String]| {
            ids.iter().filter_map(|id| clean_id(id)).map(|id| empty.fingerprint(&id)).collect()
        };
        let (accepted, used) = (fingerprints(&ids.accepted), fingerprints(&ids.excluded));
        Self { accepted, used, ..empty }
    }

    pub fn fingerprint(&self, id: &str) -> Fingerprint {
        Draws(&self.salt).number(&id.to_ascii_lowercase())
    }

    pub fn accepts(&self, id: Fingerprint) -> bool {
        self.accepted.is_empty() || self.accepted.contains(&id)
    }

    pub fn accepted_count(&self) -> usize {
        self.accepted.len()
    }

    pub fn is_used(&self, id: Fingerprint) -> bool {
        self.used.contains(&id)
    }

    pub fn note(&mut self, id: Fingerprint) {
        self.used.insert(id);
    }
}
