//! Platform ids: what counts as one, and which have been used.

use std::collections::BTreeSet;

use quizhall_protocol::modes::study::Ids;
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
    excluded: BTreeSet<Fingerprint>,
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
    pub(super) fn parse(id: &str, assignment: &str) -> Option<Self> {
        Some(Self { id: clean_id(id)?, assignment: clean_id(assignment) })
    }

    /// Whether the id has the form of Prolific's: 24 hexadecimal digits.
    pub(super) fn is_prolific(&self) -> bool {
        self.id.len() == 24 && self.id.chars().all(|c| c.is_ascii_hexdigit())
    }
}

impl Register {
    pub fn new(salt: String, ids: &Ids) -> Self {
        let none = BTreeSet::new;
        let empty = Self { salt, accepted: none(), excluded: none(), used: none() };
        let fingerprints = |ids: &[String]| {
            ids.iter().filter_map(|id| clean_id(id)).map(|id| empty.fingerprint(&id)).collect()
        };
        let (accepted, excluded) = (fingerprints(&ids.accepted), fingerprints(&ids.excluded));
        Self { accepted, excluded, ..empty }
    }

    pub fn fingerprint(&self, id: &str) -> Fingerprint {
        Draws(&self.salt).number(&id.to_ascii_lowercase())
    }

    /// The secret of the test link. No id has a space, so it is nobody's fingerprint.
    pub fn test_key(&self) -> String {
        format!("{:016x}", Draws(&self.salt).number("test link"))
    }

    pub fn excludes(&self, id: Fingerprint) -> bool {
        self.excluded.contains(&id)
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
