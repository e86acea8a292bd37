//! Playing by text message, through Twilio.
//!
//! A phone number is hashed with a key as it arrives. Only when the server also sends texts is the
//! number itself kept, in the memory of the player's room.

use std::sync::Arc;

use anyhow::Result;

use crate::clock::Clock;
use crate::rooms::Rooms;
use crate::store::Store;
use crate::twilio::{Settings, Twilio};

mod inbound;
mod ledger;
mod pace;
mod simulation;

pub use inbound::{Inbound, receive};
pub use simulation::simulate;

/// All of this exists only when the server has a Twilio token.
pub struct Sms {
    pub settings: Settings,
    store: Arc<dyn Store>,
    rooms: Arc<Rooms>,
    gate: inbound::Gate,
    ledger: ledger::Ledger,
    twilio: Option<Twilio>,
}

impl Sms {
    pub fn new(settings: Settings, store: Arc<dyn Store>, rooms: Arc<Rooms>) -> Result<Self> {
        let twilio = settings.account.as_ref().map(Twilio::new).transpose()?;
        let (gate, ledger) = Default::default();
        Ok(Self { settings, store, rooms, gate, ledger, twilio })
    }

    /// Whether the operator has asked for texts that are no replies.
    pub fn sends(&self) -> bool {
        self.twilio.is_some()
    }

    /// Goes on until the future is dropped.
    pub async fn run_background(&self, clock: Clock) {
        let sending = async {
            if let Some((outbox, twilio)) = self.rooms.outbox.as_ref().zip(self.twilio.as_ref()) {
                outbox.keep_sending(twilio).await;
            }
        };
        tokio::join!(
            self.ledger.keep_writing(&*self.store),
            ledger::keep_tidying(self),
            self.gate.keep_tidying(clock),
            sending
        );
    }
}
