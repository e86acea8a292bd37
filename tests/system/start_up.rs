//! What stops the server from starting is told in one sentence that says what to do.

use std::net::TcpListener;

use crate::support::{Server, Site, Store};

const ANY_PORT: [&str; 2] = ["--listen", "127.0.0.1:0"];

#[track_caller]
fn assert_says(sentence: &str, parts: &[&str]) {
    assert!(parts.iter().all(|part| sentence.contains(part)), "{parts:?} in {sentence}");
    assert!(!sentence.trim().contains(". "), "more than one sentence: {sentence}");
}

#[tokio::test]
async fn a_taken_port() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let address = taken.local_addr().unwrap();
    let site = Site::new(Store::Sqlite).await;
    let sentence = site.fail(&["--listen", &address.to_string()]).await;
    assert_says(&sentence, &[&format!("port {} is already in use", address.port()), "--listen"]);
}

#[tokio::test]
async fn a_data_folder_that_cannot_be_written() {
    let mut site = Site::new(Store::Sqlite).await;
    // Unlike a missing permission, this stops root too.
    std::fs::write(site.folder.path().join("file"), "").unwrap();
    site.set("QUIZHALL_DATA", "file/data");
    for command in [&ANY_PORT[..], &["seed"], &["scores", "list"]] {
        assert_says(&site.fail(command).await, &["cannot write", "file/data", "--data"]);
    }
}

#[tokio::test]
async fn a_mistyped_data_folder_does_not_pass_for_an_empty_store() {
    for command in ["scores", "pack"] {
        let site = Site::empty(Store::Sqlite).await;
        let finished = site.run(&[command, "list", "--data", "typo"]).await;
        assert!(finished.succeeded);
        assert_says(&finished.stderr, &["typo had no database", "--data"]);
    }
}

#[tokio::test]
async fn a_data_folder_that_another_server_is_using() {
    let server = Server::start(Store::Sqlite).await;
    assert_says(&server.site.fail(&ANY_PORT).await, &["another Quizhall", "--data"]);
    assert_eq!(server.get("/readyz").await.status, 200);
}

#[tokio::test]
async fn a_damaged_database_or_handover_file_is_named_and_left_as_it_is() {
    for name in ["quizhall.sqlite", "handover-1.json"] {
        let site = Site::new(Store::Sqlite).await;
        let (path, damage) = (site.data().join(name), "not what it should be ".repeat(20));
        std::fs::create_dir(site.data()).unwrap();
        std::fs::write(&path, &damage).unwrap();
        assert_says(&site.fail(&ANY_PORT).await, &[name]);
        assert_eq!(std::fs::read_to_string(&path).unwrap(), damage);
    }
}

#[tokio::test]
async fn a_missing_table_and_an_unreachable_one() {
    let site = Site::empty(Store::DynamoDb).await;
    let sentence = site.fail(&[&ANY_PORT[..], &["--table", "pub-night"]].concat()).await;
    assert_says(&sentence, &["does not exist", "quizhall seed --store dynamodb --table pub-night"]);

    site.set_down(true);
    for command in [&ANY_PORT[..], &["seed"]] {
        assert_says(&site.fail(command).await, &["DynamoDB", "AWS_ENDPOINT_URL"]);
    }
}
