//! The queue of finished runs on their way to the store. It outlasts the store's outages.

use std::collections::{HashMap, VecDeque};
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::{Notify, watch};
use tokio::time::{Instant, sleep_until};

use super::Boards;
use crate::identity::TokenHash;
use crate::store::Score;

/// With this many scores waiting no new run starts. Runs in progress are always taken.
const MAX_WAITING: usize = 100_000;
/// The most scores in one write.
const GROUP: usize = 500;
/// A sync costs as much as dozens of answers, so groups that are not full are written this far
/// apart. A player is still reading their last result by then.
const WRITE_EVERY: Duration = Duration::from_millis(50);

/// A score's place in the queue. The default is one that is saved already.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(u64);

#[derive(Default)]
pub struct Scorekeeper {
    queue: Mutex<Queue>,
    arrived: Notify,
    saved_through: watch::Sender<Ticket>,
}

#[derive(Default)]
struct Queue {
    /// Oldest first. A score leaves only once it is stored.
    waiting: VecDeque<Score>,
    last_ticket: Ticket,
    newest_by_owner: HashMap<TokenHash, Ticket>,
}

impl Scorekeeper {
    pub fn submit(&self, score: Score) -> Ticket {
        let mut queue = self.queue.lock();
        queue.last_ticket.0 += 1;
        let ticket = queue.last_ticket;
        queue.newest_by_owner.insert(score.owner, ticket);
        queue.waiting.push_back(score);
        self.arrived.notify_one();
        ticket
    }

    pub fn waiting(&self) -> usize {
        self.queue.lock().waiting.len()
    }

    pub fn is_full(&self) -> bool {
        self.waiting() >= MAX_WAITING
    }

    pub fn is_saved(&self, ticket: Ticket) -> bool {
        *self.saved_through.borrow() >= ticket
    }

    pub async fn saved(&self, ticket: Ticket) {
        // The sender lives as long as `self`, so waiting cannot fail.
        let _ = self.saved_through.subscribe().wait_for(|saved| *saved >= ticket).await;
    }

    /// Waits until all that this player has finished so far is stored.
    pub async fn saved_for(&self, owner: TokenHash) {
        let ticket = self.queue.lock().newest_by_owner.get(&owner).copied();
        self.saved(ticket.unwrap_or_default()).await;
    }

    /// Waits until all that has been submitted so far is stored.
    pub async fn drained(&self) {
        let ticket = self.queue.lock().last_ticket;
        self.saved(ticket).await;
    }

    pub fn unsaved(&self) -> Vec<Score> {
        self.queue.lock().waiting.iter().cloned().collect()
    }

    pub fn unsaved_of(&self, owner: TokenHash) -> Vec<Score> {
        let queue = self.queue.lock();
        if !queue.newest_by_owner.contains_key(&owner) {
            return Vec::new();
        }
        queue.waiting.iter().filter(|score| score.owner == owner).cloned().collect()
    }

    /// Writes groups of scores, one write at a time, for ever.
    pub async fn keep_saving(&self, boards: &Boards) {
        loop {
            let group: Vec<_> = self.queue.lock().waiting.iter().take(GROUP).cloned().collect();
            if group.is_empty() {
                self.arrived.notified().await;
                continue;
            }
            let began = Instant::now();
            boards.add(&group).await;
            self.mark_saved(&group);
            if group.len() < GROUP {
                sleep_until(began + WRITE_EVERY).await;
            }
        }
    }

    fn mark_saved(&self, group: &[Score]) {
        let mut queue = self.queue.lock();
        queue.waiting.drain(..group.len());
        let through = Ticket(queue.last_ticket.0 - queue.waiting.len() as u64);
        for Score { owner, .. } in group {
            if queue.newest_by_owner.get(owner).is_some_and(|newest| *newest <= through) {
                queue.newest_by_owner.remove(owner);
            }
        }
        self.saved_through.send_replace(through);
    }
}
