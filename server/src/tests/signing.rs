//! Putting a name on a score.

use serde_json::{Value, json};

use super::harness::{Hall, MINUTE, pass, pick};

fn sign(name: &str, id: &Value) -> Value {
    json!({"type": "sign", "playerName": name, "id": id})
}

async fn names(hall: &Hall) -> Value {
    hall.stored_scores().await.iter().map(|score| json!(score.name)).collect()
}

#[tokio::test(start_paused = true)]
async fn the_latest_run_is_signed_unless_an_id_names_another() {
    let hall = Hall::open().await;
    let (mut player, earlier) = hall.scorer(3).await;
    let latest = player.play(1).await;
    let signed = player.ask(sign("Ada", &Value::Null), "signed").await;
    assert_eq!(pick(&signed, &["id", "rank"]), json!([latest["id"], 2]));
    assert_eq!(names(&hall).await, json!([null, "Ada"]));

    let signed = player.ask(sign("Grace", &earlier["id"]), "signed").await;
    assert_eq!(pick(&signed, &["id", "rank"]), json!([earlier["id"], 1]));
    assert_eq!(names(&hall).await, json!(["Grace", "Ada"]));
}

#[tokio::test(start_paused = true)]
async fn only_ones_own_finished_run_can_be_signed() {
    let hall = Hall::open().await;
    let (_owner, theirs) = hall.scorer(2).await;
    let mut other = hall.player().await;
    other.start().await;
    for id in [&theirs["id"], &Value::Null, &json!("nonsense"), &json!("0".repeat(24))] {
        assert_eq!(other.refusal(sign("Mallory", id)).await, "notFound", "{id}");
        let request = json!({"token": other.token, "playerName": "Mallory", "id": id});
        assert_eq!(hall.http("POST /api/scores", "", &request.to_string()).await.0, 404);
    }
    assert_eq!(names(&hall).await, json!([null]));
}

#[tokio::test(start_paused = true)]
async fn a_run_can_be_signed_long_after_its_player_was_forgotten() {
    let hall = Hall::open().await;
    let token = hall.scorer(2).await.0.leave();
    pass(20 * MINUTE).await;
    let mut player = hall.connect().await;
    assert_eq!(player.hello(Some(&token)).await["resumed"], false);
    player.ask(sign("Ada", &Value::Null), "signed").await;
    assert_eq!(names(&hall).await, json!(["Ada"]));
}

#[tokio::test(start_paused = true)]
async fn a_bad_name_is_refused_with_its_cause_and_can_be_corrected() {
    let hall = Hall::open().await;
    let (mut player, over) = hall.scorer(1).await;
    for (name, code) in [
        ("   ", "nameEmpty"),
        (&"x".repeat(25), "nameTooLong"),
        ("A\u{200B}da", "nameInvisible"),
        ("Ada\u{202E}", "nameInvisible"),
        ("A\nda", "nameInvisible"),
        ("A\0da", "nameInvisible"),
        ("fuck you", "nameAbusive"),
    ] {
        assert_eq!(player.refusal(sign(name, &over["id"])).await, code, "{name:?}");
        assert_eq!(player.refusal(json!({"type": "start", "playerName": name})).await, code);
    }
    assert_eq!(names(&hall).await, json!([null]));

    for (typed, kept) in
        [("  Zoë  ", "Zoë"), ("李明", "李明"), ("مريم", "مريم"), ("<b>'\"", "<b>'\"")]
    {
        player.ask(sign(typed, &over["id"]), "signed").await;
        assert_eq!(hall.http("GET /api/scores", "", "").await.1["scores"][0]["playerName"], kept);
        assert_eq!(names(&hall).await, json!([kept]));
    }
}
