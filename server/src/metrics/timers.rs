//! How late the server is.

use std::time::Duration;

use prometheus::Histogram;
use quizhall_protocol::Millis;
use tokio::time::{Instant, sleep_until};

use super::METRICS;

const PROBE_EVERY: Duration = Duration::from_millis(100);

pub fn note_millis(histogram: &Histogram, from: Millis, to: Millis) {
    histogram.observe(Duration::from_millis(to.saturating_sub(from)).as_secs_f64());
}

/// Notes how late a deadline is being acted on, if it has passed.
pub fn note_deadline(histogram: &Histogram, deadline: Option<Millis>, now: Millis) {
    if let Some(deadline) = deadline.filter(|deadline| *deadline <= now) {
        note_millis(histogram, deadline, now);
    }
}

/// Shows an overloaded server even while every player answers before their deadline.
pub async fn keep_probing() {
    loop {
        let due = Instant::now() + PROBE_EVERY;
        sleep_until(due).await;
        METRICS.probe.observe(due.elapsed().as_secs_f64());
    }
}
