//! A store that reports how long each call takes, and which fail.

use std::sync::Arc;

use super::{Result, Store};
use crate::metrics::METRICS;

pub struct Timed {
    inner: Arc<dyn Store>,
}

impl Timed {
    pub fn new(inner: Arc<dyn Store>) -> Self {
        Self { inner }
    }

    async fn around<T>(&self, method: &str, call: impl Future<Output = Result<T>>) -> Result<T> {
        // It reports when dropped, so a call that its caller gave up on counts too.
        let _timer = METRICS.store_calls.with_label_values(&[method]).start_timer();
        call.await.inspect_err(|_| METRICS.store_errors.with_label_values(&[method]).inc())
    }
}

super::wrap_store!(Timed);
