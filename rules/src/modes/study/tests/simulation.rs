//! Whole studies in which people and researcher act at random.

use std::collections::{BTreeMap, BTreeSet};

use quizhall_protocol::modes::study::{
    Design, Matching, Roles, StudyBlock, StudyOutcome, StudyPage,
};
use quizhall_protocol::room::SeatId;
use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use super::kit::*;
use crate::modes::study::Payout;
use crate::room::{Changes, Input, Room};

const PEOPLE: u32 = 11;
const TESTER: SeatId = 10;
const STEPS: u32 = 500;

fn host(control: Value) -> Option<Input> {
    Some(Input::Control(parse(control)))
}

fn input(lab: &Lab, dice: &mut StdRng) -> Option<Input> {
    let (seat, number) = (dice.random_range(0..PEOPLE), dice.random_range(1..4));
    let answer = |question: u32, given| {
        let answer = parse(with(json!({"question": question}), given));
        Some(Input::Answer { who: token(&phone(seat)), answer, arrived: lab.now, refund: 0 })
    };
    match dice.random_range(0..1_000) {
        0 => host(json!({"action": "erase", "seats": [seat]})),
        1 => host(json!({"action": "remove", "seats": [seat]})),
        2 => host(json!({"action": "endSession", "session": number})),
        3..6 => answer(0, json!({})),
        6..10 => host(json!({"action": "restore", "seats": [seat]})),
        10..20 => host(json!({"action": "makeBatch"})),
        20..25 => host(json!({"action": "markReturned", "id": id(seat), "returned": number > 1})),
        25..30 => host(json!({"action": "eraseBatchIds", "batch": number})),
        30..60 => host(json!({"action": "startSession", "size": 2 + seat % 5, "bots": seat / 10})),
        60..100 => {
            host(json!({"action": "startGame", "session": number, "withoutStragglers": seat == 0}))
        }
        100..130 => answer(dice.random_range(1..140), json!({"choice": dice.random_range(0..4)})),
        _ => {
            let question = lab.study().page(seat, &Default::default()).prompt?.question;
            let choices = lab.quiz_answers(seat, if seat == 1 { 0 } else { 2 });
            answer(question, json!({"choice": dice.random_range(0..5) / 4, "choices": choices}))
        }
    }
}

fn vary(design: &mut Design, seed: u64) {
    design.game.decision_seconds = 5;
    design.pay.bonus_file_includes_show_up = seed % 5 == 4;
    // Most of a page's cost, and not what is tested here.
    let instructions = design.wording.get_mut("instructions").unwrap();
    instructions.values_mut().for_each(|text| *text = "Read.".into());
    if seed.is_multiple_of(2) {
        add_condition(design, "fixed", |own| {
            (own.game.roles, own.pay.cents_per_point) = (Roles::Fixed, 0.37)
        });
        add_condition(design, "partner", |own| {
            (own.game.matching, own.pay.show_up_cents) = (Matching::Partner, 150)
        });
        add_condition(design, "single", |own| {
            (own.game.max_rounds, own.pay.show_up_cents) = (1, 80)
        });
    }
}

/// The cents that each id has been sent, by a researcher who pays every batch that is not marked.
#[derive(Default)]
struct Bank(BTreeMap<String, Vec<u64>>);

impl Bank {
    /// Marks the batch by mistake and takes that back, perhaps after a withdrawal, before paying it.
    fn pay(&mut self, lab: &mut Lab, changes: &mut Changes) {
        for batch in lab.study().payments().batches.into_iter().filter(|batch| !batch.paid) {
            let mut act = |lab: &mut Lab, action| lab.feed(host(action), changes).unwrap();
            let mark = |paid| json!({"action": "markBatch", "batch": batch.batch, "paid": paid});
            act(lab, mark(true));
            if batch.batch.is_multiple_of(2) {
                let seat = lab.study().ledger[batch.first_row as usize - 1];
                act(lab, json!({"action": "withdraw", "seat": seat}));
            }
            act(lab, mark(false));
            for row in lab.study().ledger().filter(|row| row.batch == Some(batch.batch)) {
                let cents = match row.payout {
                    Payout::Prolific { reward_cents, bonus_cents } => {
                        reward_cents.unwrap_or(0) + bonus_cents
                    }
                    Payout::Other(_) => row.payment.cents(),
                };
                self.0.entry(row.identity.unwrap().id.clone()).or_default().push(cents);
            }
            assert_eq!(batch.cents, batch.approval_cents + batch.bonus_cents + batch.other_cents);
            act(lab, mark(true));
        }
    }
}

/// The total as a person reads it, having checked that the lines above add up to it.
fn promised(page: &StudyPage) -> Option<u64> {
    page.departure.as_ref()?;
    let Some(StudyBlock::Facts { facts }) = page.blocks.last() else { panic!("no sums") };
    let mut amounts = Vec::from_iter(facts.iter().map(|[_, sum]| sum[1..].parse::<f64>().unwrap()));
    let total = amounts.pop()?;
    assert!((amounts.iter().sum::<f64>() - total).abs() < 1e-9, "{facts:?}");
    Some((total * 100.0).round() as u64)
}

#[test]
fn whatever_happens_each_person_is_paid_once_what_their_last_page_promised() {
    let (mut outcomes, mut batches) = (BTreeSet::new(), 0);
    let platform_id = |seat| if seat == 9 { "jo+lab@uni.edu".to_owned() } else { id(seat) };
    for seed in 0..20 {
        let mut dice = StdRng::seed_from_u64(seed);
        let mut lab = Lab::with(|design| vary(design, seed));
        lab.arrive(0..9, 0);
        lab.join(&phone(9)).unwrap();
        lab.reply(9, json!({"text": platform_id(9)}));
        lab.arrive_by_test_link(TESTER, &id(0));
        let mut replayed: Room = serde_json::from_str(&lab.snapshot()).unwrap();
        let pages = |lab: &Lab| {
            Vec::from_iter((0..PEOPLE).map(|seat| lab.study().page(seat, &Default::default())))
        };
        let (mut shown, mut bank) = (pages(&lab), Bank::default());
        for step in 0..=STEPS + 1 {
            let input = match step {
                ..STEPS => input(&lab, &mut dice),
                STEPS => host(json!({"action": "end"})),
                _ => host(json!({"action": "makeBatch"})),
            };
            let mut changes = Changes::default();
            drop(lab.feed(input, &mut changes));
            if step > STEPS || dice.random_ratio(1, 60) {
                bank.pay(&mut lab, &mut changes);
            }
            lab.now += dice.random_range(0..600);
            lab.feed(None, &mut changes).unwrap();
            assert!(lab.room.deadline(REFUND_CAP).is_none_or(|deadline| deadline > lab.now));
            if changes.entries.is_empty() {
                continue;
            }
            let before = std::mem::replace(&mut shown, pages(&lab));
            for (seat, (old, new)) in
                (0..).zip(before.iter().zip(&shown)).filter(|(_, (old, new))| old != new)
            {
                assert!(
                    changes.everyone || changes.seats.contains(&seat),
                    "seed {seed}, step {step}"
                );
                assert!(
                    promised(old).is_none_or(|cents| promised(new) == Some(cents)),
                    "seed {seed}"
                );
            }
            for entry in &changes.entries {
                replayed.replay(&parse(json!(entry)), &mut Changes::default());
            }
            // A restart, from the journal.
            if dice.random_ratio(1, 100) {
                lab.room = serde_json::from_str(&json!(replayed).to_string()).unwrap();
            }
        }
        assert_eq!(replayed, lab.room);
        assert_eq!(serde_json::from_str::<Room>(&lab.snapshot()).unwrap(), lab.room);

        let told = |seat: SeatId| promised(&shown[seat as usize]).unwrap();
        let owed =
            BTreeMap::from_iter((0..TESTER).map(|seat| (platform_id(seat), vec![told(seat)])));
        assert_eq!(bank.0, owed, "seed {seed}");
        let (study, most) = (lab.study(), lab.study().plan().cost.most_cents);
        for (seat, row) in study.ledger.iter().zip(study.ledger()) {
            assert!(row.payment.cents() == told(*seat) && told(*seat) <= most, "seed {seed}");
            let is_completed = row.payment.outcome == StudyOutcome::Completed;
            assert!(!is_completed || study.decisions_made(*seat) > 0, "seed {seed}");
            outcomes.insert(row.payment.outcome);
        }
        assert_eq!((study.ledger.len(), study.payments().unpaid_cents), (TESTER as usize, 0));
        batches += study.payments().batches.len();
    }
    assert_eq!(Vec::from_iter(outcomes), StudyOutcome::ALL);
    assert!(batches > 40, "{batches}");
}
