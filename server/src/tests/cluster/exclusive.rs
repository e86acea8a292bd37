//! A table has one cluster or one standalone server.

use std::time::Duration;

use tokio::time::{Instant, timeout};

use crate::cluster::exclusive::{TableLease, check_for_node};
use crate::tests::harness::{Hall, Site};

const A_WHILE: Duration = Duration::from_secs(60);

/// A server that has only a store, which can be switched off by itself.
async fn standalone(site: &Site) -> Hall {
    let hall = site.node(0).await;
    hall.cluster().give_up_rooms().await;
    hall.cluster().leave().await;
    hall
}

async fn take(hall: &Hall) -> Result<TableLease, String> {
    TableLease::take(hall.cluster().leases.clone()).await.map_err(|cause| cause.to_string())
}

#[tokio::test(start_paused = true)]
async fn a_standalone_server_starts_only_once_the_cluster_is_dead_and_stops_if_it_returns() {
    let (site, nodes) = Site::of_three().await;
    let server = standalone(&site).await;
    assert!(take(&server).await.err().unwrap().contains("join it with --valkey"));

    nodes.iter().for_each(|hall| site.isolate(hall));
    let mut lease = take(&server).await.unwrap();
    assert!(timeout(A_WHILE, lease.lost()).await.is_err());
    site.reconnect(&nodes[0]);
    let cause = timeout(A_WHILE, lease.lost()).await.unwrap();
    assert!(cause.to_string().contains("a cluster is running"), "{cause}");
}

#[tokio::test(start_paused = true)]
async fn a_standalone_server_keeps_others_out_until_it_has_stopped_or_crashed() {
    let site = Site::new();
    let (old, new) = (standalone(&site).await, standalone(&site).await);
    let mut first = take(&old).await.unwrap();
    assert!(take(&new).await.err().unwrap().contains("without --valkey is running"));
    assert!(check_for_node(&*new.cluster().leases).await.is_err());

    site.isolate(&old);
    let frozen_at = Instant::now();
    let mut second = take(&new).await.unwrap();
    assert!(frozen_at.elapsed() < Duration::from_secs(4));
    site.reconnect(&old);
    timeout(A_WHILE, first.lost()).await.unwrap();
    assert!(timeout(A_WHILE, second.lost()).await.is_err());

    second.release().await;
    let stopped_at = Instant::now();
    check_for_node(&*new.cluster().leases).await.unwrap();
    assert_eq!(stopped_at.elapsed(), Duration::ZERO);
}
