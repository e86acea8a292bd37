//! Wiring: makes the layers below, runs their background work, and stops them in order.

use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result};
use futures_util::future::OptionFuture;
use quizhall_rules::catalogue::Catalogue;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::arcade::{Arcade, Boards, Scorekeeper};
use crate::clock::Clock;
use crate::cluster::Cluster;
use crate::data_folder::DataFolder;
use crate::http::Services;
use crate::library::Library;
use crate::rooms::Rooms;
use crate::session::{Players, Sessions, handoff, restart};
use crate::settings::Settings;
use crate::sms::Sms;
use crate::stalls::Stalls;
use crate::store::Store;

mod dispatch;

/// How long a stopping server waits for sockets to close and requests to finish.
const WAIT_FOR_CONNECTIONS: Duration = Duration::from_secs(3);

/// Reads the catalogue, seeding an empty store, the leaderboards and the list of rooms.
pub async fn load(
    settings: Settings,
    store: Arc<dyn Store>,
    cluster: Option<Arc<Cluster>>,
) -> Result<Arc<Services>> {
    let mut games = store.catalogue().await?;
    if games.is_empty() {
        games = quizhall_seed::catalogue::built_in();
        store.replace_catalogue(&games, &|_| ()).await?;
    }
    let catalogue = Catalogue::new(games)
        .context("the stored catalogue cannot be played, so run `quizhall seed`")?;
    let (settings, catalogue) = (Arc::new(settings), Arc::new(catalogue));
    let library = Arc::new(Library::new(store.clone()));
    let clock = cluster.as_ref().map_or_else(Clock::start, |cluster| cluster.clock());
    let (stalls, stopping) = (Arc::new(Stalls::new(clock)), CancellationToken::new());
    let timezone = settings.timezone.clone();
    let arcade = Arc::new(Arcade {
        stalls: stalls.clone(),
        catalogue: catalogue.clone(),
        question_time: settings.question_time,
        boards: Boards::load(store.clone(), library.clone(), timezone, cluster.clone()).await?,
        scorekeeper: Scorekeeper::default(),
    });
    let rooms = Rooms::load(
        settings.clone(),
        stalls.clone(),
        store.clone(),
        cluster.clone(),
        library.clone(),
        catalogue,
        stopping.clone(),
    );
    let rooms = Arc::new(rooms.await?);
    let sms = settings.sms.clone().map(|sms| Sms::new(sms, store.clone(), rooms.clone()));
    let sessions = Arc::new(Sessions {
        settings: settings.clone(),
        clock,
        stalls,
        store: store.clone(),
        cluster: cluster.clone(),
        arcade: arcade.clone(),
        rooms: rooms.clone(),
        players: Players::default(),
        stopping: stopping.clone(),
    });
    Ok(Arc::new(Services {
        settings,
        clock,
        store,
        cluster,
        arcade,
        library,
        rooms,
        sessions,
        sms: sms.transpose()?.map(Arc::new),
        leaving: CancellationToken::new(),
        stopping,
        connections: TaskTracker::new(),
    }))
}

/// The work that belongs to no session. It goes on until the future is dropped.
pub async fn run_background(services: Arc<Services>) {
    let Sessions { stalls, arcade, players, stopping, clock, .. } = &*services.sessions;
    let Arcade { boards, scorekeeper, .. } = &**arcade;
    tokio::join!(
        stalls.keep_watching(),
        scorekeeper.keep_saving(boards),
        boards.keep_publishing(),
        services.rooms.keep_tidying(),
        boards.keep_noticing_removals(),
        boards.keep_following_packs(),
        services.library.keep_tidying(|pack| boards.delete_pack(pack)),
        OptionFuture::from(services.sms.as_ref().map(|sms| sms.run_background(*clock))),
        dispatch::keep_running(&services),
        stopping.run_until_cancelled(players.keep_sweeping(arcade, *clock)),
    );
}

pub async fn stop(services: &Services, folder: &DataFolder) -> Result<()> {
    let stopped_at = services.clock.now();
    services.stopping.cancel();
    services.sessions.players.recall_all(stopped_at);
    services.connections.close();
    let closing = tokio::time::timeout(WAIT_FOR_CONNECTIONS, services.connections.wait());
    let Some(cluster) = &services.cluster else {
        let _ = closing.await;
        return restart::put_away(&services.sessions, folder, stopped_at).await;
    };
    let freeing_rooms = async {
        services.rooms.close().await;
        cluster.give_up_rooms().await;
    };
    let _ = tokio::join!(closing, freeing_rooms);
    handoff::hand_off_all(&services.sessions, cluster, stopped_at).await;
    let put_away = restart::put_away(&services.sessions, folder, stopped_at).await;
    cluster.leave().await;
    put_away
}
