//! How often one sender may do something.

use dashmap::DashMap;
use quizhall_protocol::Millis;

use crate::bucket::Bucket;
use crate::identity::LinkKey;

pub struct Pace {
    burst: Millis,
    every: Millis,
    buckets: DashMap<LinkKey, Bucket>,
}

impl Pace {
    /// `burst` times at once, and then once in `every`.
    pub fn new(burst: Millis, every: Millis) -> Self {
        Self { burst, every, buckets: DashMap::new() }
    }

    pub fn is_spent(&self, sender: LinkKey, now: Millis) -> bool {
        self.buckets.get(&sender).is_some_and(|it| it.level(now) > (self.burst - 1) * self.every)
    }

    /// Counts one more, if it is allowed.
    pub fn take(&self, sender: LinkKey, now: Millis) -> bool {
        let is_allowed = !self.is_spent(sender, now);
        if is_allowed {
            self.buckets.entry(sender).or_default().add(self.every, now);
        }
        is_allowed
    }

    pub fn forget_old(&self, now: Millis) {
        self.buckets.retain(|_, bucket| bucket.level(now) > 0);
    }
}
