//! A table is used by the nodes of one cluster or by one standalone server, never by more: a
//! standalone server ignores the leases on rooms, so rooms would be taken back and forth.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Error, Result, bail};
use tokio::time::sleep;
use tokio_util::task::AbortOnDropHandle;

use super::membership::{LEASE, RENEW_EVERY, in_time};
use crate::identity::NodeId;
use crate::store::leases::{Leases, Member};

/// Shorter than a node's, as a server that has crashed waits for its own lease to run out.
const STANDALONE_LEASE: Duration = Duration::from_secs(3);
const LOOK_EVERY: Duration = Duration::from_millis(250);
const CHECK_EVERY: Duration = Duration::from_secs(5);

/// A standalone server's lease on its table. It is renewed until it is released or dropped.
pub struct TableLease {
    holder: Holder,
    renewing: AbortOnDropHandle<Result<Infallible>>,
}

#[derive(Clone)]
struct Holder {
    leases: Arc<dyn Leases>,
    node: NodeId,
}

/// Fails if a standalone server is running on the table.
pub async fn check_for_node(leases: &dyn Leases) -> Result<()> {
    refuse(running_member(leases, |member| member.is_standalone).await?)
}

impl TableLease {
    /// Fails if any other server is running on the table.
    pub async fn take(leases: Arc<dyn Leases>) -> Result<Self> {
        let holder = Holder { leases, node: NodeId(rand::random()) };
        refuse(holder.rival().await?)?;
        holder.leases.enrol(holder.node, true).await?;
        Ok(Self { renewing: AbortOnDropHandle::new(tokio::spawn(holder.clone().keep())), holder })
    }

    /// Resolves once another server is found running. One may have started at the same moment, or
    /// while this one was frozen.
    pub async fn lost(&mut self) -> Error {
        match (&mut self.renewing).await {
            Ok(Err(cause)) => cause,
            Err(panic) => panic.into(),
        }
    }

    /// If the store is away, the lease runs out instead.
    pub async fn release(self) {
        self.renewing.abort();
        let _ = in_time(self.holder.leases.remove_member(self.holder.node, None)).await;
    }
}

impl Holder {
    async fn keep(self) -> Result<Infallible> {
        let renewing = async {
            loop {
                sleep(Duration::from_millis(RENEW_EVERY)).await;
                if let Ok(false) = in_time(self.leases.renew(self.node)).await
                    && let Ok(rival) = self.rival().await
                {
                    refuse(rival)?;
                    let _ = in_time(self.leases.enrol(self.node, true)).await;
                }
            }
        };
        let checking = async {
            loop {
                sleep(CHECK_EVERY).await;
                refuse(self.rival().await.unwrap_or_default())?;
            }
        };
        tokio::select! {
            failure = renewing => failure,
            failure = checking => failure,
        }
    }

    async fn rival(&self) -> crate::store::Result<Option<Member>> {
        running_member(&*self.leases, |member| member.node != self.node).await
    }
}

/// One of these members that renews its lease. Those that have stopped doing so are removed.
async fn running_member(
    leases: &dyn Leases,
    matters: impl Fn(&Member) -> bool,
) -> crate::store::Result<Option<Member>> {
    let (mut seen, mut waited) = (Vec::new(), Duration::ZERO);
    loop {
        let mut members = leases.members().await?;
        members.retain(&matters);
        let renewed = members.iter().find(|member| !waited.is_zero() && !seen.contains(*member));
        if renewed.is_some() || members.is_empty() {
            return Ok(renewed.copied());
        }
        for member in &members {
            let lease =
                if member.is_standalone { STANDALONE_LEASE } else { Duration::from_millis(LEASE) };
            if waited >= lease {
                leases.remove_member(member.node, Some(member.beat)).await?;
            }
        }
        sleep(LOOK_EVERY).await;
        (seen, waited) = (members, waited + LOOK_EVERY);
    }
}

fn refuse(rival: Option<Member>) -> Result<()> {
    match rival {
        None => Ok(()),
        Some(Member { is_standalone: true, .. }) => bail!(
            "a server without --valkey is running on this table, so stop it or choose another --table"
        ),
        Some(_) => bail!(
            "a cluster is running on this table, so join it with --valkey or choose another --table"
        ),
    }
}
