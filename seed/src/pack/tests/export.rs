use std::collections::HashSet;

use quizhall_protocol::pack::{Expert, Pack, Round};
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::pack::{starter, template_xlsx, to_json, to_xlsx};
use crate::table::Table;

/// Texts that a spreadsheet or one of our own heuristics might take for something else.
const AWKWARD: [&str; 26] = [
    "=1+1",
    "+cmd",
    "@home",
    "-5",
    "A",
    "B",
    "2",
    "1",
    "007",
    "1.234",
    "True",
    "False",
    "#REF!",
    "a | b",
    "a, b",
    "*star",
    "Köln 🌍",
    "<b>&amp;",
    "\"quoted\"",
    "_x0041_",
    "Round 2",
    "Question",
    "select all (required)",
    "\u{FFFD}",
    "picture 1",
    "A, B",
];

fn any_pack(random: &mut StdRng) -> Pack {
    let round = |random: &mut StdRng| {
        let questions = (0..random.random_range(1..6)).map(|_| any_question(random)).collect();
        let mut round = Round::new(maybe(random, text), questions);
        round.break_after = maybe(random, |random| random.random());
        round
    };
    let rounds = (0..random.random_range(1..4)).map(|_| round(random)).collect();
    let mut pack = Pack::new(maybe(random, text), rounds);
    pack.experts = maybe(random, |random| {
        vec![Expert {
            category: text(random),
            title: text(random),
            emoji: maybe(random, |_| "🌍".into()),
        }]
    });
    pack
}

fn any_question(random: &mut StdRng) -> PackQuestion {
    let count = random.random_range(2..=8);
    let texts: Vec<String> = AWKWARD.sample(random, count).map(|&text| text.into()).collect();
    let number =
        |random: &mut StdRng| random.random::<f64>() * 10_f64.powi(random.random_range(-30..30));
    let key = match random.random_range(0..7) {
        0 => Key::TrueFalse { answer: random.random() },
        1 => Key::Text { accepted: texts[1..].to_vec() },
        2 => Key::Year { answer: random.random_range(-9999..=9999) },
        3 => Key::Number {
            answer: number(random) - 1.0,
            tolerance: maybe(random, number).unwrap_or(0.0),
            nearest: maybe(random, number).is_some(),
        },
        4 => Key::Choice {
            choices: vec!["False".into(), "True".into()],
            correct: vec![1],
            all: false,
        },
        _ => {
            let sure = random.random_range(0..count as u8);
            let correct =
                (0..count as u8).filter(|&at| at == sure || random.random_bool(0.2)).collect();
            Key::Choice { choices: texts, correct, all: random.random() }
        }
    };
    let more = maybe(random, |random| format!("\n\t{}", text(random)));
    let mut question = PackQuestion::new(text(random) + &more.unwrap_or_default(), key);
    question.seconds = maybe(random, |random| random.random_range(3..=600));
    question.category = maybe(random, text);
    question.value = maybe(random, |random| random.random_range(0..3) * 500);
    question.about_year = maybe(random, |random| random.random_range(-9999..=9999));
    question.picture_text = maybe(random, text);
    question.picture = maybe(random, |random| {
        format!(
            "data:image/png;base64,{}",
            "Ab+/".repeat(*[1, 2, 3, 20_000].choose(random).unwrap())
        )
    });
    question
}

fn text(random: &mut StdRng) -> String {
    AWKWARD.choose(random).unwrap().to_string()
}

fn maybe<T>(random: &mut StdRng, make: impl Fn(&mut StdRng) -> T) -> Option<T> {
    random.random_bool(0.5).then(|| make(random))
}

#[test]
fn both_exports_read_back_the_same() {
    let mut random = StdRng::seed_from_u64(4);
    for pack in (0..60).map(|_| any_pack(&mut random)).chain([starter()]) {
        let workbook = to_xlsx(&pack).unwrap();
        for grid in Table::decode(&workbook).unwrap().grids() {
            let has_formula = |row: crate::table::Row| (0..30).any(|at| row.origin(at).formula);
            assert!(!grid.rows().flatten().any(has_formula));
        }
        for file in [to_json(&pack).into_bytes(), workbook] {
            let import = import(file);
            assert_eq!((problems(&import), &import.notes[..]), (vec![], &[][..]));
            for (read, written) in questions(&import)
                .into_iter()
                .zip(pack.rounds.iter().flat_map(|round| &round.questions))
            {
                assert_eq!((&read.text, &read.key), (&written.text, &written.key));
            }
            assert!(import.format == FileFormat::Quizhall && import.pack == pack);
        }
    }
}

#[test]
fn the_template_reads_cleanly() {
    let import = assert_reads(
        template_xlsx(),
        FileFormat::Table,
        &[
            "Giraffe / *Elephant / Zebra / Rhino",
            "false",
            "*Plum + Leek + *Mango + Radish",
            "typed The Netherlands | Holland",
            "year 1912",
            "42.2 ±0.5",
        ],
    );
    assert_eq!((import.pack.rounds.len(), &import.notes[..]), (2, &[][..]));
}

#[test]
fn the_starter_pack_is_playable_and_uses_every_type() {
    let pack = starter();
    assert_eq!(quizhall_rules::pack::check(&pack), []);
    let questions: Vec<_> = pack.rounds.iter().flat_map(|round| &round.questions).collect();
    let types: HashSet<_> = questions.iter().map(|q| std::mem::discriminant(&q.key)).collect();
    assert_eq!((pack.rounds.len(), questions.len(), types.len()), (4, 40, 5));
    assert!(questions.iter().all(|q| q.picture.is_some() == q.picture_text.is_some()));
    for expert in pack.experts.unwrap() {
        assert!(
            questions.iter().filter(|q| q.category.as_ref() == Some(&expert.category)).count() > 4
        );
    }
}
