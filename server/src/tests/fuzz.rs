//! Seeded sequences of messages, reloads, waits and outages, checked against what must always hold.

use std::collections::HashMap;

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::harness::{Client, Condition, Hall, SECOND, number, pass, right};

const STEPS: usize = 400;

/// All that one player has been told.
#[derive(Default)]
struct Told {
    question: Option<Value>,
    /// Whether each question was answered rightly, by id.
    verdicts: HashMap<u64, bool>,
    score: u64,
    misses: u64,
    /// The points of each finished run, by id.
    finished: HashMap<String, u64>,
}

impl Told {
    fn take(&mut self, message: Value) {
        match message["type"].as_str().unwrap() {
            "question" => {
                let is_new = self.question.as_ref().is_none_or(|open| open["id"] != message["id"]);
                if is_new && message["number"] == 1 {
                    assert!(self.question.is_none() || self.misses == 2, "a run was abandoned");
                    (self.score, self.misses) = (0, 0);
                }
                assert_eq!(message["number"], self.score + self.misses + 1, "{message}");
                self.question = Some(message);
            }
            "result" => {
                let correct = message["correct"] == true;
                match self.verdicts.insert(number(&message["question"]), correct) {
                    Some(before) => assert_eq!(before, correct, "a verdict changed"),
                    None if correct => self.score += 1,
                    None => self.misses += 1,
                }
                assert_eq!(message["score"], self.score, "{message}");
                assert_eq!(message["lives"], 2 - self.misses, "{message}");
            }
            "gameOver" => {
                assert_eq!((number(&message["score"]), self.misses), (self.score, 2));
                self.finished.insert(message["id"].as_str().unwrap().into(), self.score);
            }
            "saved" => assert!(self.finished.contains_key(message["id"].as_str().unwrap())),
            "error" | "pong" | "signed" | "leaderboard" => {}
            _ => panic!("unexpected: {message}"),
        }
    }

    async fn catch_up(&mut self, player: &mut Client) {
        while let Some(message) = player.receive_within(150).await {
            self.take(message);
        }
    }
}

fn any_message(rng: &mut StdRng, told: &Told) -> Value {
    let (id, correct) = told.question.as_ref().map_or((1, 0), |q| (number(&q["id"]), right(q)));
    match rng.random_range(0..16) {
        0..4 => json!({"type": "next"}),
        4..6 => json!({"type": "start"}),
        6..8 => json!({"type": "answer", "question": id, "choice": correct}),
        8..10 => json!({"type": "answer", "question": id, "choice": 3 - correct}),
        10 => json!({"type": "answer", "question": id - 1, "choice": rng.random_range(0..6)}),
        11 => json!({"type": "sign", "playerName": "Ada"}),
        12 => json!({"type": "watch"}),
        13 => json!({"type": "unwatch"}),
        14 => json!({"type": "hello", "protocol": 1}),
        _ => json!({"type": "ping"}),
    }
}

pub fn garble(rng: &mut StdRng, message: &Value) -> String {
    let mut bytes = message.to_string().into_bytes();
    let at = rng.random_range(0..bytes.len());
    match rng.random() {
        true => bytes[at] = rng.random(),
        false => bytes.truncate(at),
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

async fn wander(seed: u64) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let hall = Hall::open().await;
    let (mut player, mut told) = (hall.player().await, Told::default());
    for _ in 0..STEPS {
        let message = any_message(rng, &told);
        match rng.random_range(0..30) {
            0 => pass(rng.random_range(0..12 * SECOND)).await,
            1 => hall.store.set(Condition::LosingReplies),
            2 => hall.store.set(Condition::Down),
            3..6 => hall.store.set(Condition::Up),
            6 => {
                let token = player.leave();
                pass(rng.random_range(0..12 * SECOND)).await;
                player = hall.connect().await;
                player.hello(Some(&token)).await;
            }
            7..10 if message["type"] != "hello" => {
                player.send_frame(Message::text(garble(rng, &message))).await;
            }
            _ => player.send(message).await,
        }
        told.catch_up(&mut player).await;
    }

    hall.store.set(Condition::Up);
    pass(3 * SECOND).await;
    let stored = hall.stored_scores().await;
    assert!(!told.finished.is_empty(), "seed {seed} finished no run");
    for (id, points) in told.finished {
        let kept = stored.iter().find(|score| score.id.to_string() == id);
        assert_eq!(kept.map(|score| score.points.into()), Some(points), "seed {seed}");
    }
    let view = hall.connect().await.ask(json!({"type": "watch"}), "leaderboard").await;
    assert_eq!(view["runs"], stored.len(), "seed {seed}");
}

#[tokio::test(start_paused = true)]
async fn no_sequence_of_messages_breaks_the_rules_or_loses_a_score() {
    for seed in 0..6 {
        wander(seed).await;
    }
}
