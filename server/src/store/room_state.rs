//! A room's head record, and what both stores conclude from it.

use super::journal::{Fence, Head, MAX_GROUP_BYTES, StoredRoom};
use super::{Result, StoreError};
use crate::identity::{RoomId, digest};

/// The serial of the snapshot that a room is created with.
const FIRST_SERIAL: u64 = 1;

/// Where a snapshot's chunks are, and what they add up to.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Snapshot {
    /// Grows by one with each compaction.
    pub serial: u64,
    /// Names the chunks of one writer. Sorts by serial, then by the writer's epoch.
    pub generation: String,
    /// The last group that it includes.
    pub seq: u64,
    pub bytes: u64,
}

impl Snapshot {
    pub fn first(room: RoomId, content: &[u8]) -> Self {
        Self::new(FIRST_SERIAL, Head { room, epoch: 0, seq: 0 }, content)
    }

    pub fn successor(&self, head: Head, content: &[u8]) -> Self {
        Self::new(self.serial + 1, head, content)
    }

    /// Whether a generation was written by a compaction rather than by a room's creation.
    pub fn is_compacted(generation: &str) -> bool {
        *generation >= *prefix(FIRST_SERIAL + 1, 0)
    }

    fn new(serial: u64, head: Head, content: &[u8]) -> Self {
        let generation = prefix(serial, head.epoch) + &hex::encode(rand::random::<[u8; 8]>());
        Self { serial, generation, seq: head.seq, bytes: content.len() as u64 }
    }
}

fn prefix(serial: u64, epoch: u64) -> String {
    format!("{serial:020}#{epoch:020}#")
}

/// The head record of a room that is not being deleted.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct RoomState {
    pub head: Head,
    /// The `fingerprint` of group `head.seq`; empty before the first.
    pub last_group: String,
    pub snapshot: Snapshot,
}

impl RoomState {
    /// Whether the writer at `head` still owns the room.
    pub fn is_owned_by(&self, head: Head) -> bool {
        self.head.epoch == head.epoch && self.head.seq >= head.seq
    }

    /// For an append that finds the room no longer at its `head`: is it a repeat? Another group
    /// under the same number is not, and must never be taken for stored.
    pub fn judge_repeat(&self, head: Head, fingerprint: &str) -> Fence {
        let stored = match self.head.seq.checked_sub(head.seq) {
            None | Some(0) => false,
            Some(1) => self.last_group == fingerprint,
            Some(_) => true,
        };
        if stored && self.head.epoch == head.epoch { Fence::Held } else { Fence::Lost }
    }

    /// Whether a generation is not current and never can be. That stays true however old this
    /// state is, so anyone may delete it, even an owner who has been fenced.
    pub fn has_outlived(&self, generation: &str) -> bool {
        generation != self.snapshot.generation
            && *generation < *prefix(self.snapshot.serial + 1, self.head.epoch)
    }

    /// Puts a room together from numbered groups, unless something is missing.
    pub fn assemble(&self, snapshot: Vec<u8>, groups: Vec<(u64, Vec<u8>)>) -> Result<StoredRoom> {
        let damaged = |what: String| {
            StoreError::Unreadable(format!("the room {} is damaged ({what})", self.head.room))
        };
        if snapshot.len() as u64 != self.snapshot.bytes {
            return Err(damaged("a part of its snapshot is missing".into()));
        }
        let mut found = groups.into_iter();
        let groups = (self.snapshot.seq + 1..=self.head.seq).map(|seq| match found.next() {
            Some((number, group)) if number == seq => Ok(group),
            _ => Err(damaged(format!("group {seq} of its journal is missing"))),
        });
        Ok(StoredRoom { head: self.head, snapshot, groups: groups.collect::<Result<_>>()? })
    }
}

/// What the head record keeps of a group. Refuses one that is too large.
pub fn fingerprint(group: &[u8]) -> Result<String> {
    if group.len() > MAX_GROUP_BYTES {
        return Err(StoreError::Unreadable(format!(
            "a group of {} bytes is over the journal's limit of {MAX_GROUP_BYTES}",
            group.len()
        )));
    }
    Ok(hex::encode(digest::<8>(b"group", group)))
}
