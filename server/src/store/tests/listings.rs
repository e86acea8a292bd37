//! Listings and codes.

use futures_util::TryStreamExt;
use futures_util::future::try_join_all;

use super::samples::*;
use crate::store::Store;
use crate::store::listings::{self, Relisting};

super::on_both_stores!(
    every_room_is_listed_once_also_behind_one_that_is_gone,
    a_code_has_one_room,
    a_listing_is_replaced_only_if_it_is_unchanged,
);

async fn every_room_is_listed_once_also_behind_one_that_is_gone(store: &dyn Store) {
    try_join_all((0..40).map(|number| store.create_room(room(number), "", b""))).await.unwrap();
    let all: Vec<_> = listings::all(store).try_collect().await.unwrap();
    assert_eq!(all.len(), 40);
    for (place, (room, _)) in all.iter().enumerate().step_by(7) {
        store.delete_room(*room).await.unwrap();
        assert_eq!(store.listings(Some(*room)).await.unwrap(), all[place + 1..]);
    }
}

async fn a_code_has_one_room(store: &dyn Store) {
    for (number, is_granted) in [(1, true), (2, false), (1, true)] {
        assert_eq!(store.claim_code("jumpycat", room(number)).await.unwrap(), is_granted);
    }
    store.release_code("jumpycat", room(2)).await.unwrap();
    assert_eq!(store.room_with_code("jumpycat").await.unwrap(), Some(room(1)));
    store.release_code("jumpycat", room(1)).await.unwrap();
    assert_eq!(store.room_with_code("jumpycat").await.unwrap(), None);
}

async fn a_listing_is_replaced_only_if_it_is_unchanged(store: &dyn Store) {
    new_room(store, 1, b"").await;
    new_room(store, 2, b"").await;
    let changes = [1, 2, 3].map(|number| Relisting {
        room: room(number),
        was: "listed 1".into(),
        now: "replaced".into(),
        code: (number == 1).then(|| "jumpycat".into()),
    });
    store.relist(&changes).await.unwrap();
    assert_listings(store, &["listed 2", "replaced"]).await;
    assert_eq!(store.listing(room(1)).await.unwrap().unwrap(), "replaced");
    assert_eq!(store.room_with_code("jumpycat").await.unwrap(), Some(room(1)));
}
