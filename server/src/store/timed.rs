//! Reporting how long each call to a store takes, and which fail.

use super::{Middleware, Result};
use crate::metrics::METRICS;

pub struct Timed;

impl Middleware for Timed {
    async fn around<T: Send>(
        &self,
        method: &str,
        call: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        // It reports when dropped, so a call that its caller gave up on counts too.
        let _timer = METRICS.store_calls.with_label_values(&[method]).start_timer();
        call.await.inspect_err(|_| METRICS.store_errors.with_label_values(&[method]).inc())
    }
}
