//! A real store behind a switch.

use std::sync::Arc;

use futures_util::FutureExt;
use parking_lot::Mutex;
use quizhall_protocol::Millis;

use crate::store::archive::Archive;
use crate::store::{Middleware, Result, StoreError, Wrapped};

#[derive(Debug, Clone, Copy)]
pub enum Condition {
    Up,
    /// Every call fails and does nothing.
    Down,
    /// Every call is carried out, and then fails.
    LosingReplies,
    /// Every call fails after a minute.
    Stalled,
    /// Every call is carried out, after this long.
    Slow(Millis),
}

pub type SwitchedStore = Wrapped<dyn Archive, Mutex<Condition>>;

impl SwitchedStore {
    pub fn new(inner: impl Archive + 'static) -> Self {
        Self { inner: Arc::new(inner), middleware: Mutex::new(Condition::Up) }
    }

    pub fn set(&self, condition: Condition) {
        *self.middleware.lock() = condition;
    }
}

impl Middleware for Mutex<Condition> {
    async fn around<T: Send>(
        &self,
        _method: &str,
        call: impl Future<Output = Result<T>> + Send,
    ) -> Result<T> {
        let condition = *self.lock();
        match condition {
            Condition::Up => return call.await,
            Condition::Slow(delay) => return super::pass(delay).then(|()| call).await,
            Condition::Down => {}
            Condition::LosingReplies => drop(call.await),
            Condition::Stalled => super::pass(super::MINUTE).await,
        }
        Err(StoreError::Unavailable("the store is switched off".into()))
    }
}
