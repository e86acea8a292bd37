//! A client's moves in the arcade.

use std::sync::LazyLock;

use quizhall_rules::catalogue::Game;
use serde_json::{Value, json};

use super::{Client, Hall};

static GAMES: LazyLock<Vec<Game>> = LazyLock::new(quizhall_seed::catalogue::built_in);

/// The index of the only right answer, found from the catalogue and not from the server.
pub fn right(question: &Value) -> usize {
    let [kind, subject] = ["kind", "subject"].map(|field| question[field].as_str().unwrap());
    let holds = |answer: &str| {
        let (title, fact) =
            if kind.starts_with("game") { (answer, subject) } else { (subject, answer) };
        (GAMES.iter().filter(|game| game.name == title))
            .any(|game| fact.parse() == Ok(game.year) || game.designers.iter().any(|by| by == fact))
    };
    let mut found = (0..4).filter(|at| holds(question["answers"][at].as_str().unwrap()));
    match (found.next(), found.next()) {
        (Some(only), None) => only,
        _ => panic!("not exactly one right answer: {question}"),
    }
}

pub fn wrong(question: &Value) -> usize {
    3 - right(question)
}

impl Hall {
    /// A new player who has been welcomed.
    pub async fn player(&self) -> Client {
        let mut client = self.connect().await;
        assert_eq!(client.hello(None).await["resumed"], false);
        client
    }

    /// Comes back with a token, and returns the state that follows the welcome.
    pub async fn resume(&self, token: &str, state: &str) -> (Client, Value) {
        let mut client = self.connect().await;
        let welcome = client.hello(Some(token)).await;
        assert_eq!(super::pick(&welcome, &["token", "resumed"]), json!([token, true]));
        let state = client.expect(state).await;
        (client, state)
    }

    /// A new player with one stored run, and its `gameOver`.
    pub async fn scorer(&self, points: u32) -> (Client, Value) {
        let mut player = self.player().await;
        let over = player.play(points).await;
        assert_eq!(over["saved"], true);
        (player, over)
    }
}

impl Client {
    pub async fn start(&mut self) -> Value {
        self.ask(json!({"type": "start"}), "question").await
    }

    pub async fn next(&mut self, reply: &str) -> Value {
        self.ask(json!({"type": "next"}), reply).await
    }

    /// Returns the `result`.
    pub async fn answer(&mut self, question: &Value, choice: usize) -> Value {
        let answer = json!({"type": "answer", "question": question["id"], "choice": choice});
        self.ask(answer, "result").await
    }

    /// Answers `points` questions rightly from this one on, and returns the one that is then open.
    pub async fn earn(&mut self, mut question: Value, points: u32) -> Value {
        for _ in 0..points {
            assert_eq!(self.answer(&question, right(&question)).await["correct"], true);
            question = self.next("question").await;
        }
        question
    }

    /// Misses from this question on, and leaves the run's last result showing.
    pub async fn lose(&mut self, mut question: Value) {
        while self.answer(&question, wrong(&question)).await["lives"] != 0 {
            question = self.next("question").await;
        }
        // Scores are dated by the system's clock, which is not paused; no two may share a date.
        std::thread::sleep(std::time::Duration::from_millis(1));
    }

    /// Plays a whole run, and returns its `gameOver`.
    pub async fn play(&mut self, points: u32) -> Value {
        let first = self.start().await;
        let open = self.earn(first, points).await;
        self.lose(open).await;
        self.next("gameOver").await
    }
}
