//! What only the server can show of studies: sockets, clocks, routes and the store.

use serde_json::{Value, json};

use super::kit::Room;
use crate::tests::harness::{Client, Hall, SECOND, pass};

mod files;
mod payments;
mod playing;

/// In the form of Prolific's.
fn id(number: u64) -> String {
    format!("5eed{number:020x}")
}

/// Someone in a study, and the last page that they were sent.
struct Person {
    phone: Client,
    page: Value,
}

impl Person {
    /// Reads what has come, and says how many views that was.
    async fn look(&mut self) -> usize {
        let views = self.phone.drain().await.into_iter().filter(|it| it["version"].is_u64());
        views.map(|mut view| self.page = view["you"]["study"].take()).count()
    }

    fn answer(&self, mut given: Value) -> Value {
        given["type"] = "answer".into();
        given["question"] = self.page["prompt"]["question"].clone();
        given
    }

    async fn reply(&mut self, given: Value) {
        self.phone.submit(self.answer(given)).await;
        self.page = self.phone.view().await["you"]["study"].take();
    }

    /// Takes the first option of every prompt, for as long as there is one.
    async fn go_on(&mut self) {
        self.look().await;
        while self.page["prompt"].is_object() {
            let questions = self.page["prompt"]["questions"].as_array().map_or(0, Vec::len);
            self.reply(json!({"choice": 0, "choices": vec![0; questions]})).await;
        }
    }
}

impl Hall {
    /// A study whose quiz cannot be failed.
    async fn study(&self, file: &str) -> Room {
        self.room(json!({"mode": "study", "toml": format!("game.quiz_pass_mark = 0\n{file}")}))
            .await
    }

    async fn consenting(&self, room: &Room, mut phone: Client, id: &str) -> Person {
        let page = phone.join(json!({"room": room.code})).await["you"]["study"].take();
        let mut person = Person { phone, page };
        person.reply(json!({"text": id})).await;
        person
    }

    /// The ids are `id(0)` and on. Those who employ first come first.
    async fn playing(&self, room: &mut Room, count: usize, round_trip: u64) -> Vec<Person> {
        let mut people = Vec::new();
        for number in 0..count {
            let mut phone = self.connect_with_round_trip(round_trip).await;
            phone.hello(None).await;
            people.push(
                self.consenting(room, phone, &format!("{}\nTASK-{number}", id(number as u64)))
                    .await,
            );
        }
        pass(SECOND).await;
        room.act("startSession", json!({"size": count})).await;
        pass(SECOND).await;
        for person in &mut people {
            person.go_on().await;
        }
        pass(SECOND).await;
        room.act("startGame", json!({"session": 1})).await;
        for person in &mut people {
            person.page = person.phone.view().await["you"]["study"].take();
        }
        people.sort_by_key(|person| person.page["prompt"].is_null());
        people
    }

    async fn file(&self, room: &Room, name: &str) -> String {
        let response = self.get(&format!("/api/rooms/{}/{name}", room.code), &room.token).await;
        assert_eq!(response.status, 200, "{:?}", response.body);
        String::from_utf8(response.body.to_vec()).unwrap()
    }

    /// These columns of each row, for a file with no quoted cells.
    async fn columns(&self, room: &Room, name: &str, wanted: &str) -> Vec<String> {
        let file = self.file(room, name).await;
        let mut rows =
            file.trim_start_matches('\u{feff}').lines().map(|line| Vec::from_iter(line.split(',')));
        let header = rows.next().unwrap();
        let places = Vec::from_iter(
            wanted.split(' ').map(|name| header.iter().position(|it| *it == name).expect(name)),
        );
        rows.map(|row| Vec::from_iter(places.iter().map(|place| row[*place])).join(",")).collect()
    }
}

async fn play_to_the_end(people: &mut [Person]) {
    while people.iter().any(|person| person.page["departure"].is_null()) {
        for person in &mut *people {
            person.go_on().await;
        }
        pass(100).await;
    }
}
