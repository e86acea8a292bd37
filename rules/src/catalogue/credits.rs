//! What a designer's name says: whether it names anyone, whom, and how a title could betray it.

use crate::text::words;

const PLACEHOLDERS: [&str; 8] =
    ["uncredited", "unknown", "anonymous", "traditional", "publicdomain", "various", "none", "na"];

const TITLES_AND_SUFFIXES: [&str; 8] = ["dr", "prof", "sir", "jr", "sr", "ii", "iii", "iv"];

/// Parts of names that point to nobody when they appear in a title.
const COMMON_WORDS: [&str; 12] =
    ["the", "and", "van", "von", "der", "den", "del", "game", "games", "team", "studio", "design"];

pub(super) fn names_someone(credit: &str) -> bool {
    !credit.trim().is_empty() && !PLACEHOLDERS.contains(&words(credit).concat().as_str())
}

/// The same for names that a player could take for one person: "Steve Jackson (I)" and
/// "Steve Jackson (II)", "Alan R. Moon" and "Alan Moon", "宮野 華也 (Kaya Miyano)" and "Kaya Miyano".
pub(super) fn person(name: &str) -> String {
    let (outside, inside) = name.split_once('(').unwrap_or((name, ""));
    let is_transcribed = !outside.contains(|c: char| c.is_ascii_alphabetic());
    let mut words = words(if is_transcribed && inside.contains(' ') { inside } else { outside });
    words.retain(|word| !TITLES_AND_SUFFIXES.contains(&word.as_str()));
    match words.as_slice() {
        [] => name.to_lowercase(),
        [only] => only.clone(),
        [first, middle @ .., last] => {
            let spelled_out = middle.iter().filter(|word| word.len() > 1);
            [first].into_iter().chain(spelled_out).chain([last]).map(String::as_str).collect()
        }
    }
}

/// The words of a name that would point to its bearer from inside a title.
pub(super) fn telling_words(name: &str) -> Vec<String> {
    let mut words = words(name);
    words.retain(|word| {
        word.len() >= 3
            && !word.bytes().all(|byte| byte.is_ascii_digit())
            && !COMMON_WORDS.contains(&word.as_str())
            && !TITLES_AND_SUFFIXES.contains(&word.as_str())
    });
    words
}

/// The pieces of a title's word that could be a name: itself, itself without a possessive "s",
/// and, as some scripts put no spaces between words, its short runs of other than ASCII letters.
pub(super) fn possible_names(word: &str) -> Vec<String> {
    let mut names = vec![word.to_owned()];
    names.extend(word.strip_suffix('s').map(str::to_owned));
    if !word.is_ascii() {
        let letters: Vec<char> = word.chars().collect();
        names.extend((2..=8).flat_map(|length| letters.windows(length)).map(String::from_iter));
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spellings_of_one_name_are_one_person() {
        for (a, b) in [
            ("Steve Jackson (I)", "steve jackson (II)"),
            ("Larry Harris, Jr.", "Larry Harris"),
            ("Alan R. Moon", "Alan Moon"),
            ("Vlaada Chvátil", "Vlaada Chvatil"),
            ("宮野 華也 (Kaya Miyano)", "Kaya Miyano"),
        ] {
            assert_eq!(person(a), person(b));
        }
        assert_ne!(person("Inka Brand"), person("Markus Brand"));
    }
}
