//! A slow network.

use std::time::Duration;

use quizhall_protocol::Millis;
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::sync::mpsc;
use tokio::time::{Instant, sleep_until};

/// Holds back all that the client writes by `lag`, which is then its round trip.
pub fn lagging(server: DuplexStream, lag: Millis) -> DuplexStream {
    let (client, relay) = tokio::io::duplex(super::NETWORK_BUFFER);
    let (mut from_client, mut to_client) = tokio::io::split(relay);
    let (mut from_server, mut to_server) = tokio::io::split(server);
    let (depart, mut under_way) = mpsc::unbounded_channel();
    tokio::spawn(async move { tokio::io::copy(&mut from_server, &mut to_client).await });
    tokio::spawn(async move {
        let mut bytes = [0; 1024];
        while let Ok(read @ 1..) = from_client.read(&mut bytes).await {
            let arrival = Instant::now() + Duration::from_millis(lag);
            let _ = depart.send((arrival, bytes[..read].to_vec()));
        }
    });
    tokio::spawn(async move {
        while let Some((arrival, bytes)) = under_way.recv().await {
            sleep_until(arrival).await;
            to_server.write_all(&bytes).await?;
        }
        to_server.shutdown().await
    });
    client
}
