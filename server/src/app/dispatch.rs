//! Who acts on what other nodes say.

use std::sync::Arc;

use crate::cluster::{Cluster, Notice, Received, Stream, Topic};
use crate::http::Services;
use crate::http::forward::{self, Endpoint};
use crate::identity::NodeId;
use crate::rooms;
use crate::session::handoff::{self, Handoff};

/// A node's work for its cluster, if it has one. It goes on until the future is dropped.
pub async fn keep_running(services: &Arc<Services>) {
    let Some(cluster) = &services.cluster else { return };
    let _tasks = cluster.start({
        let (services, cluster, endpoint) =
            (services.clone(), cluster.clone(), Endpoint::new(services.clone()));
        move |from, received| match received {
            Received::Connected(since) => {
                handoff::announce_claims(&services.sessions, &cluster, from, since)
            }
            Received::Notice(notice) => take_note(&services, &cluster, from, notice),
            Received::Call(topic, stream) => {
                tokio::spawn(answer(
                    services.clone(),
                    cluster.clone(),
                    endpoint.clone(),
                    topic,
                    stream,
                ));
            }
        }
    });
    tokio::join!(
        services.rooms.keep_listing(cluster),
        services.arcade.boards.keep_sharing(cluster),
        handoff::keep_adopting(&services.sessions, cluster),
    );
}

fn take_note(
    services: &Arc<Services>,
    cluster: &Arc<Cluster>,
    from: NodeId,
    notice: Notice<Handoff>,
) {
    match notice {
        Notice::Room(id, listing) => services.rooms.learn(id, listing),
        Notice::Scored { board, points } => services.arcade.boards.note_score(board, points),
        Notice::Playing(playing) => services.arcade.boards.note_playing(from, playing),
        Notice::Handoff(handoff) => handoff::adopt(&services.sessions, *handoff),
        Notice::Claimed(claims) => {
            let (services, cluster) = (services.clone(), cluster.clone());
            tokio::spawn(async move {
                for (owner, at) in claims {
                    handoff::answer_claim(
                        &services.sessions,
                        &cluster,
                        from,
                        owner,
                        cluster.latest(from, at),
                    )
                    .await;
                }
            });
        }
    }
}

async fn answer(
    services: Arc<Services>,
    cluster: Arc<Cluster>,
    endpoint: Endpoint,
    topic: Topic,
    stream: Stream,
) {
    match topic {
        Topic::Follow(room) => Box::pin(rooms::serve_relay(&services.rooms, room, stream)).await,
        Topic::Http(head) => Box::pin(forward::serve(endpoint, head, stream)).await,
        Topic::Erase(room, seats) => {
            stream.send(&rooms::erase_here(&services.rooms, room, seats).await)
        }
        Topic::Text(room, request, arrived) => {
            let arrived = services.clock.now().min(arrived);
            if let Ok(room) = services.rooms.by_id(room).await
                && room.other_node().await == Ok(None)
                && let Ok(receipt) = room.text(request, arrived).await
            {
                stream.send(&receipt);
            }
        }
        Topic::Listings => stream.send(&services.rooms.awake_listings()),
        Topic::Claim(owner, at) => {
            let at = cluster.latest(stream.peer, at);
            stream.send(
                &handoff::answer_claim(&services.sessions, &cluster, stream.peer, owner, at).await,
            );
        }
        Topic::Saved(owner) => {
            stream.send(&crate::arcade::is_saved_soon(&services.arcade, owner).await)
        }
        Topic::Leaving => {
            cluster.note_leaving(stream.peer);
            handoff::between_moves(&services.sessions).await;
            stream.send(&());
        }
        Topic::PackChanged(id) => {
            Box::pin(services.arcade.boards.follow_other_node(id)).await;
            stream.send(&());
        }
    }
}
