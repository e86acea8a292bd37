//! What a room may know of the world outside it.

use std::collections::HashMap;

use quizhall_protocol::Millis;
use quizhall_protocol::room::SeatId;
use rand::Rng;

use super::Roster;
use crate::catalogue::Catalogue;

/// Milliseconds on a room's own clock, which stands still while it is paused or down.
pub type GameTime = u64;

/// A seat that has been without a socket this long when a question opens is not waited for.
const GONE_AFTER: Millis = 15_000;

#[non_exhaustive]
pub struct World<'a> {
    pub now: GameTime,
    pub refund_cap: Millis,
    pub rng: &'a mut dyn Rng,
    pub catalogue: &'a Catalogue,
    /// The seats that have lost their socket, and when.
    pub away_since: Option<&'a HashMap<SeatId, GameTime>>,
}

impl<'a> World<'a> {
    pub fn new(
        now: GameTime,
        refund_cap: Millis,
        rng: &'a mut dyn Rng,
        catalogue: &'a Catalogue,
    ) -> Self {
        Self { now, refund_cap, rng, catalogue, away_since: None }
    }
}

/// What a mode decides with.
pub(crate) struct Context<'a, 'w> {
    /// Never before the latest entry.
    pub now: GameTime,
    pub version: u32,
    pub roster: &'a Roster,
    pub world: &'a mut World<'w>,
}

impl Context<'_, '_> {
    /// Whether all who could answer a question put at `asked_at` have, given that at most
    /// `answers` did. A phone that only just dropped is waited for: it may be reloading.
    pub fn all_have_answered(
        &self,
        asked_at: GameTime,
        answers: usize,
        has_answered: impl Fn(SeatId) -> bool,
    ) -> bool {
        let away = self.world.away_since;
        let is_gone = |seat| {
            away.and_then(|away| away.get(&seat))
                .is_some_and(|since| since + GONE_AFTER <= asked_at)
        };
        answers > 0
            && answers + away.map_or(0, HashMap::len) >= self.roster.count() as usize
            && self.roster.seated().all(|(seat, _)| has_answered(seat) || is_gone(seat))
    }
}
