//! Large requests share a budget, and small ones pass them.

use serde_json::json;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};

use super::{add, choice, pack_of};
use crate::tests::harness::{ADMIN_KEY, Hall, MINUTE, SECOND, pass};

const MB: usize = 1 << 20;

/// A request whose body is still to be sent.
async fn begin(hall: &Hall, route: &str, framing: &str) -> DuplexStream {
    let mut stream = hall.dial_with_buffer(MB);
    let head = format!(
        "{route} HTTP/1.1\r\nhost: hall\r\nconnection: close\r\n\
         authorization: Bearer {ADMIN_KEY}\r\n{framing}\r\n\r\n"
    );
    stream.write_all(head.as_bytes()).await.unwrap();
    pass(1).await;
    stream
}

async fn reply(mut stream: DuplexStream) -> String {
    let mut reply = String::new();
    stream.read_to_string(&mut reply).await.unwrap();
    reply
}

fn padded(body: &str, length: usize) -> String {
    format!("{body}{}", " ".repeat(length - body.len()))
}

#[tokio::test(start_paused = true)]
async fn a_large_request_holds_up_other_large_ones_on_any_route_and_no_small_one() {
    let hall = Hall::open().await;
    let kept = add(&hall, pack_of([choice("One?")])).await;
    let largest =
        begin(&hall, "POST /api/packs/read", &format!("content-length: {}", 40 * MB)).await;

    let began = hall.now();
    add(&hall, pack_of([choice("Two?")])).await;
    assert_eq!(kept.save(&hall, 1, pack_of([choice("Three?")])).await.0, 200);
    assert_eq!(hall.http("POST /api/packs/read", ADMIN_KEY, "Q,A\nWhy?,So").await.0, 200);
    assert_eq!(hall.http("POST /api/rooms", ADMIN_KEY, r#"{"mode":"scoreboard"}"#).await.0, 200);
    assert!(hall.now() - began < SECOND);

    let room = padded(r#"{"mode":"scoreboard"}"#, 3 * MB);
    assert_eq!(hall.http("POST /api/rooms", ADMIN_KEY, &room).await.0, 503);
    let mut unstated = begin(&hall, "POST /api/rooms", "transfer-encoding: chunked").await;
    unstated
        .write_all(format!("{:x}\r\n{room}\r\n0\r\n\r\n", room.len()).as_bytes())
        .await
        .unwrap();
    assert!(reply(unstated).await.starts_with("HTTP/1.1 503"));
    drop(largest);
    assert_eq!(hall.http("POST /api/rooms", ADMIN_KEY, &room).await.0, 200);
}

#[tokio::test(start_paused = true)]
async fn large_work_leaves_threads_to_small_work() {
    let hall = Hall::open().await;
    let (release, released) = tokio::sync::watch::channel(false);
    let large = (0..4).map(|_| {
        let (mut released, runtime) = (released.clone(), tokio::runtime::Handle::current());
        let wait = move || Ok(runtime.block_on(released.wait_for(|it| *it)).is_ok());
        hall.app.library.budget.work(20 * MB, wait)
    });
    let saving = async {
        add(&hall, pack_of([choice("One?")])).await;
        release.send(true).unwrap();
    };
    let (waited, ()) = tokio::join!(biased; futures_util::future::join_all(large), saving);
    assert_eq!(waited, vec![Ok(true); 4]);
}

#[tokio::test(start_paused = true)]
async fn a_large_body_may_take_minutes_while_it_keeps_coming() {
    let hall = Hall::open().await;
    let body = padded(&json!({"pack": pack_of([choice("One?")])}).to_string(), 32 * MB);
    let length = format!("content-length: {}", body.len());
    let (mut steady, began) = (begin(&hall, "POST /api/packs", &length).await, hall.now());
    for piece in body.as_bytes().chunks(MB) {
        pass(5 * SECOND).await;
        steady.write_all(piece).await.unwrap();
    }
    assert!(reply(steady).await.starts_with("HTTP/1.1 200") && hall.now() - began > 2 * MINUTE);
    assert!(
        reply(begin(&hall, "POST /api/packs", &length).await).await.starts_with("HTTP/1.1 408")
    );
}
