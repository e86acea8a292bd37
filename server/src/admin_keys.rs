//! The admin key, and the second one that also works while it is being replaced.

use std::sync::atomic::{AtomicU32, Ordering};
use std::time::Duration;

use anyhow::{Result, ensure};
use parking_lot::RwLock;

use crate::data_folder::{ADMIN_KEY as FILE, DataFolder, OLD_ADMIN_KEY as OLD_FILE};
use crate::identity::{Token, digest};

pub const VARIABLE: &str = "QUIZHALL_ADMIN_KEY";
const SECOND_VARIABLE: &str = "QUIZHALL_SECOND_ADMIN_KEY";
const REREAD_EVERY: Duration = Duration::from_millis(500);

pub struct AdminKeys {
    /// Digests are compared, so the time taken says nothing about a key.
    accepted: RwLock<Vec<[u8; 32]>>,
    retirements: AtomicU32,
}

/// The keys as they are set now.
pub struct Configured {
    pub main: String,
    others: Vec<String>,
}

fn fingerprint(key: &str) -> [u8; 32] {
    digest(b"admin", key.as_bytes())
}

pub fn from_environment(variable: &str) -> Option<String> {
    let key = std::env::var(variable).ok()?;
    Some(key.trim().to_owned()).filter(|key| !key.is_empty())
}

impl Configured {
    /// From the environment, or else from the data folder, where a key is made on first use.
    pub fn load(folder: &DataFolder) -> Result<Self> {
        if from_environment(VARIABLE).is_none() && folder.secret(FILE)?.is_none() {
            folder.write(FILE, &Token::random().reveal())?;
        }
        Self::read(folder)
    }

    fn read(folder: &DataFolder) -> Result<Self> {
        let (main, old) = match from_environment(VARIABLE) {
            Some(key) => (key, None),
            // In this order, the reverse of a rotation's, the old key is never missed.
            None => (folder.secret(FILE)?.unwrap_or_default(), folder.secret(OLD_FILE)?),
        };
        ensure!(!main.is_empty(), "the file {FILE} is missing from the data folder, or empty");
        Ok(Self {
            main,
            others: old.into_iter().chain(from_environment(SECOND_VARIABLE)).collect(),
        })
    }

    pub fn all(&self) -> impl Iterator<Item = &str> {
        [&self.main].into_iter().chain(&self.others).map(String::as_str)
    }
}

impl AdminKeys {
    pub fn new<'a>(keys: impl IntoIterator<Item = &'a str>) -> Self {
        let accepted = RwLock::new(keys.into_iter().map(fingerprint).collect());
        Self { accepted, retirements: AtomicU32::new(0) }
    }

    pub fn accept(&self, secret: &str) -> bool {
        self.accepted.read().contains(&fingerprint(secret))
    }

    /// Changes whenever a key stops working, so that what it has opened can be closed.
    pub fn retirements(&self) -> u32 {
        self.retirements.load(Ordering::SeqCst)
    }

    pub fn replace<'a>(&self, keys: impl IntoIterator<Item = &'a str>) {
        let new: Vec<_> = keys.into_iter().map(fingerprint).collect();
        let old = std::mem::replace(&mut *self.accepted.write(), new.clone());
        if old != new {
            tracing::info!(accepted = new.len(), "the admin keys have changed");
        }
        if !old.iter().all(|key| new.contains(key)) {
            self.retirements.fetch_add(1, Ordering::SeqCst);
        }
    }

    /// Follows the data folder's keys for ever. While they cannot be read, the last ones hold.
    pub async fn keep_following(&self, folder: DataFolder) {
        let mut was_readable = true;
        while from_environment(VARIABLE).is_none() {
            tokio::time::sleep(REREAD_EVERY).await;
            let folder = folder.clone();
            let Ok(read) = tokio::task::spawn_blocking(move || Configured::read(&folder)).await
            else {
                return;
            };
            match &read {
                Ok(keys) => self.replace(keys.all()),
                Err(cause) if was_readable => tracing::warn!(%cause, "the admin keys stay as is"),
                Err(_) => {}
            }
            was_readable = read.is_ok();
        }
    }
}
