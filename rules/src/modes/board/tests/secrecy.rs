use super::*;
use crate::mode::Audience;

/// All that screens and these phones are shown.
fn shown(night: &TestRoom, players: &[&str]) -> String {
    let own = Vec::from_iter(players.iter().map(|name| night.you(name)));
    json!([night.screen(), night.view(Audience::Phones), own]).to_string()
}

#[test]
fn a_board_does_not_tell_where_its_doubles_are() {
    let boards =
        [0, 1, 2].map(|doubles| shown(&begun(json!({"doubles": doubles}), "Ann"), &["Ann"]));
    assert!(boards.iter().all(|board| *board == boards[0]));
}

#[test]
fn no_view_holds_a_clue_before_it_is_asked_or_its_answer_before_the_reveal() {
    for options in [json!({"doubles": 1}), json!({"doubles": 1, "buzzer": true})] {
        let mut night = TestRoom::new(small(options), "Ann Bob");
        while !night.room.has_ended() {
            let (step, shown) = (night.step(), shown(&night, &["Ann", "Bob"]));
            assert_eq!(shown.contains(RIGHT), step == "reveal", "{shown}");
            let may_show_clue = ["buzzers", "question", "reveal"].contains(&step.as_str());
            assert_eq!(shown.contains("About"), may_show_clue, "{shown}");
            night.press("next");
        }
    }
}

#[test]
fn others_cannot_tell_a_wager_or_whether_a_response_was_right() {
    let seen = [(0, right()), (200, wrong())].map(|(wager, response)| {
        let mut night = begun(json!({"doubles": 2}), "Ann Bob");
        night.choose(1);
        night.say("Ann", guess(wager));
        let wagering = shown(&night, &["Bob"]);
        night.press("next");
        night.say("Ann", response);
        let ann = night.you("Ann");
        (wagering, shown(&night, &["Bob"]), ann.score, ann.answer.unwrap().mark)
    });
    assert_eq!(seen[0], seen[1]);
}

#[test]
fn erasing_a_player_leaves_neither_name_nor_response_nor_wager() {
    let mut night = begun(json!({"doubles": 2}), "Ann Zebedee");
    night.host("adjust", json!({"seat": 1, "points": 900_000}));
    night.play_clue(0, [("Zebedee", text("Quagga"))]);
    night.choose(1);
    night.say("Zebedee", guess(765_432));
    night.press("next");
    night.choose(3);
    night.say("Zebedee", guess(123_456));
    let traces = ["Zebedee", "Quagga", "765432", "123456"];
    assert!(traces.iter().all(|trace| night.snapshot().contains(trace)));
    night.host("erase", json!({"seats": [1]}));
    assert!(!traces.iter().any(|trace| night.snapshot().contains(trace)));
}
