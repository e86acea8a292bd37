//! How a screen shows that it may watch a room: by the code, or by the token that it was given
//! while it watched. A room's id will not do, as every player knows it.

use quizhall_protocol::Problem;
use quizhall_rules::room::Room;
use quizhall_rules::words::fold_code;

use super::directory::no_such_room;
use crate::identity::{RoomId, digest};

pub fn screen_token(id: RoomId, room: &Room) -> String {
    let secret = serde_json::to_vec(&(id, room.screen_secret())).unwrap_or_default();
    format!("{id}.{}", hex::encode(digest::<16>(b"screen", &secret)))
}

/// The name to find the room by: the id in a token, or else the text itself.
pub fn room_of_screen(name: &str) -> &str {
    let id = name.split_once('.').map(|(id, _)| id);
    id.filter(|id| id.parse::<RoomId>().is_ok()).unwrap_or(name)
}

/// Only the room can tell whether the code or token that led to it still holds.
pub(super) fn admit_screen(name: &str, id: RoomId, room: &Room) -> Result<(), Problem> {
    // Digests are compared, so that the time taken says nothing of the token.
    let hash = |token: &str| digest::<16>(b"claim", token.as_bytes());
    let holds = room.code().is_some_and(|code| {
        fold_code(code) == fold_code(name) || hash(name) == hash(&screen_token(id, room))
    });
    holds.then_some(()).ok_or_else(no_such_room)
}
