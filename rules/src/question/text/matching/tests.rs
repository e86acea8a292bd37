use super::*;

fn accepts(key: &str, answer: &str) -> bool {
    Judge::new(&[key.to_owned()]).accepts(answer)
}

/// Each line is a key, then answers, parted by ` | `.
#[track_caller]
fn assert_verdicts(table: &str, expected: bool) {
    let mut misjudged = Vec::new();
    for line in table.trim().lines() {
        let (key, answers) = line.trim().split_once(" | ").unwrap();
        assert!(accepts(key, key), "{key}");
        let wrong = answers.split(" | ").filter(|answer| accepts(key, answer) != expected);
        misjudged.extend(wrong.map(|answer| (key, answer)));
    }
    assert_eq!(misjudged, []);
}

#[test]
fn case_accents_punctuation_and_spacing_are_ignored() {
    let table = "
        Klaus-Jürgen Wrede (designer) | who is klaus jurgen wrede | KLAUS JUERGEN WREDE
        Köln | koln | Koeln | Ko\u{308}ln
        Koeln | Köln
        Straße | strasse
        Hong Kong | hongkong | Hong-Kong!
        Hongkong | hong kong
        U.S.A. | usa | the USA | u s a
        O'Neil | oneil | O´Neil | o’neil | O Neil
        Tom & Jerry | tom and jerry | Tom und Jerry | tom + jerry
        AT&T | att
        Catch-22 | catch 22 | catch22
        Σωκράτης | ΣΩΚΡΑΤΗΣ
        Paris | Ｐａｒｉｓ | paris 🎉 | Paris ❤️";
    assert_verdicts(table, true);
}

#[test]
fn articles_openers_and_notes_are_ignored() {
    let table = "
        The Beatles | beatles | who are the beatles? | Beatles, The | die Beatles | thebeatles
        The Lord of the Rings | lord of rings | lordoftherings
        Eiffel Tower | What's the Eiffel Tower | was ist der Eiffel Tower | ¿Qué es la Eiffel Tower?
        eau | l'eau | Qu'est-ce que l’eau ?
        chat | qu'est-ce qu'un chat
        A | a | what is A?
        The The | the the | who are The The
        The Who | who | who are the who
        What Is Love | what is what is love
        Vitamin A | vitamin a | what is vitamin A
        Los Angeles | los angeles | losangeles
        Eldorado | what is El Dorado
        A4 | a 4
        Who is Ada Lovelace? | Ada Lovelace
        Mercury [planet] | mercury | Mercury (the (small) planet) | mercury(planet) | (Mercury).
        Mercury | what is (Mercury)
        (I Can't Get No) Satisfaction | satisfaction | i cant get no satisfaction";
    assert_verdicts(table, true);
}

#[test]
fn what_only_looks_like_a_filler_counts() {
    let table = "
        A | B | the | an
        Vitamin A | vitamin | Vitamin C | vitamin a c
        Vitamin A deficiency | vitamin deficiency
        A minor | minor | E minor
        La La Land | land
        typical | atypical
        El Salvador | San Salvador
        Paris | what is | the | ? | ()";
    assert_verdicts(table, false);
}

#[test]
fn typos_in_long_words_are_forgiven() {
    let table = "
        Jupiter | Jupitor | Jupitre | Jupitter | Jupier | uJpiter
        Brazil | Brasil
        Cleopatra | Kleopatra | Cleopatrs
        Shakespeare | Shakespear | Shakspear
        Mississippi | Missisipi
        Arnold Schwarzenegger | arnlod shwarzeneger
        United Kingdom | unitedkingdm
        Elizabeth II | Elisabeth II | elizabethii
        Apollo 11 | Apolo 11
        chlorine | chlorene
        Достоевский | Достаевский";
    assert_verdicts(table, true);
}

#[test]
fn neighbours_are_told_apart_both_ways() {
    let table = "
        Austria/Australia Iran/Iraq Niger/Nigeria Gambia/Zambia Iceland/Ireland Slovakia/Slovenia
        Monet/Manet Russia/Prussia proton/photon nitrate/nitrite hypertension/hypotension
        seventh/seventy Poe/Po 1995/1996 12345678/12345679 Henry_VII/Henry_VIII
        Elizabeth_I/Elizabeth_II Elizabeth_I/ElizabethII Charles/Charles_I Apollo_11/Apollo_1
        Playstation/Playstation_2 MCMLXXXIV/MCMLXXXVI North_Korea/South_Korea
        C/C++ C/C# C++/C# C+/C++ B/B♭ O(n)/O(1) O(n)/O(log_n) items[0]/items[1]
        -5/5 3.14/314 3.142/3142 1.5/15 .5/5 1:2/12 1,000/100
        中华人民共和国/中华人民共合国 대한민국만세/대한민국만새 ガラス/カラス
        ==/=== &/&& ()/[] 🍕/🍔 ?/!";
    for pair in table.split_whitespace().map(|pair| pair.replace('_', " ")) {
        let (a, b) = pair.split_once('/').unwrap();
        assert!(accepts(a, a) && accepts(b, b), "{pair}");
        assert!(!accepts(a, b) && !accepts(b, a), "{pair}");
        assert_ne!(group_key(a), group_key(b));
    }
}

#[test]
fn numbers_and_symbols_may_be_written_in_several_ways() {
    let table = "
        1,000 | 1000 | 1 000 | 1.000 | 1'000
        1234567.5 | 1,234,567.5 | 1.234.567,5
        3.14 | 3,14 | 3.14.
        0.125 | .125 | 0,125
        -5 | −5 | what is -5?
        1939–1945 | 1939-1945 | 1939 - 1945
        1/2 | ½
        C++ | c ++ | what is C++?
        C# | c♯
        => | = > | what is =>?
        == (equality) | ==
        ❤️ | ❤
        東京 | 東京（日本） | 東京。";
    assert_verdicts(table, true);
}

#[test]
fn a_second_guess_gains_nothing() {
    let table = "
        London | Paris (London) | Paris [London] | (London) Paris | (Paris) (London)
        London | Paris or London | London/Paris | London (Paris | Paris(London)
        Nigeria | Niger (ia)
        Henry VIII | Henry VII (I)
        Mercury (planet) | planet | Venus (planet)";
    assert_verdicts(table, false);
}

#[test]
fn any_accepted_answer_counts_but_no_blank_or_overlong_one() {
    let judge = Judge::new(&["Mumbai".into(), "Bombay".into(), " ".into()]);
    assert!(judge.accepts("bombay") && judge.accepts("mumbai"));
    assert!(!judge.accepts("") && !judge.accepts(" "));
    let padded = |length| format!("{:!<length$}", "Mumbai");
    assert!(judge.accepts(&padded(MAX_ANSWER_CHARS)));
    assert!(!judge.accepts(&padded(MAX_ANSWER_CHARS + 1)));
}

#[test]
fn variants_share_a_group_and_typos_do_not() {
    for answer in ["Hong Kong", "hongkong", "What is the Hóng-Kong? (China)"] {
        assert_eq!(group_key(answer), "hongkong");
    }
    assert_ne!(group_key("Jupiter"), group_key("Jupitor"));
    assert_eq!(group_key(" \t"), "");
}

const AWKWARD: &str =
    "(\\PC|.|[-+#&.,'()0-9 ]|[al(). 0]|the |what is |ü|\u{301}|\u{fe0f}|[a-z]{5,12}){0,10}";

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 1_000,
        ..Default::default()
    })]

    #[test]
    fn whatever_is_not_blank_has_a_group_and_accepts_itself(text in AWKWARD) {
        let is_blank = text.trim().is_empty();
        assert_eq!(group_key(&text).is_empty(), is_blank);
        assert_eq!(accepts(&text, &text), !is_blank);
    }

    #[test]
    fn decoration_changes_nothing(key in "[b-z]{5,9}( [b-z]{5,9}){0,2}", note in "[a-z]{1,9}") {
        let answer = format!("What is the {} ({note})?", key.to_uppercase());
        assert!(accepts(&key, &answer));
        assert_eq!(group_key(&answer), group_key(&key));
    }

    #[test]
    fn no_number_passes_for_another(name in "[a-z]{0,14}", a in -99..999, by in 1..20) {
        assert!(!accepts(&format!("{name} {a}"), &format!("{name} {}", a + by)));
    }
}
