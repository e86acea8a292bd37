//! Probes for load balancers, supervisors and Prometheus.

use std::sync::Arc;
use std::time::Duration;

use axum::Extension;
use axum::extract::State;
use axum::http::header;
use axum::response::IntoResponse;
use quizhall_protocol::{ErrorCode, Problem};

use super::Refusal;
use super::extract::Admin;
use crate::app::App;
use crate::net::Permit;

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
    if app.leaving.is_cancelled() || app.stopping.is_cancelled() {
        return Err(Refusal::new(ErrorCode::Unavailable, "The server is stopping."));
    }
    match tokio::time::timeout(WAIT_FOR_STORE, app.store.removal_mark()).await {
        Ok(Ok(_)) => Ok("ok"),
        _ => Err(Refusal::new(ErrorCode::Unavailable, "The store does not answer.")),
    }
}

/// This server's metrics, in Prometheus's text format
#[utoipa::path(get, path = "/metrics", tag = "operating", security(("admin" = [])),
    responses((status = 200, body = str), (status = 401, body = Problem)))]
pub async fn metrics(
    _: Admin,
    State(app): State<Arc<App>>,
    Extension(permit): Extension<Arc<Permit>>,
) -> impl IntoResponse {
    let report = crate::metrics::report(&app, permit.admission().usage());
    ([(header::CONTENT_TYPE, prometheus::TEXT_FORMAT)], report)
}
