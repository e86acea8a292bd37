//! Bringing rooms into the store.

use std::collections::HashMap;
use std::sync::Arc;

use quizhall_protocol::Problem;
use quizhall_protocol::room::{Created, ModeSetup, NewRoom};
use quizhall_rules::room::{Room, World};
use tokio::task::spawn_blocking;

use super::letter::busy;
use super::{pictures, records};
use crate::app::App;
use crate::clock::calendar_now;
use crate::identity::{RoomId, Token};
use crate::store::record;

pub async fn create(app: Arc<App>, new: NewRoom) -> Result<Created, Problem> {
    app.rooms.check_space()?;
    let (id, host_token) = (RoomId(rand::random()), Token::random());
    let code = app.rooms.reserve_code(id);
    let drawing = spawn_blocking({
        let (app, code) = (app.clone(), code.clone());
        move || draw(&app, id, new, code, host_token)
    });
    let drawn = drawing.await.unwrap_or_else(|_| Err(busy()));
    let (room, pictures) = drawn.inspect_err(|_| app.rooms.forget(id))?;

    let stored = async {
        for (name, picture) in &pictures {
            app.store.put_picture(id, name, picture).await?;
        }
        keep(&app, id, room).await
    };
    if let Err(refusal) = stored.await {
        app.rooms.forget(id);
        let _ = app.store.delete_room(id).await;
        return Err(refusal);
    }
    Ok(Created { code, host_token: host_token.reveal(), id: id.to_string() })
}

/// Keeps the record of a finished game as a room of its own, and returns its id.
pub(super) async fn archive(app: &App, record: Room) -> Result<String, Problem> {
    app.rooms.check_space()?;
    let id = RoomId(rand::random());
    keep(app, id, record).await.map(|()| id.to_string())
}

/// The room, and by name the pictures of the questions that it drew.
fn draw(
    app: &App,
    id: RoomId,
    mut new: NewRoom,
    code: String,
    host_token: Token,
) -> Result<(Room, HashMap<String, Vec<u8>>), Problem> {
    let pack = match &mut new.setup {
        ModeSetup::Quiz(setup) => setup.pack.as_mut(),
        _ => None,
    };
    let mut pictures =
        pack.map(|pack| pictures::take_from(pack, id)).transpose()?.unwrap_or_default();
    let mut rng = rand::rng();
    let mut world = World::new(0, app.settings.refund_cap, &mut rng, &app.arcade.catalogue);
    let room = Room::new(new, code, host_token.hash().0.into(), &mut world)?;
    let shown = room.pictures();
    pictures.retain(|name, _| shown.iter().any(|url| url.ends_with(name)));
    Ok((room, pictures))
}

async fn keep(app: &App, id: RoomId, room: Room) -> Result<(), Problem> {
    let listing = room.listing(id.to_string(), calendar_now());
    let snapshot = spawn_blocking(move || records::pack(&room)).await.map_err(|_| busy())?;
    app.store.create_room(id, &record::encode(&listing), &snapshot).await?;
    app.rooms.add(id, listing);
    Ok(())
}
