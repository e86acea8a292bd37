//! The description of the HTTP routes, gathered from their handlers.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use super::{catalogue, health, scores};

#[derive(OpenApi)]
#[openapi(
    info(title = "Quizhall", description = "Games are played over the WebSocket at `/ws`."),
    servers((url = "..")),
    paths(
        catalogue::game,
        catalogue::designer,
        catalogue::random_question,
        scores::top_ten,
        scores::one,
        scores::sign,
        scores::remove_one,
        scores::remove_many,
        health::alive,
        health::ready,
    )
)]
struct Api;

pub async fn document() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    api.components.get_or_insert_default().add_security_scheme("admin", bearer);
    Json(api)
}
