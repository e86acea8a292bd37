//! One leaderboard: its tables, its runs in progress, and the feed that spectators follow.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use dashmap::DashMap;
use parking_lot::Mutex;
use quizhall_protocol::ServerMessage;
use quizhall_protocol::arcade::Saved;
use quizhall_protocol::scores::{ANONYMOUS, Leaderboard, LiveRun, Period, RankedScore};
use quizhall_rules::arcade::{Deck, Run};
use tokio::sync::watch;
use tokio::time::Instant;

use super::calendar::Starts;
use super::tables::{ROWS, Tables};
use crate::identity::{NodeId, RunId};
use crate::net::encode;

/// Another node's runs are shown for this long after its last word of them.
const SHOWN_UNCONFIRMED: Duration = Duration::from_secs(3);

pub struct Board {
    pub id: String,
    /// On a pack's board, while the pack is open as an arcade.
    offer: Mutex<Option<Arc<Offer>>>,
    tables: Mutex<Tables>,
    playing: DashMap<RunId, Playing>,
    /// The best of `playing` when it was last published.
    leaders: Mutex<Vec<LiveRun>>,
    /// The runs on other nodes, and when each last told of them.
    elsewhere: Mutex<HashMap<NodeId, (crate::cluster::Playing, Instant)>>,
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
            elsewhere: Mutex::default(),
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

    pub fn runs(&self) -> u64 {
        self.tables.lock().tally.runs()
    }

    pub fn might_list(&self, points: u32) -> bool {
        self.tables.lock().might_list(points)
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

    pub fn playing_here(&self) -> crate::cluster::Playing {
        let (leaders, count) = (self.leaders.lock().clone(), self.playing.len() as u64);
        crate::cluster::Playing { board: self.id.clone(), leaders, count }
    }

    pub fn show_elsewhere(&self, node: NodeId, playing: crate::cluster::Playing) {
        self.elsewhere.lock().insert(node, (playing, Instant::now()));
        self.changed.store(true, Relaxed);
    }

    /// The leaderboard as it is now, and a feed of every later one.
    pub fn watch(&self) -> (Utf8Bytes, watch::Receiver<Utf8Bytes>) {
        let feed = self.feed.subscribe();
        (self.frame(), feed)
    }

    /// Encodes the leaderboard once for all spectators, if what they see has changed.
    pub fn publish(&self, starts: Starts) {
        let turned = self.tables.lock().turn_to(starts);
        let expired = self
            .elsewhere
            .lock()
            .extract_if(|_, (_, at)| at.elapsed() >= SHOWN_UNCONFIRMED)
            .count();
        if self.changed.swap(false, Relaxed) || turned || expired > 0 {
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

    /// The best runs in progress on all nodes, and how many there are.
    fn playing_anywhere(&self) -> (Vec<LiveRun>, u64) {
        let crate::cluster::Playing { mut leaders, mut count, .. } = self.playing_here();
        for (there, _) in self.elsewhere.lock().values() {
            // For a moment a run that has moved is on two nodes' lists.
            let is_new = |run: &&LiveRun| leaders.iter().all(|known| known.id != run.id);
            let new: Vec<_> = there.leaders.iter().filter(is_new).cloned().collect();
            count += there.count.saturating_sub((there.leaders.len() - new.len()) as u64);
            leaders.extend(new);
            leaders.sort_by(|a, b| (b.score, b.lives, &a.id).cmp(&(a.score, a.lives, &b.id)));
            leaders.truncate(ROWS);
        }
        (leaders, count)
    }

    fn frame(&self) -> Utf8Bytes {
        let (playing, playing_count) = self.playing_anywhere();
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
