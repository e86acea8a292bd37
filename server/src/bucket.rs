//! The leaky bucket behind limits on rates.

use quizhall_protocol::Millis;

/// Its level is the time that it needs to run empty.
#[derive(Default)]
pub struct Bucket {
    empty_at: Millis,
}

impl Bucket {
    pub fn level(&self, now: Millis) -> Millis {
        self.empty_at.saturating_sub(now)
    }

    pub fn add(&mut self, cost: Millis, now: Millis) {
        self.empty_at = self.empty_at.max(now) + cost;
    }
}
