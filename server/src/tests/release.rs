//! What the first release stored opens whole, from its database and from its backup.
//!
//! The released binary wrote all of `tests/fixtures/release-1`, and `replies.json` holds what it
//! answered. A fixture never changes; a new release adds a folder.

use std::fs::File;
use std::path::PathBuf;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use flate2::read::GzDecoder;
use futures_util::future::join_all;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::harness::{ADMIN_KEY, Client, Hall, number, pick, right, rows};
use super::rooms::formats::{assert_holds, read_fixture};
use super::rooms::kit::{control, text};
use crate::backup::{self, Checked};
use crate::data_folder::DataFolder;
use crate::store::Sqlite;
use crate::store::archive::Archive;
use crate::store::tests::rigs::DynamoRig;

fn fixture(name: &str) -> File {
    let folder = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../tests/fixtures/release-1");
    File::open(folder.join(name)).unwrap()
}

#[tokio::test(start_paused = true)]
async fn its_database_opens_whole_and_its_games_go_on() {
    let folder = TempDir::new().unwrap();
    let mut database = File::create(DataFolder::at(folder.path()).database()).unwrap();
    std::io::copy(&mut GzDecoder::new(fixture("quizhall.sqlite.gz")), &mut database).unwrap();
    let hall = Hall::open_in(folder).await;
    check(&hall).await;
    // What was played since must follow the release's journals on the next start too.
    let hall = hall.restart(0).await;
    let replies = read_fixture("release-1/replies.json");
    assert_replies(&hall, &replies["rooms"]["finished quiz"]).await;
    let results = get(&hall, &replies["rooms"]["running board"], "results").await;
    assert_eq!(rows(&results["players"], &["name", "score"]), json!([["Ann", 400], ["Bob", 0]]));
}

#[tokio::test(start_paused = true)]
async fn its_backup_restores_into_sqlite() {
    let folder = TempDir::new().unwrap();
    let store = Sqlite::open(&DataFolder::at(folder.path()).database()).unwrap();
    check(&restored(store).await).await;
}

#[tokio::test]
async fn its_backup_restores_into_dynamodb() {
    let rig = DynamoRig::start().await;
    check(&restored(rig.store().await).await).await;
}

async fn restored(store: impl Archive + 'static) -> Hall {
    backup::restore(&mut Checked::new(fixture("backup.jsonl.gz")).unwrap(), &store).await.unwrap();
    Hall::open_on(store).await
}

async fn check(hall: &Hall) {
    let replies = read_fixture("release-1/replies.json");
    resume_runs(hall, &replies).await;
    let rooms = &replies["rooms"];
    let fields = ["id", "code", "mode", "title", "ended"];
    let sorted = |listings: &Value| {
        let mut listings = rows(listings, &fields).as_array().unwrap().clone();
        listings.sort_by_key(Value::to_string);
        listings
    };
    assert_eq!(sorted(&hall.listings().await), sorted(&replies["listings"]));
    let past = hall.get("/api/rooms?search=again", ADMIN_KEY).await.json()["rooms"].take();
    assert_eq!(rows(&past, &["game", "winners"]), json!([[2, null], [1, ["Foxes"]]]));
    let door =
        hall.get(&format!("/api/rooms/{}", text(&rooms["finished board"]["code"])), "").await;
    assert_eq!(door.json()["title"], "finished board");
    join_all(rooms.as_object().unwrap().values().map(|room| assert_replies(hall, room))).await;
    assert_pack(hall, &replies["pack"]).await;
    tokio::join!(
        finish_quiz(hall, &rooms["running quiz"]),
        play_second_game(hall, &rooms["quiz played again"]),
        play_clue(hall, &rooms["running board"]),
        enter_score(hall, &rooms["running scoreboard"]),
        finish_study(hall, &rooms["running study"]),
    );
    assert_replies(hall, &rooms["past quiz"]).await;
    erase_in_past_game(hall, &rooms["past quiz"], &rooms["quiz played again"]).await;
}

async fn erase_in_past_game(hall: &Hall, past: &Value, room: &Value) {
    let (mut ann, _) = seat(hall, room, "Ann").await;
    let (mut host, _) = hall.host(&text(&past["id"]), &text(&past["hostToken"])).await;
    host.send(control("erase", json!({"seats": [0]}))).await;
    ann.skip_to("left").await;
    assert!(!get(hall, room, "results").await.to_string().contains("Ann"));
}

/// A reply in JSON, or else its text.
async fn get(hall: &Hall, room: &Value, route: &str) -> Value {
    let path = format!("/api/rooms/{}/{route}", text(&room["id"]));
    let reply = hall.get(&path, &text(&room["hostToken"])).await;
    assert_eq!(reply.status, 200, "{path}: {:?}", reply.body);
    let as_text = |_| std::str::from_utf8(&reply.body).unwrap().into();
    serde_json::from_slice(&reply.body).unwrap_or_else(as_text)
}

/// Each row by the names of its columns, to which later releases may add. No cell is quoted.
fn records(csv: &Value) -> Value {
    let csv = text(csv);
    let mut lines = csv.trim_start_matches('\u{feff}').lines().map(|line| line.split(','));
    let header = lines.next().unwrap();
    lines.map(|cells| Value::from_iter(header.clone().zip(cells))).collect()
}

async fn assert_replies(hall: &Hall, room: &Value) {
    for (route, expected) in room["replies"].as_object().unwrap() {
        let (found, what) = (get(hall, room, route).await, format!("{} {route}", room["id"]));
        match route.as_str() {
            // The release rounded 7.5 + 2 to 10.
            "results" if room["mode"] == "scoreboard" => {
                let places = |results: &Value| rows(&results["players"], &["name", "rank"]);
                assert_eq!(places(&found), places(expected), "{what}");
                let owls = json!(["Owls", 9.5]);
                assert!(
                    rows(&found["players"], &["name", "score"]).as_array().unwrap().contains(&owls)
                );
            }
            // A team's latest gain may differ by a point, as each round is now rounded by itself.
            "results" => {
                let mut expected = expected.clone();
                let teams = expected["teams"].as_array_mut().unwrap().iter_mut();
                for (team, now) in teams.zip(found["teams"].as_array().unwrap()) {
                    let gained = team.as_object_mut().unwrap().remove("gained").unwrap();
                    assert!(
                        gained.as_i64().unwrap().abs_diff(now["gained"].as_i64().unwrap()) <= 1
                    );
                }
                assert_holds(&found, &expected, &what);
            }
            // None of these ids is Prolific's, so all who are unpaid are now listed apart.
            "prolific.csv" => {
                assert_eq!(found, "", "{what}");
                let mut unpaid = records(&room["replies"]["payments.csv"]);
                unpaid.as_array_mut().unwrap().retain(|row| row["paid"] == "false");
                let apart = records(&get(hall, room, "other-payments.csv").await);
                let fields = ["participant", "amount"];
                assert_eq!(rows(&apart, &fields), rows(&unpaid, &fields), "{what}");
            }
            _ if expected.is_string() => assert_holds(&records(&found), &records(expected), &what),
            _ => assert_holds(&found, expected, &what),
        }
    }
}

async fn assert_pack(hall: &Hall, pack: &Value) {
    let (path, token) = (format!("/api/packs/{}", text(&pack["id"])), text(&pack["token"]));
    let found = hall.get(&path, &token).await.json();
    assert_holds(&found, &pack["reply"], "pack");
    let export = hall.get(&format!("{path}/export.json"), &token).await.json();
    assert_holds(&export["rounds"], &pack["export"]["rounds"], "export");
    let url = text(&found["pack"]["rounds"][0]["questions"][0]["picture"]);
    assert_is_first_picture(hall, &url).await;
}

async fn assert_is_first_picture(hall: &Hall, url: &str) {
    let pack = &read_fixture("release-1/replies.json")["pack"]["export"];
    let picture = STANDARD.encode(hall.get(&format!("/{url}"), "").await.body);
    let expected = &pack["rounds"][0]["questions"][0]["picture"];
    assert_eq!(format!("data:image/png;base64,{picture}"), *expected);
}

async fn resume_runs(hall: &Hall, replies: &Value) {
    let board = &replies["leaderboard"];
    let scores = hall.get(&format!("/api/scores?board={}", text(&board["board"])), "").await;
    assert_holds(&scores.json(), &board["reply"], "leaderboard");
    for run in replies["runs"].as_array().unwrap() {
        let (mut player, question) = hall.resume(&text(&run["token"]), "question").await;
        let fields = ["id", "text", "answers", "picture", "number", "score", "lives"];
        assert_eq!(pick(&question, &fields), pick(&run["question"], &fields));
        let choice = if question["kind"].is_null() { 0 } else { right(&question) };
        assert_eq!(player.answer(&question, choice).await["score"], number(&question["score"]) + 1);
    }
}

async fn host(hall: &Hall, room: &Value) -> Client {
    hall.host(&text(&room["code"]), &text(&room["hostToken"])).await.0
}

/// The socket of someone who had a seat, and their first view.
async fn seat(hall: &Hall, room: &Value, name: &str) -> (Client, Value) {
    let mut phone = hall.connect().await;
    phone.hello(room["tokens"][name].as_str()).await;
    let view = phone.join(json!({"room": room["id"]})).await;
    (phone, view)
}

async fn answer(phone: &mut Client, question: &Value, mut given: Value) {
    (given["type"], given["question"]) = ("answer".into(), question.clone());
    phone.submit(given).await;
}

/// It was paused in the number question, whose answer is 9 and to which Ann had said 8.
async fn finish_quiz(hall: &Hall, room: &Value) {
    let mut host = host(hall, room).await;
    let ((mut bob, question), (mut cy, _)) =
        (seat(hall, room, "Bob").await, seat(hall, room, "Cy").await);
    assert_eq!(pick(&question, &["format", "paused"]), json!(["number", true]));
    host.send(control("resume", json!({}))).await;
    answer(&mut bob, &question["id"], json!({"number": 20})).await;
    answer(&mut cy, &question["id"], json!({"number": 12})).await;
    host.send(control("end", json!({}))).await;
    host.skip_to("podium").await;
    // The nearest guess won in the release, and so it does in a game that the release drew.
    let players = get(hall, room, "results").await["players"].take();
    let expected = json!([["Cy", 2], ["Ann", 2], ["Bob", 0]]);
    assert_eq!(rows(&players, &["name", "right"]), expected);
    assert_eq!(players[0]["score"], room["replies"]["results"]["players"][0]["score"]);
    assert_eq!(players[1]["rounds"][0], room["replies"]["results"]["players"][1]["rounds"][0]);
}

async fn play_second_game(hall: &Hall, room: &Value) {
    let (mut host, (mut late, _)) = (host(hall, room).await, seat(hall, room, "Late").await);
    host.send(control("next", json!({}))).await;
    let question = late.skip_to("question").await;
    assert_is_first_picture(hall, &text(&question["picture"])).await;
    answer(&mut late, &question["id"], json!({"choice": 2})).await;
    host.send(control("end", json!({}))).await;
    assert_eq!(host.skip_to("podium").await["top"][0]["name"], "Bats");
}

async fn play_clue(hall: &Hall, room: &Value) {
    let mut host = host(hall, room).await;
    let ((mut ann, _), (mut bob, _)) =
        (seat(hall, room, "Ann").await, seat(hall, room, "Bob").await);
    host.send(control("pick", json!({"clue": 2}))).await;
    let clue = ann.skip_to("question").await;
    answer(&mut ann, &clue["id"], json!({"text": "iron"})).await;
    answer(&mut bob, &clue["id"], json!({"text": "tin"})).await;
    host.skip_to("reveal").await;
    let results = get(hall, room, "results").await;
    assert_eq!(rows(&results["players"], &["name", "score"]), json!([["Ann", 400], ["Bob", 0]]));
}

async fn enter_score(hall: &Hall, room: &Value) {
    let change = json!({"change": "score", "team": 12, "round": 2, "now": 0.5});
    let edit = json!({"id": "second", "changes": [change]}).to_string();
    let request = format!("POST /api/rooms/{}/sheet/edits", text(&room["id"]));
    hall.fetch(&request, &text(&room["hostToken"]), edit).await.json();
    let table = records(&get(hall, room, "scores.csv").await);
    assert_eq!(rows(&table, &["Team", "Total"]), json!([["Foxes", "10.25"], ["Owls", "9.5"]]));
}

/// Three were in the ledger, two of them paid. W4 and W5 were in their first round; W6 waited.
async fn finish_study(hall: &Hall, room: &Value) {
    let mut host = host(hall, room).await;
    host.send(control("resume", json!({}))).await;
    host.view_where(|view| view["paused"] == false).await;
    let play = async |name| {
        let (mut phone, mut view) = seat(hall, room, name).await;
        let mut answered = Value::Null;
        while view["you"]["study"]["departure"].is_null() {
            let question = view["you"]["study"]["prompt"]["question"].take();
            if !question.is_null() && question != answered {
                phone.send(json!({"type": "answer", "question": question, "choice": 0})).await;
                answered = question;
            }
            view = phone.receive().await;
            assert_ne!(view["type"], "error", "{view}");
        }
    };
    tokio::join!(play("W4"), play("W5"));
    let ledger = records(&get(hall, room, "payments.csv").await);
    let (before, since) = ledger.as_array().unwrap().split_at(3);
    assert_holds(&before.into(), &records(&room["replies"]["payments.csv"]), "ledger");
    let expected = json!([["completed", "false"], ["completed", "false"]]);
    assert_eq!(rows(&since.into(), &["outcome", "paid"]), expected);
}
