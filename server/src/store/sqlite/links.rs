//! The `sms_links` table.

use async_trait::async_trait;
use rusqlite::{OptionalExtension, Transaction, params};

use super::Sqlite;
use crate::identity::{LinkKey, RoomId};
use crate::store::Result;
use crate::store::links::{Link, Links};

/// So many are erased in one transaction, and rooms append in between.
const STEP: i64 = 2_000;

#[async_trait]
impl Links for Sqlite {
    async fn links(&self, key: LinkKey) -> Result<Vec<Link>> {
        self.database.read(move |db| by_key(db, key)).await
    }

    async fn put_links(&self, links: &[Link]) -> Result<()> {
        let owned = links.to_vec();
        self.database.write(move |db| put(db, &owned)).await
    }

    async fn remove_links(&self, links: &[Link]) -> Result<()> {
        let owned = links.to_vec();
        self.database.write(move |db| remove(db, &owned)).await?;
        self.database.scrub().await
    }

    async fn unlink_room(&self, room: RoomId, before_term: u32) -> Result<()> {
        self.erase_links(room, before_term).await?;
        self.database.scrub().await
    }

    async fn linked_rooms(&self) -> Result<Vec<RoomId>> {
        self.database.read(rooms).await
    }
}

impl Sqlite {
    pub(super) async fn erase_links(&self, room: RoomId, before_term: u32) -> Result<()> {
        while self.database.write(move |db| erase_some(db, room, before_term)).await? {}
        Ok(())
    }
}

fn by_key(db: &Transaction, key: LinkKey) -> Result<Vec<Link>> {
    let mut select =
        db.prepare_cached("SELECT room, term, made_at FROM sms_links WHERE key = ?")?;
    let links = select.query_map([key.0], |row| {
        let made_at = row.get::<_, i64>(2)? as u64;
        Ok(Link { key, room: RoomId(row.get(0)?), term: row.get(1)?, made_at })
    })?;
    Ok(links.collect::<rusqlite::Result<_>>()?)
}

fn put(db: &Transaction, links: &[Link]) -> Result<()> {
    let mut insert = db.prepare_cached("INSERT OR REPLACE INTO sms_links VALUES (?, ?, ?, ?)")?;
    for link in links {
        insert.execute(params![link.key.0, link.room.0, link.term, link.made_at as i64])?;
    }
    Ok(())
}

fn remove(db: &Transaction, links: &[Link]) -> Result<()> {
    let mut delete =
        db.prepare_cached("DELETE FROM sms_links WHERE key = ? AND room = ? AND term = ?")?;
    for link in links {
        delete.execute(params![link.key.0, link.room.0, link.term])?;
    }
    Ok(())
}

/// Says whether more may be left.
fn erase_some(db: &Transaction, room: RoomId, before_term: u32) -> Result<bool> {
    let mut delete = db.prepare_cached(
        "DELETE FROM sms_links WHERE (key, room, term) IN
         (SELECT key, room, term FROM sms_links WHERE room = ? AND term < ? LIMIT ?)",
    )?;
    Ok(delete.execute(params![room.0, before_term, STEP])? as i64 == STEP)
}

fn rooms(db: &Transaction) -> Result<Vec<RoomId>> {
    let mut next = db.prepare("SELECT room FROM sms_links WHERE room > ? ORDER BY room LIMIT 1")?;
    let mut rooms: Vec<RoomId> = Vec::new();
    loop {
        let after = rooms.last().map_or(&[][..], |room| &room.0);
        match next.query_row([after], |row| row.get(0)).optional()? {
            Some(room) => rooms.push(RoomId(room)),
            None => return Ok(rooms),
        }
    }
}
