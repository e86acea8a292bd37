//! `Leases` beside a SQLite store, as DynamoDB's real connections cannot run on paused time.

use std::collections::HashMap;
use std::sync::Arc;

use async_trait::async_trait;
use tokio::sync::{Mutex, MutexGuard};

use super::SwitchedStore;
use crate::identity::{NodeId, RoomId};
use crate::store::journal::{Journal, StoredRoom};
use crate::store::leases::{Lease, Leases, Member};
use crate::store::listings::Listings;
use crate::store::{Middleware, ParkedRecord, Result, Store};

#[derive(Default)]
pub struct Ledger {
    members: HashMap<NodeId, Member>,
    leases: HashMap<RoomId, Lease>,
}

pub struct MemoryLeases {
    pub ledger: Arc<Mutex<Ledger>>,
    pub store: Arc<SwitchedStore>,
}

impl MemoryLeases {
    /// Fails while the node's store does.
    async fn reach(&self) -> Result<MutexGuard<'_, Ledger>> {
        self.store.middleware.around("leases", async { Ok(self.ledger.lock().await) }).await
    }
}

#[async_trait]
impl Leases for MemoryLeases {
    async fn enrol(&self, node: NodeId, is_standalone: bool) -> Result<()> {
        // A write takes longer than a read that began with it.
        super::pass(20).await;
        let member =
            Member { node, beat: rand::random::<u32>().into(), is_leaving: false, is_standalone };
        self.reach().await?.members.entry(node).or_insert(member);
        Ok(())
    }

    async fn renew(&self, node: NodeId) -> Result<bool> {
        Ok(self.reach().await?.members.get_mut(&node).map(|member| member.beat += 1).is_some())
    }

    async fn begin_leaving(&self, node: NodeId) -> Result<()> {
        self.reach().await?.members.entry(node).and_modify(|member| member.is_leaving = true);
        Ok(())
    }

    async fn remove_member(&self, node: NodeId, beat: Option<u64>) -> Result<()> {
        let goes = |it: &Member| it.node == node && beat.is_none_or(|beat| beat == it.beat);
        self.reach().await?.members.retain(|_, member| !goes(member));
        Ok(())
    }

    async fn members(&self) -> Result<Vec<Member>> {
        Ok(self.reach().await?.members.values().copied().collect())
    }

    async fn lease(&self, room: RoomId) -> Result<Option<Lease>> {
        let lease = self.reach().await?.leases.get(&room).copied();
        Ok(self
            .store
            .listing(room)
            .await?
            .map(|_| lease.unwrap_or(Lease { owner: None, epoch: 0 })))
    }

    async fn take_lease(
        &self,
        room: RoomId,
        epoch: u64,
        node: NodeId,
    ) -> Result<Option<StoredRoom>> {
        let mut ledger = self.reach().await?;
        if ledger.leases.get(&room).is_some_and(|lease| lease.epoch != epoch) {
            return Ok(None);
        }
        ledger.leases.insert(room, Lease { owner: Some(node), epoch: epoch + 1 });
        self.store.take_room(room).await
    }

    async fn take_parked(&self, records: &[ParkedRecord]) -> Result<Vec<ParkedRecord>> {
        let _alone = self.reach().await?;
        let mut taken = self.store.parked().await?;
        taken.retain(|parked| records.contains(parked));
        self.store.unpark(&taken.iter().map(|parked| parked.owner).collect::<Vec<_>>()).await?;
        Ok(taken)
    }
}
