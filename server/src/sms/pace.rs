//! How often one sender may do something.

use dashmap::DashMap;
use quizhall_protocol::Millis;

use crate::identity::LinkKey;

pub struct Pace {
    burst: Millis,
    every: Millis,
    /// When all that a sender has done will have been forgiven.
    clear_at: DashMap<LinkKey, Millis>,
}

impl Pace {
    /// `burst` times at once, and then once in `every`.
    pub fn new(burst: Millis, every: Millis) -> Self {
        Self { burst, every, clear_at: DashMap::new() }
    }

    pub fn is_spent(&self, sender: LinkKey, now: Millis) -> bool {
        self.clear_at.get(&sender).is_some_and(|at| *at > now + (self.burst - 1) * self.every)
    }

    /// Counts one more, if it is allowed.
    pub fn take(&self, sender: LinkKey, now: Millis) -> bool {
        let is_allowed = !self.is_spent(sender, now);
        if is_allowed {
            let mut clear_at = self.clear_at.entry(sender).or_default();
            *clear_at = now.max(*clear_at) + self.every;
        }
        is_allowed
    }

    pub fn forget_old(&self, now: Millis) {
        self.clear_at.retain(|_, at| *at > now);
    }
}
