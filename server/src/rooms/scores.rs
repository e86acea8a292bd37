//! A room's table of scores, for the walls that watch it and the clients that poll it. It is made
//! only when one of them is there, and once for all of them.

use std::sync::Arc;

use axum::body::Bytes;
use parking_lot::Mutex;
use quizhall_protocol::{Millis, Problem};
use quizhall_rules::room::{Room, ServerInfo};

use super::Found;
use super::audience::close_screens_if_due;
use super::outlet::{Delivery, Outlet, Shared};
use super::screen_token::screen_token;
use crate::clock::Clock;
use crate::identity::{RoomId, digest};
use crate::net::encode;

pub struct Walls {
    id: RoomId,
    screen_token: String,
    outlets: Vec<Arc<Outlet>>,
    /// None when it is out of date.
    view: Option<Arc<Shared>>,
    editions: Mutex<Editions>,
}

/// The table as it was handed out over HTTP.
#[derive(Clone)]
pub struct Edition {
    pub json: Bytes,
    pub tag: String,
    /// In Unix seconds. No other edition of the room has had this date or a later one.
    pub date: u64,
}

/// A date has no fractions, so each second has at most one edition, and a newer table waits for
/// the next. As no date is ever ahead of the clock, a room that has just been loaded need not know
/// its earlier ones: it only sits out the second of its loading.
struct Editions {
    latest: Option<Edition>,
    is_current: bool,
    next_date: u64,
}

enum Press {
    Ready(Edition),
    NotBefore(u64),
}

impl Walls {
    pub fn new(id: RoomId, now: Millis) -> Self {
        let editions = Editions { latest: None, is_current: false, next_date: now / 1000 + 1 };
        Self {
            id,
            screen_token: String::new(),
            outlets: Vec::new(),
            view: None,
            editions: Mutex::new(editions),
        }
    }

    pub fn add(&mut self, outlet: Arc<Outlet>, room: &Room, stage: &ServerInfo) {
        // The others may be waiting for the same news.
        self.refresh(room, stage);
        match self.view(room, stage) {
            Ok(view) => {
                outlet.show(&view, None);
                self.outlets.push(outlet);
            }
            Err(refusal) => {
                outlet.reply(refusal);
                outlet.end(Delivery::Dismissed);
            }
        }
    }

    pub fn outdate(&mut self) {
        self.view = None;
        self.editions.get_mut().is_current = false;
    }

    pub fn refresh(&mut self, room: &Room, stage: &ServerInfo) {
        close_screens_if_due(
            &mut self.outlets,
            &mut self.screen_token,
            screen_token(self.id, room),
        );
        if self.view.is_none()
            && !self.outlets.is_empty()
            && let Ok(view) = self.view(room, stage)
        {
            self.outlets.iter().for_each(|outlet| outlet.show(&view, None));
        }
    }

    pub fn sweep(&mut self) {
        self.outlets.retain(|outlet| !outlet.is_hung_up());
    }

    pub fn outlets(&self) -> &[Arc<Outlet>] {
        &self.outlets
    }

    fn view(&mut self, room: &Room, stage: &ServerInfo) -> Result<Arc<Shared>, Problem> {
        if let Some(view) = &self.view {
            return Ok(view.clone());
        }
        let view = Shared { json: encode(&room.scores_view(stage)?), cue: None };
        Ok(self.view.insert(Arc::new(view)).clone())
    }

    /// An edition of the `awaited` date is newer than the request that waited for it, so it will do.
    fn edition(&self, room: &Room, now: u64, awaited: Option<u64>) -> Result<Press, Problem> {
        let editions = &mut *self.editions.lock();
        let will_do =
            |it: &&Edition| editions.is_current || awaited.is_some_and(|date| it.date >= date);
        if let Some(latest) = editions.latest.as_ref().filter(will_do) {
            return Ok(Press::Ready(latest.clone()));
        }
        let json = Bytes::from(encode(&room.scores()?));
        let edition = match editions.latest.as_ref().filter(|latest| latest.json == json) {
            Some(same) => same.clone(),
            None if now < editions.next_date => return Ok(Press::NotBefore(editions.next_date)),
            None => {
                let tag = format!("\"{}\"", hex::encode(digest::<12>(b"scores", &json)));
                Edition { json, tag, date: now }
            }
        };
        *editions = Editions {
            latest: Some(edition.clone()),
            is_current: true,
            next_date: edition.date + 1,
        };
        Ok(Press::Ready(edition))
    }
}

impl Found {
    /// Takes up to a second, if another table was handed out within this one.
    pub async fn scores(&self, clock: Clock) -> Result<Edition, Problem> {
        let mut awaited = None;
        loop {
            let asked = self
                .inspect(move |seen| seen.walls.edition(seen.room, clock.now() / 1000, awaited));
            match asked.await?? {
                Press::Ready(edition) => return Ok(edition),
                Press::NotBefore(date) => {
                    awaited = Some(date);
                    tokio::time::sleep_until(clock.instant(date * 1000)).await;
                }
            }
        }
    }
}
