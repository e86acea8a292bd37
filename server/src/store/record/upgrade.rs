//! Every change to a stored shape. A record of an earlier format passes through these steps as
//! JSON on its way in, so the rest of the code knows only the current one.
//!
//! Each list holds the step from format 1, then that from format 2, and so on. Adding a step
//! raises the record's format. A step that has been released never changes.

use serde_json::Value;

pub type Step = fn(&mut Value);

/// A pack of the library.
pub const PACK: &[Step] = &[let_nearest_win];

/// A room's snapshot and the groups of its journal share one format.
const ROOM_STEPS: usize = 1;
pub const SNAPSHOT: &[Step; ROOM_STEPS] = &[snapshot_1];
pub const EVENTS: &[Step; ROOM_STEPS] = &[events_1];
/// For the whole room, once all that was stored in the earlier format has been replayed. The room
/// has the current shape by then, and these add what no single record can tell.
pub const REPLAYED_ROOM: &[Step; ROOM_STEPS] = &[replayed_room_1];

fn snapshot_1(_room: &mut Value) {}

fn events_1(_entries: &mut Value) {}

fn replayed_room_1(room: &mut Value) {
    room.pointer_mut("/game/Quiz/plan").into_iter().for_each(let_nearest_win);
}

/// In format 1 the nearest guess won every number question of a quiz.
fn let_nearest_win(value: &mut Value) {
    match value {
        Value::Object(key) if key.get("type").is_some_and(|name| name == "number") => {
            key.insert("nearest".into(), true.into());
        }
        Value::Object(fields) => fields.values_mut().for_each(let_nearest_win),
        Value::Array(items) => items.iter_mut().for_each(let_nearest_win),
        _ => {}
    }
}
