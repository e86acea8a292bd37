//! Every branch of a round, against sums worked out from the description of the game.

use quizhall_protocol::modes::study::StudyBlock;

use super::kit::{Lab, design};
use crate::modes::study::Choice::{self, *};
use crate::modes::study::{Play, plan};

/// The wage, the choices, and the points of employer and worker.
const BRANCHES: [(i32, &[Choice], [i32; 2]); 16] = [
    (10, &[NoOffer], [20, 20]),
    (20, &[NoOffer], [20, 20]),
    (10, &[Fixed, Reject], [20, 20]),
    (20, &[Fixed, Reject], [20, 20]),
    (10, &[Contingent, Reject], [20, 20]),
    (20, &[Contingent, Reject], [20, 20]),
    (10, &[Fixed, Accept, High], [50, 15]),
    (10, &[Fixed, Accept, Low], [20, 20]),
    (20, &[Fixed, Accept, High], [40, 25]),
    (20, &[Fixed, Accept, Low], [10, 30]),
    (10, &[Contingent, Accept, High, Reward], [40, 25]),
    (10, &[Contingent, Accept, High, Ignore], [50, 15]),
    (10, &[Contingent, Accept, Low], [20, 20]),
    (20, &[Contingent, Accept, High], [40, 25]),
    (20, &[Contingent, Accept, Low, Penalise], [20, 20]),
    (20, &[Contingent, Accept, Low, Excuse], [10, 30]),
];

fn endings(play: Play) -> Vec<Play> {
    match play.options() {
        [] => vec![play],
        options => options.iter().flat_map(|choice| endings(play.then(*choice))).collect(),
    }
}

#[test]
fn the_game_has_exactly_these_branches_with_these_points() {
    let payoffs = design().payoffs;
    for may_be_contingent in [true, false] {
        let all =
            [false, true].into_iter().flat_map(|high| endings(Play::new(high, may_be_contingent)));
        let found: Vec<_> = all
            .map(|play| {
                let choices: Vec<_> = play.moves.iter().map(|made| made.0).collect();
                (play.wage(&payoffs), choices, play.points(&payoffs))
            })
            .collect();
        let expected =
            BRANCHES.iter().filter(|branch| may_be_contingent || branch.1[0] != Contingent);
        assert_eq!(found.len(), expected.clone().count());
        for (wage, choices, points) in expected {
            assert!(found.contains(&(*wage, choices.to_vec(), *points)), "{wage} {choices:?}");
        }
    }
}

#[test]
fn a_timeout_is_no_offer_rejection_low_effort_ignoring_or_excusing() {
    let lapse = |is_high_wage, choices| *Play::of(is_high_wage, choices).options().last().unwrap();
    assert_eq!(lapse(false, &[]), NoOffer);
    assert_eq!(lapse(false, &[Fixed]), Reject);
    assert_eq!(lapse(false, &[Fixed, Accept]), Low);
    assert_eq!(lapse(false, &[Contingent, Accept, High]), Ignore);
    assert_eq!(lapse(true, &[Contingent, Accept, Low]), Excuse);
}

#[test]
fn the_default_quiz_and_range_of_pay() {
    let plan = plan(&design());
    let key: Vec<_> =
        plan.quiz.iter().map(|key| format!("{}: {}", key.screen, key.answer)).collect();
    assert_eq!(
        key.join(", "),
        "1: 50 points, 1: 15 points, 2: 20 points, 3: 40 points, 3: 25 points, 4: 20 points"
    );
    assert_eq!(
        (plan.cost.least_cents, plan.cost.most_cents, plan.cost.surplus_cents),
        (100, 100 + 4 * (50 + 30), 260)
    );
}

#[test]
fn instructions_quiz_tutorial_and_pay_follow_changed_values() {
    let mut lab = Lab::with(|design| {
        let payoffs = &mut design.payoffs;
        (payoffs.low_wage, payoffs.high_wage, payoffs.no_deal) = (101, 202, 303);
        (payoffs.employer_base, payoffs.worker_base, payoffs.effort_cost) = (1_000, 2_000, 7);
        (payoffs.high_effort_yield, payoffs.low_effort_yield) = (600, 400);
        (payoffs.reward, payoffs.penalty) = (33, 44);
        (design.game.decision_seconds, design.game.max_rounds) = (77, 6);
        (design.pay.cents_per_point, design.pay.show_up_cents) = (3.0, 1_234);
        design.pay.unplayed_role_points = 55;
    });
    let plan = lab.study().plan();
    let key: Vec<_> = plan.quiz.iter().map(|key| key.answer.replace(" points", "")).collect();
    assert_eq!(key, ["1499", "2094", "303", "1466", "2127", "2158"]);
    let table = plan.instructions.iter().find_map(|block| match block {
        StudyBlock::Table { rows, .. } => Some(rows.last().unwrap().join(" / ")),
        _ => None,
    });
    assert_eq!(table.unwrap(), "Wage 202, low effort, penalised / 1242 / 2158");

    let text = serde_json::to_string(&(&plan.instructions, &plan.quiz)).unwrap();
    for phrase in
        ["101 or 202 points", "77 seconds", "up to 6 rounds", "$0.03", "$12.34", "55 points"]
    {
        assert!(text.contains(phrase), "{phrase}");
    }
    let numbers: Vec<_> = text.split(|c: char| !c.is_ascii_digit()).collect();
    assert!(
        ["5", "8", "10", "20", "40"].iter().all(|default| !numbers.contains(default)),
        "{text}"
    );

    lab.arrive(0..2, 0);
    lab.host("startSession", super::kit::json!({"size": 2}));
    lab.learn(0, quizhall_protocol::modes::study::StudyPlace::Tutorial);
    lab.choose(0, "Accept");
    lab.choose(0, "High effort");
    assert_eq!(lab.page(0).title, "You get 2127 points in this round");
    lab.press("end");
    assert_eq!(lab.ending(0).1, 1_234 + 3 * 2 * 55);
}

#[test]
fn a_game_with_few_different_outcomes_still_has_four_options_a_question() {
    let lab = Lab::with(|design| {
        let payoffs = &mut design.payoffs;
        (payoffs.low_wage, payoffs.high_wage, payoffs.employer_base, payoffs.worker_base) =
            (0, 1, 1, 0);
        (payoffs.high_effort_yield, payoffs.low_effort_yield, payoffs.effort_cost) = (0, 0, 0);
        (payoffs.no_deal, payoffs.reward, payoffs.penalty) = (0, 0, 0);
    });
    for question in lab.study().quizzes[0].iter().flatten() {
        assert!(question.options.len() == 4 && question.options.is_sorted_by(|a, b| a < b));
        assert!(question.options.contains(&question.key));
    }
}
