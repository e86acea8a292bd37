//! Playing a board by text.

use super::*;
use crate::sms::Act;

/// The board is showing, and it is the pick of the phone `Tom` in seat 0. Ann has a browser.
fn toms_pick(options: Value) -> TestRoom {
    let mut night = TestRoom::new(small(options), "");
    night.act("Tom", Act::Join);
    night.press("next");
    night.join("Ann").unwrap();
    night
}

#[test]
fn the_picker_names_a_clue_by_letter_or_by_category() {
    for text in ["B 200", "b200", "Maps for 200, please", "MAP $200.", "maps: 200"] {
        let mut night = toms_pick(json!({}));
        assert_eq!(night.text("Tom", text), "You picked B 200.", "{text}");
        assert_eq!(night.screen()["text"], "About Maps, worth 200");
    }
    let mut night = toms_pick(json!({}));
    for text in ["B", "200", "C 200", "B 300", "Wrede", "", "ä 9999999999999", "for 200"] {
        assert!(night.text("Tom", text).starts_with("It is your pick. Text a"), "{text}");
    }
    night.act("Eve", Act::Join);
    assert!(night.text("Eve", "A 100").contains("Someone else"));
}

#[test]
fn a_right_text_wins_the_pick_and_is_called_for_it_once() {
    let mut night = toms_pick(json!({}));
    night.text("Tom", "A 100");
    assert_eq!(night.room.sms_call(), None);
    assert!(night.text("Tom", "b 200").starts_with("The clue has been picked already."));
    assert_eq!(night.text("Tom", "who is wrede?"), "Got it.");
    night.say("Ann", wrong());
    assert_eq!(night.scores(), [100, -100]);

    night.press("next");
    let call = night.room.sms_call().unwrap();
    assert_eq!(call.text, "You pick next! Text a category's letter and a value, like A 200.");
    night.press("standings");
    night.press("next");
    assert_eq!(night.room.sms_call(), Some(call));
    assert!(night.text("Tom", "a 100").starts_with("That one is played."));

    night.play_clue(1, [("Ann", right())]);
    night.press("next");
    assert_eq!(night.room.sms_call(), None, "a browser needs no text");
}

#[test]
fn a_wager_is_a_number_or_all_and_a_late_one_is_not_taken_for_the_response() {
    let mut night = toms_pick(json!({"smsDelaySeconds": 3}));
    for phone in ["Eve", "Joe"] {
        night.act(phone, Act::Join);
    }
    night.press("skip");
    assert_eq!(night.step_after("next"), "wager");
    for text in ["201", "-1", "1.5", "lots"] {
        assert_eq!(night.text("Tom", text), "Text your wager: a number from 0 to 200, or ALL.");
    }
    assert_eq!(night.text("Tom", "All in!"), "You wager 200. Wait for the clue.");
    assert!(night.text("Tom", "5").starts_with("Your wager stands."));
    night.wait(22_000);
    assert_eq!(night.text("Eve", "Wager: 50."), "You wager 50. Wait for the clue.");
    night.wait(2_000);

    assert!(night.text("Joe", "100").starts_with("Wagers are closed."));
    for (phone, response) in [("Tom", RIGHT), ("Eve", "404"), ("Joe", RIGHT)] {
        assert_eq!(night.text(phone, response), "Got it.");
    }
    night.reveal();
    assert_eq!(night.scores(), [200, 0, -50, 0]);
}

#[test]
fn any_text_buzzes_and_the_allowance_lets_a_slow_one_win() {
    let mut night = toms_pick(json!({"buzzer": true, "smsDelaySeconds": 3}));
    night.act("Eve", Act::Join);
    night.text("Tom", "A 100");
    assert!(night.text("Eve", "me!").starts_with("Too early!"));
    night.press("next");
    night.wait(900);
    night.say("Ann", json!({}));
    assert!(night.text("Eve", "me!").contains("locked"));
    night.wait(2_900);
    assert_eq!(night.step(), "buzzers");
    assert!(night.text("Tom", "x").starts_with("You buzzed."));
    night.wait(500);
    assert_eq!(night.screen()["clue"]["responder"]["seat"], 0);
    assert_eq!(night.screen()["clue"]["buzzMs"], 800);

    assert!(night.text("Tom", "BUZZ").starts_with("It is your turn."));
    assert_eq!(night.text("Tom", "Knizia"), "Got it.");
    assert!(night.text("Tom", RIGHT).starts_with("You have had your turn"));
    night.say("Ann", right());
    assert_eq!(night.scores(), [-100, 100, 0]);
}

#[test]
fn a_picker_who_leaves_does_not_hold_up_the_board() {
    let mut night = toms_pick(json!({}));
    night.act("Tom", Act::Leave);
    assert_eq!(night.picker().as_deref(), Some("Ann"));
}

#[test]
fn a_reserved_word_is_found_among_the_finals_answers_too() {
    let last = with(clue("Last", 0), json!({"accepted": ["The End", "end"]}));
    let night =
        TestRoom::new(board_of(json!([small_round(), {"questions": [last]}]), json!({})), "");
    assert_eq!(column(&json!(night.room.reserved_answers()), "answer"), json!(["end"]));
}

#[test]
fn a_repeated_wager_is_not_taken_for_the_response() {
    let numeric = with(clue("Last", 0), json!({"accepted": ["150"]}));
    let in_digits = with(number(150.0, 0.0), json!({"category": "Last"}));
    for (last, wager, repeats, response) in [
        (clue("Last", 0), "100", &["100", "wager 100", "all", "120"][..], RIGHT),
        (numeric, "100", &["100", "bet 100"], "150"),
        (in_digits, "150", &["150", "all in"], "What is 150?"),
    ] {
        let rounds = json!([small_round(), {"questions": [last]}]);
        let mut night = TestRoom::new(board_of(rounds, json!({})), "");
        night.act("Tom", Act::Join);
        ["next", "skip", "next"].into_iter().for_each(|action| drop(night.press(action)));
        night.text("Tom", wager);
        for text in repeats {
            assert!(night.text("Tom", text).starts_with("Wagers are closed."), "{text}");
        }
        night.text("Tom", response);
        assert_eq!(night.scores()[0].to_string(), wager);
    }
}
