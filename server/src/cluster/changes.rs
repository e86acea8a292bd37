//! Learning that a node or a link has come or gone, and so that news may have been missed.

use std::time::Duration;

use tokio::sync::watch;
use tokio::time::sleep;

/// One node's coming or going makes several changes in a row.
const GATHER_FOR: Duration = Duration::from_millis(300);

pub struct Changes {
    changes: watch::Receiver<()>,
    is_pending: bool,
}

impl Changes {
    pub(super) fn new(changes: watch::Receiver<()>) -> Self {
        Self { changes, is_pending: false }
    }

    /// Safe to cancel.
    pub async fn next(&mut self) {
        if self.changes.changed().await.is_err() {
            std::future::pending().await
        }
    }

    /// Like `next`, for work that is too costly to do for each change. Safe to cancel.
    pub async fn settled(&mut self) {
        if !self.is_pending {
            self.next().await;
            self.is_pending = true;
        }
        sleep(GATHER_FOR).await;
        self.changes.mark_unchanged();
        self.is_pending = false;
    }
}
