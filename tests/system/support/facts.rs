//! Right answers, looked up through the public catalogue routes as any script could.

use serde_json::Value;
use tokio::sync::OnceCell;

use super::Server;

pub struct Facts {
    games: Vec<Value>,
}

impl Facts {
    /// For a server with the built-in catalogue, which is read once for all tests.
    pub async fn built_in(server: &Server) -> &'static Self {
        static FACTS: OnceCell<Facts> = OnceCell::const_new();
        FACTS.get_or_init(|| Self::read(server)).await
    }

    pub async fn read(server: &Server) -> Self {
        let mut games = Vec::new();
        loop {
            let response = server.get(&format!("/api/games/{}", games.len() + 1)).await;
            match response.status {
                200 => games.push(response.json()),
                404 => return Self { games },
                _ => panic!("{response:?}"),
            }
        }
    }

    /// The index of the right answer, of which there must be exactly one.
    pub fn right(&self, question: &Value) -> usize {
        let subject = question["subject"].as_str().unwrap();
        let is_right = |answer: &str| match question["kind"].as_str().unwrap() {
            "designerOfGame" => self.designed(subject, answer),
            "gameByDesigner" => self.designed(answer, subject),
            "yearOfGame" => self.came_out(subject, answer),
            "gameOfYear" => self.came_out(answer, subject),
            other => panic!("unknown kind {other}"),
        };
        let answers = question["answers"].as_array().unwrap();
        let right: Vec<_> =
            (0..answers.len()).filter(|at| is_right(answers[*at].as_str().unwrap())).collect();
        assert_eq!(right.len(), 1, "{question}");
        right[0]
    }

    pub fn wrong(&self, question: &Value) -> usize {
        (self.right(question) + 1) % 4
    }

    fn designed(&self, title: &str, designer: &str) -> bool {
        // A name can hold a comma itself, so the list is not split.
        let credits = |game: &Value| format!(", {}, ", game["designers"].as_str().unwrap());
        self.editions(title).any(|game| credits(game).contains(&format!(", {designer}, ")))
    }

    fn came_out(&self, title: &str, year: &str) -> bool {
        self.editions(title).any(|game| game["yearPublished"] == year.parse::<i64>().unwrap())
    }

    fn editions(&self, title: &str) -> impl Iterator<Item = &Value> {
        self.games.iter().filter(move |game| game["name"] == title)
    }
}
