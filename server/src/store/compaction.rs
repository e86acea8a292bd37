//! Replacing a room's snapshot in steps, so that a large one holds up no append: write it under a
//! new generation, point the head record at it, and erase what that leaves without a use.

use super::journal::{Fence, Head};
use super::room_state::{RoomState, Snapshot};
use super::{Result, StoreError};
use crate::identity::RoomId;

/// How often to start again when another compaction of the same owner switches first.
const TRIES: usize = 3;

pub trait Steps {
    /// None if the room is missing or being deleted.
    async fn state(&self, room: RoomId) -> Result<Option<RoomState>>;

    async fn put_snapshot(&self, room: RoomId, snapshot: &Snapshot, content: &[u8]) -> Result<()>;

    /// Does nothing unless the epoch and the snapshot are still those of `from`.
    async fn switch(&self, from: &RoomState, to: &Snapshot) -> Result<()>;

    /// Erases the groups that the snapshot of `state` includes, and the generations it outlived.
    async fn sweep(&self, room: RoomId, state: Option<&RoomState>) -> Result<()>;
}

pub async fn compact(store: &impl Steps, head: Head, content: &[u8]) -> Result<Fence> {
    let mut state = store.state(head.room).await?;
    let mut written = None;
    let mut tries = 0..TRIES;
    let outcome = loop {
        let Some(current) = &state else { break Ok(Fence::Lost) };
        if written.as_ref() == Some(&current.snapshot) {
            break Ok(Fence::Held);
        }
        if !current.is_owned_by(head) {
            break Ok(Fence::Lost);
        }
        if current.snapshot.seq > head.seq {
            break Ok(Fence::Held);
        }
        if tries.next().is_none() {
            let cause = format!("other compactions of the room {} keep finishing first", head.room);
            break Err(StoreError::Unavailable(cause));
        }
        let next = written.insert(current.snapshot.successor(head, content));
        store.put_snapshot(head.room, next, content).await?;
        let switched = store.switch(current, next).await;
        // A switch that seems to fail may have gone through, so only the head record can tell.
        state = store.state(head.room).await?;
        if state.as_ref().is_none_or(|state| state.snapshot != *next) {
            switched?;
        }
    };
    store.sweep(head.room, state.as_ref()).await?;
    outcome
}
