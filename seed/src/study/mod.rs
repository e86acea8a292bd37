//! Study files, and the data that a study gives.

use std::collections::HashMap;

use quizhall_protocol::study::Design;
use quizhall_protocol::{ErrorCode, Problem};
use quizhall_rules::study::{self, Flaw, Words, placeholders};
use toml::Table;
use toml::de::DeTable;

mod data;
mod mturk;
mod overlay;
#[cfg(test)]
mod tests;

pub use data::{decimal, decisions_csv, participants_csv, payments_csv, prolific_bonuses};
pub use mturk::{Task, task_page};

/// Every setting with its default, explained.
pub const DEFAULT_FILE: &str = include_str!("../../data/study.toml");
/// Room for tens of thousands of ids.
pub const MAX_FILE_BYTES: usize = 1_000_000;
/// Each page that a participant is sent holds several texts.
const MAX_TEXT_CHARS: usize = 10_000;

/// Why a study file was refused.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{}{cause}", line.map(|line| format!("Line {line}: ")).unwrap_or_default())]
pub struct FileError {
    pub line: Option<usize>,
    pub cause: String,
}

impl FileError {
    fn at(text: &[u8], offset: usize, cause: impl Into<String>) -> Self {
        let breaks = text.iter().take(offset).filter(|byte| **byte == b'\n').count();
        Self { line: Some(breaks + 1), cause: cause.into() }
    }
}

impl From<FileError> for Problem {
    fn from(error: FileError) -> Self {
        Self::new(ErrorCode::Malformed, error.to_string())
    }
}

/// The default design with what the file sets. An empty file is the default.
pub fn read(file: &[u8]) -> Result<Design, FileError> {
    let text = decode(file)?;
    let given = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
    let defaults: Table = DEFAULT_FILE.parse().map_err(unplaced)?;
    let (mut merged, mut offsets) = (defaults.clone(), HashMap::new());
    overlay::overlay(&mut merged, given.get_ref(), "", &mut offsets)
        .map_err(|(offset, cause)| FileError::at(text.as_bytes(), offset, cause))?;

    let design: Design = merged.try_into().map_err(unplaced)?;
    let default: Design = defaults.try_into().map_err(unplaced)?;
    let checked = study::check(&design).and_then(|()| check_wording(&design, &default));
    checked.map(|()| design).map_err(|Flaw { keys, cause }| {
        match keys.iter().find_map(|key| offsets.get(key)) {
            Some(offset) => FileError::at(text.as_bytes(), *offset, cause),
            None => unplaced(cause),
        }
    })
}

/// A file that `read` turns into this design again.
pub fn write(design: &Design) -> Option<String> {
    toml::to_string(design).ok()
}

fn unplaced(cause: impl ToString) -> FileError {
    FileError { line: None, cause: cause.to_string() }
}

fn decode(file: &[u8]) -> Result<&str, FileError> {
    if file.len() > MAX_FILE_BYTES {
        return Err(unplaced("A study file can have at most 1 MB."));
    }
    let not_utf8 =
        |offset| FileError::at(file, offset, "This is not UTF-8. Save the file as UTF-8.");
    let text = str::from_utf8(file).map_err(|error| not_utf8(error.valid_up_to()))?;
    // A browser that was given another encoding has put these in.
    match text.find(['\u{fffd}', '\0']) {
        Some(offset) => Err(not_utf8(offset)),
        None => Ok(text.trim_start_matches('\u{feff}')),
    }
}

fn syntax_error(text: &str, error: &toml::de::Error) -> FileError {
    let offset = error.span().map_or(text.len(), |span| span.start);
    let mut refusal = FileError::at(text.as_bytes(), offset, "");
    let line = text.lines().nth(refusal.line.unwrap_or(1) - 1).unwrap_or_default();
    let hint = if line.contains(['“', '”', '„']) {
        " Use straight quotes (\")."
    } else if line.contains('\u{a0}') {
        " The line has a no-break space; use a plain one."
    } else {
        ""
    };
    refusal.cause = format!("This is not valid TOML: {}.{hint}", error.message().trim_end());
    refusal
}

/// A text may use the design's numbers, and the placeholders that its default has.
fn check_wording(design: &Design, default: &Design) -> Result<(), Flaw> {
    let words = Words::new(design);
    for (section, texts) in &design.wording {
        for (key, text) in texts {
            let path = format!("wording.{section}.{key}");
            let refuse = |need: String| {
                Err(Flaw { cause: format!("`{path}` {need}."), keys: vec![path.clone()] })
            };
            if text.trim().is_empty() || text.chars().count() > MAX_TEXT_CHARS {
                return refuse(format!("must have 1 to {MAX_TEXT_CHARS} characters"));
            }
            let own: Vec<_> = placeholders(&default.wording[section][key]).collect();
            let is_money = path == "wording.general.money";
            let is_known =
                |name: &&str| own.contains(name) || !is_money && words.value(name).is_some();
            if let Some(name) = placeholders(text).find(|name| !is_known(name)) {
                return refuse(format!("has no placeholder {{{}}}", overlay::quoted(name)));
            }
            if is_money && own.iter().any(|name| !placeholders(text).any(|used| used == *name)) {
                return refuse("needs both {whole} and {cents}".into());
            }
        }
    }
    Ok(())
}
