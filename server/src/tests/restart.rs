//! A graceful restart, during which clocks stand still.

use quizhall_protocol::close;
use serde_json::{Value, json};

use super::harness::{Client, Condition, Hall, MINUTE, SECOND, number, pass, pick, right};
use crate::store::Store;

/// A player with two points whose open question has six seconds left.
async fn mid_question(hall: &Hall) -> (Client, Value) {
    let mut player = hall.player().await;
    let first = player.start().await;
    let question = player.earn(first, 2).await;
    pass(4 * SECOND).await;
    (player, question)
}

async fn time_left(hall: &Hall, token: &str) -> u64 {
    number(&hall.resume(token, "question").await.1["deadline"]) - hall.now()
}

#[tokio::test(start_paused = true)]
async fn a_run_resumes_with_the_time_that_it_had_left() {
    let hall = Hall::open().await;
    let (mut spectator, mut silent) = (hall.connect().await, hall.connect().await);
    spectator.ask(json!({"type": "watch", "board": "loadtest"}), "leaderboard").await;
    let (mut player, question) = mid_question(&hall).await;
    let hall = hall.restart(60 * MINUTE).await;
    for client in [&mut player, &mut spectator, &mut silent] {
        client.expect_close(close::RESTARTING).await;
    }
    assert_eq!(hall.store.parked().await.unwrap(), []);

    pass(20 * SECOND).await;
    let (mut player, resumed) = hall.resume(&player.token, "question").await;
    assert_eq!(resumed["deadline"], hall.now() + 6 * SECOND);
    let same = ["id", "text", "answers", "score", "lives"];
    assert_eq!(pick(&resumed, &same), pick(&question, &same));
    assert_eq!(player.answer(&question, right(&question)).await["score"], 3);
}

#[tokio::test(start_paused = true)]
async fn the_clock_waits_thirty_seconds_for_its_player_and_only_once() {
    let hall = Hall::open().await;
    let ((prompt, _), (late, _), (absent, _)) =
        tokio::join!(mid_question(&hall), mid_question(&hall), mid_question(&hall));
    let hall = hall.restart(SECOND).await;
    assert_eq!(time_left(&hall, &prompt.token).await, 6 * SECOND);
    pass(2 * SECOND).await;
    assert_eq!(time_left(&hall, &prompt.token).await, 4 * SECOND);
    pass(31 * SECOND).await;
    assert_eq!(time_left(&hall, &late.token).await, 3 * SECOND);
    pass(4 * SECOND).await;
    assert_eq!(hall.resume(&absent.token, "result").await.1["timedOut"], true);
}

#[tokio::test(start_paused = true)]
async fn a_player_who_was_away_through_two_restarts_loses_no_time_to_them() {
    let hall = Hall::open().await;
    let token = mid_question(&hall).await.0.leave();
    pass(SECOND).await;
    let hall = hall.restart(MINUTE).await;
    pass(20 * SECOND).await;
    let hall = hall.restart(MINUTE).await;
    assert_eq!(time_left(&hall, &token).await, 5 * SECOND);
}

#[tokio::test(start_paused = true)]
async fn a_result_and_a_finished_run_are_there_too_and_nothing_is_stored_twice() {
    let hall = Hall::open().await;
    let (finished, over) = hall.scorer(1).await;
    let (mut reading, question) = mid_question(&hall).await;
    reading.answer(&question, right(&question)).await;
    let hall = hall.restart(MINUTE).await;
    assert_eq!(hall.resume(&finished.token, "gameOver").await.1, over);
    let (mut reading, result) = hall.resume(&reading.token, "result").await;
    assert_eq!(result["score"], 3);
    assert_eq!(reading.next("question").await["deadline"], hall.now() + 10 * SECOND);
    assert_eq!(hall.stored_scores().await.len(), 1);
}

#[tokio::test(start_paused = true)]
async fn with_the_store_down_runs_and_scores_cross_in_the_data_folder() {
    for condition in [Condition::Down, Condition::LosingReplies, Condition::Stalled] {
        let hall = Hall::open().await;
        hall.store.set(condition);
        let mut unsaved = hall.player().await;
        let over = unsaved.play(1).await;
        let (playing, _) = mid_question(&hall).await;

        let hall = hall.restart(MINUTE).await;
        assert_eq!(time_left(&hall, &playing.token).await, 6 * SECOND, "{condition:?}");
        let (_, now) = hall.resume(&unsaved.token, "gameOver").await;
        assert_eq!(pick(&now, &["id", "saved", "runs"]), json!([over["id"], true, 1]));
    }
}

#[tokio::test(start_paused = true)]
async fn saved_is_still_sent_for_earlier_runs() {
    let hall = Hall::open().await;
    hall.store.set(Condition::Down);
    let mut player = hall.player().await;
    let runs = [(player.play(2).await, 1), (player.play(1).await, 2)];
    player.start().await;
    let hall = hall.restart(MINUTE).await;
    let (mut player, _) = hall.resume(&player.token, "question").await;
    for (over, rank) in runs {
        assert_eq!(pick(&player.expect("saved").await, &["id", "rank"]), json!([over["id"], rank]));
    }
}
