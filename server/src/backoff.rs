//! Doubling pauses between attempts to reach the store.

use std::time::Duration;

use tokio::time::sleep;

const MAX_DOUBLINGS: u32 = 7;

#[derive(Default)]
pub struct Backoff {
    pauses: u32,
}

impl Backoff {
    /// Whether an attempt has failed yet, so that an outage is logged once.
    pub fn has_waited(&self) -> bool {
        self.pauses > 0
    }

    /// For an outage: from 0.1 s to 2 s, without end.
    pub async fn wait(&mut self) {
        sleep(Duration::from_millis(self.double(100).min(2_000))).await;
    }

    /// For a conflict within one call: jittered, and at most 2.54 s in all. False if there is to be
    /// no further try.
    #[must_use]
    pub async fn pause(&mut self) -> bool {
        if self.pauses == MAX_DOUBLINGS {
            return false;
        }
        let longest = self.double(20);
        sleep(Duration::from_millis(rand::random_range(longest / 2..=longest))).await;
        true
    }

    fn double(&mut self, first: u64) -> u64 {
        let millis = first << self.pauses;
        self.pauses = MAX_DOUBLINGS.min(self.pauses + 1);
        millis
    }
}
