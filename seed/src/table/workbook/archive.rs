//! Unpacks a zip archive once, keeping nothing, so that no later reader meets a bomb.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek, SeekFrom};

use quick_xml::events::Event;
use zip::ZipArchive;

use super::damaged;
use crate::table::TableError;

const MAX_UNPACKED_BYTES: u64 = 200 << 20;
const MAX_PARTS: usize = 10_000;
const MAX_DEPTH: usize = 64;
/// Excel's own limit is about 65,000. A reader keeps each style in a few hundred bytes.
const MAX_STYLES: usize = 100_000;
/// A reader copies a number format or a font's name into every style that uses it.
const MAX_STYLE_BYTES: usize = 1_024;
const MAX_VISITS: u8 = 8;
const MAX_TEXTS: usize = super::MAX_FILLED_CELLS;

pub(super) enum Kind {
    Xlsx { has_formulas: bool },
    Ods,
}

/// The kind of workbook, and whether it holds pictures.
pub(super) fn inspect(bytes: &[u8]) -> Result<(Kind, bool), TableError> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    if archive.len() > MAX_PARTS {
        return Err(TableError::TooMany { limit: MAX_PARTS, things: "parts" });
    }
    let names: Vec<String> = archive.file_names().flatten().map(|n| n.to_lowercase()).collect();
    let has = |ending: &str| names.iter().any(|name| name.ends_with(ending));
    let is_xlsx = has("workbook.xml");
    if !is_xlsx && !has("content.xml") {
        return Err(TableError::NotText(if has("document.xml") {
            "a Word document"
        } else if has(".iwa") {
            "a Numbers or Pages document"
        } else if has("workbook.bin") {
            "a binary workbook (xlsb)"
        } else {
            "a zip archive"
        }));
    }

    let mut census = Census::default();
    let mut allowance = MAX_UNPACKED_BYTES + 1;
    for index in 0..archive.len() {
        // Sizes in headers can lie, so the bytes are counted as they come out.
        let part = archive.by_index(index).map_err(damaged)?;
        let is_xml = part.name().is_ok_and(|name| name.to_lowercase().ends_with(".xml"));
        let mut part = BufReader::new(part.take(allowance));
        if is_xml {
            census.count(&mut part)?;
        }
        io::copy(&mut part, &mut io::sink()).map_err(damaged)?;
        allowance = part.into_inner().limit();
        if allowance == 0 {
            let limit = (MAX_UNPACKED_BYTES >> 20) as usize;
            return Err(TableError::TooMany { limit, things: "MB when unpacked" });
        }
    }
    let kind = if is_xlsx { Kind::Xlsx { has_formulas: census.has_formulas } } else { Kind::Ods };
    let is_picture = |name: &String| {
        (name.starts_with("xl/media/") || name.starts_with("pictures/")) && !name.ends_with('/')
    };
    Ok((kind, names.iter().any(is_picture)))
}

/// An archive in which no part can be unpacked over and over, as when every sheet names it.
pub(super) struct Rationed<'a> {
    bytes: Cursor<&'a [u8]>,
    visits: HashMap<u64, u8>,
}

impl<'a> Rationed<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self { bytes: Cursor::new(bytes), visits: HashMap::new() }
    }
}

impl Read for Rationed<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let visits = self.visits.entry(self.bytes.position()).or_default();
        if *visits == MAX_VISITS {
            return Err(io::Error::other("many sheets share one part"));
        }
        let read = self.bytes.read(buffer)?;
        *visits += u8::from(read > 0);
        Ok(read)
    }
}

impl Seek for Rationed<'_> {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(to)
    }
}

#[derive(Default)]
struct Census {
    styles: usize,
    texts: usize,
    has_formulas: bool,
}

impl Census {
    /// Broken XML ends the count quietly: it matters only if a reader needs that part.
    fn count(&mut self, part: impl BufRead) -> Result<(), TableError> {
        let mut xml = quick_xml::Reader::from_reader(part);
        xml.config_mut().check_end_names = false;
        let (mut buffer, mut depth) = (Vec::new(), 0_usize);
        loop {
            buffer.clear();
            let element = match xml.read_event_into(&mut buffer) {
                Ok(Event::Start(element)) => {
                    depth += 1;
                    element
                }
                Ok(Event::Empty(element)) => element,
                Ok(Event::End(_)) => {
                    depth = depth.saturating_sub(1);
                    continue;
                }
                Ok(Event::Eof) | Err(_) => return Ok(()),
                Ok(_) => continue,
            };
            match element.local_name().as_ref() {
                "numFmt" | "name" if element.attributes_raw().len() > MAX_STYLE_BYTES => {
                    return Err(TableError::TooMany {
                        limit: MAX_STYLE_BYTES,
                        things: "bytes in a style",
                    });
                }
                "f" => self.has_formulas = true,
                "si" => self.texts += 1,
                "xf" | "font" | "fill" | "border" | "numFmt" | "sheet" => self.styles += 1,
                _ => {}
            }
            let counts = [
                (depth, MAX_DEPTH, "levels of nesting"),
                (self.styles, MAX_STYLES, "styles"),
                (self.texts, MAX_TEXTS, "texts"),
            ];
            if let Some(&(_, limit, things)) = counts.iter().find(|(count, limit, _)| count > limit)
            {
                return Err(TableError::TooMany { limit, things });
            }
        }
    }
}
