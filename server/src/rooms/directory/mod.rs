//! Every stored room, by code and by id.

use std::cmp::Reverse;
use std::collections::hash_map::Entry;
use std::collections::{HashMap, VecDeque};
use std::net::{IpAddr, Ipv4Addr};
use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::Duration;

use governor::{DefaultKeyedRateLimiter, Quota};
use parking_lot::Mutex;
use quizhall_protocol::room::{Listing, Mode};
use quizhall_protocol::{ErrorCode, Millis, Problem};
use quizhall_rules::words;
use tokio_util::task::TaskTracker;

use super::guesses::Guesses;
use super::letter::{self, Letter, Mailbox, Place};
use super::{Authority, Caller, actor, afar};
use crate::app::App;
use crate::clock::calendar_now;
use crate::cluster::Cluster;
use crate::identity::{NodeId, RoomId};
use crate::pictures::PictureCache;
use crate::store::{self, Store, StoreError, record};

mod shared;

/// Past games count too. It is a small share of all codes, so a free one is quickly drawn.
const MAX_ROOMS: usize = 10_000;
/// How many rooms one address may create without the admin key.
const OPEN_HOSTING: Quota = Quota::per_hour(NonZeroU32::new(60).unwrap());
const DAY: Millis = 24 * 3_600_000;
const TIDY_EVERY: Duration = Duration::from_secs(60);
const REMEMBERED_REMOVALS: usize = 64;

pub struct Rooms {
    index: Mutex<Index>,
    guesses: Guesses,
    creations: DefaultKeyedRateLimiter<IpAddr>,
    pub pictures: PictureCache<RoomId>,
    cluster: Option<Arc<Cluster>>,
    /// In a cluster: the actors and relays, which a stopping node waits for.
    placed: TaskTracker,
}

#[derive(Default)]
struct Index {
    /// By folded code. A code is here from the moment it is drawn.
    codes: HashMap<String, RoomId>,
    rooms: HashMap<RoomId, Known>,
    /// Not rooms, but the store may hold parts of them.
    discarded: Vec<RoomId>,
    /// These two keep a slow read of the store from undoing what has happened since it began.
    revision: u64,
    lately_removed: VecDeque<RoomId>,
}

struct Known {
    listing: Listing,
    /// The index's, when the listing last changed.
    revision: u64,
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

    /// In a cluster: the room's owner, unless that is this node.
    pub async fn other_node(&self) -> Result<Option<NodeId>, Problem> {
        Ok(match self.mailbox.place().await? {
            Place::Here => None,
            Place::At(node) => Some(node),
        })
    }
}

pub(super) fn no_such_room() -> Problem {
    Problem::new(ErrorCode::NotFound, "No room has that code.")
}

impl Rooms {
    /// Reads the listings only. A room is loaded, and its clock starts, when someone asks for it.
    pub async fn load(store: &dyn Store, cluster: Option<Arc<Cluster>>) -> store::Result<Self> {
        let rooms = Self {
            index: Mutex::default(),
            guesses: Guesses::default(),
            creations: DefaultKeyedRateLimiter::keyed(OPEN_HOSTING),
            pictures: PictureCache::default(),
            cluster,
            placed: TaskTracker::new(),
        };
        for text in store.listings().await? {
            let (id, listing) = read_listing(&text)?;
            rooms.index.lock().put(id, listing);
        }
        Ok(rooms)
    }

    /// Finds a room by its code or id. In a cluster, `seek` also finds what is not in the index.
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

    /// For the server's own use.
    pub async fn by_id(&self, app: &Arc<App>, id: RoomId) -> Result<Found, Problem> {
        let server = Caller { address: Ipv4Addr::UNSPECIFIED.into(), authority: Authority::Admin };
        self.seek(app, &id.to_string(), server).await
    }

    fn wake(&self, app: &Arc<App>, id: RoomId) -> Option<Mailbox> {
        let mut index = self.index.lock();
        let known = index.rooms.get_mut(&id)?;
        if known.mailbox.as_ref().is_none_or(Mailbox::is_closed) {
            let (mailbox, inbox) = letter::mailbox();
            known.mailbox = Some(mailbox);
            match self.cluster.clone() {
                Some(cluster) => self.placed.spawn(afar::run(app.clone(), cluster, id, inbox)),
                None => tokio::spawn(actor::run(app.clone(), id, inbox)),
            };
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
    pub(super) async fn reserve_code(&self, id: RoomId) -> store::Result<String> {
        loop {
            let code = words::code(&mut rand::rng());
            if self.reserve(&code, id).await? {
                return Ok(code);
            }
        }
    }

    /// Reserves a code that someone has chosen. False if another room has it. Not for a cluster.
    pub fn claim_code(&self, id: RoomId, code: &str) -> bool {
        *self.index.lock().codes.entry(words::fold_code(code)).or_insert(id) == id
    }

    /// False if a room has the code already.
    async fn reserve(&self, code: &str, id: RoomId) -> store::Result<bool> {
        let code = words::fold_code(code);
        match self.index.lock().codes.entry(code.clone()) {
            Entry::Vacant(free) => free.insert(id),
            Entry::Occupied(_) => return Ok(false),
        };
        let claimed = self.claim_in_store(&code, id).await;
        if !matches!(claimed, Ok(true)) {
            self.index.lock().free(&code, id);
        }
        claimed
    }

    pub(super) fn add(&self, id: RoomId, listing: Listing) {
        self.announce(id, Some(&listing), Vec::new());
        self.index.lock().put(id, listing);
    }

    /// Takes in a listing that has been stored, freeing the code that it replaces.
    pub(super) fn relist(&self, id: RoomId, listing: Listing) {
        let mut index = self.index.lock();
        let Some(known) = index.rooms.get(&id) else { return };
        if known.listing.code != listing.code {
            let freed = known.listing.code.as_deref().map(words::fold_code);
            self.announce(id, Some(&listing), freed.into_iter().collect());
        }
        index.put(id, listing);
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
        let freed = self.index.lock().remove(id);
        self.announce(id, None, freed);
    }

    /// Deletes the rooms that have not changed for the time that they are kept, for ever.
    pub async fn keep_tidying(&self, app: &App) {
        loop {
            self.guesses.forget_old(app.clock.now());
            self.creations.retain_recent();
            // Another node may have changed a room that seems to have expired.
            let is_current = self.refresh(&*app.store).await.is_ok();
            let kept_since =
                calendar_now().saturating_sub(Millis::from(app.settings.keep_days) * DAY);
            let expired: Vec<_> = (self.index.lock().rooms.iter())
                .filter(|(_, known)| is_current && known.listing.changed_at < kept_since)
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

impl Index {
    fn put(&mut self, id: RoomId, listing: Listing) {
        self.revision += 1;
        let before = self.rooms.remove(&id);
        let old_code = before.as_ref().and_then(|known| known.listing.code.as_deref());
        if old_code != listing.code.as_deref() {
            old_code.inspect(|code| self.free(&words::fold_code(code), id));
            self.codes.extend(listing.code.as_deref().map(|code| (words::fold_code(code), id)));
        }
        let mailbox = before.and_then(|known| known.mailbox);
        self.rooms.insert(id, Known { listing, revision: self.revision, mailbox });
    }

    fn free(&mut self, code: &str, id: RoomId) {
        if self.codes.get(code) == Some(&id) {
            self.codes.remove(code);
        }
    }

    /// Returns the room's folded codes.
    fn remove(&mut self, id: RoomId) -> Vec<String> {
        self.discarded.retain(|room| *room != id);
        self.lately_removed.truncate(REMEMBERED_REMOVALS - 1);
        self.lately_removed.push_front(id);
        let mailbox = self.rooms.remove(&id).and_then(|known| known.mailbox);
        mailbox.and_then(|mailbox| mailbox.send(Letter::Deleted).ok());
        self.codes.extract_if(|_, room| *room == id).map(|(code, _)| code).collect()
    }
}

fn read_listing(text: &str) -> store::Result<(RoomId, Listing)> {
    let listing: Listing = record::decode(text)?;
    let damaged = |_| StoreError::Unreadable("a stored room listing has no valid id".into());
    Ok((listing.id.parse().map_err(damaged)?, listing))
}
