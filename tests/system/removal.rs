//! An operator removes scores while a spectator watches.

use serde_json::{Value, json};

use crate::support::{Client, Facts, Server, Store, on_both_stores, score_path};

on_both_stores!(by_command, by_admin_route);

/// A board of five scores, from 4 points down to 0, with their ids and a spectator.
async fn board(store: Store) -> (Server, Vec<Value>, Client) {
    let server = Server::unhurried(store).await;
    let facts = Facts::built_in(&server).await;
    let mut scores = Vec::new();
    for (points, name) in [(4, "Cheat"), (3, "Ada"), (2, "Spam"), (1, "SPAM"), (0, "Grace")] {
        let mut player = server.player().await;
        scores.push(player.score(facts, points).await);
        player.ask(json!({"type": "sign", "playerName": name}), "signed").await;
    }
    let mut spectator = server.connect().await;
    assert_eq!(spectator.ask(json!({"type": "watch"}), "leaderboard").await["runs"], 5);
    (server, scores, spectator)
}

async fn sees(spectator: &mut Client, names: &[&str]) {
    let view = spectator.leaderboard_where(|view| view["runs"] == names.len()).await;
    let rows = view["scores"].as_array().unwrap().iter();
    let shown: Vec<_> = rows.map(|row| json!([row["rank"], row["playerName"]])).collect();
    assert_eq!(shown, (1..).zip(names).map(|row| json!(row)).collect::<Vec<_>>());
}

async fn by_command(store: Store) {
    let (server, scores, mut spectator) = board(store).await;
    let (site, best) = (&server.site, scores[0]["id"].as_str().unwrap());
    let listed = site.succeed(&["scores", "list", "--limit", "2"]).await;
    let rows: Vec<_> = listed.lines().skip(1).collect();
    assert!(rows.len() == 2 && rows[0].starts_with(best) && rows[1].ends_with("Ada"), "{listed}");

    assert!(site.fail(&["scores", "remove"]).await.contains("--all"));
    assert!(site.fail(&["scores", "remove", best, "nonsense"]).await.contains("nonsense"));
    assert_eq!(site.succeed(&["scores", "remove", best]).await, "Removed 1 score.\n");
    sees(&mut spectator, &["Ada", "Spam", "SPAM", "Grace"]).await;
    assert_eq!(server.get(&score_path(&scores[0])).await.status, 404);

    assert_eq!(site.succeed(&["scores", "remove", "--name", "spam"]).await, "Removed 2 scores.\n");
    sees(&mut spectator, &["Ada", "Grace"]).await;
    let long_ago = ["scores", "remove", "--before", "2020-01-01T00:00Z"];
    assert_eq!(site.succeed(&long_ago).await, "Removed 0 scores.\n");
    site.succeed(&["scores", "remove", "--all"]).await;
    sees(&mut spectator, &[]).await;
}

async fn by_admin_route(store: Store) {
    let (server, scores, mut spectator) = board(store).await;
    let key = std::fs::read_to_string(server.site.data().join("admin-key")).unwrap();
    let delete = async |path: &str, key: &str| {
        server.request("DELETE", path, &[("authorization", &format!("Bearer {key}"))], "").await
    };
    let best = score_path(&scores[0]);
    for wrong in ["", "guess", &key[1..], &server.player().await.token] {
        assert_eq!(delete(&best, wrong).await.refusal(), "401 unauthorized");
    }
    for vague in ["/api/scores", "/api/scores?all=false", "/api/scores?nmae=Spam&all=true"] {
        assert_eq!(delete(vague, &key).await.refusal(), "400 malformed", "{vague}");
    }

    assert_eq!(delete(&best, &key).await.json(), json!({"removed": 1}));
    assert_eq!(delete(&best, &key).await.refusal(), "404 notFound");
    sees(&mut spectator, &["Ada", "Spam", "SPAM", "Grace"]).await;
    assert_eq!(delete("/api/scores?name=spam&minScore=2", &key).await.json()["removed"], 1);
    sees(&mut spectator, &["Ada", "SPAM", "Grace"]).await;
    assert_eq!(delete("/api/scores?since=2020-01-01T00:00Z", &key).await.json()["removed"], 3);
    sees(&mut spectator, &[]).await;
}
