//! A backup's frame: gzipped lines of JSON, between a header and the SHA-256 of all before it.

use std::io::{self, BufRead, BufReader, BufWriter, ErrorKind, Read, Write};

use anyhow::{Context, Result, anyhow, bail, ensure};
use flate2::Compression;
use flate2::bufread::MultiGzDecoder;
use flate2::write::GzEncoder;
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use super::{Contents, Entry};

const FORMAT: u32 = 1;
const GZIP_MAGIC: u8 = 0x1f;
const MAX_HEADER_BYTES: u64 = 1 << 10;
/// A line is at most one room with its journal.
const MAX_LINE_BYTES: u64 = 1 << 30;
const CUT_SHORT: &str = "it is cut short, so copy it again or use another";

#[derive(Serialize, Deserialize)]
struct Header {
    quizhall_backup: u32,
    #[serde(default)]
    made_at: String,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Trailer {
    sha256: String,
}

pub struct Writer<W: Write> {
    out: GzEncoder<BufWriter<W>>,
    digest: Sha256,
    contents: Contents,
}

impl<W: Write> Writer<W> {
    pub fn new(out: W) -> Result<Self> {
        let out = GzEncoder::new(BufWriter::new(out), Compression::fast());
        let mut writer = Self { out, digest: Sha256::new(), contents: Contents::default() };
        let made_at = format!("{:.0}", jiff::Timestamp::now());
        writer.line(&Header { quizhall_backup: FORMAT, made_at })?;
        Ok(writer)
    }

    pub fn write(&mut self, entry: &Entry) -> Result<()> {
        self.contents.count(entry);
        self.line(entry)
    }

    /// Without this the file has no trailer, and so is never taken for a whole backup.
    pub fn finish(mut self) -> Result<Contents> {
        self.line(&Trailer { sha256: hex::encode(self.digest.clone().finalize()) })?;
        self.out.finish()?.flush()?;
        Ok(self.contents)
    }

    fn line(&mut self, value: &impl Serialize) -> Result<()> {
        let mut line = serde_json::to_vec(value)?;
        line.push(b'\n');
        ensure!(line.len() as u64 <= MAX_LINE_BYTES, "a room is too large for a backup");
        self.digest.update(&line);
        Ok(self.out.write_all(&line)?)
    }
}

pub struct Reader<'a> {
    lines: Box<dyn BufRead + 'a>,
    lines_read: u64,
    digest: Sha256,
    pub made_at: String,
    /// Of the entries read so far.
    pub contents: Contents,
}

impl<'a> Reader<'a> {
    /// Also takes a backup that something has unzipped on its way.
    pub fn new(file: impl Read + 'a) -> Result<Self> {
        let mut file = BufReader::new(file);
        let lines: Box<dyn BufRead> = match file.fill_buf()?.first() {
            Some(&GZIP_MAGIC) => Box::new(BufReader::new(MultiGzDecoder::new(file))),
            Some(_) => Box::new(file),
            None => bail!("it is empty"),
        };
        let (digest, made_at, contents) = Default::default();
        let mut reader = Self { lines, lines_read: 0, digest, made_at, contents };
        let line = reader.line(MAX_HEADER_BYTES)?;
        let header: Header = serde_json::from_slice(&line)
            .ok()
            .context("it is not a file from `quizhall backup`")?;
        ensure!(
            header.quizhall_backup == FORMAT,
            "it has format {} and this release reads format {FORMAT}, so use the Quizhall that made it",
            header.quizhall_backup
        );
        reader.digest.update(line);
        reader.made_at = header.made_at.escape_debug().to_string();
        Ok(reader)
    }

    /// None at the end, once the checksum has been found right.
    pub fn entry(&mut self) -> Result<Option<Entry>> {
        let line = self.line(MAX_LINE_BYTES)?;
        ensure!(line.ends_with(b"\n"), CUT_SHORT);
        if let Ok(Trailer { sha256 }) = serde_json::from_slice(&line) {
            ensure!(sha256 == self.checksum(), "it was changed or damaged: its checksum is wrong");
            ensure!(self.line(1)?.is_empty(), "something follows its end");
            return Ok(None);
        }
        let entry = serde_json::from_slice(&line).map_err(|cause| {
            anyhow!("its line {} is damaged at column {}", self.lines_read, cause.column())
        })?;
        self.digest.update(line);
        self.contents.count(&entry);
        Ok(Some(entry))
    }

    pub fn checksum(&self) -> String {
        hex::encode(self.digest.clone().finalize())
    }

    fn line(&mut self, most: u64) -> Result<Vec<u8>> {
        let explain = |cause: io::Error| match cause.kind() {
            ErrorKind::UnexpectedEof => anyhow!(CUT_SHORT),
            _ => anyhow!("it is damaged ({cause})"),
        };
        let mut line = Vec::new();
        self.lines.by_ref().take(most).read_until(b'\n', &mut line).map_err(explain)?;
        self.lines_read += 1;
        Ok(line)
    }
}
