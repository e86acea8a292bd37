//! A room's head record and its listing, as items.

use super::item::{Item, Key, number, text};
use super::update::Change;
use crate::identity::RoomId;
use crate::store::Result;
use crate::store::journal::Head;
use crate::store::room_state::{RoomState, Snapshot};

const LISTING_SHARDS: u8 = 8;
const LIVE: &str = "live";
const DELETING: &str = "deleting";

pub fn key(room: RoomId) -> Key {
    Key::new(format!("room#{room}"), "head")
}

fn listing_partition(shard: u8) -> String {
    format!("listings#{shard}")
}

pub fn listing_partitions() -> impl Iterator<Item = String> {
    (0..LISTING_SHARDS).map(listing_partition)
}

pub fn listing_key(room: RoomId) -> Key {
    Key::new(listing_partition(room.0[0] % LISTING_SHARDS), room)
}

pub fn listing(room: RoomId, listing: &str) -> Item {
    Item::new(listing_key(room)).with("listing", text(listing))
}

pub fn created(room: RoomId, snapshot: &Snapshot) -> Item {
    Item::new(key(room))
        .with("status", text(LIVE))
        .with("epoch", number(0))
        .with("seq", number(0))
        .with("last_group", text(""))
        .with("serial", number(snapshot.serial))
        .with("generation", text(&snapshot.generation))
        .with("snapshot_seq", number(snapshot.seq))
        .with("snapshot_bytes", number(snapshot.bytes))
}

/// None if the room is being deleted.
pub fn state(room: RoomId, item: &Item) -> Result<Option<RoomState>> {
    if item.text("status")? == DELETING {
        return Ok(None);
    }
    Ok(Some(RoomState {
        head: Head { room, epoch: item.parse("epoch")?, seq: item.parse("seq")? },
        last_group: item.parse("last_group")?,
        snapshot: Snapshot {
            serial: item.parse("serial")?,
            generation: item.parse("generation")?,
            seq: item.parse("snapshot_seq")?,
            bytes: item.parse("snapshot_bytes")?,
        },
    }))
}

fn while_live(room: RoomId) -> Change {
    Change::of(key(room)).when("status", text(LIVE))
}

fn while_owned(head: Head) -> Change {
    while_live(head.room).when("epoch", number(head.epoch))
}

pub fn take(room: RoomId) -> Change {
    while_live(room).raise("epoch")
}

pub fn advance(head: Head, fingerprint: &str) -> Change {
    let unmoved = while_owned(head).when("seq", number(head.seq));
    unmoved.raise("seq").set("last_group", text(fingerprint))
}

pub fn switch(from: &RoomState, to: &Snapshot) -> Change {
    while_owned(from.head)
        .when("generation", text(&from.snapshot.generation))
        .set("serial", number(to.serial))
        .set("generation", text(&to.generation))
        .set("snapshot_seq", number(to.seq))
        .set("snapshot_bytes", number(to.bytes))
}

pub fn begin_deleting(room: RoomId) -> Change {
    Change::of(key(room)).set("status", text(DELETING))
}
