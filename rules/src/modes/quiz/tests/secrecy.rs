//! What screens and phones are shown, and when.

use crate::mode::Audience;
use crate::room::kit::*;

fn all_that_is_public(night: &TestRoom) -> Value {
    let (screen, phones) = (night.screen(), night.view(Audience::Phones));
    json!([screen, phones, night.you("Ann"), night.you("Bob"), night.room.join_info()])
}

#[test]
fn rooms_that_differ_only_in_the_key_look_alike_until_the_reveal() {
    let all_of = |correct: &[u8]| with(choice(), json!({"correct": correct, "all": true}));
    for (keys, answer) in [
        ([choice(), with(choice(), json!({"correct": [2, 3]}))], pick(0)),
        ([all_of(&[0, 1]), all_of(&[1, 2, 3])], json!({"choices": [0, 1]})),
        ([true_false(true), true_false(false)], pick(0)),
        ([typed("Ulm"), typed("Saarbrücken")], text("Ulm")),
        ([year(1995), year(1066)], guess(1995)),
        ([number(7.0, 0.0), number(1e6, 50.0)], guess(7)),
    ] {
        let [one, other] = keys.map(|question| {
            let setup = with(pack([true_false(true), question]), json!({"teams": "severalPhones"}));
            let mut night = TestRoom::new(setup, "Ann Bob Cat");
            let mut seen = vec![all_that_is_public(&night)];
            night.won_by("Ann");
            seen.push(all_that_is_public(&night));
            let question = night.ask();
            seen.push(all_that_is_public(&night));
            let changes = night.answer("Ann", bet(answer.clone()));
            seen.extend([all_that_is_public(&night), json!([changes.everyone, changes.seats])]);
            night.host("paperAnswer", json!({"seat": 1, "question": question, "answer": answer}));
            night.wait(20_600);
            seen.push(all_that_is_public(&night));
            night.wait(1);
            (seen, night.screen())
        });
        assert_eq!(one.0, other.0);
        assert_ne!(one.1, other.1);
    }
}

#[test]
fn one_answer_is_no_news_for_other_phones() {
    let mut night = TestRoom::new(choices(1), "Ann Bob");
    night.ask();
    let before = night.view(Audience::Phones);
    assert!(!night.answer("Ann", pick(2)).everyone);
    assert_eq!(night.view(Audience::Phones), before);
    assert_eq!(night.screen()["answered"], 1);
    assert_eq!(night.you("Ann").answer.unwrap().given.choice, Some(2));
    let ann = &night.room.results().players[0];
    assert_eq!((ann.answered, ann.score.to_f64()), (1, 0.0));
}

#[test]
fn the_reveal_charts_every_choice() {
    let mut night = TestRoom::new(choices(1), "Ann Bob Cat Dan");
    night.play([("Ann", pick(0)), ("Bob", pick(2)), ("Cat", pick(2))]);
    let view = night.screen();
    assert_eq!(column(&view["bars"], "count"), json!([1, 0, 2, 0]));
    assert_eq!([&view["correctAnswer"], &view["answered"], &view["right"]], [0, 3, 1]);
}

#[test]
fn abuse_stays_off_the_wall_even_inside_a_right_answer() {
    let mut night = TestRoom::new(pack([typed("Ulm")]), "Ann Bob Cat");
    night.play([("Ann", text("ulm (fuck you)")), ("Bob", text("fuck")), ("Cat", text("Bonn"))]);
    assert_eq!(column(&night.screen()["bars"], "label"), json!(["Bonn", "Ulm"]));
    assert_eq!(night.scores(), [1000, 0, 0]);
}
