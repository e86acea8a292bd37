//! One read transaction that lasts, so that many reads see the same moment.

use std::sync::mpsc;

use rusqlite::{Connection, Transaction};
use tokio::sync::oneshot;

use super::database::Work;
use crate::store::{Result, StoreError};

type Job = Box<dyn FnOnce(&Transaction) + Send>;

/// A transaction borrows its connection, so both live in a thread, which ends when this is dropped.
pub struct Frozen(mpsc::Sender<Job>);

impl Frozen {
    /// The moment is that of the first read.
    pub fn new(mut connection: Connection) -> Self {
        let (sender, jobs) = mpsc::channel::<Job>();
        std::thread::spawn(move || {
            connection.transaction().map(|moment| jobs.iter().for_each(|job| job(&moment)))
        });
        Self(sender)
    }

    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        let (reply, outcome) = oneshot::channel();
        let _ = self.0.send(Box::new(|moment| _ = reply.send(work(moment))));
        outcome.await.map_err(|_| StoreError::Unavailable("the database cannot be read".into()))?
    }
}
