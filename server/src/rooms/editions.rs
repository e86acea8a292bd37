//! A room's shared views, encoded once for each clock that its followers' nodes keep. That is
//! once, unless a node's clock is off.

use std::sync::Arc;

use quizhall_protocol::room::{Pause, View};
use quizhall_rules::room::{Audience as For, Room, ServerInfo, Table};
use serde::Serialize;

use super::outlet::{Cue, Shared};
use crate::clock::Skew;
use crate::identity::RoomId;

pub struct Editions {
    id: RoomId,
    editions: Vec<Edition>,
}

struct Edition {
    audience: For,
    skew: Skew,
    view: View,
    shared: Arc<Shared>,
}

impl Editions {
    pub fn new(id: RoomId) -> Self {
        Self { id, editions: Vec::new() }
    }

    /// Encodes the view if that has not been done since it last changed.
    pub fn get(
        &mut self,
        audience: For,
        skew: Skew,
        room: &Room,
        table: &Table,
        stage: &ServerInfo,
    ) -> &Arc<Shared> {
        let place = self.place_of(audience, skew).unwrap_or_else(|| {
            let view = room.view(audience, table, &shifted(stage, skew));
            let cue = room
                .asked_at()
                .map(|time| Cue { step: (self.id, room.version()), asked_at: stage.origin + time });
            let shared = Arc::new(Shared { json: to_json(&view).into(), cue });
            self.editions.push(Edition { audience, skew, view, shared });
            self.editions.len() - 1
        });
        &self.editions[place].shared
    }

    /// Without a look at the room.
    pub fn latest(&self, audience: For, skew: Skew) -> Option<&Arc<Shared>> {
        self.place_of(audience, skew).map(|place| &self.editions[place].shared)
    }

    pub fn discard(&mut self, audience: For) {
        self.editions.retain(|edition| edition.audience != audience);
    }

    pub fn update_facts(&mut self, audience: For, room: &Room, stage: &ServerInfo) {
        for edition in self.editions.iter_mut().filter(|edition| edition.audience == audience) {
            edition.view.room = room.facts(&shifted(stage, edition.skew));
            edition.encode();
        }
    }

    pub fn pause(&mut self, pause: Option<&Pause>) {
        for edition in &mut self.editions {
            edition.view.paused = true;
            edition.view.pause = pause.map(|pause| shifted_pause(pause, edition.skew));
            edition.encode();
        }
    }

    fn place_of(&self, audience: For, skew: Skew) -> Option<usize> {
        self.editions.iter().position(|it| it.audience == audience && it.skew == skew)
    }
}

impl Edition {
    fn encode(&mut self) {
        self.shared = Arc::new(Shared { json: to_json(&self.view).into(), cue: self.shared.cue });
    }
}

/// Every time in a view follows from its stage, whatever the mode.
pub fn shifted<'a>(stage: &ServerInfo<'a>, skew: Skew) -> ServerInfo<'a> {
    let mut shifted = stage.clone();
    shifted.origin = stage.origin.saturating_add_signed(skew);
    shifted.pause = stage.pause.as_ref().map(|pause| shifted_pause(pause, skew));
    shifted
}

fn shifted_pause(pause: &Pause, skew: Skew) -> Pause {
    let shift = |moment: u64| moment.saturating_add_signed(skew);
    Pause { cause: pause.cause, since: shift(pause.since), until: pause.until.map(shift) }
}

pub fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("views have string keys and no fallible fields")
}
