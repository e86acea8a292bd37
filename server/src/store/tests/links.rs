//! The contract: the links from texts to rooms.

use super::on_both_stores;
use super::rigs::SqliteRig;
use super::samples::*;
use crate::identity::{LinkKey, digest};
use crate::store::Store;
use crate::store::links::{Link, Links};

on_both_stores! {
    a_key_has_one_link_for_each_room_and_term,
    a_rooms_links_go_term_by_term_and_with_the_room,
}

fn link(key: u32, number: u32, term: u32) -> Link {
    Link { key: LinkKey(digest(b"link", &key.to_be_bytes())), room: room(number), term, made_at: 7 }
}

async fn assert_links(store: &dyn Store, key: u32, expected: &[Link]) {
    let (mut found, mut expected) =
        (store.links(link(key, 0, 0).key).await.unwrap(), expected.to_vec());
    found.sort();
    expected.sort();
    assert_eq!(found, expected);
}

async fn a_key_has_one_link_for_each_room_and_term(store: &dyn Store) {
    store.put_links(&[]).await.unwrap();
    assert_links(store, 1, &[]).await;
    let later = Link { made_at: 1_790_000_000_000, ..link(1, 1, 0) };
    let all = [link(1, 1, 0), link(1, 2, 0), link(1, 2, 1), link(2, 1, 0), later];
    store.put_links(&all).await.unwrap();
    assert_links(store, 1, &[later, all[1], all[2]]).await;
    for _ in 0..2 {
        store.remove_links(&[all[0], all[0], all[2], link(9, 9, 9)]).await.unwrap();
        assert_links(store, 1, &[all[1]]).await;
        assert_links(store, 2, &[all[3]]).await;
    }
}

async fn a_rooms_links_go_term_by_term_and_with_the_room(store: &dyn Store) {
    assert_eq!(store.linked_rooms().await.unwrap(), []);
    new_room(store, 1, b"state").await;
    let all: Vec<_> = (0..60).map(|key| link(key, key % 3, key % 2 * 10)).collect();
    store.put_links(&all).await.unwrap();
    let mut rooms = [0, 1, 2].map(room).to_vec();
    rooms.sort();
    assert_eq!(store.linked_rooms().await.unwrap(), rooms);

    store.unlink_room(room(0), 2).await.unwrap();
    store.delete_room(room(1)).await.unwrap();
    for (link, key) in all.iter().zip(0..) {
        let stays = link.room == room(2) || (link.room == room(0) && link.term == 10);
        assert_links(store, key, &Vec::from_iter(stays.then_some(*link))).await;
    }
    store.unlink_room(room(0), 11).await.unwrap();
    assert_eq!(store.linked_rooms().await.unwrap(), [room(2)]);
}

#[tokio::test]
async fn erased_links_are_in_neither_sqlites_file_nor_its_log() {
    let rig = SqliteRig::new();
    let store = rig.open().unwrap();
    let named = |word: &str, number: u32| {
        let key = LinkKey(format!("{word}{number:012}").into_bytes().try_into().unwrap());
        Link { key, ..link(0, 1, 0) }
    };
    let crowd: Vec<_> = (0..4_500).map(|number| named("stay", number)).collect();
    store.put_links(&[&crowd[..], &[named("left", 0)]].concat()).await.unwrap();
    store.remove_links(&[named("left", 0)]).await.unwrap();
    assert!(rig.holds("stay0") && !rig.holds("left0"));
    store.unlink_room(room(1), 1).await.unwrap();
    assert!(!rig.holds("stay0"));
}
