//! The pack library: hosts' own questions, kept in the store. It holds nothing of them in memory
//! but recent pictures, so a server sees what another process imports.

use std::sync::Arc;

use quizhall_protocol::{ErrorCode, Problem};
use tokio::sync::{Mutex, MutexGuard, Semaphore};

use crate::identity::PackId;
use crate::pictures::PictureCache;
use crate::store::Store;

mod access;
mod limits;
mod pictures;
mod reading;
mod review;
mod tidying;
mod writing;

pub use access::{Access, Source};
pub use pictures::PictureUrl;
pub use reading::{FileKind, Opened};
#[cfg(test)]
pub use tidying::tidy;
pub use tidying::{delete, keep_tidying};

/// How many packs are parsed, checked or written at once, each on a thread that no game uses.
const WORKERS: usize = 2;
const WRITE_LOCKS: usize = 32;

pub struct Library {
    store: Arc<dyn Store>,
    pub access: Access,
    workers: Arc<Semaphore>,
    /// Keeps the count of packs true from its check until the new pack has a head.
    creating: Mutex<()>,
    /// Keep a pack's pictures within their limits, and in place while an edit takes them up.
    writing: [Mutex<()>; WRITE_LOCKS],
    pictures: PictureCache<PackId>,
}

impl Library {
    pub fn new(store: Arc<dyn Store>) -> Self {
        Self {
            store,
            access: Access::default(),
            workers: Arc::new(Semaphore::new(WORKERS)),
            creating: Mutex::default(),
            writing: Default::default(),
            pictures: PictureCache::default(),
        }
    }

    /// Runs work whose cost grows with a pack.
    pub async fn work<T: Send + 'static>(
        &self,
        work: impl FnOnce() -> Result<T, Problem> + Send + 'static,
    ) -> Result<T, Problem> {
        let turn = self.workers.clone().acquire_owned().await;
        let done = tokio::task::spawn_blocking(move || {
            let _turn = turn;
            work()
        });
        let failed = |_| Problem::new(ErrorCode::Unavailable, "The pack could not be processed.");
        done.await.map_err(failed)?
    }

    /// For packs that another node may have deleted: one, or any.
    pub fn forget_pictures(&self, pack: Option<PackId>) {
        match pack {
            Some(id) => self.pictures.forget(id),
            None => self.pictures.clear(),
        }
    }

    async fn lock(&self, id: PackId) -> MutexGuard<'_, ()> {
        self.writing[usize::from(id.0[0]) % WRITE_LOCKS].lock().await
    }
}

fn no_such_pack() -> Problem {
    Problem::new(ErrorCode::NotFound, "No pack has that id.")
}
