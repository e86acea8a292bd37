//! The description of the HTTP routes, gathered from their handlers.

use axum::Json;
use utoipa::OpenApi;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};

use super::{catalogue, health, packs, results, rooms, scores, study};

#[derive(OpenApi)]
#[openapi(
    info(title = "Quizhall", description = "Games are played over the WebSocket at `/ws`."),
    servers((url = "..")),
    paths(
        catalogue::game,
        catalogue::designer,
        catalogue::random_question,
        super::arcade::info,
        scores::top_ten,
        scores::one,
        scores::sign,
        scores::remove_one,
        scores::remove_many,
        rooms::list,
        rooms::create,
        rooms::door,
        rooms::delete,
        super::console::listing,
        super::console::seats,
        super::console::standings,
        super::console::questions,
        super::console::corrections,
        rooms::picture,
        results::json,
        results::csv,
        results::xlsx,
        super::sms::webhook,
        super::sms::overview,
        super::sms::simulate,
        super::scoreboard::table,
        super::scoreboard::csv,
        super::scoreboard::xlsx,
        super::scoreboard::read,
        super::scoreboard::replace,
        super::scoreboard::edit,
        packs::list,
        packs::read,
        packs::create,
        packs::one,
        packs::save,
        packs::copy,
        packs::delete,
        packs::switch_arcade,
        packs::export_json,
        packs::export_xlsx,
        packs::template,
        packs::add_picture,
        packs::picture,
        study::default_file,
        study::check,
        study::plan,
        study::preview,
        study::participants,
        study::files::design,
        study::files::decisions,
        study::files::participants_csv,
        study::files::payments,
        study::files::prolific,
        study::files::approvals,
        study::files::others,
        study::files::survey,
        study::files::survey_codebook,
        study::batches,
        study::mturk::task,
        health::alive,
        health::ready,
        health::metrics,
    )
)]
struct Api;

pub async fn document() -> Json<utoipa::openapi::OpenApi> {
    let mut api = Api::openapi();
    let bearer = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    let components = api.components.get_or_insert_default();
    components.add_security_scheme("admin", bearer.clone());
    components.add_security_scheme("keeper", bearer.clone());
    components.add_security_scheme("host", bearer);
    Json(api)
}
