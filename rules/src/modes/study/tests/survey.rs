//! The exit survey.

use quizhall_protocol::ErrorCode;
use quizhall_protocol::modes::study::{StudyOutcome, StudyPlace};

use super::kit::*;
use crate::modes::study::SurveyAnswer::{Number, Skipped, Text};

/// Two have played to the end, and seat 2 has only waited.
fn after_the_game() -> Lab {
    let mut lab = Lab::with(|design| {
        let question = |name, more| {
            with(json!({"name": name, "text": "Well?", "required": name == "job"}), more)
        };
        design.survey = parse(json!([
            question("job", json!({"type": "choice", "options": ["Yes", "No"]})),
            question(
                "fair",
                json!({"type": "scale", "min": -1, "max": 1, "min_label": "no", "max_label": ""})
            ),
            question("age", json!({"type": "number", "min": 18, "max": 99})),
            question("more", json!({"type": "text"})),
        ]));
    })
    .playing(2);
    (0..2).for_each(|_| lab.play_round(&[0, 1]));
    lab.arrive(2..3, 0);
    lab.press("end");
    lab
}

#[test]
fn the_survey_comes_between_the_ledger_and_the_last_page_of_those_who_played() {
    let mut lab = after_the_game();
    assert_eq!([0, 2].map(|seat| lab.page(seat).place), [StudyPlace::Survey, StudyPlace::Finished]);
    assert_eq!(lab.study().ledger().count(), 3);
    let first = lab.question(0);
    lab.reply(0, json!({"choice": 1}));
    assert!(lab.send_answer(0, first, json!({"choice": 0}), 0).unwrap().entries.is_empty());
    assert_eq!(json!(lab.page(0).prompt)["field"]["options"], json!(["-1 – no", "0", "1"]));
    for given in [json!({"choice": 0}), json!({}), json!({"text": " I live in Leeds\u{0} "})] {
        lab.reply(0, given);
    }
    assert_eq!(lab.ending(0).0, StudyOutcome::Completed);
    let rows = Vec::from_iter(lab.study().survey().map(|row| row.answers));
    let (job, more) = (Text("No".into()), Text("I live in Leeds".into()));
    assert_eq!(
        rows,
        [vec![("job", &job), ("fair", &Number(-1.0)), ("age", &Skipped), ("more", &more)], vec![]]
    );

    lab.withdraw(0);
    lab.withdraw(1);
    assert!(!lab.snapshot().contains("Leeds") && lab.study().survey().next().is_none());
    assert_eq!(lab.ending(1).0, StudyOutcome::Withdrawn);
}

#[test]
fn an_answer_that_does_not_fit_is_refused() {
    let mut lab = after_the_game();
    assert_eq!(
        refusal(lab.send_answer(0, lab.question(0) + 1, json!({}), 0)),
        ErrorCode::OutOfTurn
    );
    for (wrong, right) in [
        ([json!({}), json!({"choice": 2})], json!({"choice": 0})),
        ([json!({"choice": 3}), json!({"text": "1"})], json!({"choice": 2})),
        ([json!({"number": 17.9}), json!({"choice": 0})], json!({"number": 99})),
        (
            [json!({"text": "é".repeat(1_001)}), json!({"number": 1})],
            json!({"text": "é".repeat(1_000)}),
        ),
    ] {
        for given in wrong {
            assert_eq!(refusal(lab.try_reply(0, given)), ErrorCode::Malformed);
        }
        lab.reply(0, right);
    }
    assert_eq!(lab.page(0).place, StudyPlace::Finished);
}
