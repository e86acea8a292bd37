//! Playing by text message, through Twilio.
//!
//! A phone number is hashed with a key as it arrives. Only when the server also sends texts is the
//! number itself kept, in the memory of the player's room.

use std::sync::Arc;

use anyhow::Result;

use crate::app::App;

mod inbound;
mod ledger;
mod number;
mod options;
mod outbox;
mod pace;
mod secrets;
mod simulation;
#[cfg(test)]
mod tests;
mod twilio;

pub use inbound::{Inbound, receive};
pub use ledger::unlink;
pub use number::PhoneNumber;
pub use options::{Settings, SmsOptions};
pub use outbox::{Outbox, Recipient, Urgency};
#[cfg(test)]
pub use secrets::Secrets;
pub use simulation::simulate;

/// All of this exists only when the server has a Twilio token.
pub struct Sms {
    pub settings: Settings,
    gate: inbound::Gate,
    ledger: ledger::Ledger,
    sending: Option<(Outbox, twilio::Twilio)>,
}

impl Sms {
    pub fn new(settings: Settings) -> Result<Self> {
        let sending = settings.account.as_ref().map(|account| {
            twilio::Twilio::new(account).map(|twilio| (Outbox::new(account.per_second), twilio))
        });
        Ok(Self {
            sending: sending.transpose()?,
            settings,
            gate: inbound::Gate::default(),
            ledger: ledger::Ledger::default(),
        })
    }

    /// None unless the operator has asked for texts that are no replies.
    pub fn outbox(&self) -> Option<&Outbox> {
        self.sending.as_ref().map(|(outbox, _)| outbox)
    }
}

/// Goes on until the future is dropped.
pub async fn keep_house(app: &Arc<App>) {
    let Some(sms) = &app.sms else { return };
    let sending = async {
        if let Some((outbox, twilio)) = &sms.sending {
            outbox.keep_sending(twilio).await;
        }
    };
    tokio::join!(
        sms.ledger.keep_writing(&*app.store),
        ledger::keep_tidying(app),
        sms.gate.keep_tidying(app.clock),
        sending
    );
}
