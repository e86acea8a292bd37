//! What an operator relies on.

mod admin_key;
mod backup;
mod capacity;
mod deploy;
#[cfg(target_os = "linux")]
mod full_disk;
mod large_requests;
mod logs;
mod metrics;
#[cfg(unix)]
mod permissions;
mod proxies;

use serde_json::{Value, json};

use crate::loadtest::ADMIN_KEY as ADMIN;
use crate::support::{Response, Server, Site, Store};

pub use deploy::allowed_by;

/// With a known admin key, and arcade questions so long that none times out.
async fn site(store: Store) -> Site {
    let mut site = Site::new(store).await;
    site.set("QUIZHALL_ADMIN_KEY", ADMIN);
    site.set("QUIZHALL_QUESTION_SECONDS", "300");
    site
}

/// A request such as `GET /api/packs`.
async fn call(server: &Server, request: &str, key: &str, body: Value) -> Response {
    let (method, path) = request.split_once(' ').unwrap();
    let body = if body.is_null() { String::new() } else { body.to_string() };
    server.request(method, path, &[("authorization", &format!("Bearer {key}"))], &body).await
}

async fn admin(server: &Server, request: &str, body: Value) -> Response {
    call(server, request, ADMIN, body).await
}

/// The value of a series such as `players{game="room"}`; 0 before it first appears.
pub async fn metric(server: &Server, series: &str) -> f64 {
    let report = admin(server, "GET /metrics", Value::Null).await;
    assert_eq!(report.status, 200);
    let start = format!("quizhall_{series} ");
    let mut lines = str::from_utf8(&report.body).unwrap().lines();
    lines.find_map(|line| line.strip_prefix(&start)).map_or(0.0, |value| value.parse().unwrap())
}

/// A pack of one question, with a picture.
fn pack(title: &str) -> Value {
    let picture = "data:image/gif;base64,R0lGODlhAQABAAAAACwAAAAAAQABAAACAkQBADs=";
    let question =
        json!({"type": "trueFalse", "text": "Is it?", "answer": true, "picture": picture});
    json!({"title": title, "rounds": [{"questions": [question]}]})
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_else(|| panic!("{value} is not text")).to_owned()
}
