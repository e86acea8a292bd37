//! Bracketed notes, as in "Mercury (planet)".

use super::{fillers, tokens};

const OPENING: [char; 5] = ['(', '[', '{', '（', '【'];
const CLOSING: [char; 5] = [')', ']', '}', '）', '】'];

/// `text` without its notes, unless the brackets hold all that it says.
pub(super) fn strip(text: &str) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut open = Vec::new();
    let mut has_notes = false;
    for c in text.trim().chars() {
        if OPENING.contains(&c) {
            open.push(kept.len());
        } else if CLOSING.contains(&c)
            && let Some(start) = open.pop()
            && is_note(&kept[..start], &kept[start..])
        {
            kept.truncate(start);
            kept.push(' ');
            has_notes = true;
            continue;
        }
        kept.push(c);
    }
    let says_nothing = || {
        let is_end_mark = |c: char| c.is_whitespace() || ".!?".contains(c);
        (kept.starts_with(' ') && kept.chars().all(is_end_mark))
            || fillers::is_opener(&tokens::split(&kept))
    };
    if has_notes && says_nothing() { text.to_owned() } else { kept }
}

/// Brackets in code and formulas, as in `O(log n)` and `items[0]`, are no notes.
fn is_note(before: &str, inside: &str) -> bool {
    match before.chars().rev().take_while(char::is_ascii_alphanumeric).take(2).count() {
        0 => inside.contains(char::is_alphanumeric),
        1 if before.is_ascii() => false,
        _ => inside.chars().filter(|c| c.is_alphabetic()).count() >= 3,
    }
}
