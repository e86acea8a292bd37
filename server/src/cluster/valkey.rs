//! Valkey as the bus: each node subscribes to a channel of its own. Nothing is stored there.

use std::collections::HashMap;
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
use super::cipher::Cipher;
use crate::identity::NodeId;

/// Packets beyond this are dropped, and their links send them again.
const QUEUE: usize = 16_384;
const PING_AFTER: Duration = Duration::from_secs(1);
const PATIENCE: Duration = Duration::from_secs(5);
const RECONNECT_AFTER: Duration = Duration::from_millis(200);
const CHECK_ROLE_EVERY: Duration = Duration::from_secs(1);

type Connection = (PubSub, MultiplexedConnection);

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

    async fn connect(&self, node: NodeId) -> Result<Connection> {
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

    async fn connect_to_primary(&self, node: NodeId) -> Result<Connection> {
        let (subscriber, mut publisher) = self.connect(node).await?;
        if is_replica(&mut publisher).await {
            bail!("it is a replica, and nodes need the primary");
        }
        Ok((subscriber, publisher))
    }

    /// After a failover the old primary keeps its connections, but what is published there no
    /// longer reaches the new one. It stays in use until the address leads to a primary again.
    async fn follow_failover(
        &self,
        mut current: MultiplexedConnection,
        node: NodeId,
    ) -> Connection {
        while !is_replica(&mut current).await {
            sleep(CHECK_ROLE_EVERY).await;
        }
        tracing::warn!("Valkey has become a replica, so this node looks for the new primary");
        loop {
            match self.connect_to_primary(node).await {
                Ok(connection) => return connection,
                Err(_) => sleep(CHECK_ROLE_EVERY).await,
            }
        }
    }
}

/// Unlike `ROLE`, `HELLO` needs no permission. A server that does not answer it is taken on trust.
async fn is_replica(connection: &mut MultiplexedConnection) -> bool {
    let hello = redis::cmd("HELLO").query_async::<HashMap<String, redis::Value>>(connection).await;
    hello.is_ok_and(|it| it.get("role") == Some(&redis::Value::BulkString("replica".into())))
}

impl std::fmt::Display for Address {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.0.get_connection_info().addr().fmt(f)
    }
}

impl Valkey {
    /// Fails if Valkey cannot be used now. Later it reconnects by itself, for as long as it takes.
    pub async fn connect(
        address: Address,
        node: NodeId,
        key: &[u8; 32],
    ) -> Result<(Self, mpsc::Receiver<Bytes>)> {
        let cipher = Cipher::new(key);
        let mut connection = address.connect_to_primary(node).await.map_err(|cause| {
            anyhow!("cannot use Valkey at {address} ({cause}); start it, or correct --valkey")
        })?;
        let (outgoing, mut to_publish) = mpsc::channel(QUEUE);
        let (heard, incoming) = mpsc::channel(QUEUE);
        let carrying = tokio::spawn(async move {
            loop {
                let (subscriber, publisher) = connection;
                let ended = tokio::select! {
                    ended = listen(subscriber, node, &cipher, &heard) => ended,
                    ended = publish(publisher.clone(), &cipher, &mut to_publish) => ended,
                    primary = address.follow_failover(publisher, node) => {
                        tracing::info!("Valkey's new primary is in use");
                        connection = primary;
                        continue;
                    }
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

async fn listen(
    subscriber: PubSub,
    node: NodeId,
    cipher: &Cipher,
    heard: &mpsc::Sender<Bytes>,
) -> Result<()> {
    let (mut requests, mut messages) = subscriber.split();
    loop {
        match timeout(PING_AFTER, messages.next()).await {
            Ok(Some(message)) => {
                if let Some(packet) = cipher.decrypt(node, message.get_payload_bytes()) {
                    let _ = heard.try_send(packet);
                }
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
    cipher: &Cipher,
    queue: &mut mpsc::Receiver<(NodeId, Bytes)>,
) -> Result<()> {
    let mut packets = Vec::new();
    while queue.recv_many(&mut packets, 64).await > 0 {
        let mut pipeline = redis::pipe();
        for (to, packet) in packets.drain(..) {
            pipeline.cmd("PUBLISH").arg(channel(to)).arg(cipher.encrypt(to, &packet)).ignore();
        }
        pipeline.exec_async(&mut publisher).await?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use parking_lot::Mutex;
    use quizhall_test_support::Valkey as Server;
    use tokio::net::{TcpListener, TcpStream};

    use super::*;

    async fn connect(url: &str, node: u8) -> Result<(Valkey, mpsc::Receiver<Bytes>)> {
        Valkey::connect(Address::parse(url)?, NodeId([node; 8]), &[7; 32]).await
    }

    #[tokio::test]
    async fn a_node_leaves_a_demoted_primary_for_the_new_one_and_does_not_start_on_a_replica() {
        let (old, new) = (Server::start(), Server::start());
        let place = |server: &Server| server.url().rsplit('@').next().unwrap().to_owned();
        // Stands for a name that a failover points at another server.
        let (name, target) = (TcpListener::bind("127.0.0.1:0").await.unwrap(), place(&old));
        let url = old.url().replace(&target, &name.local_addr().unwrap().to_string());
        let target = Arc::new(Mutex::new(target));
        let current = target.clone();
        tokio::spawn(async move {
            while let Ok((mut near, _)) = name.accept().await {
                let target = current.lock().clone();
                let mut far = TcpStream::connect(target).await.unwrap();
                tokio::spawn(
                    async move { tokio::io::copy_bidirectional(&mut near, &mut far).await },
                );
            }
        });
        let (early, _incoming) = connect(&url, 1).await.unwrap();

        *target.lock() = place(&new);
        let client = Client::open(old.url()).unwrap();
        let mut operator = client.get_connection().unwrap();
        let primary = place(&new);
        redis::cmd("REPLICAOF").arg(primary.split_once(':')).exec(&mut operator).unwrap();
        let (_late, mut incoming) = connect(&url, 2).await.unwrap();
        let sending = async {
            for _ in 0..600 {
                early.publish(NodeId([2; 8]), "hello".into());
                sleep(Duration::from_millis(100)).await;
            }
        };
        tokio::select! {
            () = sending => panic!("the nodes have stayed apart"),
            packet = incoming.recv() => assert_eq!(packet.unwrap(), "hello"),
        }
        let refusal = connect(&old.url(), 3).await.err().unwrap();
        assert!(refusal.to_string().contains("replica"), "{refusal}");
    }
}
