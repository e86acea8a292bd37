//! A room's pictures: documents that share one partition, so that all can be found again.

use super::document::{self, Document};
use super::table::Table;
use crate::identity::{RoomId, digest};
use crate::store::Result;

fn partition(room: RoomId) -> String {
    format!("pictures#{room}")
}

/// A name may be longer than a key, or start with another name.
fn document<'a>(table: &'a Table, room: RoomId, name: &'a str) -> Document<'a> {
    let scope = hex::encode(digest::<16>(b"picture", name.as_bytes())) + "#";
    Document { table, what: "picture", pk: partition(room), scope, name }
}

pub async fn put(table: &Table, room: RoomId, name: &str, picture: &[u8]) -> Result<()> {
    document(table, room, name).replace(picture, &|_| ()).await
}

pub async fn get(table: &Table, room: RoomId, name: &str) -> Result<Option<Vec<u8>>> {
    document(table, room, name).load().await
}

pub async fn names(table: &Table, room: RoomId) -> Result<Vec<String>> {
    document::names(table, partition(room)).await
}

pub async fn erase_all(table: &Table, room: RoomId) -> Result<()> {
    document::erase_partition(table, partition(room)).await
}
