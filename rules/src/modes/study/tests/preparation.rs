//! From the door to READY.

use quizhall_protocol::ErrorCode;
use quizhall_protocol::modes::study::{StudyForm, StudyOutcome, StudyPlace};

use super::kit::*;

fn consent(lab: &mut Lab, seat: u32, id: &str) -> Result<(), ErrorCode> {
    lab.join(&phone(seat)).unwrap();
    lab.try_reply(seat, json!({"text": id})).map(drop).map_err(|problem| problem.code)
}

fn in_quiz() -> Lab {
    let mut lab = Lab::new();
    lab.arrive(0..2, 0);
    lab.host("startSession", json!({"size": 2}));
    lab.learn(0, StudyPlace::Quiz);
    lab
}

/// Tries the screen with this many right, and then puts it right if it is still there.
fn try_screen(lab: &mut Lab, right: usize) {
    lab.reply(0, json!({"choices": lab.quiz_answers(0, right)}));
    if lab.page(0).notices.iter().any(|notice| notice.starts_with("Not quite")) {
        lab.reply(0, json!({"choices": lab.quiz_answers(0, 2)}));
    }
}

#[test]
fn an_id_has_one_seat_whatever_its_case_and_spaces_and_takes_over_nothing() {
    let mut lab = Lab::new();
    assert_eq!(consent(&mut lab, 0, " A1b2C3 "), Ok(()));
    for again in ["A1b2C3", "a1B2c3", "A1 b2\u{a0}C3\u{200b}", "a1b2c3\nanother-task"] {
        assert_eq!(consent(&mut lab, 1, again), Err(ErrorCode::Conflict));
    }
    for bad in ["", " ", "=1+1", "-1", "{{%PROLIFIC_PID%}}", "a,b", "Ａ1b2C3", &"x".repeat(65)] {
        assert_eq!(consent(&mut lab, 1, bad), Err(ErrorCode::Malformed), "{bad}");
    }
    assert_eq!([0, 1].map(|seat| lab.page(seat).place), [StudyPlace::Waiting, StudyPlace::Consent]);
    assert_eq!(refusal(lab.try_reply(1, json!({"text": "ok", "choice": 2}))), ErrorCode::Malformed);

    assert_eq!(consent(&mut lab, 1, "new\nASSIGNMENT_ID_NOT_AVAILABLE"), Err(ErrorCode::OutOfTurn));

    lab.withdraw(0);
    lab.host("markPaid", json!({"through": 1}));
    assert_eq!(consent(&mut lab, 1, "a1b2c3"), Err(ErrorCode::Conflict));
}

#[test]
fn lists_of_ids_are_obeyed_and_not_kept() {
    let mut lab = Lab::with(|design| {
        design.ids.accepted = vec!["Alice 1".into(), "BOBBY".into()];
        design.ids.excluded = vec!["bobby".into()];
    });
    assert!(!lab.snapshot().to_lowercase().contains("bobby"));
    assert_eq!(consent(&mut lab, 0, "carol"), Err(ErrorCode::Forbidden));
    let excluded = lab.try_reply(0, json!({"text": "Bobby"})).unwrap_err();
    assert!(excluded.message.starts_with("This ID cannot take part"), "{excluded}");
    assert_eq!(consent(&mut lab, 0, "ALICE1"), Ok(()));
}

#[test]
fn a_closed_door_stops_those_who_have_the_consent_page_open() {
    let mut lab = Lab::new();
    lab.arrive(0..1, 0);
    lab.join(&phone(1)).unwrap();
    lab.host("lock", json!({"on": true}));
    let refused = lab.try_reply(1, json!({"text": "late"})).unwrap_err();
    assert_eq!((refused.code, &*refused.message), (ErrorCode::RoomLocked, "This study is closed"));
    assert_eq!(lab.study().payments().unfinished, 1);
    lab.host("lock", json!({"on": false}));
    assert_eq!(consent(&mut lab, 1, "late"), Ok(()));
}

#[test]
fn a_closed_door_lets_in_testers_and_those_who_come_back_for_their_last_page() {
    let mut lab = Lab::new();
    lab.arrive(0..1, 0);
    lab.host("remove", json!({"seats": [0]}));
    lab.host("lock", json!({"on": true}));
    let key = lab.study().plan().test_key.unwrap();
    let mut join = |key: &str| lab.send(joining(&phone(1), json!({"testKey": key})));
    assert_eq!(refusal(join("guess")), ErrorCode::RoomLocked);
    join(&key).unwrap();
    assert_eq!(consent(&mut lab, 1, "recruited"), Err(ErrorCode::RoomLocked));
    lab.reply(1, json!({"text": format!("me\n\n{key}")}));
    assert_eq!(lab.console().study.unwrap().waiting[0].testers, 1);
    lab.join(&phone(0)).unwrap();
    assert_eq!(lab.ending(0).1, 100);
}

#[test]
fn the_rooms_refusals_are_in_the_studys_words() {
    let mut lab = Lab::new();
    lab.arrive(0..4, 0);
    for (seat, pass) in [(0, "removed"), (2, "live")] {
        lab.send(crate::room::Input::IssuePass { seat, pass: token(pass) }).unwrap();
    }
    lab.host("remove", json!({"seats": [0]}));
    lab.host("ban", json!({"seats": [1]}));
    lab.host("lock", json!({"on": true}));
    let removed = "The researcher has ended your part in this study.";
    assert_eq!(lab.send_answer(0, 0, json!({}), 0).unwrap_err().message, removed);
    for (seat, request, told) in [
        (0, json!({"room": "its-id"}), removed),
        (1, json!({}), removed),
        (3, json!({"pass": "live"}), "Someone else is taking part in this browser."),
        (9, json!({}), "This study is closed"),
        (9, json!({"pass": "guess"}), "This link is wrong"),
        (9, json!({"pass": "removed"}), removed),
        (9, json!({"room": "its-id"}), "You are not taking part"),
    ] {
        let message = lab.send(joining(&phone(seat), request)).unwrap_err().message;
        assert!(message.starts_with(told), "{message}");
    }
}

#[test]
fn a_pass_moves_a_seat_with_its_progress() {
    let mut lab = in_quiz();
    let before = lab.page(0);
    lab.send(crate::room::Input::IssuePass { seat: 0, pass: token("pass") }).unwrap();
    lab.send(joining("tablet", json!({"pass": "pass"}))).unwrap();
    assert_eq!(*lab.you("tablet").study.unwrap(), before);
}

#[test]
fn a_session_takes_the_longest_waiting_who_are_connected_and_a_double_tap_starts_one() {
    let mut lab = Lab::new();
    lab.arrive(0..5, 0);
    lab.arrive(5..7, 1);
    lab.away_since.insert(0, 0);
    assert!(lab.page(1).prompt.is_none());
    let between = json!({"size": 3, "groups": ["us", "India"], "session": 1});
    assert_eq!(lab.host("startSession", between.clone()).seats, [1, 2, 5]);
    assert!(lab.host("startSession", between).entries.is_empty());
    assert_eq!(lab.page(5).prompt.unwrap().form, StudyForm::Proceed { button: "Proceed".into() });

    let mut refused = |new| lab.try_host("startSession", new).unwrap_err().message;
    assert_eq!(
        refused(json!({"size": 2, "groups": ["India"]})),
        "That needs 2 from India; 1 waiting."
    );
    assert_eq!(refused(json!({"size": 2, "groups": ["Peru"]})), "The groups are US, India.");
    for size in [0, 1, 201] {
        assert!(refused(json!({"size": size})).contains("2 to 200"));
    }
}

#[test]
fn four_right_at_first_try_pass_and_three_do_not() {
    let mut passing = in_quiz();
    [0, 1, 2, 1].into_iter().for_each(|right| try_screen(&mut passing, right));
    assert_eq!(passing.page(0).place, StudyPlace::Tutorial);

    let mut failing = in_quiz();
    [1, 0, 1].into_iter().for_each(|right| try_screen(&mut failing, right));
    let (last, given) = (failing.question(0), json!({"choices": failing.quiz_answers(0, 1)}));
    failing.reply(0, given.clone());
    assert_eq!(failing.ending(0), (StudyOutcome::FailedQuiz, 100));
    assert_eq!(failing.study().participants().next().unwrap().quiz_right, Some(3));
    assert!(failing.send_answer(0, last, given, 0).unwrap().entries.is_empty());
}

#[test]
fn a_wrong_answer_is_marked_counts_once_if_resent_and_holds_nobody_for_ever() {
    let mut lab = in_quiz();
    for malformed in [json!({}), json!({"choices": [0]}), json!({"choices": [0, 4]})] {
        assert_eq!(refusal(lab.try_reply(0, malformed)), ErrorCode::Malformed);
    }
    let (first, half_right) = (lab.question(0), json!({"choices": lab.quiz_answers(0, 1)}));
    lab.reply(0, half_right.clone());
    let verdicts = crate::room::kit::column(&json!(lab.page(0).prompt)["questions"], "verdict");
    assert_eq!(verdicts, json!(["Your answer was right.", "Your answer was not right."]));
    assert!(lab.send_answer(0, first, half_right.clone(), 0).unwrap().entries.is_empty());
    assert_eq!(refusal(lab.send_answer(0, first + 2, json!({}), 0)), ErrorCode::OutOfTurn);
    lab.reply(0, half_right.clone());
    lab.reply(0, half_right);
    assert_eq!(lab.page(0).notices, ["That was the last try at this page. Here is what is right."]);
    assert_eq!(lab.facts(0)[1], "How many points does the worker get?: 15 points");
    lab.reply(0, json!({}));
    assert_eq!(lab.page(0).progress.unwrap(), "Page 2 of 4");
}

#[test]
fn the_tutorial_is_a_round_as_worker_and_one_as_employer_without_a_clock() {
    let mut lab = in_quiz();
    lab.learn(0, StudyPlace::Tutorial);
    assert_eq!(lab.page(0).progress.unwrap(), "Practice 1 of 2 · You are the worker");
    lab.wait(100 * SECOND);
    lab.choose(0, "Accept");
    lab.choose(0, "High effort");
    assert_eq!(
        lab.facts(0)[5..],
        ["Employer's response: Reward", "Your points: 25", "Your partner's points: 40"]
    );
    lab.reply(0, json!({}));
    assert_eq!(lab.options(0), ["Fixed wage", "Contingent contract", "No offer"]);
    lab.choose(0, "Contingent contract");
    lab.choose(0, "Excuse");
    assert_eq!(lab.page(0).title, "You get 10 points in this round");
    lab.reply(0, json!({}));
    assert_eq!(lab.page(0).place, StudyPlace::Ready);
    let session = &lab.console().study.unwrap().sessions[0];
    assert_eq!((session.ready, session.preparing), (1, 1));
    assert!(lab.rows().is_empty());
}
