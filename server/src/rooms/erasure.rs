//! Carrying an erasure to a room's earlier games.

use std::sync::Arc;

use futures_util::future::join_all;
use quizhall_protocol::room::SeatId;

use super::Found;
use super::letter::Letter;
use crate::app::App;
use crate::backoff::Backoff;
use crate::identity::RoomId;

/// About an hour's worth.
const ATTEMPTS: usize = 1_800;

/// Ends when each game has stored the erasure or is gone.
pub async fn spread(app: Arc<App>, games: Vec<RoomId>, seats: Vec<SeatId>) {
    let all = join_all(games.into_iter().map(|game| erase_in(&app, game, &seats)));
    if app.stopping.run_until_cancelled(all).await.is_none() {
        // Unfinished, so the room's journal must keep the erasure for the next start.
        std::future::pending::<()>().await;
    }
}

async fn erase_in(app: &Arc<App>, id: RoomId, seats: &[SeatId]) {
    let mut backoff = Backoff::default();
    for _ in 0..ATTEMPTS {
        let Some(mailbox) = app.rooms.wake(app, id) else { return };
        let sent =
            mailbox.check_running().and_then(|()| mailbox.send(Letter::Erase(seats.to_vec())));
        // An inspection runs only once the letters before it are stored.
        if sent.is_ok() && (Found { id, by_code: false, mailbox }).inspect(|_| ()).await.is_ok() {
            return;
        }
        backoff.wait().await;
    }
    tracing::error!(room = %id, "a past game could not erase a player, so delete that game");
}
