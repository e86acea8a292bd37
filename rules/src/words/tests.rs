use std::collections::HashSet;

use rand::SeedableRng;
use rand::rngs::StdRng;

use super::*;
use crate::names;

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

fn assert_pass_the_name_filter(pairs: impl Iterator<Item = [&'static str; 2]>) {
    let refused: Vec<_> = pairs.map(as_name).filter(|name| names::clean(name).is_err()).collect();
    assert_eq!(refused, [""; 0]);
}

#[test]
fn every_word_and_every_way_of_joining_two_passes_the_name_filter() {
    let mut seen = HashSet::new();
    assert_pass_the_name_filter(pairs().filter(|&[adjective, noun]| {
        let join = (&adjective[adjective.len() - 2..], &noun[..2]);
        seen.insert(join) | seen.insert((adjective, "")) | seen.insert(("", noun))
    }));
}

#[test]
#[ignore = "takes half a minute; run it after changing the lists or the name filter"]
fn every_pair_passes_the_name_filter() {
    assert_pass_the_name_filter(pairs());
}

#[test]
fn nothing_rude_appears_when_the_hyphen_is_dropped() {
    let rude =
        ["anal", "arse", "cum", "dick", "dumb", "dyke", "fat", "nig", "penis", "rape", "spic"];
    for code in pairs().map(|pair| pair.concat()) {
        assert!(!rude.iter().any(|word| code.contains(word)), "{code}");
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
