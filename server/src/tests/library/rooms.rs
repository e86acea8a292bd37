//! A room copies its pack.

use super::*;

async fn new_room(hall: &Hall, setup: Value) -> (u16, Value) {
    hall.http("POST /api/rooms", ADMIN_KEY, &setup.to_string()).await
}

#[tokio::test(start_paused = true)]
async fn editing_or_deleting_a_pack_changes_no_room() {
    let hall = Hall::open().await;
    let mut draft = pack_of([choice(""), pictured("Whose flag?", &embedded("flag"))]);
    draft["rounds"].as_array_mut().unwrap().push(json!({"questions": []}));
    let pack = add(&hall, draft).await;
    let (status, room) = new_room(&hall, json!({"mode": "quiz", "packId": pack.id})).await;
    assert_eq!(status, 200, "{room}");
    assert_eq!(pack.save(&hall, 1, pack_of([choice("Edited?")])).await.0, 200);
    pack.delete(&hall).await;

    let (mut player, mut host) = (hall.player().await, hall.player().await);
    player.ask(json!({"type": "join", "room": room["code"], "name": "Ada"}), "joined").await;
    host.ask(json!({"type": "host", "room": room["id"], "hostToken": room["hostToken"]}), "lobby")
        .await;
    host.send(json!({"type": "control", "action": "next"})).await;
    let view = player.skip_to("question").await.to_string();
    assert!(view.contains("Whose flag?") && !view.contains(&pack.id), "{view}");
    let url = view.split('"').find(|part| part.starts_with("api/pictures/")).unwrap();
    assert_picture(&hall, &url.into(), "flag").await;
}

#[tokio::test(start_paused = true)]
async fn a_room_needs_one_pack_with_a_finished_question() {
    let hall = Hall::open().await;
    let unfinished = add(&hall, pack_of([choice("")])).await;
    for (setup, status) in [
        (json!({"mode": "quiz", "packId": "starter"}), 200),
        (json!({"mode": "quiz", "packId": unfinished.id}), 400),
        (json!({"mode": "quiz", "packId": "starter", "pack": pack_of([choice("?")])}), 400),
        (json!({"mode": "quiz", "packId": "nonsense"}), 404),
    ] {
        assert_eq!(new_room(&hall, setup.clone()).await.0, status, "{setup}");
    }
    assert_eq!(hall.app.rooms.count(), 1);
}
