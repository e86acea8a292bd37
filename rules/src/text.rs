//! Comparing text without regard to case, accents or punctuation.

use unicode_normalization::UnicodeNormalization;

/// The words of `text` in lower case, without accents or apostrophes; `&` reads as "and".
pub(crate) fn words(text: &str) -> Vec<String> {
    let mut folded = String::with_capacity(text.len());
    for c in text.nfkd().flat_map(char::to_lowercase) {
        match c {
            '\'' | '’' | '\u{300}'..='\u{36f}' => {}
            '&' => folded.push_str(" and "),
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' | 'ð' => folded.push('d'),
            'ı' => folded.push('i'),
            c if c.is_alphanumeric() || unicode_normalization::char::is_combining_mark(c) => {
                folded.push(c);
            }
            _ => folded.push(' '),
        }
    }
    folded.split_whitespace().map(str::to_owned).collect()
}

/// 32-bit FNV-1a. Fingerprints are stored, so this function must never change.
pub(crate) fn fingerprint(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_ignore_case_accents_and_punctuation() {
        assert_eq!(words("Tzolk'in: Orléans & CO₂!"), ["tzolkin", "orleans", "and", "co2"]);
    }

    #[test]
    fn fingerprints_match_the_published_test_vectors() {
        assert_eq!([fingerprint(""), fingerprint("foobar")], [0x811c_9dc5, 0xbf9c_f968]);
    }
}
