//! A room's groups and snapshots, in chunks. Each kind has partitions of its own, so that the burst
//! of a compaction does not throttle appends.

use futures_util::future::try_join_all;

use super::item::{Item, Key, binary, number};
use super::query::Query;
use super::table::Table;
use crate::identity::RoomId;
use crate::store::Result;
use crate::store::room_state::{RoomState, Snapshot};

const SHARDS: u64 = 8;
/// Under the 400 KB of an item; the largest group is then 12 of a transaction's 100 actions.
const GROUP_CHUNK_BYTES: usize = 255 * 1024;
/// With its key, a chunk is just within 16 write units.
const SNAPSHOT_CHUNK_BYTES: usize = 16 * 1024 - 256;

/// Sort keys are `NAME#POSITION`, where the name is a group's number or a snapshot's generation.
#[derive(Clone, Copy)]
pub enum Parts {
    Groups(RoomId),
    Snapshots(RoomId),
}

impl Parts {
    fn partition(self, shard: u64) -> String {
        match self {
            Self::Groups(room) => format!("groups#{}#{room}", shard % SHARDS),
            Self::Snapshots(room) => format!("snapshots#{}#{room}", shard % SHARDS),
        }
    }

    fn chunk(self, shard: u64, name: &str, position: u64, content: &[u8]) -> Item {
        let key = Key::new(self.partition(shard), format!("{name}#{position:06}"));
        Item::new(key).with("content", binary(content))
    }

    /// Runs `query` on every shard, and merges the items by sort key.
    async fn read(self, table: &Table, query: Query) -> Result<Vec<Item>> {
        let shard = |shard| table.all(Query { pk: self.partition(shard), ..query.clone() });
        let shards = try_join_all((0..SHARDS).map(shard)).await?;
        let mut items: Vec<_> = shards.into_iter().flatten().collect();
        items.sort_by(|one, other| one.text("sk").ok().cmp(&other.text("sk").ok()));
        Ok(items)
    }

    /// Erases the chunks whose name is `unused`.
    pub async fn erase(self, table: &Table, unused: impl Fn(&str) -> bool) -> Result<()> {
        let items = self.read(table, Query { keys_only: true, ..Query::default() }).await?;
        let mut keys: Vec<Key> = items.iter().map(Item::key).collect::<Result<_>>()?;
        keys.retain(|key| unused(name_in(&key.sk)));
        table.delete_all(keys).await
    }
}

fn name_in(sort_key: &str) -> &str {
    sort_key.rsplit_once('#').map_or(sort_key, |(name, _)| name)
}

/// Sorts as the number does.
pub fn group_name(seq: u64) -> String {
    format!("{seq:020}")
}

/// At least one item, even for an empty group.
pub fn group_items(room: RoomId, seq: u64, group: &[u8]) -> Vec<Item> {
    let chunks = group.chunks(GROUP_CHUNK_BYTES).chain(group.is_empty().then_some(group));
    let item = |(chunk, position)| {
        Parts::Groups(room)
            .chunk(seq + position, &group_name(seq), position, chunk)
            .with("seq", number(seq))
            .with("group_bytes", number(group.len() as u64))
    };
    chunks.zip(0..).map(item).collect()
}

/// The whole groups behind the snapshot, with their numbers.
pub async fn groups(table: &Table, state: &RoomState) -> Result<Vec<(u64, Vec<u8>)>> {
    let query = Query { after: Some(group_name(state.snapshot.seq + 1)), ..Query::default() };
    let items = Parts::Groups(state.head.room).read(table, query).await?;
    let mut groups = Vec::new();
    for chunks in items.chunk_by(|one, other| one.text("seq").ok() == other.text("seq").ok()) {
        let group = Item::joined(chunks, "content")?;
        if group.len() == chunks[0].parse::<usize>("group_bytes")? {
            groups.push((chunks[0].parse("seq")?, group));
        }
    }
    Ok(groups)
}

pub fn snapshot_items(room: RoomId, snapshot: &Snapshot, content: &[u8]) -> Vec<Item> {
    let item = |(chunk, position)| {
        Parts::Snapshots(room).chunk(position, &snapshot.generation, position, chunk)
    };
    content.chunks(SNAPSHOT_CHUNK_BYTES).zip(0..).map(item).collect()
}

/// As much of the current snapshot as there is.
pub async fn snapshot(table: &Table, state: &RoomState) -> Result<Vec<u8>> {
    let query = Query { prefix: Some(state.snapshot.generation.clone()), ..Query::default() };
    Item::joined(&Parts::Snapshots(state.head.room).read(table, query).await?, "content")
}
