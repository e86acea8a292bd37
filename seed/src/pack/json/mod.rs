//! JSON: Quizhall's own packs, and the questions of Open Trivia DB.

mod open_trivia;
mod own;

use quizhall_protocol::import::FileFormat;
use serde_json::Deserializer;
use serde_json::value::RawValue;

pub use own::from_json;
pub(super) use own::question;

use super::Cause;
use super::collector::Collector;
use crate::MAX_FILE_BYTES;
use crate::json::{self, JsonError};
use crate::table::{TableError, is_padding};

/// Above what the most questions of any format take. It bounds the time of a reading.
const MAX_VALUES: usize = 8_000_000;
/// Several replies may have been saved one after the other.
const MAX_DOCUMENTS: usize = 50_000;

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
    json::check_size(text.as_bytes(), MAX_VALUES)?;
    let text =
        text.trim_start_matches('\u{FEFF}').trim_end_matches(|c| is_padding(c) || c == '\x1A');
    let documents = Deserializer::from_str(text).into_iter().take(MAX_DOCUMENTS + 1);
    let documents: Vec<&RawValue> = documents.collect::<Result<_, _>>().map_err(JsonError::from)?;
    match documents[..] {
        [pack] if has_rounds(pack) => own::read(pack, out),
        _ if text.len() > MAX_FILE_BYTES => Err(TableError::TooLarge.into()),
        _ if documents.len() > MAX_DOCUMENTS => Err(Cause::TooManyQuestions),
        _ => open_trivia::read(&documents, out),
    }
}

fn has_rounds(document: &RawValue) -> bool {
    let mut has_rounds = false;
    let walked = json::for_each(document, |key, _| {
        has_rounds |= key == "rounds";
        Ok::<_, JsonError>(())
    });
    walked.is_ok() && has_rounds
}
