//! Extractors whose failures are `Refusal`s.

use std::sync::Arc;

use axum::body::Bytes;
use axum::extract::{FromRequest, FromRequestParts, Path, Query, Request};
use axum::http::request::Parts;
use axum::http::{StatusCode, header};
use quizhall_protocol::ErrorCode;
use serde::de::DeserializeOwned;

use super::upload::{BODY_TIMEOUT, parse_json, too_slow};
use super::{Refusal, Services};
use crate::authority::{Authority, Caller};
use crate::net::Permit;
use crate::rooms::Found;

/// A small body as it was sent.
pub struct Upload(pub Bytes);

impl<S: Send + Sync> FromRequest<S> for Upload {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let read = tokio::time::timeout(BODY_TIMEOUT, Bytes::from_request(request, state));
        let bytes = read.await.map_err(|_| too_slow())?.map_err(|cause| match cause.status() {
            StatusCode::PAYLOAD_TOO_LARGE => {
                Refusal::new(ErrorCode::TooLarge, "The body is too large.")
            }
            _ => Refusal::new(ErrorCode::Malformed, cause.body_text()),
        })?;
        Ok(Self(bytes))
    }
}

/// A small JSON body, whatever its content type says: no route trusts cookies, so that is safe.
pub struct Body<T>(pub T);

impl<S: Send + Sync, T: DeserializeOwned + Send + 'static> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let Upload(bytes) = Upload::from_request(request, state).await?;
        Ok(Self(parse_json(&bytes)?))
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

impl FromRequestParts<Arc<Services>> for Admin {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Services>) -> Result<Self, Refusal> {
        if let Authority::Admin = Authority::of(bearer(parts), &state.settings.admin_keys) {
            return Ok(Self);
        }
        Err(Refusal::new(
            ErrorCode::Unauthorized,
            "This needs `Authorization: Bearer <admin key>`.",
        ))
    }
}

impl FromRequestParts<Arc<Services>> for Caller {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Services>) -> Result<Self, Refusal> {
        let permit = parts.extensions.get::<Arc<Permit>>();
        let permit =
            permit.ok_or_else(|| Refusal::new(ErrorCode::Unavailable, "The caller is unknown."))?;
        Ok(Self {
            address: permit.address,
            authority: Authority::of(bearer(parts), &state.settings.admin_keys),
        })
    }
}

/// The room that the path names, and what the caller's secret might allow there.
pub struct NamedRoom(pub Found, pub Authority);

impl FromRequestParts<Arc<Services>> for NamedRoom {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, state: &Arc<Services>) -> Result<Self, Refusal> {
        let Segment(name) = Segment::from_request_parts(parts, state).await?;
        let caller = Caller::from_request_parts(parts, state).await?;
        Ok(Self(state.rooms.seek(&name, caller).await?, caller.authority))
    }
}

fn bearer(parts: &Parts) -> Option<&str> {
    let (scheme, secret) =
        parts.headers.get(header::AUTHORIZATION)?.to_str().ok()?.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| secret.trim())
}
