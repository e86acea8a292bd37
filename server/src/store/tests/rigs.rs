//! An empty store of each kind, which lasts as long as its rig.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use aws_config::retry::RetryConfig;
use aws_config::timeout::{TimeoutConfig, TimeoutConfigBuilder};
use aws_config::{BehaviorVersion, Region, SdkConfig};
use aws_sdk_dynamodb::Client;
use aws_sdk_dynamodb::config::{Credentials, SharedCredentialsProvider};
use aws_sdk_dynamodb::types::AttributeValue;
use quizhall_test_support::{Dynoxide, FaultProxy, Gate};
use tempfile::TempDir;

use crate::store::dynamodb::IfMissing;
use crate::store::{DynamoDb, Result, Sqlite};

pub const TABLE: &str = "quiz";
/// How often the SDK tries a request.
pub const ATTEMPTS: usize = 4;
const SHORT_WAIT: Duration = Duration::from_millis(1500);
const LONG_WAIT: Duration = Duration::from_secs(30);

pub type RawItem = std::collections::HashMap<String, AttributeValue>;

pub struct SqliteRig {
    pub folder: TempDir,
}

impl SqliteRig {
    pub fn new() -> Self {
        Self { folder: TempDir::new().unwrap() }
    }

    pub fn path(&self) -> PathBuf {
        self.folder.path().join("quiz.db")
    }

    pub fn open(&self) -> Result<Sqlite> {
        Sqlite::open(&self.path())
    }

    pub fn execute(&self, sql: &str) {
        rusqlite::Connection::open(self.path()).unwrap().execute_batch(sql).unwrap();
    }

    /// Whether `text` is anywhere in the database's files.
    pub fn holds(&self, text: &str) -> bool {
        let files = fs::read_dir(self.folder.path()).unwrap();
        let mut contents = files.map(|file| fs::read(file.unwrap().path()).unwrap());
        contents.any(|bytes| String::from_utf8_lossy(&bytes).contains(text))
    }
}

pub struct DynamoRig {
    pub proxy: FaultProxy,
    dynoxide: Dynoxide,
}

impl DynamoRig {
    pub async fn start() -> Self {
        let dynoxide = Dynoxide::start();
        Self { proxy: FaultProxy::start(dynoxide.endpoint()).await, dynoxide }
    }

    /// Goes through the proxy, and waits long enough for a busy machine.
    pub fn config(&self) -> SdkConfig {
        config(self.proxy.endpoint(), TimeoutConfig::builder().operation_timeout(LONG_WAIT))
    }

    pub async fn open(&self, missing: IfMissing) -> Result<DynamoDb> {
        DynamoDb::open(&self.config(), TABLE, missing).await
    }

    pub async fn store(&self) -> DynamoDb {
        self.open(IfMissing::Create).await.unwrap()
    }

    /// Soon gives up on a reply, and fails.
    pub fn impatient_config(&self) -> SdkConfig {
        config(self.proxy.endpoint(), TimeoutConfig::builder().operation_timeout(SHORT_WAIT))
    }

    pub async fn impatient_store(&self) -> DynamoDb {
        DynamoDb::open(&self.impatient_config(), TABLE, IfMissing::Create).await.unwrap()
    }

    /// Soon gives up on a reply, and sends the request again.
    pub async fn repeating_store(&self) -> DynamoDb {
        let timeouts = TimeoutConfig::builder().operation_attempt_timeout(SHORT_WAIT);
        let config = config(self.proxy.endpoint(), timeouts);
        DynamoDb::open(&config, TABLE, IfMissing::Create).await.unwrap()
    }

    /// Goes around the store and the proxy.
    pub fn client(&self) -> Client {
        Client::new(&config(
            self.dynoxide.endpoint(),
            TimeoutConfig::builder().operation_timeout(LONG_WAIT),
        ))
    }

    pub async fn items(&self) -> Vec<RawItem> {
        let pages = self.client().scan().table_name(TABLE).into_paginator();
        pages.items().send().try_collect().await.unwrap()
    }

    pub async fn put(&self, item: RawItem) {
        self.client().put_item().table_name(TABLE).set_item(Some(item)).send().await.unwrap();
    }

    pub async fn delete(&self, mut item: RawItem) {
        item.retain(|name, _| name == "pk" || name == "sk");
        self.client().delete_item().table_name(TABLE).set_key(Some(item)).send().await.unwrap();
    }

    /// Whether `text` is anywhere in the table.
    pub async fn holds(&self, text: &str) -> bool {
        self.items().await.iter().flat_map(RawItem::values).any(|value| match value {
            AttributeValue::B(bytes) => String::from_utf8_lossy(bytes.as_ref()).contains(text),
            other => format!("{other:?}").contains(text),
        })
    }
}

/// Spelled out, so that nothing comes from the environment or from a metadata service.
fn config(endpoint: &str, timeouts: TimeoutConfigBuilder) -> SdkConfig {
    let retries = RetryConfig::standard()
        .with_initial_backoff(Duration::from_millis(2))
        .with_max_backoff(Duration::from_millis(10));
    let credentials = Credentials::new("test", "test", None, None, "test");
    SdkConfig::builder()
        .behavior_version(BehaviorVersion::v2026_12_14())
        .endpoint_url(endpoint)
        .region(Region::new("us-east-1"))
        .credentials_provider(SharedCredentialsProvider::new(credentials))
        .retry_config(retries)
        .timeout_config(timeouts.build())
        .build()
}

/// Runs `overtaker` from start to end while a request of `slow` waits at the gate.
pub async fn overtake<T>(gate: Gate, slow: impl Future<Output = T>, overtaker: impl Future) -> T {
    let meanwhile = async {
        gate.reached().await;
        overtaker.await;
        gate.open();
    };
    tokio::join!(slow, meanwhile).0
}
