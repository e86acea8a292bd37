//! The carrier of text messages: its account, its signatures, and sending through it.

mod client;
mod number;
mod options;
mod outbox;
mod secrets;
#[cfg(test)]
mod tests;

pub use client::Twilio;
pub use number::PhoneNumber;
pub use options::{Settings, SmsOptions};
pub use outbox::{Outbox, Recipient, Urgency};
#[cfg(test)]
pub use secrets::Secrets;
