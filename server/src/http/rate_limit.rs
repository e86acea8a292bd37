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
    limit.charge(permit.address)?;
    Ok(next.run(request).await)
}

impl RateLimit {
    pub fn charge(&self, address: IpAddr) -> Result<(), Refusal> {
        if self.requests.fetch_add(1, Ordering::Relaxed).is_multiple_of(FORGET_EVERY) {
            self.limiter.retain_recent();
        }
        let refuse =
            |_| Refusal::new(ErrorCode::RateLimited, "Too many requests from this address.");
        self.limiter.check_key(&address).map_err(refuse)
    }
}
