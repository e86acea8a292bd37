//! Which room a text belongs to, found from a keyed hash alone.

use quizhall_protocol::Millis;
use serde::{Deserialize, Serialize};

use super::Result;
use super::wrapper::store_trait;
use crate::identity::{LinkKey, RoomId};

/// Ties a sender, or one message, to a room. Key, room and term together name a link.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct Link {
    pub key: LinkKey,
    pub room: RoomId,
    /// How many games the room had ended with texts in them. The link goes when the next ends.
    pub term: u32,
    /// Orders the links of one sender.
    pub made_at: Millis,
}

store_trait! {
    /// The promises of `Store` hold here too. Deleting a room deletes its links.
    pub trait Links: Send + Sync {
        /// In any order.
        async fn links(&self, key: LinkKey) -> Result<Vec<Link>>;

        /// Of two links with one name, the later stays.
        async fn put_links(&self, links: &[Link]) -> Result<()>;

        async fn remove_links(&self, links: &[Link]) -> Result<()>;

        /// Erases the room's links of all terms before this one.
        async fn unlink_room(&self, room: RoomId, before_term: u32) -> Result<()>;

        /// Each room that has links, once. The work does not grow with the number of links.
        async fn linked_rooms(&self) -> Result<Vec<RoomId>>;
    }
}
