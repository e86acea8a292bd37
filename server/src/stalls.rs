//! Notices when the whole process has stood still, as under a laptop's closed lid. Such time is
//! downtime, so whatever runs a player's clock takes it off.

use std::collections::VecDeque;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Release};
use std::time::Duration;

use parking_lot::Mutex;
use quizhall_protocol::Millis;
use tokio::time::sleep;

use crate::clock::Clock;

const LOOK_EVERY: Millis = 100;
/// A look that is this late has met a stall.
const SHORTEST: Millis = 500;
/// After this long, clients may have given up their sockets.
const LONG: Millis = 2_000;
/// Every clock asks at least every few seconds, so it cannot fall further behind.
const KEPT: usize = 16;

/// How long players get to return before a recovered game goes on.
pub const COUNTDOWN: Millis = 5_000;

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Stall {
    pub since: Millis,
    /// On the server's clock, which on some systems stops while the machine sleeps.
    pub length: Millis,
    pub is_long: bool,
}

pub struct Stalls {
    pub clock: Clock,
    next_look: AtomicU64,
    latest_end: AtomicU64,
    latest: Mutex<VecDeque<Stall>>,
}

impl Stalls {
    pub fn new(clock: Clock) -> Self {
        let (latest_end, latest) = Default::default();
        Self { clock, next_look: Millis::MAX.into(), latest_end, latest }
    }

    /// All the stalls since `seen`, as one. It moves `seen` past them.
    pub fn take(&self, seen: &mut Millis) -> Option<Stall> {
        // Whoever wakes first finds the stall, so nobody acts on a time that includes it.
        let now = self.look();
        let from = std::mem::replace(seen, now);
        if self.latest_end.load(Acquire) <= from {
            return None;
        }
        let latest = self.latest.lock();
        let unseen = latest.iter().filter_map(|stall| {
            let (since, end) = (stall.since.max(from), stall.since + stall.length);
            *seen = end.max(*seen);
            (end > since).then(|| Stall { since, length: end - since, ..*stall })
        });
        unseen.reduce(|first, next| Stall {
            since: first.since,
            length: first.length + next.length,
            is_long: first.is_long || next.is_long,
        })
    }

    pub async fn keep_watching(&self) {
        loop {
            self.next_look.store(self.look() + LOOK_EVERY, Release);
            sleep(Duration::from_millis(LOOK_EVERY)).await;
        }
    }

    /// Where the server's clock stops with the machine, only the calendar shows that it slept.
    pub async fn keep_noticing_sleep(&self, calendar: impl Fn() -> Millis) {
        loop {
            let (date, before) = (calendar(), self.clock.now());
            sleep(Duration::from_millis(LOOK_EVERY)).await;
            let (passed, now) = (calendar().saturating_sub(date), self.clock.now());
            if passed >= now - before + LONG {
                self.note(&mut self.latest.lock(), Stall { since: now, length: 1, is_long: true });
            }
        }
    }

    fn look(&self) -> Millis {
        let now = self.clock.now();
        let overdue =
            || Some(self.next_look.load(Acquire)).filter(|due| now >= due.saturating_add(SHORTEST));
        if overdue().is_some() {
            let mut latest = self.latest.lock();
            if let Some(since) = overdue() {
                let length = now - since;
                self.note(&mut latest, Stall { since, length, is_long: length >= LONG });
                self.next_look.store(now, Release);
            }
        }
        now
    }

    fn note(&self, latest: &mut VecDeque<Stall>, stall: Stall) {
        if latest.len() == KEPT {
            latest.pop_front();
        }
        latest.push_back(stall);
        self.latest_end.fetch_max(stall.since + stall.length, Release);
    }
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_sleep_that_only_the_calendar_shows_is_a_long_stall_once() {
        let (clock, slept) = (Clock::starting_at(0), Cell::new(0));
        let (stalls, mut seen) = (Stalls::new(clock), 0);
        let second = || {
            let noticing = stalls.keep_noticing_sleep(|| clock.now() + slept.get());
            let waking = async {
                sleep(Duration::from_millis(150)).await;
                slept.set(slept.get() * 60);
                sleep(Duration::from_millis(850)).await;
            };
            futures_util::future::select(Box::pin(noticing), Box::pin(waking))
        };
        drop(second().await);
        assert_eq!(stalls.take(&mut seen), None);
        slept.set(1_000);
        drop(second().await);
        assert_eq!(stalls.take(&mut seen), Some(Stall { since: 1_200, length: 1, is_long: true }));
        assert_eq!(stalls.take(&mut seen), None);
    }
}
