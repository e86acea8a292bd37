//! Extractors whose failures are `Refusal`s.

use std::sync::Arc;
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use quizhall_protocol::{ErrorCode, Problem};
use serde::de::DeserializeOwned;

use super::Refusal;
use crate::app::App;
use crate::identity::digest;

const BODY_TIMEOUT: Duration = Duration::from_secs(20);

/// A JSON body, whatever its content type says: no route trusts cookies, so that is safe.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let too_slow = |_| {
            let problem = Problem::new(ErrorCode::Malformed, "The body took too long to arrive.");
            Refusal::with_status(StatusCode::REQUEST_TIMEOUT, problem)
        };
        let read = tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, state));
        let bytes = read.await.map_err(too_slow)?.map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Refusal::new(ErrorCode::TooLarge, "The body is too large.")
            }
            _ => Refusal::new(ErrorCode::Malformed, cause.body_text()),
        })?;
        let parsed = serde_json::from_slice(&bytes).map(Self);
        parsed.map_err(|cause| {
            Refusal::new(ErrorCode::Malformed, format!("Unreadable body: {cause}"))
        })
    }
}

/// The query string.
pub struct Params<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned> FromRequestParts<S> for Params<T> {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, _: &S) -> Result<Self, Refusal> {
        let query = Query::try_from_uri(&parts.uri).map(|Query(params)| Self(params));
        query.map_err(|cause| Refusal::new(ErrorCode::Malformed, cause.body_text()))
    }
}

/// The path's one variable part.
pub struct Segment(pub String);

impl<S: Send + Sync> FromRequestParts<S> for Segment {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &S) -> Result<Self, Refusal> {
        let path = Path::from_request_parts(parts, state).await.map(|Path(text)| Self(text));
        path.map_err(|cause| Refusal::new(ErrorCode::Malformed, cause.body_text()))
    }
}

/// Proof that the request carries the admin key.
pub struct Admin;

impl FromRequestParts<Arc<App>> for Admin {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, app: &Arc<App>) -> Result<Self, Refusal> {
        // Digests are compared, so the time taken says nothing about the key.
        let hash = |key: &str| digest::<32>(b"admin", key.as_bytes());
        if bearer(parts).map(hash) == Some(hash(&app.settings.admin_key)) {
            return Ok(Self);
        }
        Err(Refusal::new(
            ErrorCode::Unauthorized,
            "This needs `Authorization: Bearer <admin key>`.",
        ))
    }
}

fn bearer(parts: &Parts) -> Option<&str> {
    let (scheme, secret) =
        parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret.trim())
}
