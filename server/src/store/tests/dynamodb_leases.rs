//! What a cluster keeps in DynamoDB.

use aws_sdk_dynamodb::types::AttributeValue::N;
use quizhall_test_support::Fault;

use super::formats::items_of;
use super::rigs::{ATTEMPTS, DynamoRig, overtake};
use super::samples::*;
use crate::identity::NodeId;
use crate::store::Store;
use crate::store::journal::{Fence, Journal};
use crate::store::leases::{Lease, Leases, Member};
use crate::store::listings::Listings;

const A: NodeId = NodeId([0xaa; 8]);
const B: NodeId = NodeId([0xbb; 8]);

#[tokio::test]
async fn a_node_is_struck_off_only_at_the_beat_that_was_seen_and_then_cannot_renew() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    store.enrol(A, false).await.unwrap();
    let seen = store.members().await.unwrap()[0];
    assert!(store.renew(A).await.unwrap());
    store.remove_member(A, Some(seen.beat)).await.unwrap();
    store.begin_leaving(A).await.unwrap();
    let now = Member { node: A, beat: seen.beat + 1, is_leaving: true, is_standalone: false };
    assert_eq!(store.members().await.unwrap(), [now]);
    store.remove_member(A, Some(now.beat)).await.unwrap();
    assert!(!store.renew(A).await.unwrap());
    store.begin_leaving(A).await.unwrap();
    assert_eq!(store.members().await.unwrap(), []);
}

#[tokio::test]
async fn of_two_nodes_one_gets_a_room_and_its_lease_fences_the_journal() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let room = new_room(&store, 1, b"start").await.room;
    let first = store.take_lease(room, 0, A).await.unwrap().unwrap().head;
    let first = append_all(&store, first, &["a"]).await;
    let rival = async { assert!(store.take_lease(room, 1, B).await.unwrap().is_some()) };
    let slow = overtake(rig.proxy.hold("UpdateItem"), store.take_lease(room, 1, A), rival).await;
    assert_eq!(slow.unwrap(), None);
    assert_eq!(store.lease(room).await.unwrap(), Some(Lease { owner: Some(B), epoch: 2 }));
    assert_eq!(store.append(first, b"b", None).await.unwrap(), Fence::Lost);
    assert_eq!(store.compact(first, b"through a").await.unwrap(), Fence::Lost);
    assert_room(&store, first, b"start", &["a"]).await;

    assert_eq!(store.listing(room).await.unwrap().unwrap(), "listed 1");
    store.delete_room(room).await.unwrap();
    assert_eq!(
        (store.lease(room).await.unwrap(), store.listing(room).await.unwrap()),
        (None, None)
    );
}

#[tokio::test]
async fn a_code_has_one_room_even_if_the_reply_to_its_claim_is_lost() {
    let rig = DynamoRig::start().await;
    let store = rig.repeating_store().await;
    rig.proxy.inject("PutItem", Fault::LoseReply, 1);
    assert!(store.claim_code("jumpycat", room(1)).await.unwrap());
    assert!(!store.claim_code("jumpycat", room(2)).await.unwrap());
    store.release_code("jumpycat", room(2)).await.unwrap();
    assert_eq!(store.room_with_code("jumpycat").await.unwrap(), Some(room(1)));
    store.release_code("jumpycat", room(1)).await.unwrap();
    assert!(store.claim_code("jumpycat", room(2)).await.unwrap());
}

#[tokio::test]
async fn a_parked_record_goes_to_one_taker_and_only_as_it_was_read() {
    let rig = DynamoRig::start().await;
    let (store, all) = (rig.repeating_store().await, parked(0..6, 5));
    store.park(&all).await.unwrap();
    rig.proxy.inject("TransactWriteItems", Fault::LoseReply, 1);
    assert_eq!(store.take_parked(&all[..2]).await.unwrap(), all[..2]);
    let parked_again = parked(5..6, 9);
    store.park(&parked_again).await.unwrap();
    assert_eq!(store.take_parked(&all).await.unwrap(), all[2..5]);
    assert_parked(&store, &parked_again).await;
}

#[tokio::test]
async fn parked_records_are_not_lost_while_it_is_unknown_whether_they_were_taken() {
    let rig = DynamoRig::start().await;
    let (store, all) = (rig.repeating_store().await, parked(0..4, 5));
    store.park(&all).await.unwrap();
    rig.proxy.inject("TransactWriteItems", Fault::LoseReply, 1);
    rig.proxy.inject("TransactWriteItems", Fault::Refuse("TransactionInProgressException"), 1);
    assert_eq!(store.take_parked(&all[..2]).await.unwrap(), all[..2]);

    rig.proxy.inject("TransactWriteItems", Fault::LoseReply, 1);
    rig.proxy.inject("TransactWriteItems", Fault::DropRequest, ATTEMPTS);
    assert_eq!(store.take_parked(&all[2..]).await.unwrap(), all[2..]);
    assert_parked(&store, &[]).await;
}

#[tokio::test]
async fn all_nodes_of_a_table_get_one_key_and_those_of_another_table_another() {
    let (rig, other) = (DynamoRig::start().await, DynamoRig::start().await);
    let (first, second) = (rig.store().await, rig.store().await);
    let (key, same) = tokio::try_join!(first.bus_key(), second.bus_key()).unwrap();
    assert_eq!(key, same);
    assert_ne!(key, other.store().await.bus_key().await.unwrap());
}

#[tokio::test]
async fn format_1_opens_and_a_later_one_is_refused() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let items = items_of(include_str!("fixtures/dynamodb-cluster-1.json"));
    for item in &items {
        rig.put(item.clone()).await;
    }
    assert_eq!(
        store.members().await.unwrap(),
        [Member { node: A, beat: 7, is_leaving: false, is_standalone: false }]
    );
    assert_eq!(store.lease(room(1)).await.unwrap(), Some(Lease { owner: Some(A), epoch: 3 }));
    assert_eq!(store.room_with_code("jumpycat").await.unwrap(), Some(room(1)));
    for mut item in items {
        item.insert("v".into(), N("99".into()));
        rig.put(item).await;
    }
    assert_unreadable(store.members().await, "format 99");
    assert_unreadable(store.lease(room(1)).await, "format 99");
    assert_unreadable(store.room_with_code("jumpycat").await, "format 99");
}
