//! Which condition a session gets, and what then holds in it.

use std::collections::BTreeSet;

use quizhall_protocol::ErrorCode;
use quizhall_protocol::modes::study::{StudyOutcome, StudyPlace};

use super::kit::*;
use crate::modes::study::Payout;

/// The conditions of twelve real sessions, with this many dry runs before each.
fn assigned(seed: &str, dry_runs: u32) -> Vec<String> {
    let mut lab = Lab::with(|design| {
        design.seed = seed.into();
        ["a", "b", "c"].into_iter().for_each(|name| add_condition(design, name, |_| {}));
    });
    lab.arrive(0..24, 0);
    let conditions = (0..12).map(|_| {
        (0..dry_runs).for_each(|_| drop(lab.host("startSession", json!({"size": 2, "bots": 2}))));
        lab.host("startSession", json!({"size": 2}));
        lab.console().study.unwrap().sessions.remove(0).condition.unwrap()
    });
    conditions.collect()
}

#[test]
fn every_block_of_sessions_has_each_condition_once_in_an_order_that_the_seed_sets() {
    let order = assigned("one", 0);
    assert!(order.chunks(3).all(|block| BTreeSet::from_iter(block).len() == 3), "{order:?}");
    assert!(BTreeSet::from_iter(order.chunks(3)).len() > 1);
    assert_ne!(order, assigned("two", 0));
    assert_eq!(order, assigned("one", 1));
}

#[test]
fn only_a_dry_run_chooses_its_condition() {
    let mut lab = Lab::with(|design| {
        ["a", "b"].into_iter().for_each(|name| add_condition(design, name, |_| {}));
    });
    lab.arrive(0..2, 0);
    for refused in
        [json!({"size": 2, "condition": "b"}), json!({"size": 2, "bots": 2, "condition": "c"})]
    {
        assert_eq!(refusal(lab.try_host("startSession", refused)), ErrorCode::Malformed);
    }
    for _twice in 0..2 {
        lab.host("startSession", json!({"size": 2, "bots": 2, "condition": "b"}));
        assert_eq!(lab.console().study.unwrap().sessions[0].condition.as_deref(), Some("b"));
    }
}

#[test]
fn a_conditions_settings_hold_from_the_instructions_to_the_payment() {
    let mut lab = Lab::with(|design| {
        add_condition(design, "rich", |own| {
            (own.payoffs.high_effort_yield, own.game.decision_seconds) = (140, 7);
            (own.game.high_wage_probability, own.pay.show_up_cents) = (0.0, 300);
            own.finish.codes.insert(StudyOutcome::Completed, "RICH".into());
        });
    });
    lab.join(&phone(0)).unwrap();
    let consent = json!(lab.page(0).blocks).to_string();
    assert!(consent.contains("$1.00 for taking part, and up to $10.00"), "{consent}");

    lab.arrive(0..3, 0);
    lab.host("startSession", json!({"size": 2}));
    lab.learn(0, StudyPlace::Quiz);
    let page = json!(lab.page(0)).to_string();
    assert!(page.contains("plus 140 for high effort") && page.contains("150 points"), "{page}");
    (0..2).for_each(|seat| lab.learn(seat, StudyPlace::Ready));
    lab.host("startGame", json!({"session": 1}));
    assert_eq!(lab.page(lab.pairs()[0][0]).prompt.unwrap().duration, Some(7 * SECOND));
    (0..2).for_each(|_| lab.play_round(&[0, 1]));
    lab.press("end");

    assert_eq!(lab.ending(0), (StudyOutcome::Completed, 300 + 4 * (150 + 15)));
    assert_eq!(lab.page(0).departure.unwrap().code, "RICH");
    assert!(lab.rows().iter().all(|row| row.condition == Some("rich")));
    let rows = Vec::from_iter(lab.study().ledger().map(|row| (row.condition, row.payout)));
    let payout = |bonus_cents| Payout::Prolific { reward_cents: Some(100), bonus_cents };
    assert_eq!(rows[1..], [(Some("rich"), payout(200 + 660)), (None, payout(160))]);
}
