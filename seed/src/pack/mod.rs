//! Question packs: reading what hosts already have, writing ours, and the built-in packs.

mod answers;
mod built_in;
mod collector;
mod export;
mod json;
mod notes;
mod sheet;

#[cfg(test)]
mod tests;
mod text;
mod tidy;

use quizhall_protocol::import::{AnswersAre, Import};
use quizhall_rules::pack::{MAX_QUESTIONS, MAX_TEXT_CHARS};

pub use built_in::{BUILT_IN, programming, starter};
pub use export::{ExportError, template_xlsx, to_json, to_xlsx};
pub use json::from_json;

use crate::MAX_PACK_BYTES;
use crate::json::JsonError;
use crate::table::{Table, TableError};
use collector::Collector;

/// The host's word on what a file leaves open.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct ReadOptions {
    /// Settles the ambiguities of an earlier reading.
    pub answers_are: Option<AnswersAre>,
}

impl From<Option<AnswersAre>> for ReadOptions {
    fn from(answers_are: Option<AnswersAre>) -> Self {
        Self { answers_are }
    }
}

/// A file that is refused as a whole. It displays as the cause.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct Unreadable(#[from] Cause);

#[derive(Debug, thiserror::Error)]
enum Cause {
    #[error(transparent)]
    Table(#[from] TableError),
    #[error("the file has more than {MAX_QUESTIONS} questions")]
    TooManyQuestions,
    #[error("the JSON cannot be read: {0}")]
    Json(#[from] JsonError),
    #[error("{0}")]
    Other(String),
    #[error(
        "no questions were found; a table needs a header with Question and Correct answer, \
         and a text must be in the Aiken, GIFT or OpenTriviaQA format"
    )]
    Unknown,
}

/// Reads a file of questions, whose format is told from its content.
///
/// A large file takes seconds of computing, so a server calls this on a blocking thread.
///
/// # Errors
///
/// When the file is of no known format, damaged, or past a limit. Bad rows are no error.
pub fn read(bytes: &[u8], options: &ReadOptions) -> Result<Import, Unreadable> {
    if bytes.len() > MAX_PACK_BYTES {
        return Err(
            Cause::Other(format!("the file is larger than {} MB", MAX_PACK_BYTES >> 20)).into()
        );
    }
    let mut out = Collector::default();
    // An export may be far larger than a table, so it is read where it lies.
    if let Some(text) = str::from_utf8(bytes).ok().filter(|text| json::recognises(text)) {
        let format = json::read(text, &mut out)?;
        return Ok(out.finish(format));
    }
    let mut table = Table::of_questions(bytes).map_err(Cause::from)?;
    if let Table::Text(text) = &mut table {
        unfence(text);
    }
    let format = match &table {
        Table::Text(text) if json::recognises(text) => json::read(text, &mut out)?,
        Table::Text(text) if text.trim_start().starts_with('<') && !text::has_gift(text) => {
            return Err(Cause::from(TableError::NotText("an HTML or XML document")).into());
        }
        _ => {
            let headed = sheet::with_headers(&table);
            let reader = match &table {
                Table::Text(text) if headed.is_empty() => text::reader(text).zip(Some(text)),
                _ => None,
            };
            match reader {
                Some((read, text)) => read(text, &mut out)?,
                None => sheet::read(&table, headed, options, &mut out)?,
            }
        }
    };
    Ok(out.finish(format))
}

/// Blanks the Markdown fence around a text that was copied from a chat. Lines keep their numbers.
fn unfence(text: &mut String) {
    let inside = text.strip_prefix("```").and_then(|rest| rest.trim_end().strip_suffix("```"));
    if let Some(lines) = inside.and_then(|inside| inside.get(inside.find('\n')?..)) {
        *text = lines.to_owned();
    }
}

/// A short piece of the file for a message, without control characters.
fn quote(text: &str) -> String {
    const SHOWN: usize = 40;
    let shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { ' ' } else { c }).collect();
    format!("\"{shown}{}\"", if text.chars().nth(SHOWN).is_some() { "…" } else { "" })
}

/// Letters and digits only, in lower case and without accents, for matching names. Only the start
/// of a long text counts, as one character may decompose into eighteen.
fn fold(text: &str) -> String {
    use unicode_normalization::UnicodeNormalization;
    text.chars()
        .take(2 * MAX_TEXT_CHARS)
        .nfkd()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}
