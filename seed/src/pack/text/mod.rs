//! The formats that people type in a text editor.

mod aiken;
mod gift;
mod gift_answers;
mod trivia_qa;

use quizhall_protocol::import::FileFormat;

pub(super) use gift::without_tags;

use super::Cause;
use super::collector::Collector;
use crate::table::is_padding;

type Reader = fn(&str, &mut Collector) -> Result<FileFormat, Cause>;

/// How many filled lines a format is told by.
const SAMPLE_LINES: usize = 2_000;

/// The reader of the format that leaves the most marks: one format's question may quote another.
pub(super) fn reader(text: &str) -> Option<Reader> {
    let sample = sample(text);
    let marks: [(usize, Reader); 3] = [
        (gift::marks(&sample), gift::read),
        (aiken::marks(&sample), aiken::read),
        (trivia_qa::marks(&sample), trivia_qa::read),
    ];
    let (marks, reader) = marks.into_iter().max_by_key(|(marks, _)| *marks)?;
    (marks > 0 && marks * 50 >= sample.len()).then_some(reader)
}

pub(super) fn has_gift(text: &str) -> bool {
    !text.trim_start().starts_with("<?")
        && !text.trim_start().starts_with("<!")
        && gift::marks(&sample(text)) > 0
}

fn sample(text: &str) -> Vec<&str> {
    let filled = lines(text).map(|(_, line)| line).filter(|line| !line.is_empty());
    filled.take(SAMPLE_LINES).collect()
}

/// Trimmed lines with their numbers.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n').map(|line| line.trim_matches(is_padding)))
}

/// The text after the label of choice number `index`, as in `B. text`, `b) text` or `(B) text`.
pub(super) fn labelled(line: &str, index: usize) -> Option<&str> {
    let letter = char::from(b'A' + u8::try_from(index).ok().filter(|&index| index < 26)?);
    let rest = line.strip_prefix('(').unwrap_or(line);
    let rest = rest.strip_prefix([letter, letter.to_ascii_lowercase()])?;
    Some(rest.strip_prefix(['.', ')', ':'])?.trim_start())
}

fn append_line(text: &mut String, line: &str) {
    if !text.is_empty() {
        text.push('\n');
    }
    text.push_str(line);
}
