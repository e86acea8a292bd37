//! Tables of questions: other tools' templates, category boards and whatever people type.
//!
//! They differ in their headings alone, so one reader takes them all.

mod cells;
mod dump;
pub(super) mod extras;
mod guess;
mod headings;
mod key;
mod layout;
mod marks;
mod row;
mod saved;
mod source;
mod unknown;

use quizhall_protocol::import::FileFormat;

use super::collector::Collector;
use super::{Cause, ReadOptions, quote};
use crate::table::{Grid, MAX_TITLE_ROWS, Table, TableError, column_letter};
use headings::Role;
use layout::Layout;
use source::Source;

/// How many rows below a likely header a fuller one is looked for: titles can name columns too.
const HEADER_SPAN: usize = 3;

pub(super) struct Found<'a> {
    grid: Grid<'a>,
    layout: Layout,
    score: usize,
}

/// The tables in a file that have a header.
pub(super) fn with_headers(table: &Table) -> Vec<Found<'_>> {
    find(table, |grid| {
        let mut rows = grid.rows().take(MAX_TITLE_ROWS + 1).flatten();
        let first = rows.by_ref().find_map(|row| Layout::from_header(&row))?;
        let later = rows.take(HEADER_SPAN).filter_map(|row| Layout::from_header(&row));
        let scored = |layout: Layout| (layout.used().len(), layout);
        let (score, layout) = later
            .map(scored)
            .fold(scored(first), |best, next| if next.0 > best.0 { next } else { best });
        Some((layout, score))
    })
}

/// Every visible sheet that `recognise` takes, or the best way to split a text.
fn find<'a>(
    table: &'a Table,
    recognise: impl Fn(Grid) -> Option<(Layout, usize)>,
) -> Vec<Found<'a>> {
    let grids =
        table.grids().into_iter().filter(|grid| !grid.is_hidden() && !extras::is_extra(*grid));
    let found = grids
        .filter_map(|grid| recognise(grid).map(|(layout, score)| Found { grid, layout, score }));
    match table {
        Table::Workbook { .. } => found.collect(),
        Table::Text(_) => Vec::from_iter(found.rev().max_by_key(|found| found.score)),
    }
}

pub(super) fn read(
    table: &Table,
    headed: Vec<Found>,
    options: &ReadOptions,
    out: &mut Collector,
) -> Result<FileFormat, Cause> {
    let grids = table.grids();
    if headed.is_empty()
        && let Some(cause) = grids.iter().find_map(|grid| incomplete_header(*grid))
    {
        return Err(cause);
    }
    let found = if headed.is_empty() { find(table, guess::layout) } else { headed };
    let pictures = extras::read(&grids, out)?;
    for grid in grids.iter().filter(|grid| !extras::is_extra(**grid)) {
        let is_read = found.iter().any(|found| found.grid.sheet_name() == grid.sheet_name());
        if let Some(name) = grid.sheet_name().filter(|_| !is_read) {
            let cause = if grid.is_hidden() { "is hidden" } else { "has no table of questions" };
            out.notes.add(&format!("The sheet {} {cause} and was left out", quote(name)), None);
        }
    }

    // Kahoot's template comes with a logo.
    if table.has_pictures() && found.iter().any(|found| found.layout.format() != FileFormat::Kahoot)
    {
        out.notes
            .add("Pictures pasted into the sheets were left out; add them in the editor", None);
    }

    let (is_one_of_several, mut format) = (found.len() > 1, None);
    for Found { grid, mut layout, .. } in found {
        out.sheet = grid.sheet_name().map(str::to_owned);
        let scope = grid.sheet_name().filter(|_| is_one_of_several).unwrap_or_default();
        if is_one_of_several {
            out.enter_round(scope, Some(scope));
        }
        if let Some(note) = unknown::complete(grid, &mut layout) {
            out.notes.add(&note, None);
        }
        let source = Source::survey(grid, layout, &pictures, out.is_own, options)?;
        explain(&source, out);
        source.read(scope, out)?;
        format.get_or_insert(source.format);
    }
    format.ok_or(Cause::Unknown)
}

/// Guessing below a header that lacks a column would make questions of its answers.
fn incomplete_header(grid: Grid) -> Option<Cause> {
    grid.rows().take(MAX_TITLE_ROWS + 1).flatten().find_map(|row| {
        // A lone letter or number is as likely an answer as a heading.
        let words =
            row.cells.iter().filter(|cell| cell.chars().filter(|c| c.is_alphabetic()).count() > 3);
        let roles: Vec<_> = words.filter_map(|cell| Some(headings::meaning(cell)?.0)).collect();
        let filled = row.cells.iter().filter(|cell| !cell.is_empty()).count();
        let is_header = roles.len() > 1
            && roles.len() * 2 > filled
            && !row.cells.iter().any(|cell| cell.ends_with('?'));
        let missing = if roles.contains(&Role::Question) { "Correct answer" } else { "Question" };
        is_header
            .then(|| TableError::MissingColumns { row: row.number, names: vec![missing] }.into())
    })
}

/// Says what was assumed about a table's columns.
fn explain(source: &Source, out: &mut Collector) {
    let layout = &source.layout;
    let mut note = |note: &str| out.notes.add(note, None);
    if layout.headings.is_empty() {
        let parts = [(Role::Question, "questions"), (Role::Key, "right answers")];
        let place =
            |(role, what)| Some(format!("{what} from column {}", layout.locate(role)?.letter));
        let places: Vec<_> = parts.into_iter().filter_map(place).collect();
        note(&format!("No header was found; taking {}", places.join(" and ")));
    }
    if layout.has_unknown_header {
        note(&format!("Row {} was left out, as it seems to hold headings", layout.top));
    }
    let unused = layout.headings.iter().enumerate().filter(|(column, heading)| {
        !heading.is_empty() && source.used.binary_search(column).is_err()
    });
    let unused: Vec<_> = unused
        .take(12)
        .map(|(at, heading)| format!("{} {}", column_letter(at), quote(heading)))
        .collect();
    if !unused.is_empty() {
        note(&format!("These columns were left out: {}", unused.join(", ")));
    }
    if super::fold(layout.heading(Role::Question)) == "answer" {
        note("The column \"answer\" was read as the clues, and \"question\" as the responses");
    }
    if source.convention.first_number() == Some(0) && source.convention.chosen.is_none() {
        note("The right answers count the choices from 0");
    }
}
