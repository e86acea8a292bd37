//! The HTTP routes.

use std::sync::Arc;

use axum::extract::DefaultBodyLimit;
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::Response;
use axum::routing::{get, post};
use axum::{Extension, Router, middleware};
use quizhall_protocol::{ErrorCode, MAX_MESSAGE_BYTES, Problem};
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::arcade::Arcade;
use crate::clock::Clock;
use crate::cluster::Cluster;
use crate::library::Library;
use crate::rooms::Rooms;
use crate::session::Sessions;
use crate::settings::Settings;
use crate::sms::Sms;
use crate::store::Store;

mod arcade;
mod catalogue;
mod console;
mod extract;
pub mod forward;
mod health;
mod openapi;
mod packs;
mod pages;
mod rate_limit;
mod refusal;
mod results;
mod rooms;
mod scoreboard;
mod scores;
mod sheet_options;
mod sms;
mod study;
mod upgrade;
mod upload;

use refusal::{Refusal, Reply};
pub use sheet_options::SheetOptions;

const CONTENT_SECURITY_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data:; font-src 'self'; connect-src 'self'; manifest-src 'self'; \
    base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

/// What the routes call on.
pub struct Services {
    pub settings: Arc<Settings>,
    pub clock: Clock,
    pub store: Arc<dyn Store>,
    /// None on a single node.
    pub cluster: Option<Arc<Cluster>>,
    pub arcade: Arc<Arcade>,
    pub library: Arc<Library>,
    pub rooms: Arc<Rooms>,
    pub sessions: Arc<Sessions>,
    pub sms: Option<Arc<Sms>>,
    /// Cancelled when the server is told to stop, which `--stop-delay` may put off.
    pub leaving: CancellationToken,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// Open connections and sessions, which a stopping server waits for.
    pub connections: TaskTracker,
}

pub fn router(state: Arc<Services>) -> Router {
    let limit = rate_limit::requests();
    let api = Router::new()
        .route("/api/openapi.json", get(openapi::document))
        .route("/api/games/{id}", get(catalogue::game))
        .route("/api/designers/{id}", get(catalogue::designer))
        .route("/api/questions/random", get(catalogue::random_question))
        .route("/api/arcade", get(arcade::info))
        .route("/api/scores", get(scores::top_ten).post(scores::sign).delete(scores::remove_many))
        .route("/api/scores/{id}", get(scores::one).delete(scores::remove_one))
        .route("/api/rooms", get(rooms::list).post(rooms::create))
        .route("/api/rooms/{code}", get(rooms::door).delete(rooms::delete))
        .route("/api/rooms/{code}/results", get(results::json))
        .route("/api/rooms/{code}/results.csv", get(results::csv))
        .route("/api/rooms/{code}/results.xlsx", get(results::xlsx))
        .route("/api/rooms/{code}/sms", get(sms::overview).post(sms::simulate))
        .merge(console::routes())
        .merge(scoreboard::routes())
        .merge(packs::routes())
        .merge(study::routes())
        .route("/readyz", get(health::ready))
        .route("/metrics", get(health::metrics))
        .layer(middleware::from_fn_with_state(state.clone(), forward::to_owner))
        .layer(middleware::from_fn_with_state(limit.clone(), rate_limit::enforce));
    api.route("/healthz", get(health::alive))
        .route("/api/pictures/{room}/{name}", get(rooms::picture).layer(Extension(limit)))
        .route("/ws", get(upgrade::socket))
        // Outside the limit by address, as a whole crowd's texts come from Twilio.
        .route("/sms/twilio", post(sms::webhook).layer(DefaultBodyLimit::max(sms::MAX_FORM_BYTES)))
        .fallback(pages::serve)
        .method_not_allowed_fallback(wrong_method)
        .layer(DefaultBodyLimit::max(MAX_MESSAGE_BYTES))
        .layer(middleware::map_response(add_safety_headers))
        .with_state(state)
}

async fn wrong_method() -> Refusal {
    let problem = Problem::new(ErrorCode::Malformed, "This route does not take that method.");
    Refusal::with_status(StatusCode::METHOD_NOT_ALLOWED, problem)
}

async fn add_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, CONTENT_SECURITY_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::CACHE_CONTROL, "no-store"),
    ] {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
