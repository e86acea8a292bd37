//! The contract: parked records.

use super::on_both_stores;
use super::samples::*;
use crate::store::{ParkedRecord, Store};

on_both_stores! {
    records_stay_until_they_are_unparked,
    the_last_record_of_an_owner_wins,
    megabytes_of_records_read_back,
}

async fn records_stay_until_they_are_unparked(store: &dyn Store) {
    store.park(&[]).await.unwrap();
    store.unpark(&[]).await.unwrap();
    assert_parked(store, &[]).await;
    let all = parked(0..500, 20);
    store.park(&all).await.unwrap();
    assert_parked(store, &all).await;
    let owners: Vec<_> = [0, 0, 999].into_iter().chain(1..60).map(owner).collect();
    for _ in 0..2 {
        store.unpark(&owners).await.unwrap();
        assert_parked(store, &all[60..]).await;
    }
}

async fn the_last_record_of_an_owner_wins(store: &dyn Store) {
    let record = |text: &str| ParkedRecord { owner: owner(1), record: text.into() };
    store.park(&[record("first")]).await.unwrap();
    store.park(&[record("second"), record(AWKWARD_TEXT)]).await.unwrap();
    assert_parked(store, &[record(AWKWARD_TEXT)]).await;
}

async fn megabytes_of_records_read_back(store: &dyn Store) {
    // One first byte puts them all in one of DynamoDB's shards.
    let mut all = parked(0..30, 45_000);
    all.iter_mut().for_each(|parked| parked.owner.0[0] = 0);
    store.park(&all).await.unwrap();
    assert_parked(store, &all).await;
}
