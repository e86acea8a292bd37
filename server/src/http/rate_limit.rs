//! How many API requests one address may make.

use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::Extension;
use axum::extract::{Request, State};
use axum::middleware::Next;
use axum::response::Response;
use governor::{DefaultKeyedRateLimiter, Quota};
use quizhall_protocol::ErrorCode;

use super::Refusal;
use crate::net::Permit;

/// Sized for a whole venue behind one address.
const PER_SECOND: NonZeroU32 = NonZeroU32::new(1_000).unwrap();
const BURST: NonZeroU32 = NonZeroU32::new(5_000).unwrap();
/// Addresses that have gone quiet are forgotten after this many requests.
const FORGET_EVERY: u32 = 10_000;

pub struct RateLimit {
    limiter: DefaultKeyedRateLimiter<IpAddr>,
    requests: AtomicU32,
}

pub fn requests() -> Arc<RateLimit> {
    let limiter = DefaultKeyedRateLimiter::keyed(Quota::per_second(PER_SECOND).allow_burst(BURST));
    Arc::new(RateLimit { limiter, requests: AtomicU32::new(0) })
}

pub async fn enforce(
    State(limit): State<Arc<RateLimit>>,
    Extension(permit): Extension<Arc<Permit>>,
    request: Request,
    next: Next,
) -> Result<Response, Refusal> {
    if limit.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
        limit.limiter.retain_recent();
    }
    if limit.limiter.check_key(&permit.address).is_err() {
        return Err(Refusal::new(ErrorCode::RateLimited, "Too many requests from this address."));
    }
    Ok(next.run(request).await)
}
