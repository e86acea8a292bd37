//! What all sessions and requests share.

use std::sync::Arc;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use quizhall_protocol::Millis;
use quizhall_rules::catalogue::Catalogue;
use tokio_util::sync::CancellationToken;
use tokio_util::task::TaskTracker;

use crate::admin_keys::AdminKeys;
use crate::arcade::{Arcade, Boards, Scorekeeper};
use crate::clock::Clock;
use crate::cluster::{self, Cluster};
use crate::library::{self, Library};
use crate::rooms::Rooms;
use crate::session::Players;
use crate::sms::{self, Sms};
use crate::stalls::Stalls;
use crate::store::Store;

pub struct Settings {
    pub question_time: Millis,
    pub refund_cap: Millis,
    pub timezone: TimeZone,
    pub admin_keys: AdminKeys,
    /// Whether anyone may create a room.
    pub open_hosting: bool,
    /// None keeps rooms until someone deletes them.
    pub keep_days: Option<u32>,
    /// Where other devices reach this server, if that is known.
    pub address: Option<String>,
    pub sms: Option<sms::Settings>,
}

pub struct App {
    pub settings: Settings,
    pub clock: Clock,
    pub stalls: Arc<Stalls>,
    pub store: Arc<dyn Store>,
    /// None on a single node.
    pub cluster: Option<Arc<Cluster>>,
    pub arcade: Arcade,
    pub library: Arc<Library>,
    pub rooms: Rooms,
    pub players: Players,
    pub sms: Option<Sms>,
    /// Cancelled when the server is told to stop, which `--stop-delay` may put off.
    pub leaving: CancellationToken,
    /// Cancelled when the server begins to stop.
    pub stopping: CancellationToken,
    /// Open connections and sessions, which a stopping server waits for.
    pub connections: TaskTracker,
}

impl App {
    /// Reads the catalogue, seeding an empty store, the leaderboards and the list of rooms.
    pub async fn load(
        settings: Settings,
        store: Arc<dyn Store>,
        cluster: Option<Arc<Cluster>>,
    ) -> Result<Arc<Self>> {
        let mut games = store.catalogue().await?;
        if games.is_empty() {
            games = quizhall_seed::catalogue::built_in();
            store.replace_catalogue(&games, &|_| ()).await?;
        }
        let catalogue = Catalogue::new(games)
            .context("the stored catalogue cannot be played, so run `quizhall seed`")?;
        let library = Arc::new(Library::new(store.clone()));
        let clock = cluster.as_ref().map_or_else(Clock::start, |cluster| cluster.clock());
        let stalls = Arc::new(Stalls::new(clock));
        let arcade = Arcade {
            stalls: stalls.clone(),
            catalogue,
            question_time: settings.question_time,
            boards: Boards::load(
                store.clone(),
                library.clone(),
                settings.timezone.clone(),
                cluster.clone(),
            )
            .await?,
            scorekeeper: Scorekeeper::default(),
        };
        Ok(Arc::new(Self {
            sms: settings.sms.clone().map(Sms::new).transpose()?,
            settings,
            clock,
            stalls,
            rooms: Rooms::load(store.clone(), cluster.clone()).await?,
            cluster,
            store,
            arcade,
            library,
            players: Players::default(),
            leaving: CancellationToken::new(),
            stopping: CancellationToken::new(),
            connections: TaskTracker::new(),
        }))
    }

    /// The work that belongs to no session. It goes on until the future is dropped.
    pub async fn keep_house(self: Arc<Self>) {
        let Arcade { boards, scorekeeper, .. } = &self.arcade;
        tokio::join!(
            self.stalls.keep_watching(),
            scorekeeper.keep_saving(boards),
            boards.keep_publishing(),
            self.rooms.keep_tidying(&self),
            boards.keep_noticing_removals(),
            boards.keep_following_packs(),
            library::keep_tidying(&self),
            sms::keep_house(&self),
            cluster::keep_running(&self),
            self.stopping.run_until_cancelled(self.players.keep_sweeping(&self.arcade, self.clock)),
        );
    }
}
