//! What the nodes of a cluster agree on through the store: who is alive, and who owns each room.

use async_trait::async_trait;

use super::journal::StoredRoom;
use super::{ParkedRecord, Result};
use crate::identity::{NodeId, RoomId};

/// The most records in one `take_parked`.
pub const MAX_TAKEN: usize = 25;

/// A node's entry in the member list. While it is there, the node's leases on all its rooms hold.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Member {
    pub node: NodeId,
    /// Changes with every renewal. It is no time, so no clocks are ever compared.
    pub beat: u64,
    /// It has given up its rooms, and may still be parking players.
    pub is_leaving: bool,
    /// It is a server without a cluster, which needs the table to itself.
    pub is_standalone: bool,
}

/// The node that last took a room, and the epoch that it took.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Lease {
    pub owner: Option<NodeId>,
    pub epoch: u64,
}

/// The promises of `Store` hold here too.
#[async_trait]
pub trait Leases: Send + Sync {
    async fn enrol(&self, node: NodeId, is_standalone: bool) -> Result<()>;

    /// False if the node has been removed.
    async fn renew(&self, node: NodeId) -> Result<bool>;

    async fn begin_leaving(&self, node: NodeId) -> Result<()>;

    /// With a `beat`, only if the node has not renewed since.
    async fn remove_member(&self, node: NodeId, beat: Option<u64>) -> Result<()>;

    async fn members(&self) -> Result<Vec<Member>>;

    /// None if the room is missing or being deleted.
    async fn lease(&self, room: RoomId) -> Result<Option<Lease>>;

    /// `Journal::take_room` for `node`, if the room is still at `epoch`. After None, read the lease
    /// again: an earlier try of this very write may be what has moved it.
    async fn take_lease(
        &self,
        room: RoomId,
        epoch: u64,
        node: NodeId,
    ) -> Result<Option<StoredRoom>>;

    /// Removes those of the records that are still stored, and returns them. No record is ever
    /// returned to two callers.
    async fn take_parked(&self, records: &[ParkedRecord]) -> Result<Vec<ParkedRecord>>;
}
