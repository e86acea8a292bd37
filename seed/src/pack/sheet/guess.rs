//! Finds the columns of a table without a header, from what its first rows hold.

use std::ops::Range;

use super::headings::Role;
use super::layout::Layout;
use super::marks::Mark;
use crate::table::{Grid, MAX_TITLE_ROWS, Row, whole_number};

pub(super) const SAMPLE_ROWS: usize = MAX_TITLE_ROWS + 100;
/// For a number, a round, a category and a value.
const MAX_LEADING_COLUMNS: usize = 4;
pub(super) const MAX_WIDTH: usize = 16;
/// Keeps guessing quick; no longer cell can be played.
pub(super) const MAX_CELL_BYTES: usize = 8_000;

/// A layout, and a score by which to compare the guesses for one file.
pub(super) fn layout(grid: Grid) -> Option<(Layout, usize)> {
    let mut rows: Vec<Row> = grid.rows().take(SAMPLE_ROWS).flatten().collect();
    rows.retain(|row| row.cells.iter().all(|cell| cell.len() <= MAX_CELL_BYTES));
    let filled = |row: &Row| row.cells.iter().filter(|cell| !cell.is_empty()).count();
    let usual = median(rows.iter().map(filled).filter(|&cells| cells > 1))?;
    let titles = rows.iter().take_while(|row| filled(row) < usual.min(3)).count();
    let top = rows[..titles].last().map_or(0, |row| row.number);
    let below = rows.len() - titles;
    let rows: Vec<&Row> = rows[titles..].iter().filter(|row| filled(row) > 1).collect();
    let mut sample = Sample { width: median(rows.iter().map(|row| row.cells.len()))?, rows };
    if sample.width > MAX_WIDTH
        || (grid.sheet_name().is_none() && sample.rows.len() * 3 < below * 2)
    {
        return None;
    }

    let mut layout = Layout::default();
    layout.top = top;
    let asked = sample.question_column();
    if sample.asks_last(asked) {
        // With more columns, nothing tells a category from a choice.
        layout.set(Role::Question, [1]);
        layout.set(Role::Key, [0]);
        return (sample.width == 2).then(|| (layout, sample.rows.len() * MAX_WIDTH));
    }
    let question = asked.or_else(|| (0..2).find(|&column| sample.mostly(column, is_name)))?;
    if sample.opens_with_headings(question) {
        layout.top = sample.rows.remove(0).number;
        layout.has_unknown_header = true;
    }
    layout.set(Role::Question, [question]);
    let value = (0..question).rfind(|&column| sample.mostly(column, is_value));
    layout.set(Role::Value, value);
    layout.set(Role::Category, (0..question).rfind(|&column| sample.mostly(column, is_name)));

    let widest = sample.rows.iter().map(|row| row.cells.len()).max()?.min(MAX_WIDTH);
    let key = sample.key_column(question + 1..widest);
    // Terse questions pass only beside choices in words; names beside numbers are a score sheet.
    if asked.is_none() && (key.is_none() || sample.mostly(question + 1, is_number)) {
        return None;
    }
    let fit = match key {
        Some(key) => {
            layout.set(Role::Key, [key.column]);
            layout.set(Role::Choice, key.choices);
            layout.set(Role::Seconds, key.seconds);
            layout.key_is_last = key.is_last;
            key.fit
        }
        None if sample.width == question + 2 || (value.is_some() && layout.has(Role::Category)) => {
            layout.set(Role::Key, [question + 1]);
            0
        }
        None if sample.width > question + 2 => {
            layout.set(Role::Choice, question + 1..widest);
            0
        }
        None => return None,
    };
    // Sentences after the answers explain them, unless they are the only thing like a question.
    let last = sample.width - 1;
    if layout.used().last() < Some(&last)
        && sample.mostly(last, is_sentence)
        && !sample.mostly(question, is_asking)
        && sample.bytes(question) < sample.bytes(last)
        && (asked.is_none() || sample.bytes(question) * 2 < sample.bytes(question + 1) * 3)
    {
        return None;
    }
    let regular = sample.rows.iter().filter(|row| row.cells.len() == sample.width).count();
    let whole = sample.rows.iter().filter(|row| row.cell(question).ends_with('?')).count();
    Some((layout, (2 * fit + regular + whole + sample.rows.len()) * MAX_WIDTH + sample.width))
}

struct Sample<'a> {
    rows: Vec<&'a Row>,
    width: usize,
}

struct KeyColumn {
    column: usize,
    choices: Range<usize>,
    seconds: Option<usize>,
    is_last: bool,
    /// The rows in which it names a choice.
    fit: usize,
}

impl Sample<'_> {
    fn mostly(&self, column: usize, test: impl Fn(&str) -> bool) -> bool {
        self.rows.iter().filter(|row| test(row.cell(column))).count() * 2 > self.rows.len()
    }

    fn bytes(&self, column: usize) -> usize {
        self.rows.iter().map(|row| row.cell(column).len()).sum()
    }

    /// Whether the last column holds the questions, and not the responses to the clues in `asked`.
    fn asks_last(&self, asked: Option<usize>) -> bool {
        let last = self.width - 1;
        let responds = |clue: usize| {
            self.mostly(last, super::cells::is_response)
                && (self.bytes(clue) > self.bytes(last)
                    || (0..clue).any(|column| self.mostly(column, is_value)))
        };
        self.mostly(last, is_asking)
            && !(0..last).any(|column| self.mostly(column, is_asking))
            && !asked.is_some_and(|clue| clue < last && responds(clue))
    }

    /// One word above a column of sentences is a heading, though in no language known here.
    fn opens_with_headings(&self, question: usize) -> bool {
        let [first, others @ ..] = &self.rows[..] else { return false };
        let cell = first.cell(question);
        let sentences = others.iter().filter(|row| is_sentence(row.cell(question))).count();
        is_name(cell)
            && cell.chars().all(|c| c.is_alphabetic() || c == '_')
            && sentences > 0
            && sentences * 10 >= others.len() * 9
    }

    /// The first column of question marks, or else of sentences that no other column dwarfs.
    fn question_column(&self) -> Option<usize> {
        let weight = |column: usize| -> usize {
            let weigh = |cell: &str| cell.len().min(40) + 40 * usize::from(cell.ends_with('?'));
            self.rows.iter().map(|row| weigh(row.cell(column))).sum()
        };
        // A board's responses end in question marks too, but they come last.
        let columns = || {
            (0..self.width - 1).filter(|&column| {
                self.rows.iter().filter(|row| is_sentence(row.cell(column))).count() * 2
                    >= self.rows.len()
            })
        };
        let heaviest = columns().map(weight).max()?;
        let before_value = |column: usize| {
            column == 0 && self.width > 3 && self.mostly(1, is_value) && self.mostly(2, is_sentence)
        };
        let is_board = (0..self.width - 2)
            .any(|column| self.mostly(column, is_value) && self.mostly(column + 1, is_sentence));
        let asking =
            (0..self.width).find(|&column| self.mostly(column, |cell| cell.ends_with('?')));
        let found = asking.filter(|_| !is_board && self.width > 2).or_else(|| {
            columns().find(|&column| weight(column) * 2 >= heaviest && !before_value(column))
        });
        found.filter(|&column| column <= MAX_LEADING_COLUMNS)
    }

    /// The column before or after the choices that names one of them in the most rows.
    fn key_column(&self, answers: Range<usize>) -> Option<KeyColumn> {
        let (start, end) = (answers.start, answers.end);
        let is_time = |column: usize| {
            self.mostly(column, is_seconds)
                && (column >= start + 4 || !self.mostly(start, is_number))
        };
        let candidate = |column: usize, is_last: bool| {
            let mut choices = if column == start { start + 1..end } else { start..column };
            let inner = choices.clone().next_back().filter(|&last| {
                last >= choices.start + 2 && is_time(last) && !self.mostly(last - 1, is_seconds)
            });
            choices.end = inner.unwrap_or(choices.end);
            let seconds = inner
                .or(Some(column + 1)
                    .filter(|&next| column > start && self.mostly(next, is_seconds)));
            let fits = |row: &&&Row| {
                let key = if is_last { row.cells.len() - 1 } else { column };
                let texts: Vec<_> = choices
                    .clone()
                    .filter(|&at| !is_last || at < key)
                    .map(|at| row.cell(at))
                    .collect();
                texts.len() > 1 && Mark::read(&[row.cell(key)], &texts, false).names_any(&texts)
            };
            let fit = self.rows.iter().filter(fits).count();
            KeyColumn { column, choices, seconds, is_last, fit }
        };
        let ragged = answers.clone().next_back().map(|last| candidate(last, true));
        let all = ragged.into_iter().chain(answers.map(|column| candidate(column, false)));
        all.max_by_key(|key| key.fit).filter(|key| key.fit * 2 > self.rows.len())
    }
}

fn median(values: impl Iterator<Item = usize>) -> Option<usize> {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values.get(values.len() / 2).copied()
}

fn is_sentence(cell: &str) -> bool {
    cell.contains(['?', '？', '='])
        || cell.split_whitespace().nth(2).is_some()
        || cell.contains("__")
}

fn is_asking(cell: &str) -> bool {
    cell.ends_with(['?', '？'])
}

pub(super) fn is_number(cell: &str) -> bool {
    crate::table::decimal_number(cell, true).is_some()
}

fn is_name(cell: &str) -> bool {
    cell.chars().filter(|c| c.is_alphabetic()).count() > 2
}

fn is_value(cell: &str) -> bool {
    super::cells::value(cell).is_some_and(|value| value >= 100 && value % 50 == 0)
}

fn is_seconds(cell: &str) -> bool {
    whole_number(cell, |seconds| (5..=300).contains(&seconds) && seconds % 5 == 0).is_some()
}
