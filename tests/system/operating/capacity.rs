//! A full server, and the descriptor limit.

use futures_util::future::join_all;
use serde_json::json;

use super::{metric, site};
use crate::support::{Server, Store, eventually};

#[tokio::test]
async fn a_low_soft_limit_on_descriptors_is_raised() {
    let mut site = site(Store::Sqlite).await;
    site.prelude = Some("ulimit -Sn 64");
    let server = Server::at(site, &[]).await;
    let mut players = join_all((0..100).map(|_| server.player())).await;
    join_all(players.iter_mut().map(|player| player.ask(json!({"type": "start"}), "question")))
        .await;
    #[cfg(target_os = "linux")]
    {
        let (files, mut limits) = (rlimit::Resource::NOFILE, (0, 0));
        let found = Some((&mut limits.0, &mut limits.1));
        rlimit::prlimit(server.process_id() as i32, files, None, found).unwrap();
        assert_eq!(limits.0, limits.1);
    }
}

#[tokio::test]
async fn out_of_descriptors_browsers_and_scripts_are_told_and_games_go_on() {
    let mut site = site(Store::Sqlite).await;
    // That leaves 64 connections, of which 32 are places.
    site.prelude = Some("ulimit -n 128");
    let server = Server::at(site, &[]).await;
    let mut runners = join_all((0..32).map(|_| server.player())).await;
    let starts = runners.iter_mut().map(|runner| runner.ask(json!({"type": "start"}), "question"));
    let questions = join_all(starts).await;

    let mut newcomer = server.player().await;
    assert_eq!(newcomer.ask(json!({"type": "start"}), "error").await["code"], "unavailable");
    assert_eq!(newcomer.receive().await, Err(Some(1013)));
    let page = server.get("/").await;
    assert_eq!((page.status, page.header("connection")), (200, "close"));

    // Newcomers take the runners' places, and the runners return, until nothing is spare.
    let tokens: Vec<_> = runners.drain(..).map(|runner| runner.token).collect();
    drop(newcomer);
    assert_eq!(metric(&server, r#"turned_away_total{what="socket"}"#).await, 1.0);
    eventually("the sockets to go", async || metric(&server, "connections").await == 1.0).await;
    let mut newcomers = Vec::new();
    for _ in &tokens {
        newcomers.push(server.player().await);
    }
    for token in &tokens {
        runners.push(server.resume(token).await.0);
    }

    let refused = server.get("/api/scores").await;
    assert_eq!((&*refused.refusal(), refused.header("retry-after")), ("503 unavailable", "10"));
    let browser =
        [("accept", "text/html,*/*;q=0.8"), ("accept-language", "nl, de-AT;q=0.9, en;q=0.8")];
    let page = server.request("GET", "/", &browser, "").await;
    assert_eq!((page.status, page.header("content-type")), (503, "text/html; charset=utf-8"));
    assert!(str::from_utf8(&page.body).unwrap().contains("<h1>Der Server ist voll</h1>"));
    assert_eq!(server.get("/healthz").await.status, 200);
    for (runner, question) in runners.iter_mut().zip(&questions) {
        assert_eq!(runner.expect("question").await["id"], question["id"]);
        assert_eq!(runner.answer(question, 0).await["timedOut"], false);
    }

    newcomers.pop();
    eventually("a free connection", async || server.get("/").await.status == 200).await;
}
