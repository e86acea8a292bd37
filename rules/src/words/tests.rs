use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;

fn pairs() -> impl Iterator<Item = [&'static str; 2]> {
    ADJECTIVES.iter().flat_map(|&adjective| NOUNS.iter().map(move |&noun| [adjective, noun]))
}

#[test]
fn each_list_has_300_short_plain_words() {
    for list in [&ADJECTIVES, &NOUNS] {
        assert!(list.len() >= 300, "{}", list.len());
        for word in list.iter() {
            assert!(word.len() <= 8 && word.bytes().all(|b| b.is_ascii_lowercase()), "{word}");
        }
    }
}

#[test]
fn no_two_codes_are_alike_without_the_hyphen() {
    let mut seen = HashSet::new();
    for pair in pairs() {
        assert!(seen.insert(pair.concat()), "{pair:?}");
    }
}

#[test]
fn case_and_punctuation_do_not_matter_in_a_code() {
    for typed in
        ["jumpy-cat", "JumpyCat", " Jumpy  cat. ", "jumpy–cat", "jumpy_&_cät", "ＪＵＭＰＹ cat"]
    {
        assert_eq!(fold_code(typed), "jumpycat", "{typed}");
    }
}

#[test]
fn codes_and_names_are_drawn_from_the_lists() {
    let mut rng = StdRng::seed_from_u64(1);
    let codes: HashSet<String> = (0..200).map(|_| code(&mut rng)).collect();
    assert!(codes.len() > 195);
    for code in &codes {
        let (adjective, noun) = code.split_once('-').unwrap();
        assert!(ADJECTIVES.contains(&adjective) && NOUNS.contains(&noun), "{code}");
    }
    assert_eq!(as_name(["jumpy", "otter"]), "Jumpy Otter");
    assert!((0..200).all(|_| name(&mut rng).len() <= 18));
}
