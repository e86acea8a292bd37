//! Growing, jittered pauses between a bounded number of tries.

use std::time::Duration;

const FIRST_PAUSE_MS: u64 = 20;
/// Together at most 2.54 seconds.
const PAUSES: u32 = 7;

#[derive(Default)]
pub struct Backoff {
    paused: u32,
}

impl Backoff {
    /// Waits before the next try, or returns false if there is to be none.
    #[must_use]
    pub async fn pause(&mut self) -> bool {
        if self.paused == PAUSES {
            return false;
        }
        let longest = FIRST_PAUSE_MS << self.paused;
        self.paused += 1;
        tokio::time::sleep(Duration::from_millis(rand::random_range(longest / 2..=longest))).await;
        true
    }
}
