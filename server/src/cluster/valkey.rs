//! Valkey as the bus: each node subscribes to a channel of its own. Nothing is stored there.

use std::time::Duration;

use anyhow::{Result, anyhow, bail};
use bytes::Bytes;
use futures_util::StreamExt;
use redis::aio::{MultiplexedConnection, PubSub};
use redis::io::tcp::TcpSettings;
use redis::{AsyncConnectionConfig, Client, IntoConnectionInfo};
use tokio::sync::mpsc;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::Bus;
use crate::identity::NodeId;

/// Packets beyond this are dropped, and their lines send them again.
const QUEUE: usize = 16_384;
const PING_AFTER: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(5);
const RECONNECT_AFTER: Duration = Duration::from_millis(200);

/// Where Valkey is. It displays without the URL's user and password.
pub struct Address(Client);

pub struct Valkey {
    outgoing: mpsc::Sender<(NodeId, Bytes)>,
    _carrying: AbortOnDropHandle<()>,
}

impl Address {
    pub fn parse(url: &str) -> Result<Self> {
        let unfit = |_| {
            anyhow!(
                "--valkey takes a URL such as redis://HOST:6379 or rediss://:PASSWORD@HOST:6379"
            )
        };
        let settings = TcpSettings::default().set_nodelay(true);
        let info = url.into_connection_info().map_err(unfit)?.set_tcp_settings(settings);
        Client::open(info).map(Self).map_err(unfit)
    }

    async fn connect(&self, node: NodeId) -> Result<(PubSub, MultiplexedConnection)> {
        let connecting = async {
            let config = AsyncConnectionConfig::new()
                .set_connection_timeout(None)
                .set_response_timeout(Some(PATIENCE));
            let publisher = self.0.get_multiplexed_async_connection_with_config(&config).await?;
            let mut subscriber = self.0.get_async_pubsub().await?;
            subscriber.subscribe(channel(node)).await?;
            // Proves the right to publish. An empty packet is ignored.
            redis::cmd("PUBLISH")
                .arg(channel(node))
                .arg("")
                .exec_async(&mut publisher.clone())
                .await?;
            Ok((subscriber, publisher))
        };
        timeout(PATIENCE, connecting).await.map_err(|_| anyhow!("it does not answer"))?
    }
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.get_connection_info().addr().fmt(f)
    }
}

impl Valkey {
    /// Fails if Valkey cannot be used now. Later it reconnects by itself, for as long as it takes.
    pub async fn connect(address: Address, node: NodeId) -> Result<(Self, mpsc::Receiver<Bytes>)> {
        let mut connection = address.connect(node).await.map_err(|cause| {
            anyhow!("cannot use Valkey at {address} ({cause}); start it, or correct --valkey")
        })?;
        let (outgoing, mut to_publish) = mpsc::channel(QUEUE);
        let (heard, incoming) = mpsc::channel(QUEUE);
        let carrying = tokio::spawn(async move {
            loop {
                let (subscriber, publisher) = connection;
                let ended = tokio::select! {
                    ended = listen(subscriber, &heard) => ended,
                    ended = publish(publisher, &mut to_publish) => ended,
                };
                let Err(cause) = ended else { return };
                tracing::warn!(%cause, "Valkey is out of reach, and with it the other nodes");
                connection = loop {
                    sleep(RECONNECT_AFTER).await;
                    let connected = address.connect(node).await;
                    while to_publish.try_recv().is_ok() {}
                    if let Ok(connection) = connected {
                        break connection;
                    }
                };
                tracing::info!("Valkey is back");
            }
        });
        Ok((Self { outgoing, _carrying: AbortOnDropHandle::new(carrying) }, incoming))
    }
}

impl Bus for Valkey {
    fn publish(&self, to: NodeId, packet: Bytes) {
        let _ = self.outgoing.try_send((to, packet));
    }
}

fn channel(node: NodeId) -> String {
    format!("quizhall:{node}")
}

async fn listen(subscriber: PubSub, heard: &mpsc::Sender<Bytes>) -> Result<()> {
    let (mut requests, mut messages) = subscriber.split();
    loop {
        match timeout(PING_AFTER, messages.next()).await {
            Ok(Some(message)) => {
                let _ = heard.try_send(Bytes::copy_from_slice(message.get_payload_bytes()));
            }
            Ok(None) => bail!("it has closed the connection"),
            Err(_) => {
                let pong = timeout(PATIENCE, requests.ping::<redis::Value>()).await;
                pong.map_err(|_| anyhow!("it does not answer"))??;
            }
        }
    }
}

async fn publish(
    mut publisher: MultiplexedConnection,
    queue: &mut mpsc::Receiver<(NodeId, Bytes)>,
) -> Result<()> {
    let mut packets = Vec::new();
    while queue.recv_many(&mut packets, 64).await > 0 {
        let mut pipeline = redis::pipe();
        for (to, packet) in packets.drain(..) {
            pipeline.cmd("PUBLISH").arg(channel(to)).arg(&packet[..]).ignore();
        }
        pipeline.exec_async(&mut publisher).await?;
    }
    Ok(())
}
