//! JSON from outside, read in little memory. A parsed value takes up to a hundred times the room of
//! its text, and serde buffers whole objects for tagged and flattened types. So a large document
//! is walked as text, and only parts whose values were counted are parsed.

use std::fmt;

use serde::Deserialize;
use serde::de::{DeserializeOwned, Deserializer, Error, MapAccess, SeqAccess, Visitor};
use serde_json::value::RawValue;

const MAX_DEPTH: usize = 32;
/// A list or an object takes about the room of this many plain values.
const CONTAINER_VALUES: usize = 8;
/// Errors quote what was sent; this keeps the quotation short.
const MAX_CAUSE_CHARS: usize = 200;

/// Why JSON was refused. It displays as a clause.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum JsonError {
    #[error("{0}")]
    Malformed(String),
    #[error("it has more than {limit} {things}")]
    TooMany { limit: usize, things: &'static str },
}

impl From<serde_json::Error> for JsonError {
    fn from(cause: serde_json::Error) -> Self {
        let cause = cause.to_string();
        Self::Malformed(cause.chars().filter(|c| !c.is_control()).take(MAX_CAUSE_CHARS).collect())
    }
}

/// Parses a text of at most `max_values` values and keys, a list or an object counting as eight.
///
/// # Errors
///
/// When it has more, is nested too deeply, or is no `T`.
pub fn parse<'a, T: Deserialize<'a>>(text: &'a [u8], max_values: usize) -> Result<T, JsonError> {
    check_size(text, max_values)?;
    Ok(serde_json::from_slice(text)?)
}

/// Like `parse`, for a struct. A field that it does not know is passed over, whatever its size.
///
/// # Errors
///
/// As `parse`.
pub fn parse_struct<T: DeserializeOwned>(text: &[u8], max_values: usize) -> Result<T, JsonError> {
    let excess = match parse(text, max_values) {
        Err(excess @ JsonError::TooMany { .. }) => excess,
        parsed => return parsed,
    };
    // Large values give way to one that no known field takes.
    let (mut smaller, mut fields) = (String::new(), 0);
    for_each(serde_json::from_slice(text)?, |key, value| {
        let is_small = check_size(value.get().as_bytes(), max_values / 2).is_ok();
        smaller.push(if fields == 0 { '{' } else { ',' });
        smaller.extend([
            &*serde_json::to_string(key)?,
            ":",
            if is_small { value.get() } else { "[[[]]]" },
        ]);
        fields += 1;
        if fields > max_values { Err(excess.clone()) } else { Ok(()) }
    })?;
    smaller.push('}');
    parse(smaller.as_bytes(), max_values).map_err(|_| excess)
}

pub(crate) fn check_size(text: &[u8], max_values: usize) -> Result<(), JsonError> {
    let (mut depth, mut values, mut at) = (0_usize, 0, 0);
    while let Some(byte) = text.get(at) {
        at += 1;
        match byte {
            b'"' => (at, values) = (end_of_string(text, at), values + usize::from(depth == 0)),
            b'[' | b'{' => (depth, values) = (depth + 1, values + CONTAINER_VALUES),
            b']' | b'}' => depth = depth.saturating_sub(1),
            b',' | b':' => values += 1,
            _ => values += usize::from(depth == 0 && !byte.is_ascii_whitespace()),
        }
        if depth > MAX_DEPTH {
            return Err(JsonError::TooMany { limit: MAX_DEPTH, things: "levels of nesting" });
        }
        if values > max_values {
            return Err(JsonError::TooMany { limit: max_values, things: "values" });
        }
    }
    Ok(())
}

/// The position after the closing quote.
fn end_of_string(text: &[u8], mut at: usize) -> usize {
    while at < text.len() && text[at] != b'"' {
        at += if text[at] == b'\\' { 2 } else { 1 };
    }
    at + 1
}

/// Visits each item of a list, with an empty key, or each field of an object, and keeps none.
/// Other values have nothing to visit.
///
/// # Errors
///
/// The first that `visit` gives.
pub fn for_each<'a, E: From<JsonError>>(
    parent: &'a RawValue,
    mut visit: impl FnMut(&str, &'a RawValue) -> Result<(), E>,
) -> Result<(), E> {
    if !parent.get().starts_with(['[', '{']) {
        return Ok(());
    }
    let mut failure = None;
    let walk = Walk(|key: &str, child| visit(key, child).map_err(|it| failure = Some(it)).is_ok());
    let walked = parent.deserialize_any(walk);
    failure.map_or_else(|| walked.map_err(|cause| JsonError::from(cause).into()), Err)
}

/// The function says whether to go on.
struct Walk<F>(F);

impl<'a, F: FnMut(&str, &'a RawValue) -> bool> Visitor<'a> for Walk<F> {
    type Value = ();

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a list or an object")
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut items: A) -> Result<(), A::Error> {
        while let Some(item) = items.next_element()? {
            self.0("", item).then_some(()).ok_or_else(|| Error::custom("stopped"))?;
        }
        Ok(())
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut fields: A) -> Result<(), A::Error> {
        while let Some((key, value)) = fields.next_entry::<String, _>()? {
            self.0(&key, value).then_some(()).ok_or_else(|| Error::custom("stopped"))?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn values_are_counted_outside_strings_only() {
        let text = br#"{"a,[{": ["\\", "\",,,", 3], "b": null}"#;
        assert!(parse::<serde_json::Value>(text, 21).is_ok());
        assert_eq!(check_size(text, 20), Err(JsonError::TooMany { limit: 20, things: "values" }));
    }
}
