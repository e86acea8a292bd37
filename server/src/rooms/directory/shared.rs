//! The directory in a cluster, where the index is a cache of the store: other nodes announce what
//! they change, a miss is looked up, and all is read again when news may have been lost.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use quizhall_protocol::Problem;
use quizhall_protocol::room::Listing;
use quizhall_rules::words::fold_code;
use tokio::time::timeout;

use super::{Found, Index, Known, Rooms, read_listing};
use crate::app::App;
use crate::backoff::Backoff;
use crate::cluster::{Cluster, Notice, Topic};
use crate::identity::RoomId;
use crate::rooms::Caller;
use crate::rooms::letter::{Letter, News, busy};
use crate::store::{self, Store};

/// Less than a page waits for its pong, as the session does nothing else meanwhile.
const LOOK_UP_WITHIN: Duration = Duration::from_secs(2);
const WAIT_FOR_LISTINGS: Duration = Duration::from_secs(1);
const WAIT_FOR_ROOMS: Duration = Duration::from_secs(3);
const MAX_CODE_BYTES: usize = 200;

impl Rooms {
    /// `find`, for a room that another node may have made a moment ago.
    pub async fn seek(&self, app: &Arc<App>, name: &str, caller: Caller) -> Result<Found, Problem> {
        self.look_up(app, name, caller).await?;
        self.find(app, name, caller)
    }

    /// Whether only `look_up` can say if there is such a room.
    pub fn is_in_doubt(&self, name: &str) -> bool {
        self.cluster.is_some()
            && match name.parse() {
                Ok(id) => !self.contains(id),
                Err(_) => !self.index.lock().codes.contains_key(&fold_code(name)),
            }
    }

    pub async fn look_up(&self, app: &App, name: &str, caller: Caller) -> Result<(), Problem> {
        let Some(cluster) = self.cluster.as_ref().filter(|_| self.is_in_doubt(name)) else {
            return Ok(());
        };
        let (code, began) = (fold_code(name), self.index.lock().revision);
        let may_guess =
            caller.authority.is_admin() || self.guesses.allows(caller.address, app.clock.now());
        let reading = async {
            let id = match name.parse() {
                Ok(id) => Some(id),
                Err(_) if !may_guess || code.len() > MAX_CODE_BYTES => None,
                Err(_) => cluster.leases.room_with_code(&code).await?,
            };
            let Some(id) = id else { return Ok(None) };
            cluster.leases.listing(id).await?.as_deref().map(read_listing).transpose()
        };
        if let Some((id, listing)) =
            timeout(LOOK_UP_WITHIN, reading).await.map_err(|_| busy())??
        {
            self.index.lock().take_in(id, listing, began);
        }
        Ok(())
    }

    /// Takes in what another node has announced.
    pub fn learn(&self, id: RoomId, listing: Option<Listing>) {
        match listing {
            Some(listing) => self.index.lock().put(id, listing),
            None => drop(self.index.lock().remove(id)),
        }
    }

    /// `listings`, with what other nodes have done.
    pub async fn all_listings(&self, store: &dyn Store) -> store::Result<Vec<Listing>> {
        let Some(cluster) = &self.cluster else { return Ok(self.listings()) };
        let asking = cluster.ask_all::<Vec<Listing>>(&Topic::Listings, WAIT_FOR_LISTINGS);
        let (refreshed, awake) = tokio::join!(self.refresh(store), asking);
        refreshed?;
        let mut awake: HashMap<_, _> =
            awake.into_iter().flatten().map(|listing| (listing.id.clone(), listing)).collect();
        let latest = |stored: Listing| awake.remove(&stored.id).unwrap_or(stored);
        let mut listings: Vec<_> = self.listings().into_iter().map(latest).collect();
        listings.sort_by_key(|listing| std::cmp::Reverse(listing.changed_at));
        Ok(listings)
    }

    pub fn awake_listings(&self) -> Vec<Listing> {
        let index = self.index.lock();
        index.rooms.values().filter(|it| it.is_here()).map(|it| it.listing.clone()).collect()
    }

    pub async fn keep_listing(&self, app: &App, cluster: &Cluster) {
        let mut changes = cluster.changes();
        loop {
            changes.settled().await;
            let mut backoff = Backoff::default();
            while self.refresh(&*app.store).await.is_err() {
                backoff.wait().await;
            }
        }
    }

    /// Waits a moment for every actor and relay of a stopping node to end.
    pub async fn close(&self) {
        for mailbox in self.index.lock().rooms.values().filter_map(|it| it.mailbox.as_ref()) {
            let _ = mailbox.send(Letter::Afar(News::Nudge));
        }
        self.placed.close();
        let _ = timeout(WAIT_FOR_ROOMS, self.placed.wait()).await;
    }

    /// Makes the index equal to the store, apart from what has changed while that was read.
    pub(super) async fn refresh(&self, store: &dyn Store) -> store::Result<()> {
        if self.cluster.is_none() {
            return Ok(());
        }
        let began = self.index.lock().revision;
        let stored = store.listings().await?;
        let stored = stored.iter().map(|text| read_listing(text));
        let stored: HashMap<_, _> = stored.collect::<store::Result<_>>()?;
        let index = &mut *self.index.lock();
        let is_gone = |id, known: &Known| known.revision <= began && !stored.contains_key(id);
        let gone: Vec<_> =
            index.rooms.iter().filter(|(id, it)| is_gone(*id, it)).map(|(id, _)| *id).collect();
        gone.into_iter().for_each(|id| drop(index.remove(id)));
        stored.into_iter().for_each(|(id, listing)| index.take_in(id, listing, began));
        Ok(())
    }

    /// Whether no other node has given out this folded code, and from now on none will.
    pub(super) async fn claim_in_store(&self, code: &str, id: RoomId) -> store::Result<bool> {
        match &self.cluster {
            Some(cluster) => cluster.leases.claim_code(code, id).await,
            None => Ok(true),
        }
    }

    /// Tells the other nodes, and frees the folded codes that the room no longer has.
    pub(super) fn announce(&self, id: RoomId, listing: Option<&Listing>, freed: Vec<String>) {
        let Some(cluster) = self.cluster.clone() else { return };
        cluster.tell_all(&Notice::Room(id, listing.cloned()));
        self.placed.spawn(async move {
            for code in freed {
                if let Err(cause) = cluster.leases.release_code(&code, id).await {
                    tracing::debug!(%cause, room = %id, "a code that is no longer used stays taken");
                }
            }
        });
    }
}

impl Index {
    /// For a listing that was read from the store when the index was at the revision `began`.
    fn take_in(&mut self, id: RoomId, listing: Listing, began: u64) {
        let is_older = match self.rooms.get(&id) {
            Some(known) => known.revision > began || known.is_here() || known.listing == listing,
            None => self.discarded.contains(&id) || self.lately_removed.contains(&id),
        };
        if !is_older {
            self.put(id, listing);
        }
    }
}

impl Known {
    fn is_here(&self) -> bool {
        self.mailbox.as_ref().is_some_and(|mailbox| mailbox.is_here())
    }
}
