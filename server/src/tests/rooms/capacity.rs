//! A full server refuses newcomers, and lets in those who return to a game.

use quizhall_protocol::close;
use serde_json::json;

use super::kit::RIGHT;
use crate::tests::harness::{ADMIN_KEY, Client, Hall, SECOND, pass};

async fn expect_full(client: &mut Client) {
    let error = client.expect("error").await;
    assert_eq!(error["code"], "unavailable");
    assert!(error["message"].as_str().unwrap().contains("full"), "{error}");
    client.expect_close(close::FULL).await;
}

#[tokio::test(start_paused = true)]
async fn newcomers_are_told_whatever_they_ask_for_until_a_place_is_free() {
    let hall = Hall::open().await.with_places(2);
    let room = hall.quiz(1).await;
    let phone = hall.phone(&room, "Ada").await;
    let join = json!({"type": "join", "room": room.code, "name": "Eve"});
    for request in [
        json!({"type": "start"}),
        json!({"type": "watch"}),
        json!({"type": "leave"}),
        json!({"type": "host", "room": room.code, "hostToken": "a guess"}),
        join.clone(),
    ] {
        let mut newcomer = hall.player().await;
        newcomer.send(request).await;
        expect_full(&mut newcomer).await;
    }
    let began = hall.now();
    expect_full(&mut hall.player().await).await;
    assert!(hall.now() - began <= 15 * SECOND, "a silent one holds no spare connection for long");
    assert_eq!(hall.scores(&room, &["name"]).await, json!([["Ada"]]));

    let mut waiting = hall.player().await;
    drop(phone);
    pass(SECOND).await;
    waiting.ask(join, "joined").await;
}

#[tokio::test(start_paused = true)]
async fn players_host_and_screen_return_although_newcomers_took_their_places() {
    let hall = Hall::open().await.with_places(3);
    let mut room = hall.quiz(1).await;
    let seated = hall.phone(&room, "Ada").await.leave();
    let mut runner = hall.player().await;
    let open = runner.start().await;
    let question = room.first_question().await;
    let runner = runner.leave();
    pass(SECOND).await;
    let _newcomers = [hall.player().await, hall.player().await];

    let (mut runner, _) = hall.resume(&runner, "question").await;
    let (mut phone, _) = hall.rejoin(&room, &seated).await;
    let (mut screen, _) = hall.screen(&room).await;
    room.host = hall.host(&room.code, &room.token).await.0;
    let open = runner.earn(open, 1).await;
    runner.lose(open).await;
    pass(15 * SECOND).await;
    phone.pick(&question, RIGHT).await;
    assert_eq!(screen.skip_to("reveal").await["right"], 1);
    runner.start().await;

    let mut late = hall.player().await;
    late.send(json!({"type": "start"})).await;
    expect_full(&mut late).await;
    for path in ["/", "/healthz", "/readyz", "/metrics"] {
        assert_eq!(hall.get(path, ADMIN_KEY).await.status, 200, "{path}");
    }
}
