//! Score sheets as people keep them: reading them, and writing a table back out.

use quizhall_protocol::modes::scoreboard::{SheetReading, SheetReport};
use quizhall_protocol::{Points, Problem};
use quizhall_rules::modes::scoreboard::{MAX_POINTS, new_sheet, tidy_name};

use crate::table::{Table, TableError};

mod account;
mod columns;
mod export;
mod frame;
mod headings;
mod json;
mod lines;
mod sheet;
mod teams;
#[cfg(test)]
mod tests;
mod totals;
mod value;

pub use export::{to_csv, to_xlsx};

/// How many teams or columns a message names.
const MOST_NAMED: usize = 5;
const MAX_QUOTED_CHARS: usize = 40;

/// What a scorer can say instead of leaving it to be recognised. A column is named by its heading
/// or its letter; with teams across the top, by its heading or its row's number.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Options {
    pub sheet: Option<String>,
    /// From 1; 0 if there is none.
    pub header_row: Option<usize>,
    pub teams_across: Option<bool>,
    pub team_column: Option<String>,
    /// Exactly the columns that count. `C-H` is a range.
    pub rounds: Vec<String>,
    pub ignore: Vec<String>,
    pub decimal_mark: Option<char>,
    /// Where the sheet's own total differs from the sum, the difference counts too.
    pub trust_total: bool,
}

/// Why a file gives no table, with the place and the remedy.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ScoresError(String);

/// Reads xlsx, ods, CSV or JSON, told apart by their contents. A cell that should hold points and
/// does not refuses the whole file, as a table without it would rank wrongly.
pub fn read(bytes: &[u8], options: &Options) -> Result<SheetReading, ScoresError> {
    let table = Table::decode(bytes)?;
    let mut report = SheetReport::default();
    let Found { rounds, teams } = match &table {
        Table::Text(text) if json::is_json(text) => json::read(text, &mut report)?,
        _ => sheet::read(&table, options, &mut report)?,
    };
    let sheet = new_sheet(rounds, teams)?;

    let mut names: Vec<_> = sheet.teams.iter().map(|team| team.name.to_lowercase()).collect();
    names.sort_unstable();
    let twins =
        names.chunk_by(String::eq).filter(|same| same.len() > 1).map(|same| quote(&same[0]));
    if let Some(twins) = list(twins) {
        report.warnings.push(format!("More than one team is called {twins}."));
    }
    let unplayed = (sheet.rounds.iter().enumerate())
        .filter(|(at, _)| sheet.teams.iter().all(|team| team.scores[*at].is_none()))
        .map(|(_, round)| round.name.clone());
    report.notes.extend(list(unplayed).map(|rounds| format!("Not played yet: {rounds}.")));
    Ok(SheetReading { sheet, report })
}

/// What a reader has found, before ids are given.
struct Found {
    rounds: Vec<String>,
    teams: Vec<(String, Vec<Option<Points>>)>,
}

impl From<TableError> for ScoresError {
    fn from(cause: TableError) -> Self {
        Self(cause.to_string())
    }
}

impl From<Problem> for ScoresError {
    fn from(problem: Problem) -> Self {
        Self(problem.message.trim_end_matches('.').to_lowercase())
    }
}

/// `place` is only asked for if the number is too large.
fn to_points(number: f64, place: impl FnOnce() -> String) -> Result<Points, ScoresError> {
    Points::nearest(number).filter(|points| points.abs() <= MAX_POINTS).ok_or_else(|| {
        ScoresError(format!("{} holds more than the {MAX_POINTS} points of a round", place()))
    })
}

/// A file's text, fit for a message on a terminal.
fn quote(text: &str) -> String {
    let text = tidy_name(text);
    let cut = if text.chars().count() > MAX_QUOTED_CHARS { "…" } else { "" };
    format!("\"{}{cut}\"", text.chars().take(MAX_QUOTED_CHARS).collect::<String>())
}

/// The first few, and how many more. None if there are none.
fn list(items: impl IntoIterator<Item = String>) -> Option<String> {
    let items: Vec<_> = items.into_iter().collect();
    match items.len() {
        0 => None,
        count if count <= MOST_NAMED + 1 => Some(items.join(", ")),
        count => {
            Some(format!("{} and {} more", items[..MOST_NAMED].join(", "), count - MOST_NAMED))
        }
    }
}

fn count(number: usize, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
