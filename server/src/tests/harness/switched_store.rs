//! A real store behind a switch.

use async_trait::async_trait;
use futures_util::FutureExt;
use parking_lot::Mutex;
use quizhall_protocol::Millis;
use quizhall_rules::catalogue::Game;
use quizhall_rules::ranking::Tally;

use crate::identity::{LinkKey, PackId, RoomId, RunId, TokenHash};
use crate::store::journal::{Fence, Head, Journal, StoredRoom};
use crate::store::links::{Link, Links};
use crate::store::packs::{Edit, PackHead, PackHeads, Packs, PictureEntry, Swap};
use crate::store::{ParkedRecord, Progress, Result, Score, Sqlite, Store, StoreError};

#[derive(Debug, Clone, Copy)]
pub enum Condition {
    Up,
    /// Every call fails and does nothing.
    Down,
    /// Every call is carried out, and then fails.
    LosingReplies,
    /// Every call fails after a minute.
    Stalled,
    /// Every call is carried out, after this long.
    Slow(Millis),
}

pub struct SwitchedStore {
    pub inner: Sqlite,
    condition: Mutex<Condition>,
}

impl SwitchedStore {
    pub fn new(inner: Sqlite) -> Self {
        Self { inner, condition: Mutex::new(Condition::Up) }
    }

    pub fn set(&self, condition: Condition) {
        *self.condition.lock() = condition;
    }

    async fn guard<T>(&self, call: impl Future<Output = Result<T>>) -> Result<T> {
        let condition = *self.condition.lock();
        match condition {
            Condition::Up => return call.await,
            Condition::Slow(delay) => return super::pass(delay).then(|()| call).await,
            Condition::Down => {}
            Condition::LosingReplies => drop(call.await),
            Condition::Stalled => super::pass(super::MINUTE).await,
        }
        Err(StoreError::Unavailable("the store is switched off".into()))
    }
}

macro_rules! forward {
    ($trait:ident: $($method:ident($($argument:ident: $type:ty),*) -> $output:ty;)+) => {
        #[async_trait]
        impl $trait for SwitchedStore {$(
            async fn $method(&self, $($argument: $type),*) -> Result<$output> {
                self.guard(self.inner.$method($($argument),*)).await
            }
        )+}
    };
}

forward! {
    Journal:
    create_room(room: RoomId, listing: &str, snapshot: &[u8]) -> ();
    listings() -> Vec<String>;
    take_room(room: RoomId) -> Option<StoredRoom>;
    append(head: Head, group: &[u8], listing: Option<&str>) -> Fence;
    compact(head: Head, snapshot: &[u8]) -> Fence;
    delete_room(room: RoomId) -> ();
    put_picture(room: RoomId, name: &str, picture: &[u8]) -> ();
    picture(room: RoomId, name: &str) -> Option<Vec<u8>>;
}

forward! {
    Links:
    links(key: LinkKey) -> Vec<Link>;
    put_links(links: &[Link]) -> ();
    remove_links(links: &[Link]) -> ();
    unlink_room(room: RoomId, before_term: u32) -> ();
    linked_rooms() -> Vec<RoomId>;
}

forward! {
    Store:
    catalogue() -> Vec<Game>;
    replace_catalogue(games: &[Game], progress: Progress<'_>) -> ();
    add_scores(scores: &[Score]) -> ();
    score(id: RunId) -> Option<Score>;
    latest_score(owner: TokenHash) -> Option<Score>;
    name_score(score: &Score, name: &str) -> bool;
    tally(board: &str) -> Tally;
    ranked_scores(board: &str, since: Millis, after: Option<&Score>, limit: usize) -> Vec<Score>;
    remove_scores(scores: &[Score]) -> usize;
    removal_mark() -> u64;
    park(records: &[ParkedRecord]) -> ();
    parked() -> Vec<ParkedRecord>;
    unpark(owners: &[TokenHash]) -> ();
}

forward! {
    PackHeads:
    create_pack(head: &PackHead) -> ();
    pack_head(id: PackId) -> Option<PackHead>;
    pack_heads() -> Vec<PackHead>;
    switch_arcade(id: PackId, on: bool) -> ();
    begin_deleting_pack(id: PackId) -> ();
    pack_pictures(id: PackId) -> Vec<PictureEntry>;
}

forward! {
    Packs:
    save_pack(id: PackId, edit: Edit<'_>) -> Swap;
    pack(id: PackId) -> Option<(PackHead, Vec<u8>)>;
    delete_pack(id: PackId) -> ();
    put_pack_picture(id: PackId, name: &str, picture: &[u8], now: Millis) -> bool;
    pack_picture(id: PackId, name: &str) -> Option<Vec<u8>>;
    remove_pack_picture(id: PackId, name: &str) -> ();
}
