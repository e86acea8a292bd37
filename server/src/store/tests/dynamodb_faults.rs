//! DynamoDB misbehaves; afterwards everything is there exactly once.

use quizhall_test_support::Fault;

use super::rigs::{ATTEMPTS, DynamoRig};
use super::samples::*;
use crate::identity::RunId;
use crate::store::{Score, Store};

const TRANSACT: &str = "TransactWriteItems";
const BATCH: &str = "BatchWriteItem";

#[tokio::test]
async fn brief_faults_go_unnoticed() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let faults = [
        Fault::Throttle,
        Fault::DropRequest,
        Fault::Conflict,
        Fault::Refuse("TransactionInProgressException"),
    ];
    let all = scores(0..40);
    for (fault, some) in faults.into_iter().zip(all.chunks(10)) {
        rig.proxy.inject(TRANSACT, fault, ATTEMPTS - 1);
        store.add_scores(some).await.unwrap();
        assert_eq!(rig.proxy.clear(), 0);
    }
    rig.proxy.inject("Query", Fault::Throttle, ATTEMPTS - 1);
    assert_board(&store, BOARD, &all).await;
}

#[tokio::test]
async fn lasting_throttling_or_conflict_is_reported_and_a_repeat_completes_the_write() {
    for fault in [Fault::Throttle, Fault::Conflict] {
        let rig = DynamoRig::start().await;
        let store = rig.store().await;
        let all = scores(0..60);
        // One of the three transactions gets through.
        rig.proxy.hold(TRANSACT).open();
        rig.proxy.inject(TRANSACT, fault, usize::MAX);
        assert_unavailable(store.add_scores(&all).await, "too busy");
        rig.proxy.clear();
        store.add_scores(&all).await.unwrap();
        assert_board(&store, BOARD, &all).await;
    }
}

#[tokio::test]
async fn a_write_whose_reply_is_lost_counts_once_when_the_sdk_repeats_it() {
    let rig = DynamoRig::start().await;
    let store = rig.repeating_store().await;
    let all = scores(0..5);
    rig.proxy.inject(TRANSACT, Fault::LoseReply, 1);
    store.add_scores(&all).await.unwrap();
    assert!(rig.proxy.requests(TRANSACT) > 1);
    assert_board(&store, BOARD, &all).await;
}

#[tokio::test]
async fn a_write_whose_reply_is_lost_counts_once_when_the_caller_repeats_it() {
    let rig = DynamoRig::start().await;
    let (store, impatient) = (rig.store().await, rig.impatient_store().await);
    let all = scores(0..9);
    rig.proxy.inject(TRANSACT, Fault::LoseReply, 1);
    assert_unavailable(impatient.add_scores(&all[2..6]).await, "in time");
    assert_board(&store, BOARD, &all[2..6]).await;
    store.add_scores(&all).await.unwrap();
    assert_board(&store, BOARD, &all).await;

    rig.proxy.inject(TRANSACT, Fault::LoseReply, 1);
    assert_unavailable(impatient.remove_scores(&all[..3]).await, "in time");
    assert_eq!(store.remove_scores(&all[..4]).await.unwrap(), 1);
    assert_board(&store, BOARD, &all[4..]).await;
}

#[tokio::test]
async fn an_outage_is_never_mistaken_for_an_empty_store_and_ends_by_itself() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let all = scores(0..60);
    store.add_scores(&all[..10]).await.unwrap();
    rig.proxy.set_down(true);
    let words = "cannot be reached";
    assert_unavailable(store.add_scores(&all).await, words);
    assert_unavailable(store.name_score(&all[0], "Ada").await, words);
    assert_unavailable(store.score(all[0].id).await, words);
    assert_unavailable(store.tally(BOARD).await, words);
    assert_unavailable(store.ranked_scores(BOARD, 0, None, 10).await, words);
    assert_unavailable(store.catalogue().await, words);
    assert_unavailable(store.parked().await, words);
    rig.proxy.set_down(false);
    store.add_scores(&all).await.unwrap();
    assert_board(&store, BOARD, &all).await;
}

#[tokio::test]
async fn unprocessed_items_are_resent() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    rig.proxy.inject(BATCH, Fault::Throttle, ATTEMPTS + 1);
    rig.proxy.inject(BATCH, Fault::PartialBatch(2), usize::MAX);
    let (catalogue, records) = (games("Piecemeal", 1500), parked(0..60, 10));
    seed(&store, &catalogue).await;
    assert_eq!(store.catalogue().await.unwrap(), catalogue);
    store.park(&records).await.unwrap();
    store.unpark(&(0..9).map(owner).collect::<Vec<_>>()).await.unwrap();
    assert_parked(&store, &records[9..]).await;
    assert!(rig.proxy.requests(BATCH) > 30);
}

#[tokio::test]
async fn a_seeding_that_gives_up_leaves_the_old_catalogue_and_is_cleared_away_later() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    seed(&store, &games("Old", 5)).await;
    rig.proxy.inject(BATCH, Fault::PartialBatch(1), 1);
    rig.proxy.inject(BATCH, Fault::PartialBatch(0), usize::MAX);
    assert_unavailable(store.replace_catalogue(&games("Failed", 900), &|_| ()).await, "too busy");
    assert_eq!(store.catalogue().await.unwrap(), games("Old", 5));
    assert!(rig.holds("Failed").await);
    rig.proxy.clear();
    seed(&store, &games("New", 5)).await;
    assert!(!rig.holds("Failed").await && !rig.holds("Old").await);
}

#[tokio::test]
async fn an_unchanged_catalogue_is_not_written_again() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let writes = || [BATCH, "PutItem"].map(|operation| rig.proxy.requests(operation));
    seed(&store, &games("Same", 900)).await;
    let before = writes();
    seed(&store, &games("Same", 900)).await;
    assert_eq!(writes(), before);
}

#[tokio::test]
async fn older_scores_are_jumped_over_rather_than_read() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let run = |number: u32, time| {
        // One first byte puts them all in one shard.
        let [high, low] = (number as u16).to_be_bytes();
        let id = RunId([0, high, low, 0, 0, 0, 0, 0, 0, 0, 0, 0]);
        Score { id, ..score(number, number % 3, time) }
    };
    let recent: Vec<_> = (0..6).map(|number| run(number, 5000)).collect();
    store.add_scores(&recent).await.unwrap();
    let mut reads = Vec::new();
    for old in [10..70, 70..300] {
        store.add_scores(&old.map(|number| run(number, 4999)).collect::<Vec<_>>()).await.unwrap();
        let before = rig.proxy.items_queried();
        assert_eq!(store.ranked_scores(BOARD, 5000, None, 10).await.unwrap(), ranked(&recent));
        reads.push(rig.proxy.items_queried() - before);
    }
    assert!(reads[0] > 0 && reads[0] == reads[1], "{reads:?}");
}
