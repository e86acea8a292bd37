//! The deadline, and the refund of a slow connection's round trip.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use quizhall_protocol::Millis;
use serde_json::json;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::Message;

use super::harness::{Hall, SECOND, number, pass, pick, right};

#[tokio::test(start_paused = true)]
async fn timeouts_come_unasked_and_cost_a_life_each() {
    let hall = Hall::open().await;
    let mut player = hall.player().await;
    let mut question = player.start().await;
    for (lives, then) in [(1, "question"), (0, "gameOver")] {
        let result = player.expect("result").await;
        assert_eq!(hall.now(), number(&question["deadline"]) + 1);
        let verdict = pick(&result, &["correct", "timedOut", "correctAnswer", "score", "lives"]);
        assert_eq!(verdict, json!([false, true, right(&question), 0, lives]));
        assert_eq!(player.answer(&question, right(&question)).await, result, "a late answer");
        question = player.next(then).await;
    }
}

/// Checks that an answer counts if it arrives `refund` after the deadline, and no later.
async fn assert_refund(round_trip: Millis, refund: Millis) {
    let hall = Hall::open().await;
    let mut player = hall.connect_with_round_trip(round_trip).await;
    player.hello(None).await;
    let mut question = player.start().await;
    for (late_by, timed_out) in [(refund, false), (refund + 1, true)] {
        let arrival = number(&question["deadline"]) + late_by;
        hall.wait_until(arrival - round_trip).await;
        let result = player.answer(&question, right(&question)).await;
        assert_eq!(hall.now(), arrival);
        assert_eq!(pick(&result, &["timedOut", "correct"]), json!([timed_out, !timed_out]));
        player.send(json!({"type": "next"})).await;
        question = player.skip_to("question").await;
    }
    player.expect("result").await;
    assert_eq!(hall.now(), number(&question["deadline"]) + refund + 1, "the unasked timeout");
}

#[tokio::test(start_paused = true)]
async fn a_quick_connection_gets_nothing_back() {
    assert_refund(0, 0).await;
}

#[tokio::test(start_paused = true)]
async fn a_round_trip_of_200_ms_is_refunded_whole() {
    assert_refund(200, 200).await;
}

#[tokio::test(start_paused = true)]
async fn a_round_trip_of_two_seconds_gets_only_the_cap() {
    assert_refund(2 * SECOND, 300).await;
}

#[tokio::test(start_paused = true)]
async fn pongs_that_answer_no_ping_earn_no_refund() {
    let hall = Hall::open().await;
    let mut wire = hall.wire().await;
    for message in [json!({"type": "hello", "protocol": 1}), json!({"type": "start"})] {
        wire.send(Message::text(message.to_string())).await.unwrap();
    }
    let started = hall.now();
    for _ in 0..39 {
        pass(250).await;
        wire.send(Message::Pong(vec![0; 8].into())).await.unwrap();
    }
    hall.wait_until(started + 10 * SECOND + 2).await;
    while !wire.next().await.unwrap().unwrap().to_string().contains(r#""timedOut":true"#) {}
    assert_eq!(hall.now(), started + 10 * SECOND + 2);
}

#[tokio::test(start_paused = true)]
async fn a_ping_that_is_nearly_due_leaves_with_a_reply() {
    let hall = Hall::open().await;
    let (mut wire, began) = (hall.wire().await, hall.now());
    wire.send(Message::text(r#"{"type":"hello","protocol":1}"#)).await.unwrap();
    let mut pings = Vec::new();
    for until in [5_000, 7_000, 20_000] {
        let time_left = || Duration::from_millis(began + until - hall.now());
        while let Ok(frame) = timeout(time_left(), wire.next()).await {
            pings.extend(frame.unwrap().unwrap().is_ping().then(|| hall.now() - began));
        }
        wire.send(Message::text(r#"{"type":"ping"}"#)).await.unwrap();
    }
    assert_eq!(pings, [0, 1_000, 2_000, 3_000, 7_000, 13_000, 18_000]);
}

#[tokio::test(start_paused = true)]
async fn disconnecting_does_not_stop_the_clock() {
    let hall = Hall::open().await;
    let mut player = hall.player().await;
    let question = player.start().await;
    let token = player.leave();
    pass(6 * SECOND).await;
    let (player, again) = hall.resume(&token, "question").await;
    assert_eq!(again, question);

    drop(player);
    hall.wait_until(number(&question["deadline"]) + 1).await;
    let (mut player, result) = hall.resume(&token, "result").await;
    assert_eq!(pick(&result, &["timedOut", "lives"]), json!([true, 1]));
    assert_eq!(player.answer(&question, right(&question)).await["score"], 0);
}

#[tokio::test(start_paused = true)]
async fn a_last_life_lost_while_away_ends_the_run_and_stores_it() {
    let hall = Hall::open().await;
    let mut player = hall.player().await;
    let first = player.start().await;
    player.earn(first, 2).await;
    player.expect("result").await;
    player.next("question").await;
    drop(player);
    pass(12 * SECOND).await;
    assert_eq!(hall.stored_scores().await[0].points, 2);
}
