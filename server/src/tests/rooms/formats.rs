//! A room that an earlier release stored opens whole. A fixture never changes.

use serde_json::{Value, json};
use tempfile::TempDir;

use super::kit::text;
use crate::app;
use crate::data_folder::DataFolder;
use crate::store::Sqlite;
use crate::store::journal::{Fence, Journal};
use crate::tests::harness::{ADMIN_KEY, Hall, default_settings};

/// A snapshot and groups with every kind of event, before compression, and the results on the way.
fn fixture() -> Value {
    read_fixture("room-1.json")
}

pub fn read_fixture(name: &str) -> Value {
    let path = format!("{}/../tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"));
    serde_json::from_str(&std::fs::read_to_string(path).unwrap()).unwrap()
}

fn deflate(record: &Value) -> Vec<u8> {
    let mut encoder = flate2::write::ZlibEncoder::new(Vec::new(), flate2::Compression::best());
    serde_json::to_writer(&mut encoder, record).unwrap();
    encoder.finish().unwrap()
}

/// Stores the fixture with its first `groups` groups.
pub(super) async fn store(fixture: &Value, groups: usize) -> (TempDir, Sqlite) {
    let folder = TempDir::new().unwrap();
    let store = Sqlite::open(&DataFolder::open(folder.path()).unwrap().database()).unwrap();
    let id = text(&fixture["listing"]["data"]["id"]).parse().unwrap();
    let (listing, snapshot) = (fixture["listing"].to_string(), deflate(&fixture["snapshot"]));
    store.create_room(id, &listing, &snapshot).await.unwrap();
    let mut head = store.take_room(id).await.unwrap().unwrap().head;
    for group in fixture["groups"].as_array().unwrap().iter().take(groups) {
        assert_eq!(store.append(head, &deflate(group), None).await.unwrap(), Fence::Held);
        head.seq += 1;
    }
    (folder, store)
}

pub async fn open(fixture: &Value, groups: usize) -> (Hall, String) {
    let (folder, _) = store(fixture, groups).await;
    let hall = Hall::open_in(folder).await;
    (hall, format!("/api/rooms/{}", text(&fixture["listing"]["data"]["id"])))
}

/// Later releases may add fields.
pub fn assert_holds(found: &Value, expected: &Value, path: &str) {
    match expected {
        Value::Object(fields) => fields.iter().for_each(|(name, value)| {
            assert_holds(&found[name], value, &format!("{path}.{name}"));
        }),
        Value::Array(items) => {
            assert_eq!(found.as_array().map(Vec::len), Some(items.len()), "{path}");
            for (index, item) in items.iter().enumerate() {
                assert_holds(&found[index], item, &format!("{path}[{index}]"));
            }
        }
        Value::Number(number) => assert_eq!(found.as_f64(), number.as_f64(), "{path}"),
        _ => assert_eq!(found, expected, "{path}"),
    }
}

#[tokio::test(start_paused = true)]
async fn a_room_of_format_1_opens_with_its_results_seats_and_tokens() {
    let fixture = fixture();
    let (host_token, mut points) = (text(&fixture["hostToken"]), 0);
    for point in fixture["resultsAfter"].as_array().unwrap() {
        let (hall, room) = open(&fixture, point["groups"].as_u64().unwrap() as usize).await;
        let results = hall.get(&format!("{room}/results"), &host_token).await.json();
        assert_holds(&results, &point["results"], "results");
        points += 1;
    }
    assert_eq!(points, 3);

    let (hall, _) = open(&fixture, usize::MAX).await;
    // The stored head count is from before the last removal, and the first start counts again.
    let mut listing = fixture["listing"]["data"].clone();
    listing["players"] = 4.into();
    assert_holds(&hall.listings().await[0], &listing, "listing");
    let mut phone = hall.connect().await;
    phone.hello(fixture["playerToken"].as_str()).await;
    let view = phone.join(json!({"room": fixture["listing"]["data"]["code"]})).await;
    assert_eq!(view["you"]["name"], "Ada");
}

#[tokio::test(start_paused = true)]
async fn a_snapshot_or_group_of_a_later_format_is_refused_and_kept() {
    for version in ["/snapshot/v", "/groups/3/v"] {
        let mut fixture = fixture();
        *fixture.pointer_mut(version).unwrap() = 99.into();
        let (hall, room) = open(&fixture, usize::MAX).await;
        let refusal = hall.get(&format!("{room}/results"), ADMIN_KEY).await.refusal();
        assert!(refusal.starts_with("503") && refusal.contains("newer Quizhall"), "{refusal}");
        let id = text(&hall.listings().await[0]["id"]).parse().unwrap();
        let kept = hall.store.take_room(id).await.unwrap().unwrap();
        assert_eq!(kept.snapshot, deflate(&fixture["snapshot"]));
        assert_eq!(hall.http(&format!("DELETE {room}"), ADMIN_KEY, "").await.0, 204);
    }
}

#[tokio::test]
async fn a_listing_of_a_later_format_stops_the_start() {
    let mut fixture = fixture();
    fixture["listing"]["v"] = 99.into();
    let (_folder, store) = store(&fixture, 0).await;
    let refusal =
        app::load(default_settings(), std::sync::Arc::new(store), None).await.err().unwrap();
    assert!(refusal.to_string().contains("format 99"), "{refusal}");
}
