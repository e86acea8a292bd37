//! Nothing that is left idle stays for ever.

use futures_util::SinkExt;
use quizhall_protocol::close;
use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt};
use tokio_tungstenite::tungstenite::Message;

use super::harness::{Hall, MINUTE, SECOND, pass, right};

/// Limits are checked with each of the server's pings, which are five seconds apart.
fn assert_about(elapsed: u64, limit: u64) {
    assert!((limit..=limit + 5 * SECOND).contains(&elapsed), "{elapsed} ms, not {limit}");
}

/// A player who has earned points and then left with a result showing.
async fn absentee(hall: &Hall, points: u32) -> String {
    let mut player = hall.player().await;
    let first = player.start().await;
    let last = player.earn(first, points - 1).await;
    player.answer(&last, right(&last)).await;
    player.leave()
}

#[tokio::test(start_paused = true)]
async fn a_socket_that_says_no_hello_is_closed() {
    let hall = Hall::open().await;
    let began = hall.now();
    hall.connect().await.expect_close(close::SILENT).await;
    assert_about(hall.now() - began, 10 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_is_closed_despite_pings_and_a_spectator_is_not() {
    let hall = Hall::open().await;
    let began = hall.now();
    let (mut player, mut spectator) = (hall.player().await, hall.connect().await);
    spectator.ask(json!({"type": "watch"}), "leaderboard").await;
    pass(14 * MINUTE).await;
    player.ask(json!({"type": "ping"}), "pong").await;
    player.expect_close(close::IDLE).await;
    assert_about(hall.now() - began, 15 * MINUTE);
    spectator.expect_nothing_for(5 * MINUTE).await;
}

#[tokio::test(start_paused = true)]
async fn an_idle_player_is_closed_also_if_every_ping_leaves_with_a_reply() {
    let hall = Hall::open().await;
    let began = hall.now();
    let mut player = hall.player().await;
    let last = loop {
        player.ask(json!({"type": "ping"}), "pong").await;
        match player.receive_within(SECOND).await {
            Some(last) => break last,
            None => assert!(hall.now() - began < 16 * MINUTE),
        }
    };
    assert_eq!(last["code"], close::IDLE, "{last}");
    assert_about(hall.now() - began, 15 * MINUTE);
}

#[tokio::test(start_paused = true)]
async fn a_socket_whose_packets_have_stopped_is_closed_and_its_run_kept() {
    let hall = Hall::open().await;
    let token = absentee(&hall, 1).await;
    let mut wire = hall.wire().await;
    let hello = json!({"type": "hello", "protocol": 1, "resume": token});
    wire.send(Message::text(hello.to_string())).await.unwrap();
    pass(44 * SECOND).await;
    assert_eq!(hall.connections(), 1);
    pass(8 * SECOND).await;
    assert_eq!(hall.connections(), 0);
    assert_eq!(hall.resume(&token, "result").await.1["score"], 1);
}

#[tokio::test(start_paused = true)]
async fn a_parked_run_ends_after_fifteen_minutes_and_keeps_its_points() {
    let hall = Hall::open().await;
    let (returning, gone) = (absentee(&hall, 1).await, absentee(&hall, 3).await);
    hall.player().await.start().await;
    pass(15 * MINUTE - 2 * SECOND).await;
    assert_eq!(hall.stored_scores().await, []);
    let _back = hall.resume(&returning, "result").await;

    pass(4 * SECOND).await;
    let points: Vec<_> = hall.stored_scores().await.iter().map(|score| score.points).collect();
    assert_eq!(points, [3], "a run left without a point is not a score");
    let mut late = hall.connect().await;
    assert_eq!(late.hello(Some(&gone)).await["resumed"], false);
    late.ask(json!({"type": "sign", "playerName": "Ada"}), "signed").await;
}

#[tokio::test(start_paused = true)]
async fn with_too_many_parked_those_away_longest_are_retired() {
    let hall = Hall::open().await;
    let mut present = hall.player().await;
    let question = present.start().await;
    let mut tokens = Vec::new();
    for points in 1..=5 {
        tokens.push(absentee(&hall, points).await);
        pass(10).await;
    }
    hall.app.sessions.players.sweep(&hall.app.arcade, hall.now(), 3);
    pass(SECOND).await;

    let points: Vec<_> = hall.stored_scores().await.iter().map(|score| score.points).collect();
    assert_eq!(points, [2, 1]);
    for (token, kept) in tokens.iter().zip([false, false, true, true, true]) {
        assert_eq!(hall.connect().await.hello(Some(token)).await["resumed"], kept);
    }
    present.earn(question, 1).await;
}

#[tokio::test(start_paused = true)]
async fn slow_http_clients_are_cut_off() {
    let hall = Hall::open().await;
    for (sent, limit, reply) in [
        ("", 10, ""),
        ("GET /healthz HTTP/1.1\r\nhost: h", 10, ""),
        ("GET /healthz HTTP/1.1\r\nhost: hall\r\n\r\n", 10, "HTTP/1.1 200"),
        (
            "POST /api/scores HTTP/1.1\r\nhost: hall\r\ncontent-length: 9\r\n\r\n{",
            50,
            "HTTP/1.1 408",
        ),
    ] {
        let (began, mut stream, mut received) = (hall.now(), hall.dial(), String::new());
        stream.write_all(sent.as_bytes()).await.unwrap();
        stream.read_to_string(&mut received).await.unwrap();
        assert!(received.starts_with(reply), "{sent:?} brought {received:?}");
        assert_about(hall.now() - began, limit * SECOND);
    }
}

#[tokio::test(start_paused = true)]
async fn headers_that_trickle_in_and_replies_that_are_never_read_hold_no_place() {
    let hall = Hall::open().await;
    let (mut trickling, mut not_reading) = (hall.dial(), hall.dial());
    let request = "GET /api/openapi.json HTTP/1.1\r\nhost: hall\r\n\r\n";
    not_reading.write_all(request.repeat(20).as_bytes()).await.unwrap();
    for byte in request.bytes().take(12) {
        let _ = trickling.write_all(&[byte]).await;
        pass(SECOND).await;
    }
    assert!(trickling.write_all(b" ").await.is_err());
    pass(2 * MINUTE).await;
    assert_eq!(hall.connections(), 0);
}
