mod buzzer;
mod flow;
mod layout;
mod secrecy;
mod simulation;
mod sms;
mod wagers;

use quizhall_protocol::room::SeatId;
use quizhall_protocol::{Millis, Problem};

use crate::room::kit::*;
use crate::room::{Changes, Input};

const RIGHT: &str = "Wrede";

/// A typed clue whose answer is `RIGHT`.
fn clue(category: &str, value: u32) -> Value {
    let text = format!("About {category}, worth {value}");
    with(typed(RIGHT), json!({"text": text, "category": category, "value": value}))
}

/// Clues 0 and 1 are Art for 100 and 200; clues 2 and 3 are Maps for the same.
fn small_round() -> Value {
    json!({"questions": [clue("Art", 100), clue("Art", 200), clue("Maps", 100), clue("Maps", 200)]})
}

fn board_of(rounds: Value, options: Value) -> Value {
    with(json!({"mode": "board", "pack": {"rounds": rounds}}), options)
}

/// The small board, and a final.
fn small(options: Value) -> Value {
    board_of(json!([small_round(), {"questions": [clue("Last", 0)]}]), options)
}

/// The small board, showing.
fn begun(options: Value, players: &str) -> TestRoom {
    let mut night = TestRoom::new(small(options), players);
    night.press("next");
    night
}

fn right() -> Value {
    text(RIGHT)
}

fn wrong() -> Value {
    text("Knizia")
}

impl TestRoom {
    /// Answers the step that is showing.
    fn try_say(&mut self, name: &str, given: Value) -> Result<Changes, Problem> {
        self.say_to(&self.screen()["id"], name, given, 0)
    }

    fn say(&mut self, name: &str, given: Value) {
        self.try_say(name, given).unwrap();
    }

    fn say_to(
        &mut self,
        id: &Value,
        name: &str,
        given: Value,
        refund: Millis,
    ) -> Result<Changes, Problem> {
        let answer = parse(with(json!({"question": id}), given));
        self.send(Input::Answer { who: token(name), answer, arrived: self.now, refund })
    }

    /// The host goes to the board if need be, and picks.
    fn choose(&mut self, clue: u8) -> Value {
        while self.step() != "board" {
            assert!(!self.room.has_ended(), "no board is left");
            self.press("next");
        }
        self.host("pick", json!({"clue": clue}));
        self.screen()["id"].take()
    }

    /// Plays a clue with these responses, a second apart, and reveals it.
    fn play_clue<const N: usize>(&mut self, clue: u8, responses: [(&str, Value); N]) -> Value {
        let id = self.choose(clue);
        for (name, given) in responses {
            self.wait(1_000);
            self.say(name, given);
        }
        self.reveal();
        id
    }

    fn picker(&self) -> Option<String> {
        let view = self.screen();
        parse(view.get("ahead").unwrap_or(&view)["picker"]["name"].clone())
    }

    fn seat(&self, name: &str) -> SeatId {
        self.you(name).seat
    }

    /// Presses a button, and says which step it led to.
    fn step_after(&mut self, action: &str) -> String {
        self.press(action);
        self.step()
    }
}
