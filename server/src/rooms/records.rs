//! A room's stored formats. Snapshots and groups are versioned JSON, compressed with zlib.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use quizhall_protocol::room::Listing;
use quizhall_rules::room::{Changes, Entry, Room};

use crate::store::journal::StoredRoom;
use crate::store::record::{self, Record};
use crate::store::{Result, StoreError};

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

pub fn pack(value: &impl Record) -> Vec<u8> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::fast());
    let written = encoder.write_all(record::encode(value).as_bytes());
    written.and_then(|()| encoder.finish()).expect("writing to memory cannot fail")
}

fn unpack<T: Record>(bytes: &[u8]) -> Result<T> {
    let mut text = String::new();
    ZlibDecoder::new(bytes).read_to_string(&mut text).map_err(|cause| {
        StoreError::Unreadable(format!("a stored {} is damaged ({cause})", T::WHAT))
    })?;
    record::decode(&text)
}

/// The room as it was at its head, and what its journal changed since the snapshot.
pub fn rebuild(stored: &StoredRoom) -> Result<(Room, Changes)> {
    let mut room: Room = unpack(&stored.snapshot)?;
    let mut changes = Changes::default();
    for group in &stored.groups {
        unpack::<Vec<Entry>>(group)?.iter().for_each(|entry| room.replay(entry, &mut changes));
    }
    Ok((room, changes))
}
