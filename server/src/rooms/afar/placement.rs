//! Finding a room's owner, or becoming it.

use std::sync::Arc;
use std::time::Duration;

use quizhall_protocol::Problem;
use tokio::time::{Instant, timeout_at};
use tokio_util::sync::CancellationToken;

use super::{Admission, relay};
use crate::backoff::Backoff;
use crate::cluster::{Cluster, Talk, Topic};
use crate::identity::RoomId;
use crate::rooms::Rooms;
use crate::rooms::actor::{self, Lessee};
use crate::rooms::letter::{Inbox, Place, busy};
use crate::rooms::outlet::Delivery;
use crate::store::journal::StoredRoom;
use crate::store::{self, StoreError};

/// Longer than a dead owner's lease, so those who wait are served the moment that it ends.
const PATIENCE: Duration = Duration::from_secs(10);

enum Whereabouts {
    Here(CancellationToken, store::Result<Option<StoredRoom>>),
    There(Talk),
    Refused(Problem),
}

/// Serves the mailbox as the room's actor, or as a relay to it.
pub async fn run(rooms: Arc<Rooms>, cluster: Arc<Cluster>, id: RoomId, mut inbox: Inbox) {
    match rooms.stopping.run_until_cancelled(locate(&cluster, id)).await.flatten() {
        Some(Whereabouts::Here(tenure, taken)) => {
            inbox.settle(Place::Here);
            actor::run_taken(rooms, id, inbox, taken, Some(Lessee::new(cluster, tenure))).await;
        }
        Some(Whereabouts::There(talk)) => {
            inbox.settle(Place::At(talk.peer));
            relay::run(&rooms, &cluster, id, inbox, talk).await;
        }
        Some(Whereabouts::Refused(refusal)) => {
            // What can be done without the room, such as deleting it, can be done on any node.
            inbox.settle(Place::Here);
            inbox.turn_away(&refusal, || Delivery::Dismissed).await;
        }
        // A new socket may lead to a node that is better connected.
        None => inbox.turn_away(&busy(), || Delivery::Interrupted).await,
    }
}

async fn locate(cluster: &Cluster, id: RoomId) -> Option<Whereabouts> {
    let give_up = Instant::now() + PATIENCE;
    let (mut changes, mut backoff) = (cluster.changes(), Backoff::default());
    while Instant::now() < give_up {
        let tenure = timeout_at(give_up, cluster.tenure()).await.ok()?;
        match try_once(cluster, id, &tenure).await {
            Ok(Some(whereabouts)) => return Some(whereabouts),
            Err(cause @ StoreError::Unreadable(_)) => {
                return Some(Whereabouts::Here(tenure, Err(cause)));
            }
            Err(cause) => tracing::debug!(%cause, room = %id, "a room's lease is out of reach"),
            Ok(None) => {}
        }
        tokio::select! {
            () = backoff.wait() => {}
            () = changes.next() => {}
        }
    }
    None
}

async fn try_once(
    cluster: &Cluster,
    id: RoomId,
    tenure: &CancellationToken,
) -> store::Result<Option<Whereabouts>> {
    let here = |stored| Whereabouts::Here(tenure.clone(), Ok(stored));
    let Some(lease) = cluster.leases.lease(id).await? else { return Ok(Some(here(None))) };
    // The roll is read after the lease. An owner that returns to the roll after that has let go of
    // its rooms, and must move the epoch to have this one again.
    if let Some(owner) = lease.owner.filter(|owner| *owner != cluster.node())
        && cluster.holds_leases(owner).await?
    {
        let mut talk = cluster.call(owner, &Topic::Follow(id));
        let admission: Option<Admission> = talk.hear().await;
        return Ok(
            admission.map(|it| it.map_or_else(Whereabouts::Refused, |()| Whereabouts::There(talk)))
        );
    }
    let taken = cluster.leases.take_lease(id, lease.epoch, cluster.node()).await?;
    Ok(taken.map(Some).map(here))
}
