//! Lays a file over the defaults, which say what settings there are and of which kind each is.

use std::collections::HashMap;

use toml::de::{DeTable, DeValue};
use toml::{Spanned, Table, Value};

/// Far above any limit of the game, and low enough for every field.
const MAX_NUMBER: i64 = 1_000_000_000;
const MAX_QUOTED_CHARS: usize = 40;

/// Where in the file, and why.
type Refusal = (usize, String);

/// Notes in `offsets` where each setting stands, as `game.max_rounds` or `groups.0`.
pub(super) fn overlay(
    table: &mut Table,
    given: &DeTable,
    prefix: &str,
    offsets: &mut HashMap<String, usize>,
) -> Result<(), Refusal> {
    for (key, value) in given {
        let (offset, key) = (key.span().start, &**key.get_ref());
        let Some(slot) = table.get_mut(key) else {
            return Err((offset, unknown(key, prefix, table)));
        };
        let path = format!("{prefix}{key}");
        offsets.insert(path.clone(), offset);
        let wrong = |need: &str| (offset, format!("`{path}` must be {need}."));
        match (slot, value.get_ref()) {
            (Value::Table(inner), DeValue::Table(given)) => {
                overlay(inner, given, &format!("{path}."), offsets)?;
            }
            (Value::Table(_), _) => return Err(wrong(&format!("a section, headed [{path}]"))),
            (Value::Boolean(slot), given) => {
                *slot = given.as_bool().ok_or_else(|| wrong("true or false, without quotes"))?;
            }
            (Value::Integer(slot), given) => {
                *slot = whole(given).ok_or_else(|| wrong(number_needed(given, key)))?;
            }
            (Value::Array(slot), given) => {
                let items =
                    given.as_array().ok_or_else(|| wrong("a list, as in [\"a\", \"b\"]"))?;
                slot.clear();
                for (index, item) in items.iter().enumerate() {
                    let offset = item.span().start;
                    let unquoted = || (offset, format!("Each item of `{path}` must be in quotes."));
                    slot.push(text(item).ok_or_else(unquoted)?);
                    offsets.insert(format!("{path}.{index}"), offset);
                }
            }
            (slot, _) => *slot = text(value).ok_or_else(|| wrong("text in quotes"))?,
        }
    }
    Ok(())
}

/// The start of something from the file, fit for a terminal.
pub(super) fn quoted(text: &str) -> String {
    text.chars().filter(|c| !c.is_control()).take(MAX_QUOTED_CHARS).collect()
}

fn whole(value: &DeValue) -> Option<i64> {
    let number = value.as_integer()?;
    let number = i64::from_str_radix(number.as_str(), number.radix()).ok()?;
    (0..=MAX_NUMBER).contains(&number).then_some(number)
}

fn number_needed(given: &DeValue, key: &str) -> &'static str {
    match given {
        DeValue::Float(_) if key.contains("cents") => "a whole number of cents, as in 150 for 1.50",
        DeValue::Integer(number) if number.as_str().starts_with('-') => "0 or more",
        DeValue::Integer(_) => "far smaller",
        DeValue::Float(_) => "a whole number",
        _ => "a whole number, without quotes",
    }
}

/// A seed or an id may be written as a plain number.
fn text(value: &Spanned<DeValue>) -> Option<Value> {
    match value.get_ref() {
        DeValue::String(text) => Some(text.replace("\r\n", "\n").trim_matches(' ').into()),
        DeValue::Integer(number) if number.radix() == 10 => Some(number.as_str().into()),
        _ => None,
    }
}

fn unknown(key: &str, prefix: &str, table: &Table) -> String {
    let key = quoted(key);
    let place = match prefix.strip_suffix('.') {
        Some(section) => format!("under [{section}]"),
        None => "at the top of the file".to_owned(),
    };
    let distance = |known: &&String| strsim::damerau_levenshtein(&key.to_lowercase(), known);
    let hint = match table.keys().min_by_key(distance).filter(|known| distance(known) <= 2) {
        Some(known) => format!("Did you mean `{known}`?"),
        None => format!("There are: {}.", Vec::from_iter(table.keys().cloned()).join(", ")),
    };
    format!("There is no `{key}` {place}. {hint}")
}
