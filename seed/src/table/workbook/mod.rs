//! Spreadsheet files as sheets of rows. Only filled cells are kept, and all sizes are bounded.

mod archive;
mod display;
mod ods;
mod xlsx;

use std::io::Cursor;
use std::ops::Range;
use std::panic::catch_unwind;

use zip::ZipArchive;

use super::split::is_padding;
use super::{MAX_COLUMNS, Origin, Row, TableError, within_limit};

const MAX_SHEETS: usize = 200;
const MAX_ROWS: usize = 1 << 20;
/// Counts every cell of a filled row up to its last filled one.
const MAX_SPANNED_CELLS: usize = 20_000_000;
/// Cells and texts may take this much memory, and so many bytes for each of the file's. The
/// unpacked size does not bound them, as one stored text or row can fill any number of cells.
const MEMORY_FOR_ANY_FILE: usize = 24 << 20;
const MEMORY_PER_BYTE: usize = 6;
/// The largest pack, whose texts are held twice while they are read.
const MEMORY_FOR_PACK: usize = 320 << 20;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// What a file says that it unpacks to, or else its own size: a measure of the work of reading it.
pub fn unpacked_size(bytes: &[u8]) -> usize {
    let archive = is_workbook(bytes).then(|| ZipArchive::new(Cursor::new(bytes)).ok()).flatten();
    archive.map_or(bytes.len(), |archive| {
        archive.decompressed_size().and_then(|size| size.try_into().ok()).unwrap_or(usize::MAX)
    })
}

/// The sheets, and whether pictures were pasted into any.
pub(super) fn read(bytes: &[u8], may_be_pack: bool) -> Result<(Vec<Sheet>, bool), TableError> {
    let read = || {
        let contents = archive::inspect(bytes)?;
        let max_memory = match bytes.len() {
            _ if may_be_pack && contents.has_pack_mark => MEMORY_FOR_PACK,
            size if size > crate::MAX_FILE_BYTES => return Err(TableError::TooLarge),
            size => MEMORY_FOR_ANY_FILE + MEMORY_PER_BYTE * size,
        };
        let mut book = Workbook { max_memory, ..Workbook::default() };
        book.take_memory(contents.memory)?;
        if contents.is_xlsx {
            xlsx::read(bytes, contents.has_formulas, &mut book)?;
        } else {
            ods::read(bytes, &mut book)?;
        }
        Ok((book.finish(), contents.has_pictures))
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
    /// Of all cells, end to end.
    text: String,
}

/// Kept small, as a sheet may have millions.
struct Cell {
    row: u32,
    column: u16,
    formula: bool,
    failed: bool,
    /// In the sheet's text.
    text: Range<u32>,
    /// NaN for none.
    number: f64,
}

impl Sheet {
    pub(super) fn rows(&self) -> impl Iterator<Item = Row> {
        self.cells.chunk_by(|one, next| one.row == next.row).map(|cells| {
            let width = cells.last().map_or(0, |last| usize::from(last.column) + 1);
            let mut row = Row {
                number: cells[0].row as usize + 1,
                cells: vec![String::new(); width],
                origins: vec![Origin::default(); width],
            };
            for &Cell { column, formula, failed, ref text, number, .. } in cells {
                let (column, number) =
                    (usize::from(column), Some(number).filter(|it| !it.is_nan()));
                row.cells[column] = self.text[text.start as usize..text.end as usize].to_owned();
                row.origins[column] = Origin { number, formula, failed };
            }
            row
        })
    }
}

/// Gathers the cells that a format's reader finds, and holds the limits for all of them.
#[derive(Default)]
struct Workbook {
    sheets: Vec<Sheet>,
    spanned: usize,
    memory: usize,
    max_memory: usize,
}

impl Workbook {
    fn take_memory(&mut self, bytes: usize) -> Result<(), TableError> {
        self.memory += bytes;
        if self.memory > self.max_memory {
            let things =
                "MB of cells and text, the most for a workbook of its size; save it as CSV";
            return Err(TableError::TooMany { limit: self.max_memory >> 20, things });
        }
        Ok(())
    }

    fn open_sheet(&mut self, name: &str, hidden: bool) -> Result<(), TableError> {
        if self.sheets.len() == MAX_SHEETS {
            return Err(TableError::TooMany { limit: MAX_SHEETS, things: "sheets" });
        }
        let name = name.chars().filter(|c| !c.is_control()).take(60).collect();
        self.sheets.push(Sheet { name, hidden, cells: Vec::new(), text: String::new() });
        Ok(())
    }

    /// Adds a cell to the newest sheet, at a position counted from 0.
    fn put(
        &mut self,
        (row, column): (usize, usize),
        text: &str,
        origin: Origin,
    ) -> Result<(), TableError> {
        self.take_memory(size_of::<Cell>() + text.len())?;
        let text = within_limit(text.trim_matches(is_padding));
        let Some(sheet) = self.sheets.last_mut().filter(|_| !text.is_empty()) else {
            return Ok(());
        };
        if row >= MAX_ROWS {
            return Err(TableError::TooMany { limit: MAX_ROWS, things: "rows" });
        }
        if column >= MAX_COLUMNS {
            return Err(TableError::TooWide { row: row + 1 });
        }
        self.spanned += match sheet.cells.last() {
            Some(last) if last.row as usize == row => column.saturating_sub(last.column.into()),
            _ => column + 1,
        };
        if self.spanned > MAX_SPANNED_CELLS {
            return Err(TableError::TooMany { limit: MAX_SPANNED_CELLS, things: "cells in use" });
        }
        let (start, Origin { number, formula, failed }) = (sheet.text.len() as u32, origin);
        sheet.text += &text.replace("\r\n", "\n").replace('\r', "\n");
        let (text, number) = (start..sheet.text.len() as u32, number.unwrap_or(f64::NAN));
        sheet.cells.push(Cell {
            row: row as u32,
            column: column as u16,
            formula,
            failed,
            text,
            number,
        });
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
