//! Excel workbooks, cell by cell: calamine's ranges would allocate the whole grid.

use std::collections::{HashMap, HashSet};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::archive::Rationed;
use super::display::{self, Display};
use super::{Workbook, damaged};
use crate::table::{Origin, TableError, UNCALCULATED};

/// The built-in date formats, which Excel shows in the order of the reader's country.
const LOCAL_DATES: [u32; 2] = [14, 22];

type Book<'a> = Xlsx<Rationed<'a>>;

pub(super) fn read(
    bytes: &[u8],
    has_formulas: bool,
    book: &mut Workbook,
) -> Result<(), TableError> {
    let mut xlsx = Xlsx::new(Rationed::new(bytes)).map_err(damaged)?;
    let from_1904 = xlsx.has_1904_epoch();
    let mut displays = HashMap::new();
    for sheet in xlsx.sheets_metadata().to_vec() {
        if sheet.typ != SheetType::WorkSheet {
            continue;
        }
        book.open_sheet(&sheet.name, sheet.visible != SheetVisible::Visible)?;
        let formulas =
            if has_formulas { formulas(&mut xlsx, &sheet.name, book)? } else { HashSet::new() };
        let mut cells = xlsx.worksheet_cells_reader(&sheet.name).map_err(damaged)?;
        while let Some((cell, style)) = cells.next_cell_with_style_id().map_err(damaged)? {
            let (row, column) = cell.get_position();
            let format = cells.styles().get(style).and_then(|style| style.number_format.as_ref());
            let mut formatted = |number| {
                let code = format.map_or("", |format| &format.format_code);
                displays.entry(style).or_insert_with(|| Display::new(code, from_1904)).show(number)
            };
            let formula = formulas.contains(&(row, column));
            let failed = matches!(cell.get_value(), DataRef::Error(_) | DataRef::Empty);
            let mut origin = Origin { number: None, formula, failed };
            let shown;
            let text: &str = match cell.get_value() {
                DataRef::SharedString(text) => text,
                DataRef::String(text) | DataRef::DurationIso(text) => text,
                DataRef::DateTimeIso(text) => text.split("T00:00:00").next().unwrap_or(text),
                DataRef::Bool(value) => display::boolean(*value),
                DataRef::Empty if origin.formula => UNCALCULATED,
                DataRef::Empty => continue,
                DataRef::Error(error) => {
                    shown = error.to_string();
                    &shown
                }
                DataRef::Int(number) => {
                    origin.number = Some(*number as f64);
                    shown = formatted(*number as f64);
                    &shown
                }
                DataRef::Float(number) => {
                    origin.number = Some(*number);
                    shown = formatted(*number);
                    &shown
                }
                DataRef::DateTime(moment) => {
                    let serial = moment.as_f64();
                    shown = match format.and_then(|format| format.format_id) {
                        Some(id) if !LOCAL_DATES.contains(&id) => formatted(serial),
                        _ => Display::new(display::iso_code(serial), from_1904).show(serial),
                    };
                    &shown
                }
            };
            book.put((row as usize, column as usize), text, origin)?;
        }
    }
    Ok(())
}

/// Where the formulas are. calamine gives a cell's style or its formula, so this is a second pass.
fn formulas(
    xlsx: &mut Book,
    sheet: &str,
    book: &mut Workbook,
) -> Result<HashSet<(u32, u32)>, TableError> {
    let mut cells = xlsx.worksheet_cells_reader(sheet).map_err(damaged)?;
    let mut positions = HashSet::new();
    while let Some(cell) = cells.next_cell_with_formula_metadata().map_err(damaged)? {
        if cell.formula.is_some() {
            // The set keeps as much again in reserve.
            book.take_memory(2 * size_of_val(&cell.pos))?;
            positions.insert(cell.pos);
        }
    }
    Ok(positions)
}
