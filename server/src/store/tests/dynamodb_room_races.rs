//! Two servers and one room, with one request held back so that the worst order happens.

use super::rigs::{DynamoRig, overtake};
use super::samples::*;
use crate::store::DynamoDb;
use crate::store::journal::Fence::{Held, Lost};
use crate::store::journal::{Head, Journal};

async fn room_with_a_group() -> (DynamoRig, DynamoDb, Head) {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let head = append_all(&store, new_room(&store, 1, b"start").await, &["a"]).await;
    (rig, store, head)
}

#[tokio::test]
async fn a_compaction_overtaken_by_a_new_owner_damages_nothing_and_clears_up() {
    for (held, new_owner_compacts) in
        [("BatchWriteItem", false), ("UpdateItem", false), ("BatchWriteItem", true)]
    {
        let (rig, store, old) = room_with_a_group().await;
        let mut new = old;
        let take_over = async {
            new = assert_room(&store, old, b"start", &["a"]).await;
            if new_owner_compacts {
                assert_eq!(store.compact(new, b"start").await.unwrap(), Held);
            }
            new = append_all(&store, new, &["b"]).await;
        };
        let fence = overtake(rig.proxy.hold(held), store.compact(old, b"stale"), take_over).await;
        assert_eq!(fence.unwrap(), Lost);
        assert_room(&store, new, b"start", &["a", "b"][new_owner_compacts.into()..]).await;
        assert!(!rig.holds("stale").await);
    }
}

#[tokio::test]
async fn an_old_owner_who_is_still_clearing_up_spares_the_new_owners_room() {
    let (rig, store, old) = room_with_a_group().await;
    let mut new = old;
    let take_over = async {
        new = assert_room(&store, old, b"through a", NO_GROUPS).await;
        new = append_all(&store, new, &["b"]).await;
        assert_eq!(store.compact(new, b"through b").await.unwrap(), Held);
        new = append_all(&store, new, &["c"]).await;
    };
    let gate = rig.proxy.hold("Query");
    assert_eq!(overtake(gate, store.compact(old, b"through a"), take_over).await.unwrap(), Held);
    assert_room(&store, new, b"through b", &["c"]).await;
}

#[tokio::test]
async fn a_stale_compaction_spares_the_new_owners_unfinished_one() {
    let (rig, store, old) = room_with_a_group().await;
    let new = assert_room(&store, old, b"start", &["a"]).await;
    let stale = async { assert_eq!(store.compact(old, b"stale").await.unwrap(), Lost) };
    let gate = rig.proxy.hold("UpdateItem");
    assert_eq!(overtake(gate, store.compact(new, b"through a"), stale).await.unwrap(), Held);
    assert_room(&store, new, b"through a", NO_GROUPS).await;
}

#[tokio::test]
async fn a_switch_keeps_the_appends_that_came_before_it() {
    let (rig, store, head) = room_with_a_group().await;
    let (gate, appends) = (rig.proxy.hold("UpdateItem"), append_all(&store, head, &["b", "c"]));
    assert_eq!(overtake(gate, store.compact(head, b"through a"), appends).await.unwrap(), Held);
    assert_room(&store, Head { seq: 3, ..head }, b"through a", &["b", "c"]).await;
}

#[tokio::test]
async fn a_room_compacted_by_a_later_owner_while_it_is_read_is_not_called_damaged() {
    let (rig, store, old) = room_with_a_group().await;
    let gates = [(); 16].map(|()| rig.proxy.hold("Query"));
    let take_over = async {
        for gate in &gates {
            gate.reached().await;
        }
        let new = assert_room(&store, old, b"start", &["a"]).await;
        assert_eq!(store.compact(new, b"through a").await.unwrap(), Held);
        gates.iter().for_each(|gate| gate.open());
    };
    assert_unavailable(tokio::join!(store.take_room(old.room), take_over).0, "another server");
}

#[tokio::test]
async fn writes_that_arrive_after_a_deletion_leave_nothing() {
    let (rig, store, head) = room_with_a_group().await;
    let (gate, late) = (rig.proxy.hold("BatchWriteItem"), store.compact(head, b"late"));
    assert_eq!(overtake(gate, late, store.delete_room(head.room)).await.unwrap(), Lost);
    assert!(!rig.holds(&head.room.to_string()).await);

    let head = new_room(&store, 2, b"start").await;
    let (gate, late) =
        (rig.proxy.hold("TransactWriteItems"), store.append(head, b"a", Some("late")));
    assert_eq!(overtake(gate, late, store.delete_room(head.room)).await.unwrap(), Lost);
    assert!(!rig.holds(&head.room.to_string()).await);
}

#[tokio::test]
async fn a_delayed_creation_does_not_replace_a_room_that_has_moved_on() {
    let rig = DynamoRig::start().await;
    let store = rig.store().await;
    let play = async {
        let head = append_all(&store, new_room(&store, 1, b"start").await, &["a"]).await;
        assert_eq!(store.compact(head, b"through a").await.unwrap(), Held);
    };
    let delayed = store.create_room(room(1), "delayed", b"delayed");
    overtake(rig.proxy.hold("BatchWriteItem"), delayed, play).await.unwrap();
    assert_room(&store, Head { room: room(1), epoch: 0, seq: 1 }, b"through a", NO_GROUPS).await;
    assert!(!rig.holds("delayed").await);
}
