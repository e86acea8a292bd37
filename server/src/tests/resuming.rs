//! Reloads, dropped connections, and one token on several sockets.

use quizhall_protocol::close;
use serde_json::json;

use super::harness::{Hall, SECOND, pass, pick, right, wrong};

#[tokio::test(start_paused = true)]
async fn a_reload_finds_the_run_in_each_phase() {
    let hall = Hall::open().await;
    let mut player = hall.player().await;
    let question = player.start().await;
    let token = player.leave();
    let (mut player, open) = hall.resume(&token, "question").await;
    assert_eq!(open, question);

    let mut result = player.answer(&question, wrong(&question)).await;
    drop(player);
    pass(60 * SECOND).await;
    let (mut player, showing) = hall.resume(&token, "result").await;
    assert_eq!(showing["asked"]["answers"], question["answers"]);
    result["asked"] = showing["asked"].clone();
    assert_eq!(showing, result);

    let last = player.next("question").await;
    player.lose(last).await;
    let (mut player, showing) = hall.resume(&player.leave(), "result").await;
    assert_eq!(pick(&showing, &["lives", "last"]), json!([0, true]));

    let over = player.next("gameOver").await;
    let (mut player, again) = hall.resume(&player.leave(), "gameOver").await;
    assert_eq!(again, over);

    player.ask(json!({"type": "sign", "playerName": "Ada"}), "signed").await;
    assert_eq!(hall.resume(&player.leave(), "gameOver").await.1["signed"], true);
}

#[tokio::test(start_paused = true)]
async fn a_phone_that_reloads_and_submits_twice_scores_once_and_plays_on() {
    let hall = Hall::open().await;
    let mut player = hall.player().await;
    let question = player.start().await;
    let answer = json!({"type": "answer", "question": question["id"], "choice": right(&question)});
    player.send(answer.clone()).await;
    let token = player.leave();
    pass(SECOND).await;

    let (mut player, _) = hall.resume(&token, "result").await;
    for _ in 0..2 {
        let result = player.ask(answer.clone(), "result").await;
        assert_eq!(pick(&result, &["correct", "score", "lives"]), json!([true, 1, 2]));
    }
    assert_eq!(pick(&player.next("question").await, &["number", "score"]), json!([2, 1]));
}

#[tokio::test(start_paused = true)]
async fn a_token_is_kept_before_any_run_and_a_made_up_one_is_replaced() {
    let hall = Hall::open().await;
    let token = hall.player().await.leave();
    let welcome = hall.connect().await.hello(Some(&token)).await;
    assert_eq!(pick(&welcome, &["token", "resumed"]), json!([token, false]));

    let (_player, over) = hall.scorer(0).await;
    for made_up in ["", "guest", &"0".repeat(40), over["id"].as_str().unwrap()] {
        let welcome = hall.connect().await.hello(Some(made_up)).await;
        assert_ne!(welcome["token"], made_up);
        assert_eq!(welcome["resumed"], false);
    }
}

#[tokio::test(start_paused = true)]
async fn the_newest_socket_wins_and_the_older_is_told_not_to_retry() {
    let hall = Hall::open().await;
    let mut older = hall.player().await;
    let question = older.start().await;
    let (mut newer, open) = hall.resume(&older.token, "question").await;
    assert_eq!(open, question);
    older.expect_close(4000).await;
    assert!(!close::should_retry(4000));
    assert_eq!(newer.answer(&question, right(&question)).await["score"], 1);
}

#[tokio::test(start_paused = true)]
async fn of_many_racing_sockets_one_is_left_and_it_has_the_run() {
    let hall = Hall::open().await;
    let mut first = hall.player().await;
    let opening = first.start().await;
    let question = first.earn(opening, 2).await;
    let hello = json!({"type": "hello", "protocol": 1, "resume": first.token});
    let answer = json!({"type": "answer", "question": question["id"], "choice": right(&question)});

    let mut racers = Vec::new();
    for _ in 0..12 {
        racers.push(hall.connect().await);
    }
    for racer in &mut racers {
        racer.send(hello.clone()).await;
        racer.send(answer.clone()).await;
    }
    // Some leave while the run is being handed along.
    racers.drain(3..6);
    first.expect_close(4000).await;

    let mut left = Vec::new();
    for mut racer in racers {
        let mut last = racer.expect("welcome").await;
        while let Some(message) = racer.receive_within(10).await {
            last = message;
        }
        match last["type"].as_str() {
            Some("closed") => assert_eq!(last["code"], 4000),
            _ => left.push(racer),
        }
    }
    assert_eq!(left.len(), 1);
    assert_eq!(pick(&left[0].next("question").await, &["score", "lives"]), json!([3, 2]));
}
