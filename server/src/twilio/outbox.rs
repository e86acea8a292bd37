//! Texts that wait to be sent. They are in memory only, like the numbers that they go to.

use std::collections::VecDeque;
use std::sync::Arc;
use std::time::Duration;

use futures_util::{StreamExt, stream};
use parking_lot::Mutex;
use tokio::sync::Notify;
use tokio::time::{Instant, sleep_until};

use super::PhoneNumber;

/// Of each urgency.
pub(super) const MAX_WAITING: usize = 2_000;
const IN_FLIGHT: usize = 16;
const ATTEMPTS: u32 = 4;
/// Before the second attempt; it doubles.
const FIRST_PAUSE: Duration = Duration::from_secs(1);

/// Whoever delivers a text.
pub trait Carrier {
    async fn send(&self, to: &PhoneNumber, text: &str, valid_for: Duration) -> Delivery;
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    Accepted,
    OptedOut,
    /// It was not sent, and may be after a pause.
    TryLater,
    /// It never will be, or may have been already.
    GiveUp,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Urgency {
    /// The game is waiting for this player. It goes first, and is soon of no use.
    Now,
    Later,
}

/// A number for as long as its owner wants texts. Forgetting it also stops those that wait.
pub struct Recipient(Mutex<Option<PhoneNumber>>);

impl Recipient {
    pub fn new(number: PhoneNumber) -> Arc<Self> {
        Arc::new(Self(Some(number).into()))
    }

    pub fn forget(&self) {
        self.0.lock().take();
    }

    fn number(&self) -> Option<PhoneNumber> {
        self.0.lock().clone()
    }
}

pub struct Outbox {
    gap: Duration,
    state: Mutex<State>,
    news: Notify,
}

struct State {
    /// By urgency.
    queues: [VecDeque<Outgoing>; 2],
    next_turn: Instant,
}

struct Outgoing {
    to: Arc<Recipient>,
    text: String,
    urgency: Urgency,
    expires: Instant,
    attempts: u32,
}

impl Outgoing {
    /// Twilio counts a text's validity in whole seconds.
    fn is_wanted(&self, now: Instant) -> bool {
        now + Duration::from_secs(1) <= self.expires && self.to.number().is_some()
    }
}

impl Outbox {
    pub fn new(per_second: u32) -> Self {
        let state = State { queues: Default::default(), next_turn: Instant::now() };
        Self { gap: Duration::from_secs(1) / per_second, state: state.into(), news: Notify::new() }
    }

    /// Says whether there was room for it.
    pub fn post(&self, to: Arc<Recipient>, text: String, urgency: Urgency) -> bool {
        let lifetime = Duration::from_secs(if urgency == Urgency::Now { 30 } else { 30 * 60 });
        let queue = &mut self.state.lock().queues[urgency as usize];
        let has_room = queue.len() < MAX_WAITING;
        if has_room {
            let expires = Instant::now() + lifetime;
            queue.push_back(Outgoing { to, text, urgency, expires, attempts: 0 });
            self.news.notify_one();
        }
        has_room
    }

    pub async fn keep_sending(&self, carrier: &impl Carrier) {
        let turns = stream::unfold((), |()| async { Some((self.next().await, ())) });
        turns.for_each_concurrent(IN_FLIGHT, |outgoing| self.attempt(carrier, outgoing)).await;
    }

    async fn next(&self) -> Outgoing {
        loop {
            let next_turn = self.state.lock().next_turn;
            if Instant::now() < next_turn {
                sleep_until(next_turn).await;
            } else if let Some(outgoing) = self.take_turn() {
                return outgoing;
            } else {
                self.news.notified().await;
            }
        }
    }

    fn take_turn(&self) -> Option<Outgoing> {
        let (mut state, now) = (self.state.lock(), Instant::now());
        let outgoing = state.queues.iter_mut().find_map(|queue| {
            std::iter::from_fn(|| queue.pop_front()).find(|outgoing| outgoing.is_wanted(now))
        })?;
        state.next_turn = now + self.gap;
        Some(outgoing)
    }

    async fn attempt(&self, carrier: &impl Carrier, mut outgoing: Outgoing) {
        let Some(number) = outgoing.to.number() else { return };
        let valid_for = outgoing.expires.saturating_duration_since(Instant::now());
        match carrier.send(&number, &outgoing.text, valid_for).await {
            Delivery::Accepted | Delivery::GiveUp => {}
            Delivery::OptedOut => outgoing.to.forget(),
            Delivery::TryLater => {
                // The trouble is the carrier's, so every text waits.
                let mut state = self.state.lock();
                let pause = FIRST_PAUSE * (1 << outgoing.attempts);
                state.next_turn = state.next_turn.max(Instant::now() + pause);
                outgoing.attempts += 1;
                if outgoing.attempts < ATTEMPTS {
                    state.queues[outgoing.urgency as usize].push_front(outgoing);
                    self.news.notify_one();
                }
            }
        }
    }
}
