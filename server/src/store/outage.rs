//! How clients meet a store that is slow or down.

use std::time::Duration;

use quizhall_protocol::{ErrorCode, Problem};

use super::StoreError;

/// The longest that a client waits for a write.
const PATIENCE: Duration = Duration::from_secs(20);

fn unavailable() -> Problem {
    Problem::new(ErrorCode::Unavailable, "The store cannot be reached. Try again in a moment.")
}

/// The cause goes to the log alone, as it may name tables and paths.
impl From<StoreError> for Problem {
    fn from(cause: StoreError) -> Self {
        tracing::warn!(%cause, "a request failed in the store");
        unavailable()
    }
}

/// Runs a write in a task of its own, so that memory and store stay in step if its client leaves.
pub fn detached<T: Send + 'static>(
    write: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> impl Future<Output = Result<T, Problem>> {
    let task = tokio::spawn(tokio::time::timeout(PATIENCE, write));
    async { task.await.ok().and_then(Result::ok).ok_or_else(unavailable)? }
}
