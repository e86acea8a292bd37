//! Pauses between attempts to reach the store.

use std::time::Duration;

const FIRST: Duration = Duration::from_millis(100);
const LONGEST: Duration = Duration::from_secs(2);

/// Doubles from 0.1 s to 2 s.
#[derive(Default)]
pub struct Backoff {
    last: Option<Duration>,
}

impl Backoff {
    /// Whether an attempt has failed yet, so that an outage is logged once.
    pub fn has_waited(&self) -> bool {
        self.last.is_some()
    }

    pub async fn wait(&mut self) {
        let pause = self.last.map_or(FIRST, |last| LONGEST.min(last * 2));
        self.last = Some(pause);
        tokio::time::sleep(pause).await;
    }
}
