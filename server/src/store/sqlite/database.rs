//! The SQLite file: opening it, its format version, and running work off the async threads.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use rusqlite::{Connection, Transaction, TransactionBehavior};
use tokio::sync::Mutex;

use super::frozen::Frozen;
use crate::store::{Result, StoreError, record};

/// Step `n` turns format `n` into format `n + 1`. A released step never changes.
const MIGRATIONS: &[&str] = &[include_str!("schema.sql"), include_str!("sms_links.sql")];

/// How long to wait while another process, such as `quizhall seed`, is writing.
const BUSY_TIMEOUT: Duration = Duration::from_secs(3);
const SCRUB_PAUSE: Duration = Duration::from_millis(50);

/// One connection that writes and one that reads, so that no read waits for the disk to sync.
pub struct Database {
    writer: Arc<Mutex<Connection>>,
    reader: Arc<Mutex<Connection>>,
    /// Takes the reader's place in a backup.
    frozen: Option<Frozen>,
}

impl Database {
    pub fn open(path: &Path) -> Result<Self> {
        let mut writer = connect(path)?;
        migrate(&mut writer)?;
        let (writer, reader) = (Arc::new(writer.into()), Arc::new(connect(path)?.into()));
        Ok(Self { writer, reader, frozen: None })
    }

    pub fn open_frozen(path: &Path) -> Result<Self> {
        let database = Self::open(path)?;
        Ok(Self { frozen: Some(Frozen::new(connect(path)?)), ..database })
    }

    /// Runs `work` against one consistent state of the database.
    pub async fn read<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        match &self.frozen {
            Some(frozen) => frozen.read(work).await,
            None => on_thread(&self.reader, |connection| work(&connection.transaction()?)).await,
        }
    }

    /// Runs `work` as one transaction, which is on disk when this returns.
    pub async fn write<T: Send + 'static>(&self, work: impl Work<T>) -> Result<T> {
        on_thread(&self.writer, |connection| {
            let transaction =
                connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
            let outcome = work(&transaction)?;
            transaction.commit()?;
            Ok(outcome)
        })
        .await
    }

    /// Empties the write-ahead log, where deleted rows would otherwise linger.
    pub async fn scrub(&self) -> Result<()> {
        for _ in 0..BUSY_TIMEOUT.as_millis() / SCRUB_PAUSE.as_millis() {
            if self.try_to_scrub().await? {
                return Ok(());
            }
            tokio::time::sleep(SCRUB_PAUSE).await;
        }
        Err(StoreError::Unavailable("another program holds the database open".into()))
    }

    /// Any reader blocks this. It never waits for one with the writer in hand, as every room would
    /// wait too.
    async fn try_to_scrub(&self) -> Result<bool> {
        let _no_reads = self.reader.lock().await;
        on_thread(&self.writer, |connection| {
            connection.busy_timeout(Duration::ZERO)?;
            let blocked: rusqlite::Result<bool> =
                connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0));
            connection.busy_timeout(BUSY_TIMEOUT)?;
            Ok(!blocked?)
        })
        .await
    }
}

pub trait Work<T>: FnOnce(&Transaction) -> Result<T> + Send + 'static {}
impl<T, F: FnOnce(&Transaction) -> Result<T> + Send + 'static> Work<T> for F {}

/// Callers queue on the async lock, so a burst of them takes one thread rather than one each.
async fn on_thread<T: Send + 'static>(
    connection: &Arc<Mutex<Connection>>,
    work: impl FnOnce(&mut Connection) -> Result<T> + Send + 'static,
) -> Result<T> {
    let mut connection = connection.clone().lock_owned().await;
    tokio::task::spawn_blocking(move || work(&mut connection))
        .await
        .map_err(|cause| StoreError::Unavailable(cause.to_string()))?
}

fn connect(path: &Path) -> Result<Connection> {
    let connection = Connection::open(path)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    connection.pragma_update(None, "journal_mode", "WAL")?;
    connection.pragma_update(None, "synchronous", "FULL")?;
    // Removed names must not survive in free pages.
    connection.pragma_update(None, "secure_delete", true)?;
    connection.set_prepared_statement_cache_capacity(64);
    Ok(connection)
}

fn migrate(connection: &mut Connection) -> Result<()> {
    let current = MIGRATIONS.len() as u32;
    let transaction = connection.transaction_with_behavior(TransactionBehavior::Immediate)?;
    let found: u32 = transaction.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if found >= current {
        return record::check_version("database", found, current);
    }
    for step in &MIGRATIONS[found as usize..] {
        transaction.execute_batch(step)?;
    }
    transaction.pragma_update(None, "user_version", current)?;
    Ok(transaction.commit()?)
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        use rusqlite::ErrorCode::{DatabaseCorrupt, NotADatabase};
        match error.sqlite_error_code() {
            Some(DatabaseCorrupt | NotADatabase) | None => Self::Unreadable(error.to_string()),
            Some(_) => Self::Unavailable(error.to_string()),
        }
    }
}
