//! Starting as one node of a cluster.

use std::sync::Arc;

use anyhow::{Result, ensure};

use crate::admin_keys;
use crate::cli::{ServeOptions, StoreKind};
use crate::clock::Clock;
use crate::cluster::Cluster;
use crate::cluster::valkey::{Address, Valkey};
use crate::identity::NodeId;
use crate::store::{DynamoDb, Store};

/// Where Valkey is, if the options ask for a cluster and can make one.
pub fn check(options: &ServeOptions) -> Result<Option<Address>> {
    let Some(url) = options.valkey.as_deref().filter(|url| !url.is_empty()) else {
        return Ok(None);
    };
    ensure!(
        options.store.kind == StoreKind::Dynamodb,
        "--valkey needs a store that all nodes share, so add --store dynamodb"
    );
    ensure!(
        admin_keys::from_environment(admin_keys::VARIABLE).is_some(),
        "--valkey needs one admin key for all nodes, so set QUIZHALL_ADMIN_KEY"
    );
    Address::parse(url).map(Some)
}

pub async fn connect(
    table: &str,
    valkey: Address,
) -> Result<(Arc<dyn Store>, Option<Arc<Cluster>>)> {
    let (store, node) = (Arc::new(DynamoDb::connect(table).await?), NodeId(rand::random()));
    super::check_restored(&*store).await?;
    let (bus, incoming) = Valkey::connect(valkey, node).await?;
    Ok((store.clone(), Some(Cluster::new(node, Clock::start(), store, bus, incoming))))
}
