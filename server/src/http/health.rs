//! Probes for load balancers and supervisors.

use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use quizhall_protocol::{ErrorCode, Problem};

use super::Refusal;
use crate::app::App;

const WAIT_FOR_STORE: Duration = Duration::from_secs(2);

/// Whether the process is running
#[utoipa::path(get, path = "/healthz", tag = "operating", responses((status = 200, body = str)))]
pub async fn alive() -> &'static str {
    "ok"
}

/// Whether the store answers and the server is not stopping
#[utoipa::path(get, path = "/readyz", tag = "operating",
    responses((status = 200, body = str), (status = 503, body = Problem)))]
pub async fn ready(State(app): State<Arc<App>>) -> Result<&'static str, Refusal> {
    if app.stopping.is_cancelled() {
        return Err(Refusal::new(ErrorCode::Unavailable, "The server is stopping."));
    }
    match tokio::time::timeout(WAIT_FOR_STORE, app.store.removal_mark()).await {
        Ok(Ok(_)) => Ok("ok"),
        _ => Err(Refusal::new(ErrorCode::Unavailable, "The store does not answer.")),
    }
}
