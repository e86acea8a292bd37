//! Several nodes as one service. The store says who is alive and who owns what; the bus only
//! carries messages. A single node has none of this. `docs/cluster.md` describes the whole.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use bytes::Bytes;
use futures_util::future::join_all;
use parking_lot::Mutex;
use quizhall_protocol::Millis;
use serde::de::DeserializeOwned;
use tokio::sync::{mpsc, watch};
use tokio::time::{sleep, timeout};
use tokio_util::sync::CancellationToken;

use crate::clock::Clock;
use crate::identity::NodeId;
use crate::store::leases::Leases;

mod changes;
mod cipher;
mod dispatch;
mod exchange;
pub mod exclusive;
mod flow;
mod line;
mod packet;
mod roll;
mod talk;
pub mod valkey;

use changes::Changes;
pub use dispatch::{Notice, Topic, keep_running};
pub use exchange::Bus;
use exchange::Exchange;
pub use line::SILENCE;
pub use talk::Talk;

/// How long a starting node waits to be in touch with the others.
const SETTLE_WITHIN: Duration = Duration::from_secs(3);
const FLUSH_WITHIN: Duration = Duration::from_secs(3);
/// Lets the last packets reach the bus before the process ends.
const LAST_WORDS: Duration = Duration::from_millis(50);

pub struct Cluster {
    pub leases: Arc<dyn Leases>,
    exchange: Arc<Exchange>,
    /// Until the exchange runs.
    incoming: Mutex<Option<mpsc::Receiver<Bytes>>>,
    standing: watch::Sender<roll::Standing>,
    /// The other nodes on the roll and whether each is leaving, once it has been read.
    others: Mutex<Option<BTreeMap<NodeId, bool>>>,
    changes: watch::Sender<()>,
    leaving: CancellationToken,
}

impl Cluster {
    /// `incoming` brings what the bus has for `node`.
    pub fn new(
        node: NodeId,
        clock: Clock,
        leases: Arc<dyn Leases>,
        bus: impl Bus + 'static,
        incoming: mpsc::Receiver<Bytes>,
    ) -> Arc<Self> {
        Arc::new(Self {
            leases,
            exchange: Arc::new(Exchange::new(node, clock, Box::new(bus))),
            incoming: Mutex::new(Some(incoming)),
            standing: watch::Sender::default(),
            others: Mutex::default(),
            changes: watch::Sender::default(),
            leaving: CancellationToken::new(),
        })
    }

    pub fn node(&self) -> NodeId {
        self.exchange.node
    }

    pub fn clock(&self) -> Clock {
        self.exchange.clock
    }

    /// The nodes that can be reached.
    pub fn peers(&self) -> Vec<NodeId> {
        self.exchange.peers()
    }

    /// The nodes that can be reached and mean to stay.
    pub fn heirs(&self) -> Vec<NodeId> {
        let (mut heirs, others) = (self.peers(), self.others.lock());
        heirs.retain(|node| others.as_ref().and_then(|all| all.get(node)) != Some(&true));
        heirs
    }

    /// The other nodes on the roll that mean to stay.
    pub fn members(&self) -> Vec<NodeId> {
        let others = self.others.lock();
        others
            .iter()
            .flatten()
            .filter(|(_, is_leaving)| !**is_leaving)
            .map(|(node, _)| *node)
            .collect()
    }

    /// Whether every node on the roll can be reached.
    pub fn is_whole(&self) -> bool {
        let peers = self.peers();
        self.others.lock().as_ref().is_some_and(|all| all.keys().all(|node| peers.contains(node)))
    }

    /// When the bus last worked, if it does not now.
    pub fn silent_since(&self) -> Option<Millis> {
        self.exchange.silent_since()
    }

    pub fn changes(&self) -> Changes {
        Changes::new(self.changes.subscribe())
    }

    /// False if the node cannot be reached.
    pub fn tell(&self, node: NodeId, notice: &Notice) -> bool {
        self.exchange.notify(node, talk::encode(notice))
    }

    pub fn tell_all(&self, notice: &Notice) {
        let body = talk::encode(notice);
        for node in self.peers() {
            self.exchange.notify(node, body.clone());
        }
    }

    pub fn call(&self, node: NodeId, topic: &Topic) -> Talk {
        self.exchange.open(node, talk::encode(topic))
    }

    /// The replies of those nodes that give one in time.
    pub async fn ask_all<T: DeserializeOwned>(&self, topic: &Topic, patience: Duration) -> Vec<T> {
        let ask = async |node| timeout(patience, self.call(node, topic).hear()).await.ok()?;
        join_all(self.peers().into_iter().map(ask)).await.into_iter().flatten().collect()
    }

    /// Waits a moment for the lease and the lines, so that the first client meets a whole cluster.
    pub async fn settle(&self) {
        let mut changes = self.changes();
        let settled = async {
            self.tenure().await;
            while !self.is_whole() {
                changes.next().await;
            }
        };
        let _ = timeout(SETTLE_WITHIN, settled).await;
    }

    /// Frees this node's rooms for the others. If the store is away, the lease runs out instead.
    pub async fn give_up_rooms(&self) {
        self.leaving.cancel();
        let _ = roll::in_time(self.leases.begin_leaving(self.node())).await;
        self.ask_all::<()>(&Topic::Leaving, FLUSH_WITHIN).await;
    }

    /// Waits a moment for the other nodes to have all that they were sent.
    pub async fn flush(&self) {
        let flushes = self.peers().into_iter().map(|node| self.exchange.until_backlog(node, 0));
        let _ = timeout(FLUSH_WITHIN, join_all(flushes)).await;
    }

    pub async fn leave(&self) {
        self.flush().await;
        self.exchange.hang_up();
        let _ = tokio::join!(
            roll::in_time(self.leases.strike_off(self.node(), None)),
            sleep(LAST_WORDS)
        );
    }

    fn now(&self) -> Millis {
        self.exchange.clock.now()
    }
}
