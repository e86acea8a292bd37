//! Every stored room, by code and by id.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::net::IpAddr;
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;
use quizhall_protocol::room::{Listing, Mode};
use quizhall_protocol::{ErrorCode, Millis, Problem};
use quizhall_rules::words;

use super::guesses::Guesses;
use super::letter::{self, Letter, Mailbox};
use super::{Authority, Caller, actor};
use crate::app::App;
use crate::clock::calendar_now;
use crate::identity::RoomId;
use crate::pictures::PictureCache;
use crate::store::{self, Store, StoreError, record};

/// Past games count too. It is a small share of all codes, so a free one is quickly drawn.
const MAX_ROOMS: usize = 10_000;
/// How many rooms one address may create without the admin key.
const OPEN_HOSTING: Quota = Quota::per_hour(NonZeroU32::new(60).unwrap());
const DAY: Millis = 24 * 3_600_000;
const TIDY_EVERY: Duration = Duration::from_secs(60);

pub struct Rooms {
    index: Mutex<Index>,
    guesses: Guesses,
    creations: DefaultKeyedRateLimiter<IpAddr>,
    pub pictures: PictureCache<RoomId>,
}

#[derive(Default)]
struct Index {
    /// By folded code. A code is here from the moment it is drawn.
    codes: HashMap<String, RoomId>,
    rooms: HashMap<RoomId, Known>,
    /// Not rooms, but the store may hold parts of them.
    discarded: Vec<RoomId>,
}

struct Known {
    listing: Listing,
    /// Closed once the actor has stopped.
    mailbox: Option<Mailbox>,
}

/// A room that is awake, or waking.
pub struct Found {
    pub id: RoomId,
    /// An id is no invitation: it outlives a change of code.
    pub(super) by_code: bool,
    pub(super) mailbox: Mailbox,
}

impl Found {
    /// Leads only to a seat that the player already has.
    pub fn without_invitation(self) -> Self {
        Self { by_code: false, ..self }
    }

    pub fn is_by_code(&self) -> bool {
        self.by_code
    }

    pub fn require_code(self) -> Result<Self, Problem> {
        if self.by_code { Ok(self) } else { Err(no_such_room()) }
    }
}

pub(super) fn no_such_room() -> Problem {
    Problem::new(ErrorCode::NotFound, "No room has that code.")
}

impl Rooms {
    /// Reads the listings only. A room is loaded, and its clock starts, when someone asks for it.
    pub async fn load(store: &dyn Store) -> store::Result<Self> {
        let rooms = Self {
            index: Mutex::default(),
            guesses: Guesses::default(),
            creations: DefaultKeyedRateLimiter::keyed(OPEN_HOSTING),
            pictures: PictureCache::default(),
        };
        for text in store.listings().await? {
            let listing: Listing = record::decode(&text)?;
            let damaged =
                |_| StoreError::Unreadable("a stored room listing has no valid id".into());
            rooms.add(listing.id.parse().map_err(damaged)?, listing);
        }
        Ok(rooms)
    }

    /// Finds a room by its code or id.
    pub fn find(&self, app: &Arc<App>, name: &str, caller: Caller) -> Result<Found, Problem> {
        let (id, by_code) = match name.parse() {
            Ok(id) => (Some(id), false),
            Err(_) => {
                let code = words::fold_code(name);
                let id = self.index.lock().codes.get(&code).copied();
                if !matches!(caller.authority, Authority::Admin) {
                    self.guesses.check(caller.address, &code, id.is_some(), app.clock.now())?;
                }
                (id, true)
            }
        };
        id.and_then(|id| Some(Found { id, by_code, mailbox: self.wake(app, id)? }))
            .ok_or_else(no_such_room)
    }

    pub(super) fn wake(&self, app: &Arc<App>, id: RoomId) -> Option<Mailbox> {
        let mut index = self.index.lock();
        let known = index.rooms.get_mut(&id)?;
        if known.mailbox.as_ref().is_none_or(Mailbox::is_closed) {
            let (mailbox, inbox) = letter::mailbox();
            known.mailbox = Some(mailbox);
            tokio::spawn(actor::run(app.clone(), id, inbox));
        }
        known.mailbox.clone()
    }

    pub fn contains(&self, id: RoomId) -> bool {
        self.index.lock().rooms.contains_key(&id)
    }

    /// The most recently changed first.
    pub fn listings(&self) -> Vec<Listing> {
        let mut listings: Vec<_> =
            self.index.lock().rooms.values().map(|known| known.listing.clone()).collect();
        listings.sort_by_key(|listing| Reverse(listing.changed_at));
        listings
    }

    /// Whether this caller may create a room now.
    pub fn admit_host(&self, caller: Caller, is_open_to_all: bool) -> Result<(), Problem> {
        match caller.authority {
            Authority::Admin => Ok(()),
            _ if is_open_to_all => self.creations.check_key(&caller.address).map_err(|_| {
                Problem::new(
                    ErrorCode::RateLimited,
                    "This address has made many rooms. Wait a minute.",
                )
            }),
            _ => Err(Problem::new(ErrorCode::Unauthorized, "Creating a room needs the admin key.")),
        }
    }

    pub(super) fn check_space(&self) -> Result<(), Problem> {
        let index = self.index.lock();
        if index.rooms.len() + index.discarded.len() >= MAX_ROOMS {
            let cause =
                format!("This server keeps at most {MAX_ROOMS} rooms. Delete some past games.");
            return Err(Problem::new(ErrorCode::Unavailable, cause));
        }
        Ok(())
    }

    /// Draws a code that no room has.
    pub(super) fn reserve_code(&self, id: RoomId) -> String {
        let mut index = self.index.lock();
        loop {
            let code = words::code(&mut rand::rng());
            if let std::collections::hash_map::Entry::Vacant(free) =
                index.codes.entry(words::fold_code(&code))
            {
                free.insert(id);
                return code;
            }
        }
    }

    /// Reserves a code that someone has chosen. False if another room has it.
    pub fn claim_code(&self, id: RoomId, code: &str) -> bool {
        *self.index.lock().codes.entry(words::fold_code(code)).or_insert(id) == id
    }

    pub(super) fn add(&self, id: RoomId, listing: Listing) {
        let mut index = self.index.lock();
        index.codes.extend(listing.code.as_deref().map(|code| (words::fold_code(code), id)));
        index.rooms.insert(id, Known { listing, mailbox: None });
    }

    /// Takes in a listing that has been stored, freeing the code that it replaces.
    pub(super) fn relist(&self, id: RoomId, listing: Listing) {
        let Index { codes, rooms, .. } = &mut *self.index.lock();
        let Some(known) = rooms.get_mut(&id) else { return };
        if let Some(old) =
            known.listing.code.as_ref().filter(|_| known.listing.code != listing.code)
        {
            codes.remove(&words::fold_code(old));
        }
        known.listing = listing;
    }

    pub async fn delete(&self, store: &dyn Store, id: RoomId) -> store::Result<()> {
        store.delete_room(id).await?;
        self.forget(id);
        Ok(())
    }

    /// For a room whose creation or deletion failed part of the way. Tidying erases the rest.
    pub(super) fn discard(&self, id: RoomId) {
        self.forget(id);
        self.index.lock().discarded.push(id);
    }

    pub(super) fn forget(&self, id: RoomId) {
        let mut index = self.index.lock();
        index.discarded.retain(|room| *room != id);
        index.codes.retain(|_, room| *room != id);
        let mailbox = index.rooms.remove(&id).and_then(|known| known.mailbox);
        mailbox.and_then(|mailbox| mailbox.send(Letter::Deleted).ok());
    }

    /// Deletes the rooms that have not changed for the time that they are kept, for ever.
    pub async fn keep_tidying(&self, app: &App) {
        loop {
            self.guesses.forget_old(app.clock.now());
            self.creations.retain_recent();
            let kept_since =
                calendar_now().saturating_sub(Millis::from(app.settings.keep_days) * DAY);
            let expired: Vec<_> = (self.index.lock().rooms.iter())
                .filter(|(_, known)| known.listing.changed_at < kept_since)
                // A study holds research data and what people are owed, so only its host deletes it.
                .filter(|(_, known)| known.listing.mode != Mode::Study)
                .map(|(id, _)| *id)
                .collect();
            let discarded = self.index.lock().discarded.clone();
            for id in discarded.into_iter().chain(expired) {
                if let Err(cause) = self.delete(&*app.store, id).await {
                    tracing::warn!(%cause, room = %id, "a room could not be deleted yet");
                    break;
                }
            }
            tokio::time::sleep(TIDY_EVERY).await;
        }
    }
}
