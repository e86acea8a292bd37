//! The routes of the pack library.

use std::sync::Arc;

use axum::extract::rejection::PathRejection;
use axum::extract::{DefaultBodyLimit, FromRequest, FromRequestParts, Path, Request, State};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Response};
use axum::routing::{get, post, put};
use axum::{Json, Router};
use quizhall_protocol::import::{AnswersAre, Import};
use quizhall_protocol::library::{
    ArcadeSwitch, CreatedPack, KeptPack, NewPack, PackArcade, PackEdit, PackList, SavedPack,
    UploadedPicture,
};
use quizhall_protocol::{ErrorCode, Problem};
use quizhall_seed::MAX_FILE_BYTES;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use tokio::sync::OnceCell;

use super::extract::{Body, Params, Segment, Upload, parse_json};
use super::results::{XLSX, download};
use super::rooms::{MAX_NEW_ROOM_BYTES, picture_response};
use super::{Refusal, Reply};
use crate::app::App;
use crate::arcade::board_of_pack;
use crate::library::{self, Access, FileKind, Library, PictureUrl, Source};
use crate::pictures::{MAX_PICTURE_BYTES, no_such_picture};
use crate::rooms::Caller;

const JSON: &str = "application/json";

pub fn routes() -> Router<Arc<App>> {
    let up_to = DefaultBodyLimit::max;
    Router::new()
        .route("/api/packs", get(list).post(create).layer(up_to(MAX_NEW_ROOM_BYTES)))
        .route("/api/packs/read", post(read).layer(up_to(MAX_FILE_BYTES)))
        .route("/api/packs/template.xlsx", get(template))
        .route(
            "/api/packs/{id}",
            get(one).put(save).delete(delete).layer(up_to(MAX_NEW_ROOM_BYTES)),
        )
        .route("/api/packs/{id}/copy", post(copy))
        .route("/api/packs/{id}/arcade", put(switch_arcade))
        .route("/api/packs/{id}/export.json", get(export_json))
        .route("/api/packs/{id}/export.xlsx", get(export_xlsx))
        .route("/api/packs/{id}/pictures", post(add_picture).layer(up_to(MAX_PICTURE_BYTES)))
        .route("/api/packs/{id}/pictures/{name}", get(picture))
}

/// A caller who may host.
pub struct Host(Caller);

impl FromRequestParts<Arc<App>> for Host {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let caller = Caller::from_request_parts(parts, app).await?;
        Access::require_host(caller.authority, app.settings.open_hosting)?;
        Ok(Self(caller))
    }
}

/// The pack that the path names, and a caller who keeps it.
pub struct Keeper(Source, Caller);

impl FromRequestParts<Arc<App>> for Keeper {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        let Segment(id) = Segment::from_request_parts(parts, app).await?;
        let caller = Caller::from_request_parts(parts, app).await?;
        Ok(Self(app.library.find(&id, caller.authority, app.settings.open_hosting).await?, caller))
    }
}

#[derive(Deserialize, utoipa::IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Reading {
    /// Settles the ambiguities of an earlier reading.
    #[param(inline)]
    answers_are: Option<AnswersAre>,
}

/// The packs; without the admin key, only the built-in ones
#[utoipa::path(get, path = "/api/packs", operation_id = "list_packs", tag = "packs", security((), ("admin" = [])),
    responses((status = 200, body = PackList), (status = 401, body = Problem), (status = 503, body = Problem)))]
pub async fn list(State(app): State<Arc<App>>, Host(caller): Host) -> Reply<PackList> {
    if !caller.authority.is_admin() {
        return Ok(Json(PackList { packs: Library::built_in_summaries() }));
    }
    Ok(Json(PackList { packs: app.library.list().await? }))
}

/// Read a file of questions, storing nothing
#[utoipa::path(post, path = "/api/packs/read", operation_id = "read_pack_file", tag = "packs", params(Reading),
    security((), ("admin" = [])), request_body(content_type = "application/octet-stream"),
    responses((status = 200, body = Import), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn read(
    State(app): State<Arc<App>>,
    Host(caller): Host,
    Params(reading): Params<Reading>,
    request: Request,
) -> Result<Response, Refusal> {
    app.library.access.charge(caller)?;
    let _place = app.library.access.place(caller.authority).await?;
    let file = upload(request, "A file", MAX_FILE_BYTES).await?;
    let import = app.library.work(move || {
        let import = quizhall_seed::pack::read(&file, &reading.answers_are.into());
        encode(&import.map_err(|cause| {
            Problem::new(ErrorCode::Malformed, format!("The file cannot be used: {cause}."))
        })?)
    });
    Ok(json(import.await?))
}

/// Add a pack to the library
#[utoipa::path(post, path = "/api/packs", operation_id = "create_pack", tag = "packs", security((), ("admin" = [])), request_body = NewPack,
    responses((status = 200, body = CreatedPack), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn create(
    State(app): State<Arc<App>>,
    Host(caller): Host,
    request: Request,
) -> Reply<CreatedPack> {
    app.library.access.charge(caller)?;
    let place = app.library.access.place(caller.authority).await?;
    let NewPack { pack } = large_body(&app, request).await?;
    let by_guest = !caller.authority.is_admin();
    Ok(Json(see_through(place, async move { app.library.create(pack, by_guest).await }).await?))
}

/// A pack with its right answers and its faults
#[utoipa::path(get, path = "/api/packs/{id}", operation_id = "pack", tag = "packs", params(("id" = String, Path)), security(("keeper" = [])),
    responses((status = 200, body = KeptPack), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn one(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
) -> Result<Response, Refusal> {
    let _place = app.library.access.place(caller.authority).await?;
    Ok(json(app.library.open(&source, |opened| encode(&opened.for_keeper())).await?))
}

/// Save an edit, finished or not
#[utoipa::path(put, path = "/api/packs/{id}", operation_id = "save_pack", tag = "packs", params(("id" = String, Path)),
    security(("keeper" = [])), request_body = PackEdit,
    responses((status = 200, body = SavedPack), (status = 409, body = Problem), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn save(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
    request: Request,
) -> Result<Response, Refusal> {
    let head = source.changeable()?;
    let place = app.library.access.place(caller.authority).await?;
    let PackEdit { revision, pack } = large_body(&app, request).await?;
    let saving = async move {
        let id = head.id;
        let saved = app.library.save(head, revision, pack).await?;
        app.arcade.boards.notice_change(id).await;
        app.library.work(move || encode(&saved)).await
    };
    Ok(json(see_through(place, saving).await?))
}

/// Duplicate a pack with its pictures
#[utoipa::path(post, path = "/api/packs/{id}/copy", operation_id = "copy_pack", tag = "packs", params(("id" = String, Path)), security(("keeper" = [])),
    responses((status = 200, body = CreatedPack), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn copy(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
) -> Reply<CreatedPack> {
    app.library.access.charge(caller)?;
    let place = app.library.access.place(caller.authority).await?;
    let copying = async move {
        let pack = app.library.open(&source, |opened| Ok(opened.pack)).await?;
        app.library.create(pack, !caller.authority.is_admin()).await
    };
    Ok(Json(see_through(place, copying).await?))
}

/// Delete a pack, its pictures and its arcade's scores
#[utoipa::path(delete, path = "/api/packs/{id}", operation_id = "delete_pack", tag = "packs", params(("id" = String, Path)), security(("keeper" = [])),
    responses((status = 204), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn delete(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
) -> Result<StatusCode, Refusal> {
    let id = source.changeable()?.id;
    let place = app.library.access.place(caller.authority).await?;
    see_through(place, async move { library::delete(&app, id).await }).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Open a pack as an arcade, or close it
#[utoipa::path(put, path = "/api/packs/{id}/arcade", tag = "packs", params(("id" = String, Path)),
    security(("keeper" = [])), request_body = ArcadeSwitch,
    responses((status = 200, body = PackArcade), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn switch_arcade(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
    Body(ArcadeSwitch { on }): Body<ArcadeSwitch>,
) -> Reply<PackArcade> {
    let head = source.changeable()?;
    let place = app.library.access.place(caller.authority).await?;
    let switching = async move {
        app.library.switch_arcade(&head, on).await?;
        app.arcade.boards.notice_change(head.id).await;
        Ok(PackArcade { arcade: on.then(|| board_of_pack(head.id)) })
    };
    Ok(Json(see_through(place, switching).await?))
}

/// A pack in Quizhall's own format
#[utoipa::path(get, path = "/api/packs/{id}/export.json", tag = "packs", params(("id" = String, Path)), security(("keeper" = [])),
    responses((status = 200, body = quizhall_protocol::pack::Pack), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn export_json(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
) -> Result<Response, Refusal> {
    let _place = app.library.access.place(caller.authority).await?;
    Ok(download(JSON, "pack.json", app.library.export(&source, FileKind::Json).await?))
}

/// A pack as a workbook
#[utoipa::path(get, path = "/api/packs/{id}/export.xlsx", tag = "packs", params(("id" = String, Path)), security(("keeper" = [])),
    responses((status = 200, content_type = XLSX), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn export_xlsx(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
) -> Result<Response, Refusal> {
    let _place = app.library.access.place(caller.authority).await?;
    Ok(download(XLSX, "pack.xlsx", app.library.export(&source, FileKind::Xlsx).await?))
}

/// A workbook to fill with questions
#[utoipa::path(get, path = "/api/packs/template.xlsx", tag = "packs", responses((status = 200, content_type = XLSX)))]
pub async fn template(State(app): State<Arc<App>>) -> Result<Response, Refusal> {
    static TEMPLATE: OnceCell<Vec<u8>> = OnceCell::const_new();
    let write = || app.library.work(|| Ok(quizhall_seed::pack::template_xlsx()));
    Ok(download(XLSX, "quizhall-template.xlsx", TEMPLATE.get_or_try_init(write).await?.clone()))
}

/// Store a picture for a pack's questions
#[utoipa::path(post, path = "/api/packs/{id}/pictures", tag = "packs", params(("id" = String, Path)),
    security(("keeper" = [])), request_body(content_type = "image/*"),
    responses((status = 200, body = UploadedPicture), (status = "4XX", body = Problem), (status = 503, body = Problem)))]
pub async fn add_picture(
    State(app): State<Arc<App>>,
    Keeper(source, caller): Keeper,
    request: Request,
) -> Reply<UploadedPicture> {
    let head = source.changeable()?;
    let place = app.library.access.place(caller.authority).await?;
    let picture = upload(request, "A picture", MAX_PICTURE_BYTES).await?;
    let url = see_through(place, async move { app.library.add_picture(head, picture).await });
    Ok(Json(UploadedPicture { picture: url.await?.to_string() }))
}

/// A pack's picture, at the URL that the question gives
#[utoipa::path(get, path = "/api/packs/{id}/pictures/{name}", operation_id = "pack_picture", tag = "packs",
    params(("id" = String, Path), ("name" = String, Path)),
    responses((status = 200, content_type = "image/*"), (status = 404, body = Problem)))]
pub async fn picture(
    State(app): State<Arc<App>>,
    path: Result<Path<(String, String)>, PathRejection>,
) -> Result<Response, Refusal> {
    let url = path.ok().and_then(|Path((id, name))| PictureUrl::from_parts(&id, &name));
    picture_response(app.library.picture(&url.ok_or_else(no_such_picture)?).await?)
}

pub async fn upload(
    request: Request,
    what: &str,
    limit: usize,
) -> Result<axum::body::Bytes, Refusal> {
    let Upload(bytes) = Upload::from_request(request, &()).await.map_err(|refusal| {
        refusal.if_too_large(format!("{what} is at most {} MB.", limit / 1_000_000))
    })?;
    Ok(bytes)
}

async fn large_body<T: DeserializeOwned + Send + 'static>(
    app: &App,
    request: Request,
) -> Result<T, Refusal> {
    let bytes = upload(request, "A request with a pack", MAX_NEW_ROOM_BYTES).await?;
    Ok(app.library.work(move || parse_json(&bytes)).await?)
}

/// Runs a write in a task of its own, so that a caller who leaves does not leave half of it.
async fn see_through<T: Send + 'static>(
    place: impl Send + 'static,
    write: impl Future<Output = Result<T, Problem>> + Send + 'static,
) -> Result<T, Problem> {
    let task = tokio::spawn(async move {
        let _place = place;
        write.await
    });
    task.await
        .map_err(|_| Problem::new(ErrorCode::Unavailable, "The pack could not be changed."))?
}

fn encode(body: &impl Serialize) -> Result<Vec<u8>, Problem> {
    serde_json::to_vec(body)
        .map_err(|cause| Problem::new(ErrorCode::Unavailable, cause.to_string()))
}

fn json(body: Vec<u8>) -> Response {
    ([(header::CONTENT_TYPE, JSON)], body).into_response()
}
