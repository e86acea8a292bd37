//! Spreadsheet files as sheets of rows. Only filled cells are kept, and all sizes are bounded.

mod archive;
mod display;
mod ods;
mod xlsx;

use std::panic::catch_unwind;

use super::split::is_padding;
use super::{MAX_COLUMNS, Origin, Row, TableError};

const MAX_SHEETS: usize = 200;
const MAX_ROWS: usize = 1 << 20;
const MAX_FILLED_CELLS: usize = 2_000_000;
/// Counts every cell of a filled row up to its last filled one.
const MAX_SPANNED_CELLS: usize = 20_000_000;
/// One stored text can fill any number of cells, so the unpacked size does not bound this.
const MAX_TEXT_BYTES: usize = 64 << 20;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// The sheets, and whether pictures were pasted into any.
pub(super) fn read(bytes: &[u8]) -> Result<(Vec<Sheet>, bool), TableError> {
    let read = || {
        let mut book = Workbook::default();
        let (kind, has_pictures) = archive::inspect(bytes)?;
        match kind {
            archive::Kind::Xlsx { has_formulas } => xlsx::read(bytes, has_formulas, &mut book)?,
            archive::Kind::Ods => ods::read(bytes, &mut book)?,
        }
        Ok((book.finish(), has_pictures))
    };
    // The libraries were not written for hostile files.
    catch_unwind(read).unwrap_or_else(|_| Err(damaged("its contents make no sense")))
}

fn damaged(cause: impl std::fmt::Display) -> TableError {
    TableError::Damaged(cause.to_string().chars().filter(|c| !c.is_control()).take(120).collect())
}

pub(crate) struct Sheet {
    pub(super) name: String,
    pub(super) hidden: bool,
    /// By row, then column.
    cells: Vec<Cell>,
}

struct Cell {
    row: usize,
    column: usize,
    text: Box<str>,
    origin: Origin,
}

impl Sheet {
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        self.cells.chunk_by(|one, next| one.row == next.row).map(|cells| {
            let width = cells.last().map_or(0, |last| last.column + 1);
            let mut row = Row {
                number: cells[0].row + 1,
                cells: vec![String::new(); width],
                origins: vec![Origin::default(); width],
            };
            for cell in cells {
                row.cells[cell.column] = cell.text.to_string();
                row.origins[cell.column] = cell.origin;
            }
            row
        })
    }
}

/// Gathers the cells that a format's reader finds, and holds the limits for all of them.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Sheet>,
    filled: usize,
    spanned: usize,
    text_bytes: usize,
}

impl Workbook {
    fn open_sheet(&mut self, name: &str, hidden: bool) -> Result<(), TableError> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(TableError::TooMany { limit: MAX_SHEETS, things: "sheets" });
        }
        let name = name.chars().filter(|c| !c.is_control()).take(60).collect();
        self.sheets.push(Sheet { name, hidden, cells: Vec::new() });
        Ok(())
    }

    /// Adds a cell to the newest sheet, at a position counted from 0.
    fn put(
        &mut self,
        (row, column): (usize, usize),
        text: &str,
        origin: Origin,
    ) -> Result<(), TableError> {
        self.text_bytes += text.len();
        if self.text_bytes > MAX_TEXT_BYTES {
            return Err(TableError::TooMany { limit: MAX_TEXT_BYTES >> 20, things: "MB of text" });
        }
        let text = text.trim_matches(is_padding);
        let Some(sheet) = self.sheets.last_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        if row >= MAX_ROWS {
            return Err(TableError::TooMany { limit: MAX_ROWS, things: "rows" });
        }
        if column >= MAX_COLUMNS {
            return Err(TableError::TooWide { row: row + 1 });
        }
        self.filled += 1;
        self.spanned += match sheet.cells.last() {
            Some(last) if last.row == row => column.saturating_sub(last.column),
            _ => column + 1,
        };
        if self.filled > MAX_FILLED_CELLS {
            return Err(TableError::TooMany { limit: MAX_FILLED_CELLS, things: "filled cells" });
        }
        if self.spanned > MAX_SPANNED_CELLS {
            return Err(TableError::TooMany { limit: MAX_SPANNED_CELLS, things: "cells in use" });
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n").into();
        sheet.cells.push(Cell { row, column, text, origin });
        Ok(())
    }

    fn finish(mut self) -> Vec<Sheet> {
        self.sheets.retain(|sheet| !sheet.cells.is_empty());
        for sheet in &mut self.sheets {
            sheet.cells.sort_by_key(|cell| (cell.row, cell.column));
        }
        self.sheets
    }
}
