//! JSON: Quizhall's own packs, and the questions of Open Trivia DB.

mod open_trivia;
mod own;

use quizhall_protocol::import::FileFormat;
use serde_json::{Deserializer, Value};

use super::Cause;
use super::collector::Collector;
use crate::table::{TableError, is_padding};

const MAX_DEPTH: usize = 32;
const MAX_VALUES: usize = 2_000_000;

/// A GIFT question may open with `[html]` or `{=`, so the first bracket alone does not tell.
pub(super) fn recognises(text: &str) -> bool {
    let mut signs = text.chars().filter(|&c| !is_padding(c));
    matches!(
        (signs.next(), signs.next()),
        (Some('{'), Some('"' | '}' | '\'') | None)
            | (Some('['), Some('{' | '[' | ']' | '"') | None)
    )
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<FileFormat, Cause> {
    check_size(text)?;
    // Several replies may have been saved one after the other.
    let documents =
        Deserializer::from_str(text.trim_start_matches('\u{FEFF}').trim_end_matches(is_padding))
            .into_iter();
    let documents: Vec<Value> = documents.collect::<Result<_, _>>()?;
    match &documents[..] {
        [pack] if pack.get("rounds").is_some() => own::read(pack, out),
        _ => open_trivia::read(&documents, out),
    }
}

/// A parsed value takes many times the room of its text, so values are counted first.
fn check_size(text: &str) -> Result<(), TableError> {
    let (mut depth, mut values, mut in_string) = (0_usize, 0, false);
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'\\' if in_string => drop(bytes.next()),
            b'"' => (in_string, values) = (!in_string, values + usize::from(depth == 0)),
            _ if in_string => {}
            b'[' | b'{' => (depth, values) = (depth + 1, values + 1),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' => values += 1,
            _ => values += usize::from(depth == 0),
        }
        if depth > MAX_DEPTH {
            return Err(TableError::TooMany { limit: MAX_DEPTH, things: "levels of nesting" });
        }
        if values > MAX_VALUES {
            return Err(TableError::TooMany { limit: MAX_VALUES, things: "values" });
        }
    }
    Ok(())
}
