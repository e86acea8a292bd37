//! Seeded sequences of room messages, sound and garbled, with reloads, outages and restarts.

use std::collections::BTreeSet;

use rand::rngs::StdRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use tokio_tungstenite::tungstenite::Message;

use super::kit::{Room, control};
use crate::tests::fuzz::garble;
use crate::tests::harness::{Client, Condition, Hall, MINUTE, SECOND, number, pass};

const STEPS: usize = 400;
/// None of these takes an acknowledged answer out of the results.
const ACTIONS: [&str; 16] = [
    "next",
    "next",
    "next",
    "skip",
    "pause",
    "resume",
    "extraTime",
    "autoAdvance",
    "rename",
    "moveSeat",
    "overrule",
    "regrade",
    "void",
    "replay",
    "adjust",
    "undo",
];

/// The clients, the host last, and what they have been told.
#[derive(Default)]
struct Told {
    clients: Vec<Client>,
    version: u64,
    question: u64,
    /// By seat and question.
    accepted: BTreeSet<(u64, u64)>,
}

impl Told {
    async fn catch_up(&mut self) {
        pass(150).await;
        let before = self.version;
        for (client, seat) in self.clients.iter_mut().zip(0..) {
            for message in client.drain().await {
                assert_ne!(message["type"], "closed", "{message}");
                assert!(seat == 3 || message["console"].is_null(), "{message}");
                if let Some(version) = message["version"].as_u64() {
                    assert!(version >= before, "the game went back from {before}: {message}");
                    self.version = self.version.max(version);
                }
                if message["type"] == "question" {
                    self.question = number(&message["id"]);
                } else if message["type"] == "accepted" {
                    self.accepted.insert((seat, number(&message["question"])));
                }
            }
        }
    }

    /// The store must be up and the room running.
    async fn reconnect(&mut self, hall: &Hall, room: &Room) {
        for phone in &mut self.clients[..3] {
            *phone = hall.rejoin(room, &phone.token).await.0;
        }
        self.clients[3] = hall.host(&room.id, &room.token).await.0;
    }
}

fn any_message(rng: &mut StdRng, room: &Room, question: u64, is_host: bool) -> Value {
    let question =
        if rng.random_ratio(1, 8) { rng.random_range(0..=question + 1) } else { question };
    let amount = *[0, 1, 1, 2, u32::MAX].choose(rng).unwrap();
    let given = [json!({"choice": amount}), json!({"text": "Catan"}), json!({"number": 1995})];
    let mut given = given.choose(rng).unwrap().clone();
    match rng.random_range(0..12) {
        0 if !is_host => json!({"type": "join", "room": room.code, "pass": "guess"}),
        1 => json!({"type": "host", "room": room.id, "hostToken": "wrong"}),
        roll if is_host != (roll == 2) => {
            let fields = json!({
                "question": question, "seat": amount, "seconds": amount, "correction": amount,
                "points": -7, "on": rng.random::<bool>(), "name": "Eve", "text": "Catan",
                "right": true, "key": given,
            });
            control(ACTIONS.choose(rng).unwrap(), fields)
        }
        _ => {
            (given["type"], given["question"]) = ("answer".into(), question.into());
            given
        }
    }
}

async fn wander(seed: u64) {
    let rng = &mut StdRng::seed_from_u64(seed);
    let mut hall = Hall::open().await;
    let room = hall.room(json!({"mode": "quiz", "questions": 40})).await;
    let mut told = Told::default();
    for name in ["Ada", "Bob", "Cy"] {
        told.clients.push(hall.phone(&room, name).await);
    }
    told.clients.push(hall.host(&room.id, &room.token).await.0);
    for _ in 0..STEPS {
        let who = rng.random_range(0..4);
        let message = any_message(rng, &room, told.question, who == 3);
        match rng.random_range(0..60) {
            0 => pass(rng.random_range(0..25 * SECOND)).await,
            1 => hall.store.set(Condition::LosingReplies),
            2 => hall.store.set(Condition::Down),
            3 => hall.store.set(Condition::Slow(100)),
            4..10 => hall.store.set(Condition::Up),
            10 => {
                hall = hall.restart(SECOND).await;
                told.reconnect(&hall, &room).await;
            }
            11 => {
                hall.store.set(Condition::Up);
                pass(3 * SECOND).await;
                told.reconnect(&hall, &room).await;
            }
            12..18 => {
                told.clients[who].send_frame(Message::text(garble(rng, &message))).await;
            }
            _ => told.clients[who].send(message).await,
        }
        told.catch_up().await;
    }

    hall.store.set(Condition::Up);
    pass(3 * SECOND).await;
    told.clients[3].send(control("end", json!({}))).await;
    told.catch_up().await;
    let live = hall.results(&room).await;
    let hall = hall.restart(MINUTE).await;
    assert_eq!(hall.results(&room).await, live, "seed {seed}");
    assert!(live["ended"] == true && told.accepted.len() > 3, "seed {seed}");
    for (seat, question) in told.accepted {
        let kept =
            hall.rejoin_and_resend(&room, &told.clients[seat as usize].token, question).await;
        assert_eq!(kept, "accepted", "seed {seed}, seat {seat}, question {question}");
    }
}

impl Hall {
    /// Once the game is over, only an answer that was stored is acknowledged again.
    async fn rejoin_and_resend(&self, room: &Room, token: &str, question: u64) -> Value {
        let (mut phone, _) = self.rejoin(room, token).await;
        phone.send(json!({"type": "answer", "question": question, "choice": 0})).await;
        phone.receive().await["type"].take()
    }
}

#[tokio::test(start_paused = true)]
async fn no_sequence_of_messages_loses_an_answer_or_takes_the_game_back() {
    for seed in 0..6 {
        wander(seed).await;
    }
}
