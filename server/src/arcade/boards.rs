//! All boards, kept equal to what the store holds.

use std::sync::Arc;
use std::time::Duration;

use jiff::tz::TimeZone;
use quizhall_protocol::arcade::Saved;
use quizhall_protocol::scores::{LOADTEST_BOARD, PUBLIC_BOARD};
use quizhall_protocol::{ErrorCode, Problem};
use tokio::sync::RwLock;

use super::board::Board;
use super::calendar::Starts;
use super::tables::Tables;
use crate::backoff::Backoff;
use crate::clock::calendar_now;
use crate::store::{self, Score, Store};

const PUBLISH_EVERY: Duration = Duration::from_millis(250);
const CHECK_REMOVALS_EVERY: Duration = Duration::from_secs(1);

pub struct Boards {
    store: Arc<dyn Store>,
    timezone: TimeZone,
    boards: [Arc<Board>; 2],
    /// The store's removal mark when the tables were read. A write holds this shared from before
    /// it reaches the store until the tables have it, so a reload never counts it twice or not at
    /// all.
    loaded: RwLock<Option<u64>>,
}

impl Boards {
    pub async fn load(store: Arc<dyn Store>, timezone: TimeZone) -> store::Result<Self> {
        let boards = [PUBLIC_BOARD, LOADTEST_BOARD].map(|id| Arc::new(Board::new(id)));
        let boards = Self { store, timezone, boards, loaded: RwLock::default() };
        boards.notice_removals().await?;
        Ok(boards)
    }

    /// The board of that id, by default the public one.
    pub fn get(&self, id: Option<&str>) -> Result<&Arc<Board>, Problem> {
        let id = id.unwrap_or(PUBLIC_BOARD);
        self.boards.iter().find(|board| board.id == id).ok_or_else(|| {
            let cause = format!("The boards are `{PUBLIC_BOARD}` and `{LOADTEST_BOARD}`.");
            Problem::new(ErrorCode::NotFound, cause)
        })
    }

    /// Stores the scores, trying for as long as it takes, and then shows them.
    pub async fn add(&self, scores: &[Score]) {
        let _no_reload = self.loaded.read().await;
        let mut backoff = Backoff::default();
        while let Err(cause) = self.store.add_scores(scores).await {
            if !backoff.has_waited() {
                tracing::warn!(%cause, "scores cannot be saved; they wait for the store");
            }
            backoff.wait().await;
        }
        if backoff.has_waited() {
            tracing::info!("scores are being saved again");
        }
        let starts = self.starts();
        for board in &self.boards {
            let mut own = scores.iter().filter(|score| score.board == board.id).peekable();
            if own.peek().is_some() {
                board.update(|tables| {
                    tables.turn_to(starts);
                    own.for_each(|score| tables.add(score));
                });
            }
        }
    }

    /// Stores a name for the score and shows it. None if the score has been removed.
    pub async fn name(&self, score: &Score, name: &str) -> Result<Option<Saved>, Problem> {
        let board = self.get(Some(&score.board))?;
        let _no_reload = self.loaded.read().await;
        if !self.store.name_score(score, name).await? {
            return Ok(None);
        }
        board.update(|tables| tables.name(score.id, name));
        Ok(Some(board.standing(score.id, score.points)))
    }

    /// Reads the tables again if any process has removed a score since they were read.
    pub async fn notice_removals(&self) -> store::Result<()> {
        let mark = Some(self.store.removal_mark().await?);
        if *self.loaded.read().await == mark {
            return Ok(());
        }
        let mut loaded = self.loaded.write().await;
        for board in &self.boards {
            let fresh = Tables::load(&*self.store, board.id, self.starts()).await?;
            board.update(|tables| *tables = fresh);
        }
        *loaded = mark;
        Ok(())
    }

    pub async fn keep_noticing_removals(&self) {
        loop {
            tokio::time::sleep(CHECK_REMOVALS_EVERY).await;
            if let Err(cause) = self.notice_removals().await {
                tracing::debug!(%cause, "could not check for removed scores");
            }
        }
    }

    pub async fn keep_publishing(&self) {
        loop {
            let starts = self.starts();
            self.boards.iter().for_each(|board| board.publish(starts));
            tokio::time::sleep(PUBLISH_EVERY).await;
        }
    }

    fn starts(&self) -> Starts {
        Starts::around(calendar_now(), &self.timezone)
    }
}
