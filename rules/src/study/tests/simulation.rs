//! Whole studies in which people and researcher act at random.

use quizhall_protocol::study::{StudyOutcome, StudyPlace};
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::kit::*;
use crate::room::{Changes, Input, Room};

const PEOPLE: u32 = 10;

fn input(lab: &Lab, dice: &mut StdRng) -> Option<Input> {
    let (seat, session) = (dice.random_range(0..PEOPLE), dice.random_range(1..4));
    let host = |control| Some(Input::Control(parse(control)));
    let answer = |question: u32, given| {
        let answer = parse(with(json!({"question": question}), given));
        Some(Input::Answer { who: token(&phone(seat)), answer, arrived: lab.now, refund: 0 })
    };
    match dice.random_range(0..1_000) {
        0 => host(json!({"action": "erase", "seats": [seat]})),
        1 => host(json!({"action": "remove", "seats": [seat]})),
        2 => host(json!({"action": "endSession", "session": session})),
        3..5 => answer(0, json!({})),
        5..10 => host(json!({"action": "restore", "seats": [seat]})),
        10..15 => host(json!({"action": "markPaid", "through": seat})),
        15..40 => host(json!({"action": "startSession", "size": 2 + seat % 5, "bots": seat / 8})),
        40..80 => {
            host(json!({"action": "startGame", "session": session, "withoutStragglers": seat == 0}))
        }
        80..120 => answer(dice.random_range(1..140), json!({"choice": dice.random_range(0..4)})),
        _ => {
            let question = lab.study().page(seat, &Default::default()).prompt?.question;
            let choices = lab.quiz_answers(seat, if seat == 1 { 0 } else { 2 });
            answer(question, json!({"choice": dice.random_range(0..5) / 4, "choices": choices}))
        }
    }
}

#[test]
fn whatever_happens_each_person_gets_one_row_each_change_is_shown_and_the_journal_replays() {
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..12 {
        let mut dice = StdRng::seed_from_u64(seed);
        let mut lab = Lab::with(|design| {
            design.game.decision_seconds = 5;
            // Most of a page's cost, and not what is tested here.
            let instructions = design.wording.get_mut("instructions").unwrap();
            instructions.values_mut().for_each(|text| *text = "Read.".into());
        });
        lab.arrive(0..PEOPLE, 0);
        let mut replayed: Room = serde_json::from_str(&lab.snapshot()).unwrap();
        let pages = |lab: &Lab| {
            Vec::from_iter((0..PEOPLE).map(|seat| lab.study().page(seat, &Default::default())))
        };
        let mut shown = pages(&lab);
        for step in 0..=500 {
            let input = if step == 500 {
                Some(Input::Control(parse(json!({"action": "end"}))))
            } else {
                input(&lab, &mut dice)
            };
            let mut changes = Changes::default();
            drop(lab.feed(input, &mut changes));
            lab.now += dice.random_range(0..600);
            lab.feed(None, &mut changes).unwrap();
            assert!(lab.room.deadline(REFUND_CAP).is_none_or(|deadline| deadline > lab.now));
            if changes.entries.is_empty() {
                continue;
            }
            let before = std::mem::replace(&mut shown, pages(&lab));
            for seat in (0..PEOPLE).filter(|seat| before[*seat as usize] != shown[*seat as usize]) {
                assert!(
                    changes.everyone || changes.seats.contains(&seat),
                    "seed {seed}, step {step}"
                );
            }
            for entry in &changes.entries {
                replayed.replay(&parse(json!(entry)), &mut Changes::default());
            }
        }
        assert_eq!(replayed, lab.room);
        assert_eq!(serde_json::from_str::<Room>(&lab.snapshot()).unwrap(), lab.room);
        let mut rows = lab.study().ledger.clone();
        rows.sort_unstable();
        assert_eq!(rows, Vec::from_iter(0..PEOPLE));
        assert!(shown.iter().all(|page| page.place == StudyPlace::Finished));
        outcomes.extend(lab.study().ledger().map(|row| row.payment.outcome));
    }
    assert_eq!(Vec::from_iter(outcomes), StudyOutcome::ALL);
}
