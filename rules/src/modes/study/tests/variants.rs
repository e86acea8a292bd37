//! The game with other coins, roles, matching and lengths.

use std::collections::BTreeSet;

use quizhall_protocol::modes::study::StudyOutcome::*;
use quizhall_protocol::modes::study::{Matching, Roles, StudyPlace};

use super::kit::*;
use crate::modes::study::draws::Draws;

fn instructions(lab: &Lab) -> String {
    json!(lab.study().plan().instructions).to_string()
}

fn names(lab: &Lab) -> Vec<[String; 2]> {
    lab.rows().into_iter().map(|row| row.players.map(|player| player.pseudonym)).collect()
}

#[test]
fn the_coins_fall_as_often_as_the_file_says_and_a_fair_one_is_true_when_odd() {
    let lab = Lab::with(|design| {
        (design.game.high_wage_probability, design.game.contingent_probability) = (0.25, 0.9);
    })
    .dry_run(200);
    let high = lab.rows().iter().filter(|row| row.wage == 20).count();
    let contingent = lab.rows().iter().filter(|row| row.play.may_be_contingent).count();
    assert!(
        (165..=235).contains(&high) && (695..=745).contains(&contingent),
        "{high} {contingent}"
    );
    assert!(
        ["chance of 25%", "chance of 90%"].iter().all(|told| instructions(&lab).contains(told))
    );
    for name in (0..200).map(|number| number.to_string()) {
        let coins = [0.0, 0.5, 1.0].map(|probability| Draws("seed").coin(&name, probability));
        assert_eq!(coins, [false, Draws("seed").number(&name) % 2 == 1, true]);
    }
}

#[test]
fn the_tutorial_and_the_most_pay_leave_out_what_the_coins_never_give() {
    let mut lab = Lab::with(|design| {
        (design.game.high_wage_probability, design.game.contingent_probability) = (1.0, 0.0);
    });
    assert_eq!(lab.study().plan().cost.most_cents, 100 + 4 * (40 + 30));
    lab.arrive(0..2, 0);
    lab.host("startSession", json!({"size": 2}));
    lab.learn(0, StudyPlace::Tutorial);
    assert_eq!(
        lab.facts(0),
        ["Base wage: 20", "Contingent contract available: No", "Offer: Fixed wage"]
    );
}

#[test]
fn with_fixed_roles_nobody_changes_role_or_meets_twice_and_one_round_is_paid() {
    let mut lab = Lab::with(|design| design.game.roles = Roles::Fixed).playing(7);
    let [employer, worker] = lab.pairs()[0];
    (0..3).for_each(|_| lab.play_round(&Vec::from_iter(0..7)));
    let employers = BTreeSet::from_iter(names(&lab).into_iter().map(|[employer, _]| employer));
    assert_eq!((employers.len(), BTreeSet::from_iter(names(&lab)).len()), (3, 9));
    assert!([(Completed, 100 + 4 * 50), (Completed, 100 + 4 * 40)].contains(&lab.ending(employer)));
    assert!([(Completed, 100 + 4 * 15), (Completed, 100 + 4 * 25)].contains(&lab.ending(worker)));
    let surplus = lab.study().ledger[0];
    assert_eq!(lab.ending(surplus), (Surplus, 100 + 4 * 20));
    assert_eq!(lab.facts(surplus)[1], "No round played, which counts as 20 points × $0.04: $0.80");
    assert!(
        instructions(&lab).contains("You keep that role")
            && !instructions(&lab).contains("two rounds")
    );
}

#[test]
fn a_fixed_role_survives_dropouts() {
    let mut lab = Lab::with(|design| design.game.roles = Roles::Fixed).playing(8);
    let [employers, workers] =
        [0, 1].map(|role| Vec::from_iter(lab.pairs().iter().map(|pair| pair[role])));
    workers[..2].iter().for_each(|seat| drop(lab.withdraw(*seat)));
    lab.play_round(&Vec::from_iter(0..8));
    assert_eq!(lab.pairs().len(), 2);
    assert!(
        lab.pairs().iter().all(|[one, other]| employers.contains(one) && workers.contains(other))
    );
}

#[test]
fn partners_stay_together_for_all_rounds_and_one_who_is_left_is_stranded_at_once() {
    let mut lab = Lab::with(|design| design.game.matching = Matching::Partner).playing(4);
    let [[one, other], [leaver, left]] = lab.pairs()[..] else { panic!("two pairs") };
    lab.play_round(&[0, 1, 2, 3]);
    assert_eq!(lab.pairs(), [[other, one], [left, leaver]]);
    lab.withdraw(leaver);
    lab.play_round(&[0, 1, 2, 3]);
    assert_eq!((lab.pairs(), lab.ending(left).0), (vec![[one, other]], Stranded));
    (2..8).for_each(|_| lab.play_round(&[one, other]));
    assert_eq!((lab.rows().len(), lab.ending(one).0), (2 + 8, Completed));
    assert!(instructions(&lab).contains("stays the same") && !instructions(&lab).contains("twice"));

    let fixed = Lab::with(|design| {
        (design.game.matching, design.game.roles) = (Matching::Partner, Roles::Fixed);
        design.game.max_rounds = 5;
    });
    let pairs = names(&fixed.dry_run(4));
    assert_eq!((pairs.len(), BTreeSet::from_iter(pairs).len()), (10, 2));
}

#[test]
fn a_single_round_pays_that_round() {
    let mut lab = Lab::with(|design| design.game.max_rounds = 1).playing(8);
    let [employer, worker] = lab.pairs()[0];
    lab.play_round(&Vec::from_iter(0..8));
    let pay = lab.rows()[0].points.unwrap().map(|points| (Completed, 100 + 4 * points as u64));
    assert_eq!((lab.rows().len(), [employer, worker].map(|seat| lab.ending(seat))), (4, pay));
    assert_eq!(lab.study().plan().cost.most_cents, 100 + 4 * 50);
    assert!(instructions(&lab).contains("You play one round"));
}

#[test]
fn fractions_of_a_cent_are_shown_exactly_and_their_sum_is_rounded_up() {
    let mut lab = Lab::with(|design| {
        (design.pay.cents_per_point, design.game.high_wage_probability) = (0.07, 0.0);
    })
    .playing(2);
    (0..2).for_each(|_| lab.play_round(&[0, 1]));
    let facts = lab.facts(0);
    assert!(facts[1].ends_with("50 points × $0.0007: $0.035") && facts[2].ends_with(": $0.0105"));
    assert_eq!(facts[3..], ["Rounding up: $0.0045", "Your pay: $1.05"]);

    // In floating point, 100 × 0.07 is more than 7.
    let mut exact = Lab::with(|design| {
        (design.pay.cents_per_point, design.pay.unplayed_role_points) = (0.07, 50)
    });
    exact.arrive(0..1, 0);
    exact.press("end");
    assert_eq!(exact.ending(0).1, 107);
}
