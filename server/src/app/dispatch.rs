//! Who acts on what other nodes say.

use std::sync::Arc;

use crate::cluster::{Cluster, Notice, Received, Talk, Topic};
use crate::http::Services;
use crate::http::forward::{self, Entrance};
use crate::identity::NodeId;
use crate::rooms;
use crate::session::roaming::{self, Migrant};

/// A node's work for its cluster, if it has one. It goes on until the future is dropped.
pub async fn keep_running(services: &Arc<Services>) {
    let Some(cluster) = &services.cluster else { return };
    let _tasks = cluster.start({
        let (services, cluster, entrance) =
            (services.clone(), cluster.clone(), Entrance::new(services.clone()));
        move |from, received| match received {
            Received::Connected(since) => {
                roaming::announce_claims(&services.sessions, &cluster, from, since)
            }
            Received::Notice(notice) => take_note(&services, &cluster, from, notice),
            Received::Call(topic, talk) => {
                tokio::spawn(answer(
                    services.clone(),
                    cluster.clone(),
                    entrance.clone(),
                    topic,
                    talk,
                ));
            }
        }
    });
    tokio::join!(
        services.rooms.keep_listing(cluster),
        services.arcade.boards.keep_sharing(cluster),
        roaming::keep_adopting(&services.sessions, cluster),
    );
}

fn take_note(
    services: &Arc<Services>,
    cluster: &Arc<Cluster>,
    from: NodeId,
    notice: Notice<Migrant>,
) {
    match notice {
        Notice::Room(id, listing) => services.rooms.learn(id, listing),
        Notice::Scored { board, points } => services.arcade.boards.note_score(board, points),
        Notice::Playing(playing) => services.arcade.boards.note_playing(from, playing),
        Notice::Migrant(migrant) => roaming::adopt(&services.sessions, *migrant),
        Notice::Claimed(claims) => {
            let (services, cluster) = (services.clone(), cluster.clone());
            tokio::spawn(async move {
                for (owner, at) in claims {
                    roaming::yield_to(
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
    entrance: Entrance,
    topic: Topic,
    talk: Talk,
) {
    match topic {
        Topic::Follow(room) => Box::pin(rooms::serve_relay(&services.rooms, room, talk)).await,
        Topic::Http(head) => Box::pin(forward::serve(entrance, head, talk)).await,
        Topic::Erase(room, seats) => {
            talk.say(&rooms::erase_here(&services.rooms, room, seats).await)
        }
        Topic::Text(room, request, arrived) => {
            let arrived = services.clock.now().min(arrived);
            if let Ok(room) = services.rooms.by_id(room).await
                && room.other_node().await == Ok(None)
                && let Ok(receipt) = room.text(request, arrived).await
            {
                talk.say(&receipt);
            }
        }
        Topic::Listings => talk.say(&services.rooms.awake_listings()),
        Topic::Claim(owner, at) => {
            let at = cluster.latest(talk.peer, at);
            talk.say(&roaming::yield_to(&services.sessions, &cluster, talk.peer, owner, at).await);
        }
        Topic::Saved(owner) => {
            talk.say(&crate::arcade::is_saved_soon(&services.arcade, owner).await)
        }
        Topic::Leaving => {
            cluster.note_leaving(talk.peer);
            roaming::between_moves(&services.sessions).await;
            talk.say(&());
        }
        Topic::PackChanged(id) => {
            Box::pin(services.arcade.boards.follow_other_node(id)).await;
            talk.say(&());
        }
    }
}
