//! Finds characters that show nothing, sparing those that emoji and some scripts need.

use finl_unicode::categories::CharacterCategories;
use unicode_normalization::char::canonical_combining_class;
use unicode_segmentation::UnicodeSegmentation;

const NON_JOINER: char = '\u{200c}';
const JOINER: char = '\u{200d}';
const EMOJI_STYLE: char = '\u{fe0f}';
const KEYCAP: char = '\u{20e3}';

/// England, Scotland and Wales: the only emoji that are spelled with tag characters.
const TAGGED_FLAGS: [&str; 3] = [
    "🏴\u{e0067}\u{e0062}\u{e0065}\u{e006e}\u{e0067}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}",
    "🏴\u{e0067}\u{e0062}\u{e0077}\u{e006c}\u{e0073}\u{e007f}",
];

pub(super) fn first_invisible(name: &str) -> Option<char> {
    let mut graphemes =
        name.grapheme_indices(true).filter(|(_, text)| !TAGGED_FLAGS.contains(text));
    graphemes.find_map(|(start, grapheme)| {
        grapheme.char_indices().find_map(|(offset, c)| {
            let (at, end) = (start + offset, start + offset + c.len_utf8());
            let before = name[..at].chars().next_back().unwrap_or(' ');
            let after = name[end..].chars().next().unwrap_or(' ');
            let ends_grapheme = end == start + grapheme.len();
            (!shows(before, c, after, ends_grapheme)).then_some(c)
        })
    })
}

/// Whether `c` is seen, or changes how its neighbours look.
fn shows(before: char, c: char, after: char, ends_grapheme: bool) -> bool {
    match c {
        JOINER if is_pictograph(before) || before == EMOJI_STYLE => {
            is_pictograph(after) && !ends_grapheme
        }
        JOINER | NON_JOINER => {
            is_virama(before)
                || (before.is_letter() && is_virama(after))
                || (is_cursive(before) && is_cursive(after))
        }
        '\u{fe0e}' | EMOJI_STYLE => {
            is_pictograph(before) || (matches!(before, '0'..='9' | '#' | '*') && after == KEYCAP)
        }
        // Japanese family names use these to choose the form of a character.
        '\u{fe00}'..='\u{fe02}' | '\u{e0100}'..='\u{e01ef}' => is_ideograph(before),
        // Mongolian's vowel separator and variation selectors.
        '\u{180b}'..='\u{180f}' => matches!(before, '\u{1820}'..='\u{18aa}'),
        _ if is_blank(c) || c.is_control() || c.is_format() || c.is_private_use() => false,
        // A mark needs something to sit on.
        _ => !(c.is_mark() && before == ' '),
    }
}

/// Fillers and other characters that draw nothing although Unicode calls them letters, marks or
/// symbols; line breaks; and code points that will never be characters.
fn is_blank(c: char) -> bool {
    matches!(c,
        '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}' | '\u{2028}' | '\u{2029}'
        | '\u{2065}' | '\u{2800}' | '\u{3164}' | '\u{fdd0}'..='\u{fdef}' | '\u{fe00}'..='\u{fe0f}'
        | '\u{ffa0}' | '\u{fff0}'..='\u{fffc}' | '\u{13441}' | '\u{13442}' | '\u{16fe4}'
        | '\u{1d159}' | '\u{40000}'..
    ) || u32::from(c) & 0xfffe == 0xfffe
}

/// The emoji blocks count whole, so that emoji newer than the Unicode tables pass.
fn is_pictograph(c: char) -> bool {
    (!c.is_ascii() && c.is_symbol())
        || matches!(c, '‼' | '⁉' | 'ℹ' | '〰' | '〽' | '\u{1f000}'..='\u{1faff}')
}

/// The sign that joins consonants in the scripts of South Asia.
fn is_virama(c: char) -> bool {
    canonical_combining_class(c) == 9
}

/// A letter or mark of Arabic, Syriac, N'Ko or a script near them.
fn is_cursive(c: char) -> bool {
    matches!(c, '\u{620}'..='\u{8ff}') && (c.is_letter() || c.is_mark())
}

fn is_ideograph(c: char) -> bool {
    matches!(c, '\u{3400}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{20000}'..='\u{3ffff}')
}
