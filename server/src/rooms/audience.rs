//! Who follows a room, and the views that they were last given.

use std::collections::HashMap;
use std::sync::Arc;

use quizhall_protocol::room::{LeftReason, Pause, SeatId, View};
use quizhall_protocol::{Millis, ServerMessage};
use quizhall_rules::room::{Audience as For, Credential, GameTime, Room, Stage, Table};
use serde::Serialize;

use super::outlet::{Cue, Delivery, Outlet, Shared};
use crate::identity::RoomId;

/// All that is in here shows stored state: it is refreshed only between writes.
pub struct Audience {
    id: RoomId,
    pub table: Table,
    screen: Encoded,
    phones: Encoded,
    seats: HashMap<SeatId, (Credential, Arc<Outlet>)>,
    screens: Vec<Arc<Outlet>>,
    hosts: Vec<Arc<Outlet>>,
    pub away_since: HashMap<SeatId, GameTime>,
}

struct Encoded {
    view: View,
    shared: Arc<Shared>,
}

impl Encoded {
    fn new(view: View, cue: Option<Cue>) -> Self {
        let shared = Arc::new(Shared { json: to_json(&view).into(), cue });
        Self { view, shared }
    }

    fn amend(&mut self, change: impl FnOnce(&mut View)) {
        change(&mut self.view);
        self.shared = Arc::new(Shared { json: to_json(&self.view).into(), cue: self.shared.cue });
    }
}

impl Audience {
    pub fn new(id: RoomId, room: &Room, stage: &Stage) -> Self {
        let table = room.table();
        Self {
            id,
            screen: encode(id, room, For::Screen, &table, stage),
            phones: encode(id, room, For::Phones, &table, stage),
            table,
            seats: HashMap::new(),
            screens: Vec::new(),
            hosts: Vec::new(),
            away_since: room.seated().map(|seat| (seat, room.now())).collect(),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.seats.is_empty() && self.screens.is_empty() && self.hosts.is_empty()
    }

    /// Whether the seat is connected, and its round trip if that has been measured.
    pub fn presence(&self, seat: SeatId) -> (bool, Option<Millis>) {
        let outlet =
            self.seats.get(&seat).map(|(_, outlet)| outlet).filter(|outlet| !outlet.is_hung_up());
        (outlet.is_some(), outlet.and_then(|outlet| outlet.round_trip()))
    }

    pub fn add_player(
        &mut self,
        seat: SeatId,
        who: Credential,
        outlet: Arc<Outlet>,
        room: &Room,
        stage: &Stage,
    ) {
        self.away_since.remove(&seat);
        if let Some((before, displaced)) = self.seats.insert(seat, (who, outlet))
            && before != who
        {
            see_off(&displaced, LeftReason::Moved);
        }
        self.show_seat(seat, room, stage);
    }

    pub fn add_screen(&mut self, outlet: Arc<Outlet>) {
        outlet.show(&self.screen.shared, None);
        self.screens.push(outlet);
    }

    pub fn add_host(&mut self, outlet: Arc<Outlet>, room: &Room, stage: &Stage) {
        self.show_host(&outlet, room, stage);
        self.hosts.push(outlet);
    }

    pub fn show_host(&self, outlet: &Outlet, room: &Room, stage: &Stage) {
        outlet.show(&self.screen.shared, Some(self.console(room, stage)));
    }

    /// Ranks and encodes afresh, and shows everyone.
    pub fn refresh_all(&mut self, room: &Room, stage: &Stage) {
        self.table = room.table();
        self.screen = encode(self.id, room, For::Screen, &self.table, stage);
        self.phones = encode(self.id, room, For::Phones, &self.table, stage);
        self.show_screens_and_hosts(room, stage);
        let seats: Vec<_> = self.seats.keys().copied().collect();
        seats.into_iter().for_each(|seat| self.show_seat(seat, room, stage));
    }

    /// Shows screens and hosts the latest counts.
    pub fn refresh_counters(&mut self, room: &Room, stage: &Stage) {
        if room.has_ended() {
            // Nothing is counted on a podium, and its awards are costly.
            self.screen.amend(|view| view.room = room.facts(stage));
        } else {
            self.screen = encode(self.id, room, For::Screen, &self.table, stage);
        }
        self.show_screens_and_hosts(room, stage);
    }

    /// Shows these seats their own news, with the latest head count.
    pub fn refresh_seats(&mut self, seats: &[SeatId], room: &Room, stage: &Stage) {
        self.phones.amend(|view| view.room = room.facts(stage));
        seats.iter().for_each(|seat| self.show_seat(*seat, room, stage));
    }

    /// Shows everyone their last view, paused. The room itself may be ahead of the store.
    pub fn show_stalled(&mut self, pause: Option<&Pause>) {
        for encoded in [&mut self.screen, &mut self.phones] {
            encoded.amend(|view| (view.paused, view.pause) = (true, pause.cloned()));
        }
        self.screens
            .iter()
            .chain(&self.hosts)
            .for_each(|outlet| outlet.show(&self.screen.shared, None));
        self.seats.values().for_each(|(_, outlet)| outlet.show(&self.phones.shared, None));
    }

    /// Forgets the sessions that have gone, and says whether any was a player's.
    pub fn sweep(&mut self, now: GameTime) -> bool {
        self.screens.retain(|outlet| !outlet.is_hung_up());
        self.hosts.retain(|outlet| !outlet.is_hung_up());
        let before = self.seats.len();
        let gone = self.seats.extract_if(|_, (_, outlet)| outlet.is_hung_up());
        self.away_since.extend(gone.map(|(seat, _)| (seat, now)));
        self.seats.len() < before
    }

    pub fn outlets(&self) -> impl Iterator<Item = &Arc<Outlet>> {
        self.seats.values().map(|(_, outlet)| outlet).chain(&self.screens).chain(&self.hosts)
    }

    fn show_seat(&mut self, seat: SeatId, room: &Room, stage: &Stage) {
        let Some((who, outlet)) = self.seats.get(&seat) else { return };
        match room.you(*who, seat, &self.table, stage) {
            Ok(you) => outlet.show(&self.phones.shared, Some(field("you", &you))),
            Err(reason) => {
                see_off(outlet, reason);
                self.seats.remove(&seat);
                self.away_since.insert(seat, room.now());
            }
        }
    }

    fn show_screens_and_hosts(&self, room: &Room, stage: &Stage) {
        self.screens.iter().for_each(|outlet| outlet.show(&self.screen.shared, None));
        if !self.hosts.is_empty() {
            let console = self.console(room, stage);
            self.hosts
                .iter()
                .for_each(|outlet| outlet.show(&self.screen.shared, Some(console.clone())));
        }
    }

    fn console(&self, room: &Room, stage: &Stage) -> Box<str> {
        let connected = self.seats.len() as u32;
        field("console", &room.console(self.id.to_string(), connected, &self.table, stage))
    }
}

pub fn see_off(outlet: &Outlet, reason: LeftReason) {
    outlet.reply(ServerMessage::Left { reason });
    outlet.end(Delivery::Dismissed);
}

fn encode(id: RoomId, room: &Room, audience: For, table: &Table, stage: &Stage) -> Encoded {
    let cue = room
        .asked_at()
        .map(|time| Cue { step: (id, room.version()), asked_at: stage.origin + time });
    Encoded::new(room.view(audience, table, stage), cue)
}

fn field(name: &str, value: &impl Serialize) -> Box<str> {
    format!("\"{name}\":{}", to_json(value)).into()
}

fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("views have string keys and no fallible fields")
}
