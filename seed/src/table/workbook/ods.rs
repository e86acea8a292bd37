//! OpenDocument spreadsheets.
//!
//! calamine expands their repeat counts into a grid before anyone can refuse it, and drops the
//! text that a cell shows, so the XML is walked here.

use std::collections::HashSet;
use std::io::{BufReader, Cursor};

use quick_xml::XmlVersion;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesStart, Event};
use zip::ZipArchive;

use super::{Workbook, damaged, display};
use crate::table::split::is_padding;
use crate::table::{MAX_COLUMNS, Origin, TableError, UNCALCULATED, is_formula_error};

pub(super) fn read(bytes: &[u8], book: &mut Workbook) -> Result<(), TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let content = archive.by_name("content.xml").map_err(damaged)?;
    let mut xml = quick_xml::Reader::from_reader(BufReader::new(content));
    xml.config_mut().expand_empty_elements = true;
    let (mut walk, mut buffer, mut skipped) = (Walk::default(), Vec::new(), Vec::new());
    loop {
        buffer.clear();
        match xml.read_event_into(&mut buffer).map_err(damaged)? {
            // Comments and drawings stand inside cells, but are not their text.
            Event::Start(element) if is_decoration(&element) => {
                xml.read_to_end_into(element.name(), &mut skipped).map_err(damaged)?;
            }
            Event::Start(element) => walk.enter(&element, book)?,
            Event::End(element) => walk.leave(element.local_name().as_ref(), book)?,
            Event::Text(text) => walk.write(&text.xml10_content()),
            Event::CData(text) => walk.write(&text.xml10_content()),
            Event::GeneralRef(name) => match name.resolve_char_ref().map_err(damaged)? {
                Some(letter) => walk.write(letter.encode_utf8(&mut [0; 4])),
                None => walk.write(resolve_xml_entity(&name.xml10_content()).unwrap_or("\u{FFFD}")),
            },
            Event::Eof if walk.in_table => return Err(damaged("it ends in the middle of a sheet")),
            Event::Eof => return Ok(()),
            _ => {}
        }
    }
}

fn is_decoration(element: &BytesStart) -> bool {
    let name = element.name();
    name.as_ref() == "office:annotation" || name.as_ref().starts_with("draw:")
}

fn attribute(element: &BytesStart, name: &str) -> Option<String> {
    let mut all = element.attributes();
    let mut all = all.with_checks(false).map_while(Result::ok);
    let found = all.find(|one| one.key.local_name().as_ref() == name)?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn repeats(element: &BytesStart, name: &str) -> usize {
    attribute(element, name).map_or(1, |count| count.parse().unwrap_or(usize::MAX)).max(1)
}

#[derive(Default)]
struct Walk {
    style: String,
    hidden_styles: HashSet<String>,
    in_table: bool,
    in_paragraph: bool,
    row: usize,
    row_repeats: usize,
    column: usize,
    cell: Cell,
    filled: Vec<Cell>,
}

#[derive(Default)]
struct Cell {
    column: usize,
    repeats: usize,
    text: String,
    /// What the attributes hold, for a cell without a text.
    stored: String,
    is_float: bool,
    boolean: Option<bool>,
    origin: Origin,
}

impl Walk {
    fn enter(&mut self, element: &BytesStart, book: &mut Workbook) -> Result<(), TableError> {
        let get = |name| attribute(element, name);
        match element.local_name().as_ref() {
            "style" => self.style = get("name").unwrap_or_default(),
            "table-properties" if get("display").as_deref() == Some("false") => {
                self.hidden_styles.insert(std::mem::take(&mut self.style));
            }
            "table" => {
                let hidden = get("style-name").is_some_and(|s| self.hidden_styles.contains(&s));
                book.open_sheet(&get("name").unwrap_or_default(), hidden)?;
                (self.in_table, self.row) = (true, 0);
            }
            "table-row" => {
                (self.column, self.row_repeats) = (0, repeats(element, "number-rows-repeated"));
            }
            "table-cell" | "covered-table-cell" => {
                let number = get("value").and_then(|value| value.parse().ok());
                let stored = ["string-value", "date-value", "time-value"].into_iter().find_map(get);
                self.cell = Cell {
                    column: self.column,
                    repeats: repeats(element, "number-columns-repeated"),
                    text: String::new(),
                    stored: stored.unwrap_or_default(),
                    is_float: get("value-type").as_deref() == Some("float"),
                    boolean: get("boolean-value").map(|value| value == "true"),
                    origin: Origin { number, formula: get("formula").is_some(), failed: false },
                };
                if self.cell.origin.formula && get("value-type").is_none() {
                    self.cell.stored = UNCALCULATED.to_owned();
                }
            }
            "p" | "h" => {
                self.in_paragraph = true;
                self.cell.stored.clear();
                if !self.cell.text.is_empty() {
                    self.write("\n");
                }
            }
            "line-break" => self.write("\n"),
            "tab" => self.write("\t"),
            "s" => self.write(&" ".repeat(repeats(element, "c").min(16))),
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if self.in_paragraph {
            self.cell.text.push_str(text);
        }
    }

    fn leave(&mut self, name: &str, book: &mut Workbook) -> Result<(), TableError> {
        match name {
            "p" | "h" => self.in_paragraph = false,
            "table" => self.in_table = false,
            "table-cell" | "covered-table-cell" => {
                let cell = std::mem::take(&mut self.cell).settled();
                self.column = self.column.saturating_add(cell.repeats);
                if !cell.text.chars().all(is_padding) {
                    if self.column > MAX_COLUMNS || self.filled.len() > MAX_COLUMNS {
                        return Err(TableError::TooWide { row: self.row.saturating_add(1) });
                    }
                    self.filled.push(cell);
                }
            }
            "table-row" => {
                let end = self.row.saturating_add(self.row_repeats);
                for row in (self.row..end).take_while(|_| !self.filled.is_empty()) {
                    for cell in &self.filled {
                        for column in cell.column..cell.column + cell.repeats {
                            book.put((row, column), &cell.text, cell.origin)?;
                        }
                    }
                }
                self.filled.clear();
                self.row = end;
            }
            _ => {}
        }
        Ok(())
    }
}

impl Cell {
    /// Plain numbers and booleans are spelled the same in every language.
    fn settled(mut self) -> Self {
        let has_unit = self.text.chars().any(|c| !c.is_ascii_digit() && !is_digit_mark(c));
        let is_padded = self.text.starts_with('0') && self.text.bytes().all(|b| b.is_ascii_digit());
        let is_plain = self.text.is_empty() || (self.is_float && !has_unit && !is_padded);
        match (self.boolean, self.origin.number) {
            (Some(value), _) => self.text = display::boolean(value).to_owned(),
            (_, Some(number)) if is_plain => {
                self.text = display::plain(as_shown(number, &self.text));
            }
            _ if self.text.is_empty() => self.text = std::mem::take(&mut self.stored),
            _ => {}
        }
        self.origin.failed = self.origin.formula && is_formula_error(&self.text);
        self
    }
}

/// Rounds as the cell's text does, whichever of its marks is the decimal one.
fn as_shown(number: f64, text: &str) -> f64 {
    let digits: String = text.chars().filter(char::is_ascii_digit).take(30).collect();
    let rounded = (0..digits.len() as i32).find_map(|decimals| {
        let shown: f64 = format!("{digits}e-{decimals}").parse().ok()?;
        ((shown - number.abs()).abs() <= 0.501 * 10_f64.powi(-decimals)).then_some(shown)
    });
    rounded.map_or(number, |shown| shown.copysign(number))
}

fn is_digit_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '-' | '\'') || c.is_whitespace()
}
