//! All that nodes say to each other, and who acts on it.

use std::sync::Arc;

use quizhall_protocol::Millis;
use quizhall_protocol::room::{Listing, SeatId};
use serde::{Deserialize, Serialize};
use tokio::task::JoinSet;

use super::exchange::Arrival;
use super::talk::decode;
use super::{Cluster, Talk};
use crate::app::App;
use crate::arcade::sharing::Playing;
use crate::http::forward::{self, Entrance};
use crate::identity::{NodeId, PackId, RoomId, TokenHash};
use crate::rooms::{self, TextRequest};
use crate::session::roaming::{self, Migrant};

/// Needs no reply.
#[derive(Serialize, Deserialize)]
pub enum Notice {
    /// A room is new, has a new code, has ended or begun again or, without a listing, is gone.
    Room(RoomId, Option<Listing>),
    /// Scores of at most these points were stored or signed.
    Scored {
        board: String,
        points: u32,
    },
    Playing(Playing),
    /// The sender has let go of this player.
    Migrant(Box<Migrant>),
    /// Tokens that have opened a socket, and when on the sender's clock.
    Claimed(Vec<(TokenHash, Millis)>),
}

/// What a talk is about.
#[derive(Serialize, Deserialize)]
pub enum Topic {
    /// A relay for the sender's sessions in a room that the receiver owns.
    Follow(RoomId),
    Http(forward::Head),
    Erase(RoomId, Vec<SeatId>),
    /// With its arrival, as a relay times an answer.
    Text(RoomId, TextRequest, Millis),
    /// The listings of the rooms that are awake, which are ahead of those in the store.
    Listings,
    /// Like `Notice::Claimed`, for a session that waits for its player.
    Claim(TokenHash, Millis),
    /// Answered with whether all this player's scores are stored.
    Saved(TokenHash),
    /// Answered once the change is in force.
    PackChanged(PackId),
    /// The sender's rooms are free. Answered once no more players are being left to it.
    Leaving,
}

/// A node's work for its cluster, if it has one. It goes on until the future is dropped.
pub async fn keep_running(app: &Arc<App>) {
    let Some(cluster) = &app.cluster else { return };
    let Some(incoming) = cluster.incoming.lock().take() else { return };
    // Tasks of their own, so that no other housekeeping can make this node seem dead.
    let mut tasks = JoinSet::new();
    tasks.spawn({
        let cluster = cluster.clone();
        async move { cluster.keep_the_roll().await }
    });
    tasks.spawn({
        let (app, cluster) = (app.clone(), cluster.clone());
        let entrance = Entrance::new(app.clone());
        let exchange = cluster.exchange.clone();
        let act = move |from, arrival| act(&app, &cluster, &entrance, from, arrival);
        async move { exchange.run(incoming, act).await }
    });
    tokio::join!(
        app.rooms.keep_listing(cluster),
        app.arcade.boards.keep_sharing(cluster),
        roaming::keep_adopting(app, cluster),
    );
}

fn act(
    app: &Arc<App>,
    cluster: &Arc<Cluster>,
    entrance: &Entrance,
    from: NodeId,
    arrival: Arrival,
) {
    match arrival {
        Arrival::Up(since) => {
            tracing::info!(node = %from, "in touch with a node");
            roaming::announce_claims(app, cluster, from, since);
            cluster.changes.send_replace(());
        }
        Arrival::Cut => {
            tracing::info!(node = %from, "out of touch with a node");
            cluster.changes.send_replace(());
        }
        Arrival::Notice(body) => {
            decode(&body).into_iter().for_each(|notice| take_note(app, cluster, from, notice));
        }
        Arrival::Call(topic, talk) => {
            if let Some(topic) = decode(&topic) {
                tokio::spawn(answer(app.clone(), cluster.clone(), entrance.clone(), topic, talk));
            }
        }
    }
}

fn take_note(app: &Arc<App>, cluster: &Arc<Cluster>, from: NodeId, notice: Notice) {
    match notice {
        Notice::Room(id, listing) => app.rooms.learn(id, listing),
        Notice::Scored { board, points } => app.arcade.boards.note_score(board, points),
        Notice::Playing(playing) => app.arcade.boards.note_playing(from, playing),
        Notice::Migrant(migrant) => roaming::adopt(app, *migrant),
        Notice::Claimed(claims) => {
            let (app, cluster) = (app.clone(), cluster.clone());
            tokio::spawn(async move {
                for (owner, at) in claims {
                    roaming::yield_to(&app, &cluster, from, owner, cluster.latest(from, at)).await;
                }
            });
        }
    }
}

async fn answer(
    app: Arc<App>,
    cluster: Arc<Cluster>,
    entrance: Entrance,
    topic: Topic,
    talk: Talk,
) {
    match topic {
        Topic::Follow(room) => Box::pin(rooms::serve_relay(&app, room, talk)).await,
        Topic::Http(head) => Box::pin(forward::serve(entrance, head, talk)).await,
        Topic::Erase(room, seats) => talk.say(&rooms::erase_here(&app, room, seats).await),
        Topic::Text(room, request, arrived) => {
            let arrived = app.clock.now().min(arrived);
            if let Ok(room) = app.rooms.by_id(&app, room).await
                && room.other_node().await == Ok(None)
                && let Ok(receipt) = room.text(request, arrived).await
            {
                talk.say(&receipt);
            }
        }
        Topic::Listings => talk.say(&app.rooms.awake_listings()),
        Topic::Claim(owner, at) => {
            let at = cluster.latest(talk.peer, at);
            talk.say(&roaming::yield_to(&app, &cluster, talk.peer, owner, at).await);
        }
        Topic::Saved(owner) => talk.say(&crate::arcade::is_saved_soon(&app, owner).await),
        Topic::Leaving => {
            cluster.note_leaving(talk.peer);
            roaming::between_moves(&app).await;
            talk.say(&());
        }
        Topic::PackChanged(id) => {
            Box::pin(app.arcade.boards.follow_other_node(id)).await;
            talk.say(&());
        }
    }
}

impl Cluster {
    /// The latest that a moment of another node's clock can have been on this one's.
    fn latest(&self, node: NodeId, moment: Millis) -> Millis {
        let reading = self.exchange.reading(node);
        reading.map_or(self.now(), |it| {
            moment.saturating_sub_signed(it.skew).saturating_add(it.doubt + 1)
        })
    }
}
