//! Giving out room codes. A room keeps its code until it changes it or is deleted.

use std::collections::hash_map::Entry;

use quizhall_rules::words::{self, fold_code};
use rand::RngExt;

use super::Rooms;
use crate::identity::RoomId;
use crate::store;

/// After this many codes that are taken, a number is added, so that codes never run out.
const PLAIN_DRAWS: u32 = 3;

impl Rooms {
    /// Draws a code that no room has.
    pub(in crate::rooms) async fn reserve_code(&self, id: RoomId) -> store::Result<String> {
        let mut draws = 0;
        loop {
            let code = draw(draws);
            if self.reserve(&fold_code(&code), id).await? {
                return Ok(code);
            }
            draws += 1;
        }
    }

    /// Reserves a code that someone has chosen. False if another room has it. Not for a cluster.
    pub async fn claim_code(&self, id: RoomId, code: &str) -> store::Result<bool> {
        let code = fold_code(code);
        if let Some(holder) = self.index.lock().codes.get(&code) {
            return Ok(*holder == id);
        }
        if let Some(holder) = self.store.room_with_code(&code).await? {
            let held = self.stored_listing(holder).await?.and_then(|listing| listing.code);
            if held.is_some_and(|held| fold_code(&held) == code) {
                return Ok(holder == id);
            }
            // A crash has left the claim of a room that no longer has the code.
            self.store.release_code(&code, holder).await?;
        }
        self.reserve(&code, id).await
    }

    /// False if a room has the folded code already.
    async fn reserve(&self, code: &str, id: RoomId) -> store::Result<bool> {
        match self.index.lock().codes.entry(code.to_owned()) {
            Entry::Vacant(free) => free.insert(id),
            Entry::Occupied(_) => return Ok(false),
        };
        let claimed = self.store.claim_code(code, id).await;
        if !matches!(claimed, Ok(true)) {
            self.index.lock().free(code, id);
        }
        claimed
    }

    /// Frees folded codes that the room no longer has.
    pub(super) fn release_codes(&self, id: RoomId, codes: Vec<String>) {
        for code in codes {
            let store = self.store.clone();
            self.tasks.spawn(async move {
                if let Err(cause) = store.release_code(&code, id).await {
                    tracing::debug!(%cause, room = %id, "a code that is no longer used stays taken");
                }
            });
        }
    }
}

fn draw(taken: u32) -> String {
    let rng = &mut rand::rng();
    let code = words::code(rng);
    match (taken / PLAIN_DRAWS).min(8) {
        0 => code,
        length => {
            format!("{code}-{}", rng.random_range(10_u32.pow(length)..10_u32.pow(length + 1)))
        }
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_code_grows_a_number_once_plain_ones_keep_being_taken() {
        let digits = |taken| super::draw(taken).matches(char::is_numeric).count();
        assert_eq!([0, 2, 3, 6, 999].map(digits), [0, 0, 2, 3, 9]);
    }
}
