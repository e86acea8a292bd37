//! One read transaction that lasts, so that many reads see the same moment.

use std::sync::mpsc;
use std::thread::JoinHandle;

use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;

use super::database::Work;
use crate::store::{Result, StoreError};

type Job = Box<dyn FnOnce(&Transaction) + Send>;

/// A transaction borrows its connection, so both live in a thread, which ends when this is dropped.
pub struct Frozen {
    jobs: Option<mpsc::Sender<Job>>,
    thread: Option<JoinHandle<rusqlite::Result<()>>>,
}

impl Frozen {
    /// The moment is that of the first read.
    pub fn new(mut connection: Connection) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        let thread = std::thread::spawn(move || {
            connection.transaction().map(|moment| jobs.iter().for_each(|job| job(&moment)))
        });
        Self { jobs: Some(sender), thread: Some(thread) }
    }

    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        let job: Job = Box::new(|moment| _ = reply.send(work(moment)));
        let _ = self.jobs.as_ref().map(|jobs| jobs.send(job));
        outcome.await.map_err(|_| StoreError::Unavailable("the database cannot be read".into()))?
    }
}

impl Drop for Frozen {
    /// Returns once the transaction no longer holds the log.
    fn drop(&mut self) {
        self.jobs = None;
        let _ = self.thread.take().map(JoinHandle::join);
    }
}
