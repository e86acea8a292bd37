//! Currencies, batches, and the way in which each row is paid.

use quizhall_protocol::ErrorCode;

use super::kit::*;
use crate::modes::study::{OtherReason, Payout};

/// The first four have been sent home, and are owed 2.60 each.
fn with_rows() -> Lab {
    let mut lab = Lab::new();
    lab.arrive(0..4, 0);
    lab.press("releaseWaiting");
    lab.arrive(4..5, 0);
    lab
}

fn paid(lab: &Lab) -> Vec<bool> {
    lab.study().ledger().map(|row| row.is_paid).collect()
}

#[test]
fn amounts_follow_the_currency() {
    let default = "${whole}.{cents}";
    for (currency, pattern, shown, in_files) in [
        ("GBP", default, "£1.00", "GBP"),
        ("eur", default, "€1.00", "eur"),
        ("CAD", default, "CA$1.00", "CAD"),
        ("CHF", default, "CHF\u{a0}1.00", "CHF"),
        ("GBP", "{whole},{cents} €", "1,00 £", "GBP"),
        ("USD", "{whole},{cents} €", "1,00 €", "EUR"),
        ("USD", "{whole},{cents} PLN", "1,00 PLN", "PLN"),
        ("GBP", "USD {whole}.{cents}", "GBP 1.00", "GBP"),
        ("BRL", "R$ {whole},{cents}", "R$ 1,00", "BRL"),
        ("USD", "CA${whole}.{cents}", "CA$1.00", "CAD"),
        ("GBP", "US${whole}.{cents}", "£1.00", "GBP"),
        ("USD", "US${whole}.{cents}", "US$1.00", "USD"),
        ("JPY", default, "¥1", "JPY"),
        ("ISK", "{whole},{cents} kr", "1 kr", "ISK"),
        ("SEK", "{whole},{cents} kr", "1,00 kr", "SEK"),
    ] {
        let mut lab = Lab::with(|design| {
            design.pay.currency = currency.into();
            design.wording.get_mut("general").unwrap().insert("money".into(), pattern.into());
        });
        lab.arrive(0..1, 0);
        lab.withdraw(0);
        assert_eq!(lab.facts(0)[1], format!("Your pay: {shown}"));
        assert_eq!(lab.study().payments().currency, in_files);
    }
}

#[test]
fn a_batch_keeps_its_rows_whoever_finishes_later_and_can_be_marked_and_unmarked() {
    let mut lab = with_rows();
    lab.host("makeBatch", json!({"batch": 1}));
    assert_eq!(refusal(lab.try_host("makeBatch", json!({}))), ErrorCode::OutOfTurn);
    lab.press("end");
    assert!(lab.host("makeBatch", json!({"batch": 1})).entries.is_empty());
    lab.host("markBatch", json!({"batch": 1, "paid": true}));
    assert_eq!(paid(&lab), [true, true, true, true, false]);
    let payments = lab.study().payments();
    assert_eq!(
        (payments.unpaid_cents, payments.unbatched_rows, payments.batches[0].cents),
        (260, 1, 1_040)
    );

    lab.press("makeBatch");
    lab.host("markBatch", json!({"batch": 2, "paid": true}));
    lab.host("markBatch", json!({"batch": 1, "paid": false}));
    assert_eq!(paid(&lab), [false, false, false, false, true]);
    assert_eq!(refusal(lab.try_host("markPaid", json!({"through": 2}))), ErrorCode::Malformed);
    assert_eq!(
        refusal(lab.try_host("markBatch", json!({"batch": 3, "paid": true}))),
        ErrorCode::NotFound
    );
    lab.host("markPaid", json!({"through": 4}));
    assert_eq!((paid(&lab), lab.study().payments().batches.len()), (vec![true; 5], 2));
}

#[test]
fn marking_a_batch_by_mistake_loses_no_id() {
    let mut lab = with_rows();
    lab.withdraw(0);
    lab.press("makeBatch");
    assert_eq!(refusal(lab.try_host("eraseBatchIds", json!({"batch": 1}))), ErrorCode::OutOfTurn);
    lab.host("markBatch", json!({"batch": 1, "paid": true}));
    assert_eq!(lab.study().payments().batches[0].withdrawn_ids, 1);
    assert_eq!(lab.host("eraseBatchIds", json!({"batch": 1})).erased, [0]);
    assert!(!lab.snapshot().contains(&id(0)));
    lab.host("markBatch", json!({"batch": 1, "paid": false}));
    assert_eq!(paid(&lab), [true, false, false, false]);
}

#[test]
fn the_bonus_holds_the_fee_exactly_when_prolific_does_not_pay_it() {
    let mut lab = with_rows();
    let code = lab.page(0).departure.unwrap().code;
    lab.withdraw(0);
    assert_eq!(lab.page(0).departure.unwrap().code, code, "they may have handed it in");
    lab.host("markReturned", json!({"id": id(1).to_uppercase(), "returned": true}));
    lab.withdraw(4);
    lab.join(&phone(5)).unwrap();
    lab.reply(5, json!({"text": "jo+lab@uni.edu"}));
    lab.press("end");
    let prolific = |reward_cents, bonus_cents| Payout::Prolific { reward_cents, bonus_cents };
    let approved = prolific(Some(100), 160);
    assert_eq!(
        Vec::from_iter(lab.study().ledger().map(|row| row.payout)),
        [
            approved,
            prolific(None, 260),
            approved,
            approved,
            prolific(None, 100),
            Payout::Other(OtherReason::NotProlificId)
        ]
    );
    lab.host("markPaid", json!({"through": 2}));
    let late = lab.try_host("markReturned", json!({"id": id(1), "returned": false}));
    assert_eq!(refusal(late), ErrorCode::OutOfTurn);
}

#[test]
fn pay_in_a_currency_without_cents_is_rounded_up_to_a_whole_unit() {
    let mut lab = Lab::with(|design| {
        (design.pay.currency, design.pay.show_up_cents) = ("JPY".into(), 30_000);
        (design.pay.cents_per_point, design.pay.unplayed_role_points) = (125.0, 21);
    });
    lab.arrive(0..1, 0);
    lab.press("end");
    assert!(lab.facts(0)[1].ends_with("21 points × ¥1.25: ¥26.25"));
    assert_eq!(lab.facts(0)[3..], ["Rounding up: ¥0.50", "Your pay: ¥353"]);
    assert_eq!(lab.ending(0).1, 35_300);
}

#[test]
fn someone_who_withdraws_while_their_batch_is_marked_is_owed_again_when_it_is_unmarked() {
    let mut lab = with_rows();
    lab.press("makeBatch");
    let payouts = |lab: &Lab| Vec::from_iter(lab.study().ledger().map(|row| row.payout));
    let before = payouts(&lab);
    lab.host("markBatch", json!({"batch": 1, "paid": true}));
    lab.withdraw(0);
    lab.host("erase", json!({"seats": [1]}));
    assert_eq!(lab.study().payments().batches[0].withdrawn_ids, 2);
    lab.host("markBatch", json!({"batch": 1, "paid": false}));
    assert_eq!((paid(&lab), payouts(&lab)), (vec![false; 4], before));
    assert_eq!(lab.study().payments().unpaid_cents, 4 * 260);
}
