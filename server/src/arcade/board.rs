//! One leaderboard: its tables, its runs in progress, and the feed that spectators follow.

use std::cmp::Reverse;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use axum::extract::ws::Utf8Bytes;
use dashmap::DashMap;
use parking_lot::Mutex;
use quizhall_protocol::ServerMessage;
use quizhall_protocol::arcade::Saved;
use quizhall_protocol::scores::{ANONYMOUS, Leaderboard, LiveRun, Period, RankedScore};
use quizhall_rules::arcade::{Deck, Run};
use tokio::sync::watch;

use super::calendar::Starts;
use super::tables::{ROWS, Tables};
use crate::identity::RunId;
use crate::session::encode;

pub struct Board {
    pub id: String,
    /// On a pack's board, while the pack is open as an arcade.
    offer: Mutex<Option<Arc<Offer>>>,
    tables: Mutex<Tables>,
    playing: DashMap<RunId, Playing>,
    /// The best of `playing` when it was last published.
    leaders: Mutex<Vec<LiveRun>>,
    changed: AtomicBool,
    feed: watch::Sender<Utf8Bytes>,
}

/// One revision of a pack, as runs draw from it.
pub struct Offer {
    pub revision: u32,
    pub title: Option<String>,
    pub deck: Deck,
}

struct Playing {
    name: Option<Arc<str>>,
    score: u32,
    lives: u8,
}

impl Board {
    pub fn new(id: String) -> Self {
        Self {
            id,
            offer: Mutex::default(),
            tables: Mutex::default(),
            playing: DashMap::new(),
            leaders: Mutex::default(),
            changed: AtomicBool::new(false),
            feed: watch::Sender::default(),
        }
    }

    pub fn offer(&self) -> Option<Arc<Offer>> {
        self.offer.lock().clone()
    }

    pub fn set_offer(&self, offer: Option<Offer>) {
        let _former = std::mem::replace(&mut *self.offer.lock(), offer.map(Arc::new));
        self.changed.store(true, Relaxed);
    }

    pub fn is_watched(&self) -> bool {
        self.feed.receiver_count() > 0
    }

    pub fn update(&self, change: impl FnOnce(&mut Tables)) {
        change(&mut self.tables.lock());
        self.changed.store(true, Relaxed);
    }

    pub fn top_ten(&self, period: Period) -> Vec<RankedScore> {
        self.tables.lock().top_ten(period)
    }

    /// Where a stored score stands now.
    pub fn standing(&self, id: RunId, points: u32) -> Saved {
        let tables = self.tables.lock();
        let (rank, runs) = (tables.tally.rank(points), tables.tally.runs());
        Saved { id: id.to_string(), rank, runs, top_ten: tables.lists(id) }
    }

    pub fn show_playing(&self, id: RunId, name: Option<Arc<str>>, run: &Run) {
        self.playing.insert(id, Playing { name, score: run.score(), lives: run.lives() });
        self.changed.store(true, Relaxed);
    }

    pub fn hide_playing(&self, id: RunId) {
        if self.playing.remove(&id).is_some() {
            self.changed.store(true, Relaxed);
        }
    }

    pub fn runs_in_progress(&self) -> usize {
        self.playing.len()
    }

    /// The leaderboard as it is now, and a feed of every later one.
    pub fn watch(&self) -> (Utf8Bytes, watch::Receiver<Utf8Bytes>) {
        let feed = self.feed.subscribe();
        (self.frame(), feed)
    }

    /// Encodes the leaderboard once for all spectators, if what they see has changed.
    pub fn publish(&self, starts: Starts) {
        let turned = self.tables.lock().turn_to(starts);
        if self.changed.swap(false, Relaxed) || turned {
            *self.leaders.lock() = self.find_leaders();
            let frame = self.frame();
            self.feed.send_if_modified(|shown| std::mem::replace(shown, frame.clone()) != frame);
        }
    }

    fn find_leaders(&self) -> Vec<LiveRun> {
        let mut best = Vec::with_capacity(ROWS + 1);
        for run in &self.playing {
            let order = (Reverse(run.score), Reverse(run.lives), *run.key());
            let place = best.partition_point(|(other, _)| *other < order);
            if place < ROWS {
                best.insert(place, (order, run.name.clone()));
                best.truncate(ROWS);
            }
        }
        best.into_iter()
            .map(|((Reverse(score), Reverse(lives), id), name)| LiveRun {
                id: id.to_string(),
                player_name: name.as_deref().unwrap_or(ANONYMOUS).to_owned(),
                named: name.is_some(),
                score,
                lives,
            })
            .collect()
    }

    fn frame(&self) -> Utf8Bytes {
        let (playing, playing_count) = (self.leaders.lock().clone(), self.playing.len() as u64);
        let tables = self.tables.lock();
        let leaderboard = Leaderboard {
            board: self.id.clone(),
            title: self.offer().and_then(|offer| offer.title.clone()),
            scores: tables.top_ten(Period::All),
            week: tables.top_ten(Period::Week),
            today: tables.top_ten(Period::Today),
            playing,
            playing_count,
            runs: tables.tally.runs(),
        };
        drop(tables);
        encode(&ServerMessage::Leaderboard(leaderboard))
    }
}
