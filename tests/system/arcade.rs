//! Scores that last.

use crate::support::{Client, Facts, Server, Store, on_both_stores};

on_both_stores!(an_acknowledged_score_survives_a_kill);

async fn an_acknowledged_score_survives_a_kill(store: Store) {
    let mut server = Server::start(store).await;
    assert!(server.output().contains(&server.url()));
    let facts = Facts::built_in(&server).await;
    let mut player: Client = server.player().await;
    let saved = player.score(facts, 3).await;
    server.kill().await;
    server.restart().await;
    let path = format!("/api/scores/{}", saved["id"].as_str().unwrap());
    assert_eq!(server.json(&path).await["score"], 3);
    server.terminate().await;
    assert!(server.site.data().exists());
}
