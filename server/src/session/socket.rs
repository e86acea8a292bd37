//! A WebSocket whose writes never make its session wait.

use std::collections::VecDeque;
use std::future::poll_fn;
use std::task::{Context, Poll, ready};
use std::time::Duration;

use axum::body::Bytes;
use axum::extract::ws::{CloseFrame, Message, Utf8Bytes, WebSocket};
use futures_util::{SinkExt, StreamExt};
use quizhall_protocol::ServerMessage;
use tokio::task::coop;
use tokio_tungstenite::tungstenite::Error as WireError;
use tokio_tungstenite::tungstenite::error::ProtocolError;

use crate::net::encode;

/// A client with this many frames waiting behind a full network buffer is not reading.
const MAX_QUEUED: usize = 64;
/// How long a closing socket may take to deliver its last frames.
const CLOSE_WITHIN: Duration = Duration::from_secs(1);

pub enum Incoming {
    Text(Utf8Bytes),
    Binary,
    Ping,
    Pong(Bytes),
    /// A great deal of input that has not added up to a message.
    Fragments,
    /// All that was sent has now been written.
    Drained,
    TooLarge,
    BrokenFrame,
    Gone,
}

pub struct Socket {
    wire: WebSocket,
    queued: VecDeque<Message>,
    drained: bool,
}

impl Socket {
    pub fn new(wire: WebSocket) -> Self {
        Self { wire, queued: VecDeque::new(), drained: true }
    }

    pub fn send(&mut self, message: &ServerMessage) {
        if let ServerMessage::Error(problem) = message {
            crate::metrics::count_refusal(problem.code);
        }
        self.send_encoded(encode(message));
    }

    pub fn send_encoded(&mut self, frame: Utf8Bytes) {
        self.queue(Message::Text(frame));
    }

    /// Ahead of what is queued, so that the pong does not wait for the client to read that.
    pub fn ping(&mut self, payload: &[u8]) {
        self.queued.push_front(Message::Ping(Bytes::copy_from_slice(payload)));
        self.drained = false;
    }

    pub fn is_drained(&self) -> bool {
        self.drained
    }

    pub fn is_backed_up(&self) -> bool {
        self.queued.len() >= MAX_QUEUED
    }

    /// Writes as much as the network takes at once, which is nearly always all.
    pub async fn write(&mut self) -> Result<(), axum::Error> {
        poll_fn(|cx| {
            if !self.drained {
                let _ = self.poll_write(cx)?;
            }
            Poll::Ready(Ok(()))
        })
        .await
    }

    /// Writes what is queued while it waits for the next frame. Safe to cancel.
    pub async fn next(&mut self, report_drained: bool) -> Incoming {
        poll_fn(|cx| {
            if !self.drained {
                match self.poll_write(cx) {
                    Poll::Ready(Ok(())) if report_drained => return Poll::Ready(Incoming::Drained),
                    Poll::Ready(Err(_)) => return Poll::Ready(Incoming::Gone),
                    _ => {}
                }
            }
            // tungstenite takes in empty pieces of a message without end, and reports none. The
            // only sign of them is that reading alone used up the task's turn.
            let had_budget = coop::has_budget_remaining();
            match self.wire.poll_next_unpin(cx) {
                Poll::Pending if had_budget && !coop::has_budget_remaining() => {
                    Poll::Ready(Incoming::Fragments)
                }
                read => read.map(classify),
            }
        })
        .await
    }

    /// Sends what is queued and the reason, then gives the client a moment to read them.
    pub async fn close(&mut self, code: u16, reason: &'static str) {
        crate::metrics::count_closed_socket(code);
        self.queue(Message::Close(Some(CloseFrame {
            code,
            reason: Utf8Bytes::from_static(reason),
        })));
        let goodbye = async {
            poll_fn(|cx| self.poll_write(cx)).await.ok()?;
            loop {
                match self.wire.next().await {
                    Some(Ok(Message::Close(_)) | Err(_)) => return Some(()),
                    Some(Ok(_)) => coop::consume_budget().await,
                    // Closing with input unread resets the connection, which would wipe the reason
                    // from the client's buffer.
                    None => std::future::pending().await,
                }
            }
        };
        let _ = tokio::time::timeout(CLOSE_WITHIN, goodbye).await;
    }

    /// Completes the closing handshake that the client began.
    pub async fn acknowledge_close(&mut self) {
        let _ = tokio::time::timeout(CLOSE_WITHIN, self.wire.flush()).await;
    }

    fn queue(&mut self, message: Message) {
        self.queued.push_back(message);
        self.drained = false;
    }

    fn poll_write(&mut self, cx: &mut Context) -> Poll<Result<(), axum::Error>> {
        while !self.queued.is_empty() {
            ready!(self.wire.poll_ready_unpin(cx))?;
            if let Some(message) = self.queued.pop_front() {
                self.wire.start_send_unpin(message)?;
            }
        }
        ready!(self.wire.poll_flush_unpin(cx))?;
        self.drained = true;
        Poll::Ready(Ok(()))
    }
}

fn classify(read: Option<Result<Message, axum::Error>>) -> Incoming {
    match read {
        Some(Ok(Message::Text(text))) => Incoming::Text(text),
        Some(Ok(Message::Binary(_))) => Incoming::Binary,
        Some(Ok(Message::Ping(_))) => Incoming::Ping,
        Some(Ok(Message::Pong(payload))) => Incoming::Pong(payload),
        Some(Ok(Message::Close(_))) | None => Incoming::Gone,
        Some(Err(error)) => match error.into_inner().downcast_ref() {
            Some(WireError::Capacity(_)) => Incoming::TooLarge,
            Some(WireError::Protocol(ProtocolError::ResetWithoutClosingHandshake)) => {
                Incoming::Gone
            }
            Some(WireError::Protocol(_) | WireError::Utf8(_)) => Incoming::BrokenFrame,
            _ => Incoming::Gone,
        },
    }
}
