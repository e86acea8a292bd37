//! Playing again, and the record that the last game leaves.

use quizhall_protocol::ErrorCode;

use crate::room::Input;
use crate::room::kit::*;

fn again() -> Input {
    Input::PlayAgain { archive: "earlier".into() }
}

#[test]
fn playing_again_keeps_the_seats_and_nothing_of_the_scores() {
    let mut night = TestRoom::new(choices(2), "Ann Bob Cat");
    let old_question = night.won_by("Ann");
    night.host("adjust", json!({"seat": 1, "points": 5}));
    night.host("ban", json!({"seats": [2]}));
    assert_eq!(refusal(night.room.archived()), ErrorCode::OutOfTurn);
    assert_eq!(refusal(night.send(again())), ErrorCode::OutOfTurn);
    night.press("end");
    let version = night.room.version();
    night.send(again()).unwrap();

    assert_eq!((night.step().as_str(), night.scores()), ("lobby", vec![0, 0]));
    assert!(night.room.version() > version);
    assert_eq!(night.screen()["room"]["game"], 2);
    assert_eq!(night.room.earlier_games(), ["earlier"]);
    assert_eq!(refusal(night.join("Cat")), ErrorCode::Banned);
    night.ask();
    let resent = with(pick(0), json!({"question": old_question}));
    assert_eq!(refusal(night.try_answer("Ann", resent, 0)), ErrorCode::OutOfTurn);
    night.won_by("Ann");
    assert_eq!(night.scores(), [1000, 0]);
}

#[test]
fn a_generated_quiz_draws_new_questions_for_the_same_rounds() {
    let mut night = TestRoom::new(json!({"questions": 4, "rounds": 2}), "");
    let mut play = || {
        (0..4).for_each(|_| _ = night.won_by(""));
        night.press("next");
        let questions = night.room.results().questions;
        night.send(again()).unwrap();
        questions
    };
    let (first, second) = (play(), play());
    assert!(second.iter().all(|new| first.iter().all(|old| old.text != new.text)));
    assert!(second.iter().map(|question| question.round).eq([1, 1, 2, 2]));
}

#[test]
fn a_past_game_can_be_corrected_and_erased_but_not_played() {
    let mut night = TestRoom::new(choices(2), "Ann Bob");
    let question = json!({"question": night.won_by("Ann Bob")});
    night.press("end");
    let results = night.room.results();
    night.room = night.room.archived().unwrap();
    assert_eq!((night.room.code(), night.room.results()), (None, results));

    assert_eq!(refusal(night.send(again())), ErrorCode::OutOfTurn);
    assert_eq!(
        refusal(night.send(Input::ChangeCode { code: "calm-owl".into(), close_screens: false })),
        ErrorCode::OutOfTurn
    );
    assert_eq!(refusal(night.try_host("replay", question.clone())), ErrorCode::OutOfTurn);
    assert_eq!(night.send(Input::Erase(vec![7, 0])).unwrap().erased, [0]);
    night.host("void", question);
    assert_eq!(night.scores(), [0]);
}

#[test]
fn a_room_holds_a_hundred_games() {
    let mut night = TestRoom::new(choices(1), "");
    let mut play = || {
        night.press("end");
        night.send(again()).is_ok()
    };
    assert_eq!((0..200).take_while(|_| play()).count(), 99);
}

#[test]
fn playing_again_with_part_of_a_pack_asks_the_rest_before_anything_twice() {
    let numbered =
        (0..6).map(|number| with(choice(), json!({"text": format!("Question {number}")})));
    let mut night = TestRoom::new(with(pack(numbered), json!({"questions": 2})), "Ann");
    let mut texts = Vec::new();
    for _ in 0..4 {
        for _ in 0..2 {
            night.ask();
            texts.push(night.screen()["text"].to_string());
            night.reveal();
        }
        night.press("end");
        night.send(again()).unwrap();
    }
    assert_eq!(texts[..6].iter().collect::<std::collections::BTreeSet<_>>().len(), 6);
    assert_eq!(texts[6..], texts[..2]);
}
