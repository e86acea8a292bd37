//! `quizhall seed`

use serde_json::json;

use crate::support::{Facts, Server, Site, Store, on_both_stores, score_path};

on_both_stores!(an_own_catalogue_replaces_the_built_in_one_and_a_bad_file_does_not);

/// Invented games, so that a question can only have come from this file.
const OWN: &str = "id,name,year,designers
1,Amber Road,1981,Designer Alpha|Designer Omega
2,Brückenbau,1986,Designer Bravo
3,\"Cinder, Smoke\",1991,Designer Charlie
4,Driftwood,1996,Designer Delta
5,Evergreen Keep,2001,Designer Echo
6,Foxglove,2006,Designer Foxtrot
";

async fn an_own_catalogue_replaces_the_built_in_one_and_a_bad_file_does_not(store: Store) {
    let site = Site::empty(store).await;
    let first = site.succeed(&["seed"]).await;
    assert_eq!(site.succeed(&["seed"]).await, first, "it can be repeated");
    let mut server = Server::at(site, &["--question-seconds", "300"]).await;
    let games = server.output().lines().find_map(|line| line.split_once(" games,")?.0.parse().ok());
    let games: u32 = games.unwrap();
    assert!(games >= 750 && first.contains(&format!("Loaded {games} games")), "{first}");
    let saved = server.player().await.score(Facts::built_in(&server).await, 1).await;

    let write = |text: &str| std::fs::write(server.site.folder.path().join("own.csv"), text);
    write(OWN).unwrap();
    for _ in 0..2 {
        assert!(server.site.succeed(&["seed", "own.csv"]).await.contains("Loaded 6 games"));
    }
    let too_few: String = OWN.split_inclusive('\n').take(3).collect();
    for (text, cause) in [(&OWN.replace("1991", "soon"), "soon"), (&too_few, "four")] {
        write(text).unwrap();
        let refused = server.site.run(&["seed", "own.csv"]).await;
        assert!(!refused.succeeded && refused.stderr.contains(cause), "{refused:?}");
    }
    assert!(server.site.fail(&["seed", "missing.csv"]).await.contains("missing.csv"));

    server.terminate().await;
    server.restart().await;
    let expected = json!({
        "id": 1, "name": "Amber Road", "yearPublished": 1981,
        "designers": "Designer Alpha, Designer Omega", "designerIds": [1, 2],
    });
    assert_eq!(server.json("/api/games/1").await, expected);
    assert_eq!(server.json("/api/games/3").await["name"], "Cinder, Smoke");
    assert_eq!(server.get("/api/games/7").await.status, 404);
    // A run is longer than this catalogue.
    server.player().await.score(&Facts::read(&server).await, 30).await;
    assert_eq!(server.json(&score_path(&saved)).await["score"], 1, "scores are left alone");
}
