//! Many connections from one address.

use std::collections::HashSet;

use futures_util::future::join_all;
use serde_json::json;

use crate::support::{Facts, Server, Store};

#[tokio::test]
async fn three_hundred_players_behind_one_address_all_play_and_sign() {
    // Every limit has its default; the clock is not under test.
    let server = Server::unhurried(Store::Sqlite).await;
    let facts = Facts::built_in(&server).await;
    let mut players = join_all((0..300).map(|_| server.player())).await;
    let runs = players.iter_mut().zip(0..).map(async |(player, seat)| {
        assert_eq!(server.get("/").await.status, 200);
        let saved = player.score(facts, seat % 3).await;
        let request = json!({"token": player.token, "playerName": format!("Seat {}", seat % 7)});
        let signed = server.request("POST", "/api/scores", &[], &request.to_string()).await;
        assert_eq!(signed.json()["id"], saved["id"], "{signed:?}");
        saved["id"].to_string()
    });
    assert_eq!(HashSet::<String>::from_iter(join_all(runs).await).len(), 300);

    let last = server.player().await.score(facts, 1).await;
    assert_eq!([&last["rank"], &last["runs"]], [101, 301]);
}
