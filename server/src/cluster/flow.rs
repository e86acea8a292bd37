//! Numbering, acknowledging and resending, which make messages arrive once and in order.

use std::collections::{BTreeMap, VecDeque};

use bytes::Bytes;
use quizhall_protocol::Millis;

use super::packet::Message;

/// A payload ends with the message that takes it past this.
const PAYLOAD_BYTES: usize = 64 * 1024;
/// What may be unacknowledged. Valkey cuts off a subscriber for whom it holds 32 MB.
const WINDOW_BYTES: usize = 1024 * 1024;
const WINDOW_PAYLOADS: usize = 1024;
const RESEND_AFTER: Millis = 200;
/// Only the oldest are sent again, so that a node that is merely slow is not buried.
const RESEND_BYTES: usize = 256 * 1024;

#[derive(Default)]
pub struct Outgoing {
    queued: VecDeque<Message>,
    queued_bytes: usize,
    /// The first has the number `acknowledged`.
    under_way: VecDeque<Bytes>,
    under_way_bytes: usize,
    acknowledged: u64,
    pub resend_at: Option<Millis>,
}

#[derive(Default)]
pub struct Incoming {
    pub expected: u64,
    early: BTreeMap<u64, Bytes>,
}

impl Outgoing {
    pub fn push(&mut self, message: Message) {
        self.queued_bytes += message.size();
        self.queued.push_back(message);
    }

    /// The bytes that the other side is not known to have.
    pub fn backlog(&self) -> usize {
        self.queued_bytes + self.under_way_bytes
    }

    pub fn acknowledge(&mut self, expected: u64, now: Millis) {
        while self.acknowledged < expected
            && let Some(payload) = self.under_way.pop_front()
        {
            self.under_way_bytes -= payload.len();
            self.acknowledged += 1;
            self.resend_at = (!self.under_way.is_empty()).then_some(now + RESEND_AFTER);
        }
    }

    /// The numbered payloads to send now.
    pub fn take_due(&mut self, now: Millis) -> Vec<(u64, Bytes)> {
        let mut due = Vec::new();
        if self.resend_at.is_some_and(|at| at <= now) {
            self.resend_at = Some(now + RESEND_AFTER);
            let mut bytes = 0;
            let oldest = self.under_way.iter().take_while(|payload| {
                bytes += payload.len();
                bytes - payload.len() < RESEND_BYTES
            });
            due.extend((self.acknowledged..).zip(oldest.cloned()));
        }
        while !self.queued.is_empty()
            && self.under_way_bytes < WINDOW_BYTES
            && self.under_way.len() < WINDOW_PAYLOADS
        {
            let mut payload = Vec::new();
            while payload.len() < PAYLOAD_BYTES
                && let Some(message) = self.queued.pop_front()
            {
                message.write(&mut payload);
            }
            self.queued_bytes -= payload.len();
            self.under_way_bytes += payload.len();
            let payload = Bytes::from(payload);
            due.push((self.acknowledged + self.under_way.len() as u64, payload.clone()));
            self.under_way.push_back(payload);
            self.resend_at.get_or_insert(now + RESEND_AFTER);
        }
        due
    }
}

impl Incoming {
    /// The messages that are next in order, now that this payload has come.
    pub fn take_in(&mut self, number: u64, payload: Bytes) -> Vec<Message> {
        if (self.expected..self.expected + WINDOW_PAYLOADS as u64).contains(&number) {
            self.early.insert(number, payload);
        }
        let mut messages = Vec::new();
        while let Some(mut payload) = self.early.remove(&self.expected) {
            self.expected += 1;
            messages.extend(std::iter::from_fn(|| Message::read(&mut payload)));
        }
        messages
    }
}
