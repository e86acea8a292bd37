//! Turns a file, however it was saved, into numbered rows of text cells under a header.

mod encoding;
mod header;
mod number;
mod split;

pub(crate) use header::{Column, Header};
pub(crate) use number::whole_number;

use split::Rows;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
/// How many filled rows of titles and notes may stand above the header.
const MAX_TITLE_ROWS: usize = 100;
const MAX_COLUMNS: usize = 1_000;

/// Why a file is no table, or stops being one.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub(crate) enum TableError {
    #[error("the file is larger than {} MB", crate::MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the file is empty")]
    Empty,
    #[error("this is {0}, not CSV text; save the table as CSV")]
    NotText(&'static str),
    #[error("line {line} has letters in an unclear encoding; save the file as \"CSV UTF-8\"")]
    UnclearEncoding { line: usize },
    #[error("no header row found; add one that names the columns {}", .0.join(", "))]
    NoHeader(Vec<&'static str>),
    #[error("the header in row {row} has no column named {}", .names.join(" or "))]
    MissingColumns { row: usize, names: Vec<&'static str> },
    #[error("the header in row {row} has two columns for {name}; rename or remove one")]
    RepeatedColumn { row: usize, name: &'static str },
    #[error(
        "row {row}, cell {cell}: the opening quote is not closed at the end of the cell; \
         a quote inside a quoted cell is written twice"
    )]
    BrokenQuote { row: usize, cell: usize },
    #[error("row {row} has more than {MAX_COLUMNS} columns")]
    TooWide { row: usize },
}

/// A row with at least one filled cell. Cells are trimmed, and trailing empty ones are left out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Row {
    /// Counted from 1 as a spreadsheet does, blank rows included.
    pub number: usize,
    pub cells: Vec<String>,
}

impl Row {
    pub fn cell(&self, position: usize) -> &str {
        self.cells.get(position).map_or("", String::as_str)
    }
}

/// A decoded file. Rows are split on demand, so memory follows the file's size, not its shape.
pub(crate) struct Table {
    text: String,
}

impl Table {
    pub fn decode(bytes: &[u8]) -> Result<Self, TableError> {
        if bytes.len() > crate::MAX_FILE_BYTES {
            return Err(TableError::TooLarge);
        }
        let text = encoding::decode(bytes)?;
        if text.chars().all(split::is_padding) {
            return Err(TableError::Empty);
        }
        Ok(Self { text })
    }

    /// Finds the header that names `columns`, and gives the rows below it, up to the first error.
    ///
    /// The separator is the one under which a header appears. Counting separators instead would
    /// be misled by titles and by commas in the cells.
    pub fn with_header(
        &self,
        columns: &[Column],
    ) -> Result<(Header, impl Iterator<Item = Result<Row, TableError>>), TableError> {
        let mut near_miss = None;
        for separator in self.declared_separator().into_iter().chain(SEPARATORS) {
            let mut rows = Rows::new(&self.text, separator);
            // A stray quote in a title does no harm, so errors above the header are passed over.
            let found = rows.by_ref().take(MAX_TITLE_ROWS + 1).flatten().find_map(|row| {
                let fault = match Header::recognise(&row, columns)? {
                    Ok(header) => return Some(header),
                    Err(fault) => fault,
                };
                near_miss.get_or_insert(fault);
                None
            });
            if let Some(header) = found {
                return Ok((header, rows.until_error()));
            }
        }
        let required = columns.iter().filter(|column| column.required);
        Err(near_miss.unwrap_or_else(|| TableError::NoHeader(required.map(|c| c.name).collect())))
    }

    /// Excel's `sep=;` first line.
    fn declared_separator(&self) -> Option<char> {
        let (key, rest) = self.text.trim_start_matches('"').split_at_checked(4)?;
        rest.chars().next().filter(|_| key.eq_ignore_ascii_case("sep="))
    }
}
