use flate2::read::ZlibDecoder;
use serde_json::json;

use super::{id, play_to_the_end};
use crate::store::journal::Journal;
use crate::tests::harness::{Hall, MINUTE, SECOND, number, pass};
use crate::tests::rooms::keeping::files_hold;
use crate::tests::rooms::kit::Room;

#[tokio::test(start_paused = true)]
async fn a_decision_reaches_only_its_pair_and_counts_once_across_a_reconnect() {
    let hall = Hall::open().await;
    let mut room = hall.study("").await;
    let mut people = hall.playing(&mut room, 6, 0).await;
    let mut employer = people.remove(0);
    let offer = employer.answer(json!({"choice": 0}));
    employer.phone.submit(offer.clone()).await;
    pass(SECOND).await;
    let mut told = Vec::new();
    for person in &mut people {
        told.push(person.look().await);
    }
    told.sort_unstable();
    assert_eq!(told, [0, 0, 0, 0, 1]);

    let (mut phone, view) = hall.rejoin(&room, &employer.phone.leave()).await;
    assert_eq!(view["you"]["study"]["title"], "Waiting for the worker");
    phone.submit(json!({"type": "answer", "question": offer["question"], "choice": 1})).await;
    let mut contracts = hall.columns(&room, "decisions.csv?unfinished=true", "contract").await;
    contracts.sort();
    assert_eq!(contracts, ["", "", "fixed"]);
    assert!(hall.columns(&room, "decisions.csv", "contract").await.is_empty());
}

#[tokio::test(start_paused = true)]
async fn a_slow_connection_has_its_full_time_and_a_timeout_is_flagged() {
    let hall = Hall::open().await;
    let mut room = hall.study("").await;
    let mut people = hall.playing(&mut room, 2, 280).await;
    // This answer arrives 270 ms after the deadline.
    hall.wait_until(number(&people[0].page["prompt"]["deadline"]) - 10).await;
    people[0].reply(json!({"choice": 0})).await;
    pass(21 * SECOND).await;
    let row = hall
        .columns(&room, "decisions.csv", "contract accepted timed_out timed_out_on response_ms")
        .await;
    assert_eq!(row, ["fixed,false,true,response,"]);
    let time: u64 = hall.columns(&room, "decisions.csv", "offer_ms").await[0].parse().unwrap();
    assert!((19_900..=20_000).contains(&time), "{time}");
}

#[tokio::test(start_paused = true)]
async fn neither_a_pause_nor_downtime_costs_decision_time() {
    let hall = Hall::open().await;
    let mut room = hall.study("").await;
    let mut employer = hall.playing(&mut room, 2, 0).await.remove(0);
    pass(5 * SECOND).await;
    room.act("pause", json!({})).await;
    pass(10 * MINUTE).await;
    room.act("resume", json!({})).await;
    pass(1).await;
    employer.look().await;
    let left = number(&employer.page["prompt"]["deadline"]) - hall.now();
    assert!((14_900..=15_000).contains(&left), "{left}");

    let token = employer.phone.leave();
    let hall = hall.restart(10 * MINUTE).await;
    let (mut phone, _) = hall.rejoin(&room, &token).await;
    let view = phone.view_where(|view| view["paused"] == false).await;
    let after = number(&view["you"]["study"]["prompt"]["deadline"]) - hall.now();
    assert!(after.abs_diff(left) < 100, "{after}");
}

/// Whether the store holds each word, which restarts the server. A snapshot spans several of
/// SQLite's pages, so it is read whole besides searching the files.
async fn store_holds<const N: usize>(
    hall: Hall,
    room: &mut Room,
    words: [String; N],
) -> (Hall, [bool; N]) {
    pass(5 * SECOND).await;
    let stored = hall.store.take_room(room.id.parse().unwrap()).await.unwrap().unwrap();
    let snapshot = std::io::read_to_string(ZlibDecoder::new(&stored.snapshot[..])).unwrap();
    let found = words.map(|word| snapshot.contains(&word) || files_hold(&hall, &word));
    let hall = hall.restart(SECOND).await;
    room.host = hall.host(&room.code, &room.token).await.0;
    (hall, found)
}

#[tokio::test(start_paused = true)]
async fn withdrawing_reaches_the_database_files_once_nothing_is_owed() {
    let hall = Hall::open().await;
    let mut room = hall.study("").await;
    let mut people = hall.playing(&mut room, 2, 0).await;
    play_to_the_end(&mut people).await;
    let owed = hall.columns(&room, "payments.csv", "participant amount").await;
    assert!(files_hold(&hall, r#"{"Person":0}"#) && files_hold(&hall, r#"{"Person":1}"#));

    people[0].phone.submit(json!({"type": "answer", "question": 0})).await;
    let you = people[0].phone.view().await["you"].take();
    assert_eq!(you["study"]["departure"]["outcome"], "withdrawn");
    let (seat, partner) = (number(&you["seat"]), 1 - number(&you["seat"]));
    let in_rounds = [seat, partner].map(|seat| format!(r#"{{"Person":{seat}}}"#));
    let (hall, found) = store_holds(hall, &mut room, in_rounds).await;
    assert_eq!(found, [false, true]);
    assert_eq!(hall.columns(&room, "payments.csv", "participant amount").await, owed);
    let name = format!("P00{}", partner + 1);
    let rounds = hall.columns(&room, "decisions.csv", "employer worker").await;
    assert_eq!(rounds, [format!("withdrawn,{name}"), format!("{name},withdrawn")]);

    room.act("markPaid", json!({"through": 2})).await;
    let ids = [id(seat), format!("TASK-{seat}"), id(partner)];
    let (hall, found) = store_holds(hall, &mut room, ids).await;
    assert_eq!(found, [false, false, true]);

    let mut again = hall.phone(&room, "Anyone").await;
    let consent = json!({"type": "answer", "question": 1, "text": id(seat).to_uppercase()});
    assert_eq!(again.refusal(consent).await, "conflict");
}
