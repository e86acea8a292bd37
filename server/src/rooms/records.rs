//! A room's stored formats. Snapshots and groups are versioned JSON, compressed with zlib.

use quizhall_protocol::room::Listing;
use quizhall_rules::room::{Changes, Entry, Room};

use crate::store::Result;
use crate::store::journal::StoredRoom;
use crate::store::record::{Record, decompress};

impl Record for Room {
    const WHAT: &'static str = "room";
    const VERSION: u32 = 1;
}

impl Record for Vec<Entry> {
    const WHAT: &'static str = "group of room events";
    const VERSION: u32 = 1;
}

impl Record for Listing {
    const WHAT: &'static str = "room listing";
    const VERSION: u32 = 1;
}

/// The room as it was at its head, and what its journal changed since the snapshot.
pub fn rebuild(stored: &StoredRoom) -> Result<(Room, Changes)> {
    let mut room: Room = decompress(&stored.snapshot)?;
    let mut changes = Changes::default();
    for group in &stored.groups {
        decompress::<Vec<Entry>>(group)?.iter().for_each(|entry| room.replay(entry, &mut changes));
    }
    Ok((room, changes))
}
