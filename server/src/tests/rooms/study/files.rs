use serde_json::{Value, json};

use super::play_to_the_end;
use crate::tests::harness::{ADMIN_KEY, Hall, SECOND, number, pass, rows};
use crate::tests::rooms::formats;
use crate::tests::rooms::kit::{Room, text};

const FOR_THE_HOST: [&str; 7] = [
    "study",
    "study.toml",
    "decisions.csv",
    "participants.csv",
    "participants",
    "payments.csv",
    "prolific.csv",
];

#[tokio::test(start_paused = true)]
async fn only_the_host_reads_the_files_and_only_those_for_paying_hold_ids() {
    let hall = Hall::open().await;
    let mut room = hall.study("groups = ['=1+1']").await;
    let (mut screen, _) = hall.screen(&room).await;
    let mut people = hall.playing(&mut room, 2, 0).await;
    play_to_the_end(&mut people).await;

    let quiz = hall.quiz(1).await;
    let mut with_ids = Vec::new();
    for name in FOR_THE_HOST.into_iter().chain(["results", "results.csv", "seats", "questions"]) {
        for stranger in ["", &people[0].phone.token, &quiz.token] {
            assert_eq!(
                hall.get(&format!("/api/rooms/{}/{name}", room.code), stranger).await.status,
                401
            );
        }
        with_ids.extend(hall.file(&room, name).await.contains("WORKER-").then_some(name));
    }
    assert_eq!(with_ids, ["participants", "payments.csv", "prolific.csv"]);
    assert!(!json!(screen.drain().await).to_string().contains("WORKER-"));
    for name in FOR_THE_HOST {
        let refusal =
            hall.get(&format!("/api/rooms/{}/{name}", quiz.code), &quiz.token).await.refusal();
        assert_eq!(refusal, "404 notFound: This room is not a study.");
    }
    assert_eq!(hall.columns(&room, "decisions.csv", "employer_group").await, ["'=1+1"; 2]);
    let found: Value =
        serde_json::from_str(&hall.file(&room, "participants?search=ker-1").await).unwrap();
    let fields = ["pseudonym", "place", "outcome", "connected"];
    assert_eq!(
        rows(&found["participants"], &fields),
        json!([["P002", "finished", "completed", true]])
    );
}

#[tokio::test(start_paused = true)]
async fn the_payment_files_agree_with_the_last_page_and_nobody_is_paid_twice() {
    let hall = Hall::open().await;
    let mut room = hall.study("pay.show_up_cents = 105").await;
    let mut people = hall.playing(&mut room, 2, 0).await;
    play_to_the_end(&mut people).await;
    hall.consenting(&room, hall.player().await, "LATE").await;
    pass(SECOND).await;
    room.act("end", json!({})).await;

    let mut shown = Vec::from_iter(people.iter().map(|it| number(&it.page["departure"]["cents"])));
    let ledger = hall.columns(&room, "payments.csv?through=2", "amount_cents").await;
    let mut cents = Vec::from_iter(ledger.iter().map(|cents| cents.parse::<u64>().unwrap()));
    let bonus =
        |row: usize| format!("{}.{:02}", (cents[row] - 105) / 100, (cents[row] - 105) % 100);
    let bonuses = format!("WORKER-0,{}\nWORKER-1,{}\nLATE,1.60\n", bonus(0), bonus(1));
    assert_eq!(hall.file(&room, "prolific.csv").await, bonuses);
    shown.sort_unstable();
    cents.sort_unstable();
    assert_eq!(shown, cents);

    let console = room.act("markPaid", json!({"through": 2})).await["console"]["study"].take();
    assert_eq!(console["unpaidCents"], 265);
    assert_eq!(hall.file(&room, "prolific.csv").await, "LATE,1.60\n");
    let ledger = hall.columns(&room, "payments.csv", "participant assignment outcome paid").await;
    assert_eq!(ledger[1..], ["WORKER-1,TASK-1,completed,true", "LATE,,surplus,false"]);
    assert_eq!(hall.columns(&room, "payments.csv", "amount").await[2], "2.65");
}

#[tokio::test(start_paused = true)]
async fn a_file_is_checked_and_the_one_in_force_gives_the_same_draws_again() {
    let hall = Hall::open().await;
    let default =
        String::from_utf8(hall.get("/api/studies/default.toml", "").await.body.to_vec()).unwrap();
    let check =
        async |file: &str, key| hall.fetch("POST /api/studies/check", key, file.into()).await;
    assert_eq!(check(&default, ADMIN_KEY).await.json()["quiz"][0]["answer"], "50 points");
    assert_eq!(check(&default, "").await.status, 401);
    let (bad, refusal) = (
        "[game]\nmax_rounds = 0",
        "400 malformed: Line 2: `game.max_rounds` must be from 2 to 40.",
    );
    assert_eq!(check(bad, ADMIN_KEY).await.refusal(), refusal);
    assert_eq!(
        hall.create(&json!({"mode": "study", "toml": bad}), ADMIN_KEY).await.refusal(),
        refusal
    );
    assert_eq!(hall.listings().await, json!([]));

    let dry_run = async |setup: Value| {
        let mut room = hall.room(setup).await;
        room.act("startSession", json!({"size": 8, "bots": 8})).await;
        room.act("startGame", json!({"session": 1})).await;
        pass(20 * SECOND).await;
        assert_eq!(
            hall.columns(&room, "decisions.csv", "employer_bot dry_run").await,
            ["true,true"; 16]
        );
        assert!(hall.columns(&room, "payments.csv", "amount").await.is_empty());
        (hall.file(&room, "study.toml").await, hall.file(&room, "decisions.csv").await)
    };
    let first = dry_run(json!({"mode": "study"})).await;
    assert_eq!(dry_run(json!({"mode": "study", "toml": first.0})).await, first);
    assert_ne!(dry_run(json!({"mode": "study"})).await.1, first.1);
}

#[tokio::test(start_paused = true)]
async fn only_a_site_that_the_file_names_may_frame_the_mturk_page_and_previews_take_no_seat() {
    let hall = Hall::open().await;
    let closed = hall.study("").await;
    assert_eq!(hall.get(&format!("/api/rooms/{}/mturk", closed.code), "").await.status, 404);
    let room = hall.study("finish.mturk_sites = ['https://turk.example']").await;
    let route = format!(
        "/api/rooms/{}/mturk?assignmentId=3A&turkSubmitTo=https://other.example",
        room.code
    );
    let page = hall.get(&route, "").await;
    let policy = page.headers["content-security-policy"].to_str().unwrap();
    assert!(
        policy.ends_with("form-action https://turk.example; frame-ancestors https://turk.example")
    );
    assert!(!String::from_utf8_lossy(&page.body).contains("other.example"));
    let preview = hall.get(&format!("/api/rooms/{}/preview", room.code), "").await.json();
    assert_eq!((&preview["place"], &preview["prompt"]), (&json!("preview"), &Value::Null));
    assert_eq!(rows(&hall.listings().await, &["players"]), json!([[0], [0]]));
}

/// The fixture has a snapshot from mid-game, and after it every kind of event.
#[tokio::test(start_paused = true)]
async fn a_study_of_format_1_opens_with_its_decisions_and_payments() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../tests/fixtures/study-1.json");
    let fixture: Value = serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap();
    let (hall, _) = formats::open(&fixture, usize::MAX).await;
    let [id, code] = ["id", "code"].map(|field| text(&fixture["listing"]["data"][field]));
    let room = Room { id, code, token: ADMIN_KEY.into(), host: hall.player().await };
    for name in ["decisions.csv", "payments.csv"] {
        let expected = Vec::from_iter(fixture[name].as_array().unwrap().iter().map(text));
        assert!(expected.len() > 4);
        assert_eq!(hall.columns(&room, name, &expected[0].replace(',', " ")).await, expected[1..]);
    }
}
