//! The sheets that Quizhall's own workbook has beside its questions.

use std::cell::Cell;
use std::collections::HashMap;

use quizhall_protocol::pack::{Expert, PACK_VERSION};

use crate::pack::collector::Collector;
use crate::pack::{Cause, quote};
use crate::table::{Grid, PACK_MARK, TableError};

pub(in crate::pack) const TITLE: &str = "Title";
pub(in crate::pack) const EXPERT: &str = "Expert award";
/// The first cell of the sheet of pictures. Each later row is a name and a piece of a `data:` URL.
pub(in crate::pack) const PICTURES_MARK: &str = "Quizhall pictures";
/// Many rows may name one picture, and each gets a copy.
const MAX_PICTURE_BYTES: usize = 70 << 20;

#[derive(Default)]
pub(super) struct Pictures {
    by_name: HashMap<String, String>,
    copied: Cell<usize>,
}

impl Pictures {
    pub fn take(&self, name: &str) -> Result<Option<String>, TableError> {
        let picture = self.by_name.get(name);
        self.copied.set(self.copied.get() + picture.map_or(0, String::len));
        if self.copied.get() > MAX_PICTURE_BYTES {
            return Err(TableError::TooMany {
                limit: MAX_PICTURE_BYTES >> 20,
                things: "MB of pictures",
            });
        }
        Ok(picture.cloned())
    }
}

pub(super) fn is_extra(grid: Grid) -> bool {
    let first = grid.sheet_name().and_then(|_| grid.rows().flatten().next());
    first.is_some_and(|row| [PACK_MARK, PICTURES_MARK].contains(&row.cell(0)))
}

pub(super) fn read(grids: &[Grid], out: &mut Collector) -> Result<Pictures, Cause> {
    let mut pictures = Pictures::default();
    for grid in grids.iter().filter(|grid| is_extra(**grid)) {
        let mut rows = grid.rows().flatten();
        let Some(first) = rows.next() else { continue };
        if first.cell(0) == PICTURES_MARK {
            for row in rows {
                pictures.by_name.entry(row.cell(0).to_owned()).or_default().push_str(row.cell(1));
            }
            continue;
        }
        if first.cell(1) != PACK_VERSION.to_string() {
            return Err(Cause::Other(format!(
                "the pack has format version {}, and this release reads version {PACK_VERSION}",
                quote(first.cell(1))
            )));
        }
        out.is_own = true;
        for row in rows {
            let cell = |column| row.cell(column).to_owned();
            let filled = |column| Some(cell(column)).filter(|cell| !cell.is_empty());
            match row.cell(0) {
                TITLE => out.title = filled(1),
                EXPERT => out.experts.get_or_insert_default().push(Expert {
                    category: cell(1),
                    title: cell(2),
                    emoji: filled(3),
                }),
                _ => {}
            }
        }
    }
    Ok(pictures)
}
