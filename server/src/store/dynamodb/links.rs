//! Each link is two items: one under its key, and one in an index by room. The index is written
//! first and erased last, so that no link can be left where a room's end would not find it.

use std::collections::{BTreeSet, HashMap};

use async_trait::async_trait;
use futures_util::future::try_join_all;

use super::DynamoDb;
use super::item::{Item, Key, number, text};
use super::query::Query;
use super::table::Table;
use crate::identity::{LinkKey, RoomId};
use crate::store::Result;
use crate::store::links::{Link, Links};

const SHARDS: u8 = 4;

fn partition(key: LinkKey) -> String {
    format!("sms#{key}")
}

fn own_key(link: &Link) -> Key {
    Key::new(partition(link.key), format!("{}#{}", link.room, link.term))
}

fn shard(shard: u8) -> String {
    format!("sms-rooms#{shard}")
}

fn index_key(link: &Link) -> Key {
    Key::new(shard(link.key.0[0] % SHARDS), format!("{}#{}#{}", link.room, link.term, link.key))
}

fn item(key: Key, link: &Link) -> Item {
    Item::new(key)
        .with("hash", text(link.key))
        .with("room", text(link.room))
        .with("term", number(link.term))
        .with("made_at", number(link.made_at))
}

fn read(item: &Item) -> Result<Link> {
    Ok(Link {
        key: item.parse("hash")?,
        room: item.parse("room")?,
        term: item.parse("term")?,
        made_at: item.parse("made_at")?,
    })
}

/// A batch may name no item twice.
fn distinct(links: &[Link]) -> Vec<&Link> {
    let by_name: HashMap<_, _> = links.iter().map(|link| (own_key(link), link)).collect();
    by_name.into_values().collect()
}

#[async_trait]
impl Links for DynamoDb {
    async fn links(&self, key: LinkKey) -> Result<Vec<Link>> {
        self.table.all(Query::of(partition(key))).await?.iter().map(read).collect()
    }

    async fn put_links(&self, links: &[Link]) -> Result<()> {
        let links = distinct(links);
        for key in [index_key, own_key] {
            let items = links.iter().map(|link| item(key(link), link)).collect();
            self.table.put_all(items, &|_| ()).await?;
        }
        Ok(())
    }

    async fn remove_links(&self, links: &[Link]) -> Result<()> {
        let links = distinct(links);
        for key in [own_key, index_key] {
            self.table.delete_all(links.iter().map(|link| key(link)).collect()).await?;
        }
        Ok(())
    }

    async fn unlink_room(&self, room: RoomId, before_term: u32) -> Result<()> {
        let mut links = of_room(&self.table, room).await?;
        links.retain(|link| link.term < before_term);
        self.remove_links(&links).await
    }

    async fn linked_rooms(&self) -> Result<Vec<RoomId>> {
        let shards = try_join_all((0..SHARDS).map(|part| rooms_in(&self.table, part))).await?;
        Ok(shards.into_iter().flatten().collect::<BTreeSet<_>>().into_iter().collect())
    }
}

pub async fn of_room(table: &Table, room: RoomId) -> Result<Vec<Link>> {
    let query = |part| Query { prefix: Some(format!("{room}#")), ..Query::of(shard(part)) };
    let shards = try_join_all((0..SHARDS).map(|part| table.all(query(part)))).await?;
    shards.iter().flatten().map(read).collect()
}

/// Reads one item of each room, and jumps over the rest: `$` sorts right behind `#`.
async fn rooms_in(table: &Table, part: u8) -> Result<Vec<RoomId>> {
    let mut query = Query { page_size: Some(1), ..Query::of(shard(part)) };
    let mut rooms = Vec::new();
    while let Some(first) = table.page(&query).await?.items.pop() {
        let room = read(&first)?.room;
        query.after = Some(format!("{room}$"));
        rooms.push(room);
    }
    Ok(rooms)
}
