//! Writing links in groups, and erasing them when their game has ended.

use std::time::Duration;

use quizhall_protocol::Problem;
use quizhall_protocol::room::Listing;
use tokio::sync::{Mutex, mpsc, oneshot};

use super::Sms;
use super::inbound::{find_room, unavailable};
use crate::store::links::Link;
use crate::store::{self, Store, record};

/// Texts whose links wait to be written.
const WAITING: usize = 16_384;
const GROUP: usize = 500;
const TIDY_EVERY: Duration = Duration::from_secs(60);

type Write = (Vec<Link>, oneshot::Sender<Result<(), Problem>>);

/// A crowd answers within seconds, and a synced write for each text would hold up every room.
pub struct LinkWriter {
    writes: mpsc::Sender<Write>,
    waiting: Mutex<mpsc::Receiver<Write>>,
}

impl Default for LinkWriter {
    fn default() -> Self {
        let (writes, waiting) = mpsc::channel(WAITING);
        Self { writes, waiting: waiting.into() }
    }
}

impl LinkWriter {
    /// Returns once the links are stored.
    pub async fn write(&self, links: Vec<Link>) -> Result<(), Problem> {
        if links.is_empty() {
            return Ok(());
        }
        let (done, stored) = oneshot::channel();
        self.writes.try_send((links, done)).map_err(|_| unavailable())?;
        stored.await.map_err(|_| unavailable())?
    }

    pub async fn keep_writing(&self, store: &dyn Store) {
        let (mut waiting, mut group) = (self.waiting.lock().await, Vec::new());
        while waiting.recv_many(&mut group, GROUP).await > 0 {
            let links: Vec<_> = group.iter().flat_map(|(links, _)| links).copied().collect();
            let outcome = store.put_links(&links).await.map_err(Problem::from);
            group.drain(..).for_each(|(_, done)| drop(done.send(outcome.clone())));
        }
    }
}

/// Finds what a crash has left, and the links of texts that came just as their game ended.
pub async fn keep_tidying(sms: &Sms) {
    loop {
        if let Err(cause) = tidy(sms).await {
            tracing::warn!(%cause, "the links from phones to ended games could not be erased yet");
        }
        tokio::time::sleep(TIDY_EVERY).await;
    }
}

async fn tidy(sms: &Sms) -> store::Result<()> {
    for room in sms.store.linked_rooms().await? {
        let listing = sms.store.listing(room).await?.as_deref().map(record::decode::<Listing>);
        if listing.transpose()?.is_some_and(|listing| !listing.ended) {
            continue;
        }
        // A room that wakes finishes erasing the hashes from its own journal.
        let _ = find_room(sms, &room.to_string()).await;
        sms.store.unlink_room(room, u32::MAX).await?;
    }
    Ok(())
}
