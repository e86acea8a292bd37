//! A room's stored formats. Snapshots and groups are versioned JSON, compressed with zlib.

use quizhall_protocol::room::Listing;
use quizhall_rules::room::{Changes, Entry, Room};

use crate::store::Result;
use crate::store::journal::StoredRoom;
use crate::store::record::upgrade::{self, Step};
use crate::store::record::{self, Record};

impl Record for Room {
    const WHAT: &'static str = "room";
    const UPGRADES: &'static [Step] = upgrade::SNAPSHOT;
}

impl Record for Vec<Entry> {
    const WHAT: &'static str = "group of room events";
    const UPGRADES: &'static [Step] = upgrade::EVENTS;
}

impl Record for Listing {
    const WHAT: &'static str = "room listing";
}

/// The room as it was at its head, and what its journal changed since the snapshot.
pub fn rebuild(stored: &StoredRoom) -> Result<(Room, Changes)> {
    let (mut room, mut format) = record::decompress_with_format::<Room>(&stored.snapshot)?;
    let mut changes = Changes::default();
    for group in &stored.groups {
        let (entries, next_format) = record::decompress_with_format::<Vec<Entry>>(group)?;
        room = finish_upgrade(room, format, next_format)?;
        format = next_format;
        entries.iter().for_each(|entry| room.replay(entry, &mut changes));
    }
    Ok((finish_upgrade(room, format, Room::FORMAT)?, changes))
}

fn finish_upgrade(room: Room, from: u32, to: u32) -> Result<Room> {
    match upgrade::REPLAYED_ROOM.get(from as usize - 1..to as usize - 1) {
        Some(steps @ [_, ..]) => record::apply_steps(serde_json::json!(room), steps),
        _ => Ok(room),
    }
}
