//! Bytes to text. A doubtful encoding is refused, as a wrong guess would garble names unnoticed.

use chardetng::EncodingDetector;
use encoding_rs::{DecoderResult, Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::TableError;

const SIGNATURES: [(&[u8], &str); 5] = [
    (b"\xD0\xCF\x11\xE0", "an old Office file (xls, doc) or one with a password"),
    (b"\x1F\x8B", "a gzip archive"),
    (b"%PDF-", "a PDF document"),
    (b"{\\rtf", "a rich text document"),
    (b"\xFF\xFE\0\0", "UTF-32"),
];
/// Signs that a text in any language may have, and that say little to the detector.
const COMMON_SIGNS: &str = "…‘’“”–—°²½¼×÷£€±\u{A0}";
/// How much of a file, from its first accented line on, the encoding is judged by.
const SAMPLE_BYTES: usize = 256 * 1024;

pub(super) fn decode(bytes: &[u8]) -> Result<String, TableError> {
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(TableError::NotText(kind));
    }
    let marked = Encoding::for_bom(bytes).or_else(|| Some((unmarked_utf16(bytes)?, 0)));
    let text = match marked {
        Some((encoding, mark)) => decode_strictly(encoding, &bytes[mark..])?,
        None if bytes.contains(&0) => return Err(TableError::NotText("binary data")),
        None => match str::from_utf8(bytes) {
            Ok(text) => text.to_owned(),
            Err(error) => decode_western(bytes, error.valid_up_to())?,
        },
    };
    Ok(with_plain_line_ends(text))
}

/// Decodes line by line, for files that were pasted together. `None` for broken UTF-16.
pub(super) fn salvage(bytes: &[u8]) -> Option<String> {
    if bytes.contains(&0) {
        return None;
    }
    let bytes = bytes.strip_prefix(b"\xEF\xBB\xBF").unwrap_or(bytes);
    let lines = || bytes.split_inclusive(|byte| matches!(byte, b'\n' | b'\r'));
    let mut text = String::with_capacity(bytes.len());
    let foreign: Vec<u8> =
        lines().filter(|line| str::from_utf8(line).is_err()).flatten().copied().collect();
    let is_western = decode_western(&foreign, 0).is_ok();
    for line in lines() {
        let lossy = String::from_utf8_lossy(line);
        let western = WINDOWS_1252.decode_without_bom_handling(line).0;
        let only_signs = || western.chars().all(|c| c.is_ascii() || COMMON_SIGNS.contains(c));
        let is_clear = || is_western || (only_signs() && !looks_garbled(&western));
        text += if str::from_utf8(line).is_err() && is_clear() { &western } else { &lossy };
    }
    Some(with_plain_line_ends(text))
}

fn with_plain_line_ends(mut text: String) -> String {
    // Old DOS tools end a file with Ctrl-Z.
    text.truncate(text.trim_end_matches('\x1A').len());
    if text.contains('\r') { text.replace("\r\n", "\n").replace('\r', "\n") } else { text }
}

/// Headers and separators are ASCII, so in UTF-16 many bytes on one side of each pair are zero.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(512);
    let often_zero = |side: usize| pairs().filter(|p| p[side] == 0).count() * 4 > pairs().count();
    match (often_zero(0), often_zero(1)) {
        (true, false) => Some(UTF_16BE),
        (false, true) => Some(UTF_16LE),
        _ => None,
    }
}

fn decode_strictly(encoding: &'static Encoding, bytes: &[u8]) -> Result<String, TableError> {
    let mut decoder = encoding.new_decoder_without_bom_handling();
    let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
    let mut text = String::with_capacity(room.ok_or(TableError::TooLarge)?);
    match decoder.decode_to_string_without_replacement(bytes, &mut text, true).0 {
        DecoderResult::InputEmpty => Ok(text),
        _ => Err(unclear_after(text.as_bytes())),
    }
}

/// Reads Windows-1252, unless anything points to another encoding or to a mix of two.
fn decode_western(bytes: &[u8], first_invalid: usize) -> Result<String, TableError> {
    let (before, after) = bytes.split_at(first_invalid);
    let sample = &bytes[first_invalid.saturating_sub(64)..];
    let sample = &sample[..sample.len().min(SAMPLE_BYTES)];
    let mut detector = EncodingDetector::new();
    detector.feed(sample, true);
    let guess = detector.guess(None, false);
    let read = |encoding: &'static Encoding, part| encoding.decode_without_bom_handling(part).0;

    let is_western = read(guess, sample) == read(WINDOWS_1252, sample);
    let has_utf8 = !before.is_ascii() || after.utf8_chunks().any(|part| !part.valid().is_ascii());
    let text = read(WINDOWS_1252, bytes);
    if !is_western || has_utf8 || looks_garbled(&text) {
        return Err(unclear_after(before));
    }
    Ok(text.into_owned())
}

/// Mac, DOS and Central European files keep letters where Windows-1252 has signs and rare
/// capitals. The detector knows neither of the first two, and misses a few names of the third.
fn looks_garbled(text: &str) -> bool {
    text.char_indices().filter(|(_, c)| !c.is_ascii()).any(|(at, c)| {
        let follows_letter = text[..at].ends_with(char::is_alphabetic);
        let precedes_lower_case = text[at + c.len_utf8()..].starts_with(char::is_lowercase);
        match c {
            'ƒ' | '†' | '‡' | 'ˆ' | '‰' | '˜' | '¯' => true,
            '‚' | '„' | '‹' | '•' | '¡' | '¿' | '¹' | 'Š' | 'Œ' | 'Ž' | 'Ÿ' => {
                follows_letter
            }
            '‘' | '“' | '”' | '§' | '¢' | '¤' => follows_letter && precedes_lower_case,
            '³' => follows_letter && (precedes_lower_case || !text[..at].ends_with('m')),
            '£' | '¥' => follows_letter || precedes_lower_case,
            'Ð' => !follows_letter && !precedes_lower_case,
            _ => c.is_control(),
        }
    })
}

fn unclear_after(readable: &[u8]) -> TableError {
    let count = |end: u8| readable.iter().filter(|&&byte| byte == end).count();
    TableError::UnclearEncoding { line: 1 + count(b'\n').max(count(b'\r')) }
}
