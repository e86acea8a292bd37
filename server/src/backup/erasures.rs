//! Keeping erased people out of a backup.
//!
//! For a moment after an erasure, or until the next load if the server died in that moment, the
//! store still holds the person, in the room and in its earlier games. A backup finishes the job in
//! its own copy. The same goes for the senders of texts, once their game has ended.

use std::collections::HashMap;
use std::sync::LazyLock;

use anyhow::Result;
use quizhall_protocol::room::SeatId;
use quizhall_rules::catalogue::Catalogue;
use quizhall_rules::room::{Input, World};

use crate::identity::RoomId;
use crate::rooms::records;
use crate::store::journal::StoredRoom;
use crate::store::links::Link;
use crate::store::record;

/// Rules need one, though erasing draws no question.
static CATALOGUE: LazyLock<Catalogue> = LazyLock::new(|| {
    Catalogue::new(quizhall_seed::catalogue::built_in()).expect("the built-in one can be played")
});

/// The seats that each past game has yet to erase.
#[derive(Default)]
pub struct Erasures(HashMap<RoomId, Vec<SeatId>>);

impl Erasures {
    /// A room must come before its earlier games. One with nobody to erase stays as it is.
    pub fn finish(&mut self, stored: &mut StoredRoom, links: &mut Vec<Link>) -> Result<()> {
        let id = stored.head.room;
        let owed = self.0.remove(&id);
        if owed.is_none() && stored.groups.is_empty() && links.is_empty() {
            return Ok(());
        }
        let (mut room, mut changes) = match records::rebuild(stored) {
            Ok(rebuilt) => rebuilt,
            Err(cause) => {
                tracing::warn!(%cause, room = %id, "a room cannot be read, and is copied as it is");
                return Ok(());
            }
        };
        if let Some(seats) = owed {
            let mut rng = rand::rng();
            let mut world = World::new(room.now(), 0, &mut rng, &CATALOGUE);
            room.handle(Input::Erase(seats), &mut world, &mut changes)?;
        }
        links.retain(|link| link.term >= room.sms_term());
        if !changes.erased.is_empty() || changes.forgot_senders {
            for game in room.earlier_games().iter().filter_map(|game| game.parse().ok()) {
                self.0.entry(game).or_default().extend(&changes.erased);
            }
            (stored.snapshot, stored.groups) = (record::compress(&room), Vec::new());
        }
        Ok(())
    }
}
