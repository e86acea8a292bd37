//! The server's two notions of time.

use std::time::Duration;

use quizhall_protocol::Millis;
use tokio::time::Instant;

/// How far another node's clock is ahead of this one's, in milliseconds.
pub type Skew = i64;

/// Game time: close to Unix time, but it never jumps when the system's clock is set.
#[derive(Debug, Clone, Copy)]
pub struct Clock {
    origin: Instant,
    origin_millis: Millis,
}

impl Clock {
    pub fn start() -> Self {
        Self::starting_at(calendar_now())
    }

    pub fn starting_at(now: Millis) -> Self {
        Self { origin: Instant::now(), origin_millis: now }
    }

    pub fn now(&self) -> Millis {
        self.origin_millis + self.origin.elapsed().as_millis() as Millis
    }

    pub fn instant(&self, moment: Millis) -> Instant {
        self.origin + Duration::from_millis(moment.saturating_sub(self.origin_millis))
    }
}

/// Unix time by the system's clock, for dates that people see. It goes on while a laptop sleeps.
pub fn calendar_now() -> Millis {
    jiff::Timestamp::now().as_millisecond().try_into().unwrap_or_default()
}
