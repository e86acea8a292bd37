//! Random games and random input, most of it sensible.

use quizhall_protocol::QuestionId;
use quizhall_protocol::question::Key;
use rand::RngExt;
use rand::rngs::StdRng;
use rand::seq::IndexedRandom;

use super::oracle::{Oracle, SPELLINGS};
use crate::room::Input;
use crate::room::kit::*;

pub const PHONES: [&str; 6] = ["Ann", "Bob", "Cat", "Dan", "Eve", "Fay"];

pub struct Dice {
    pub rng: StdRng,
    pub passes: u32,
}

impl Dice {
    pub fn below(&mut self, limit: u32) -> u32 {
        self.rng.random_range(0..limit)
    }

    pub fn one_in(&mut self, times: u32) -> bool {
        self.below(times) == 0
    }

    pub fn any<T: Clone>(&mut self, of: &[T]) -> T {
        of.choose(&mut self.rng).unwrap().clone()
    }

    pub fn questions(&mut self) -> Vec<Value> {
        let several = |all| with(choice(), json!({"correct": [0, 1], "all": all}));
        let kinds = [
            choice(),
            several(false),
            several(true),
            true_false(true),
            typed(SPELLINGS[0][0]),
            year(1995),
            number(1995.0, 0.0),
            nearest(1995.0, 0.0),
            nearest(1995.0, 1.5),
        ];
        (0..2 + self.below(9)).map(|_| self.any(&kinds)).collect()
    }

    pub fn options(&mut self) -> Value {
        let rounds = 1 + self.below(2);
        json!({
            "speed": !self.one_in(4),
            "teams": self.any(&["off", "onePhone", "severalPhones"]),
            "rounds": rounds,
            "breaks": Vec::from_iter(1..rounds),
            "autoAdvance": self.one_in(3),
            "boobyPrizes": self.one_in(2),
        })
    }

    pub fn join(&mut self) -> Input {
        let request = json!({
            "room": if self.one_in(8) { "its-id" } else { "jumpy-cat" },
            "name": self.name(),
            "team": self.one_in(2).then(|| self.name()),
            "pass": self.one_in(4).then(|| format!("pass {}", self.passes)),
            "replace": self.one_in(2),
        });
        joining(self.any(&PHONES), request)
    }

    pub fn answer(&mut self, oracle: &Oracle, now: u64) -> Input {
        let (question, key) = match oracle.latest() {
            Some((id, key)) if !self.one_in(10) => (id, Some(key)),
            _ => self.question(oracle),
        };
        let answer = with(self.given(key), json!({"question": question, "bet": self.one_in(4)}));
        let (who, refund) = (token(self.any(&PHONES)), self.below(601).into());
        Input::Answer { who, answer: parse(answer), arrived: now, refund }
    }

    pub fn host(&mut self, oracle: &Oracle, version: u32) -> Input {
        let action = match self.below(10) {
            0..4 => self.any(&[
                "overrule",
                "regrade",
                "paperAnswer",
                "paperAnswer",
                "adjust",
                "undo",
                "undo",
                "void",
                "replay",
            ]),
            4..7 => self.any(&[
                "rename",
                "setTeam",
                "renameTeam",
                "generateNames",
                "remove",
                "ban",
                "unban",
                "restore",
                "restore",
                "erase",
            ]),
            7..9 => self.any(&[
                "skip",
                "pause",
                "resume",
                "extraTime",
                "autoAdvance",
                "lock",
                "generatedNames",
            ]),
            _ => return self.rarity(),
        };
        let (question, key) = self.question(oracle);
        let seats = match self.below(12) {
            0 => json!({}),
            1 => json!({"fromSeat": self.seat(), "toSeat": self.one_in(2).then(|| self.seat())}),
            _ => json!({"seats": [self.seat()]}),
        };
        let corrections = [oracle.corrections_in_force(), vec![0, self.below(9)]].concat();
        // Each action reads the fields that it needs.
        let fields = json!({
            "action": action,
            "version": self.one_in(3).then(|| version.saturating_sub(self.below(2))),
            "question": question,
            "seat": self.seat(),
            "name": self.name(),
            "team": self.name(),
            "on": self.one_in(2),
            "seconds": self.any(&[0, 1, 7, 30, u32::MAX]),
            "points": self.any(&[0, 1, -250, 1_000_000, i32::MIN]),
            "text": self.spelling(),
            "right": self.one_in(2),
            "key": self.given(key),
            "answer": self.given(key),
            "correction": self.any(&corrections),
        });
        Input::Control(parse(with(fields, seats)))
    }

    fn rarity(&mut self) -> Input {
        match self.below(8) {
            0 => Input::ChangeCode {
                code: format!("code-{}", self.below(100)),
                close_screens: self.one_in(2),
            },
            1 => Input::Erase(vec![self.seat(), self.seat()]),
            2 => Input::Control(parse(json!({"action": "end"}))),
            // These reach a room as inputs of their own, and are refused as actions.
            3 => Input::Control(parse(
                json!({"action": self.any(&["playAgain", "changeCode", "moveSeat"]), "seat": 0}),
            )),
            4 => Input::PlayAgain { archive: "earlier".into() },
            _ => {
                self.passes += 1;
                Input::IssuePass {
                    seat: self.seat(),
                    pass: token(&format!("pass {}", self.passes)),
                }
            }
        }
    }

    fn question<'a>(&mut self, oracle: &'a Oracle) -> (QuestionId, Option<&'a Key>) {
        match oracle.questions().choose(&mut self.rng) {
            Some((id, key)) if !self.one_in(12) => (*id, Some(key)),
            _ => (self.any(&[0, 2, u32::MAX]), None),
        }
    }

    fn given(&mut self, key: Option<&Key>) -> Value {
        match key.filter(|_| !self.one_in(8)) {
            Some(Key::Choice { all: true, .. }) => json!({"choices": [0, self.any(&[1, 1, 2])]}),
            Some(Key::Choice { .. } | Key::TrueFalse { .. }) => pick(self.any(&[0, 0, 0, 1, 2])),
            Some(Key::Text { .. }) => text(self.spelling()),
            Some(_) if self.one_in(3) => guess(1995),
            Some(_) => guess(1988 + self.below(15)),
            None => self.any(&[
                json!({}),
                json!({"choices": []}),
                json!({"choices": [0, 1]}),
                pick(8),
                pick(255),
                text(""),
                guess(1e300),
                guess(1995.25),
            ]),
        }
    }

    fn spelling(&mut self) -> &'static str {
        self.any(SPELLINGS.as_flattened())
    }

    fn seat(&mut self) -> u32 {
        if self.one_in(20) { u32::MAX } else { self.below(7) }
    }

    fn name(&mut self) -> &'static str {
        self.any(&["Sam", "sam", "Sam 2", "İpek", "ΟΔΥΣΣΕΥΣ", "🦊", "Owls", "", "a\0"])
    }
}
