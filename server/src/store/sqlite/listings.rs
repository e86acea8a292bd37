//! Listings, which are a column of `rooms`, and the `codes` table.

use async_trait::async_trait;
use rusqlite::params;

use super::{Sqlite, rooms};
use crate::identity::RoomId;
use crate::store::Result;
use crate::store::journal::StoredRoom;
use crate::store::listings::{Listings, PAGE, Relisting};

const LISTING: &str = "SELECT listing FROM rooms WHERE id = ?";
const HOLDER: &str = "SELECT room FROM codes WHERE code = ?";

#[async_trait]
impl Listings for Sqlite {
    async fn listings(&self, after: Option<RoomId>) -> Result<Vec<(RoomId, String)>> {
        let sql = "SELECT id, listing FROM rooms WHERE id > ? ORDER BY id LIMIT ?";
        let page = (after.map_or(Vec::new(), |room| room.0.to_vec()), PAGE as u32);
        self.select(sql, page, |row| Ok((RoomId(row.get(0)?), row.get(1)?))).await
    }

    async fn listing(&self, room: RoomId) -> Result<Option<String>> {
        Ok(self.select(LISTING, (room.0,), |row| row.get(0)).await?.pop())
    }

    async fn read_room(&self, room: RoomId) -> Result<Option<(String, StoredRoom)>> {
        let reading = self.database.read(move |db| {
            let Some(stored) = rooms::read(db, room)? else { return Ok(None) };
            Ok(Some((db.query_row(LISTING, [room.0], |row| row.get(0))?, stored)))
        });
        reading.await
    }

    async fn relist(&self, changes: &[Relisting]) -> Result<()> {
        let changes = changes.to_vec();
        let writing = self.database.write(move |db| {
            let mut replace =
                db.prepare_cached("UPDATE rooms SET listing = ? WHERE id = ? AND listing = ?")?;
            let mut claim = db.prepare_cached("INSERT OR REPLACE INTO codes VALUES (?, ?)")?;
            for Relisting { room, was, now, code } in changes {
                replace.execute(params![now, room.0, was])?;
                code.map(|code| claim.execute(params![code, room.0])).transpose()?;
            }
            Ok(())
        });
        writing.await
    }

    async fn claim_code(&self, code: &str, room: RoomId) -> Result<bool> {
        let code = code.to_owned();
        let claiming = self.database.write(move |db| {
            db.execute("INSERT OR IGNORE INTO codes VALUES (?, ?)", params![code, room.0])?;
            Ok(RoomId(db.query_row(HOLDER, [code], |row| row.get(0))?) == room)
        });
        claiming.await
    }

    async fn release_code(&self, code: &str, room: RoomId) -> Result<()> {
        let sql = "DELETE FROM codes WHERE code = ? AND room = ?";
        self.execute(sql, (code.to_owned(), room.0)).await
    }

    async fn room_with_code(&self, code: &str) -> Result<Option<RoomId>> {
        Ok(self.select(HOLDER, (code.to_owned(),), |row| row.get(0).map(RoomId)).await?.pop())
    }
}
