use serde_json::{Value, json};

use super::{id, play_to_the_end};
use crate::tests::harness::{Hall, SECOND, number, pass};

#[tokio::test(start_paused = true)]
async fn the_payment_files_agree_with_the_last_page_and_nobody_is_paid_twice() {
    let hall = Hall::open().await;
    let mut room = hall.study("pay.show_up_cents = 105").await;
    let mut people = hall.playing(&mut room, 2, 0).await;
    play_to_the_end(&mut people).await;
    hall.consenting(&room, hall.player().await, &id(2)).await;
    pass(SECOND).await;
    room.act("end", json!({})).await;

    let mut shown = Vec::from_iter(people.iter().map(|it| number(&it.page["departure"]["cents"])));
    let ledger = hall.columns(&room, "payments.csv?through=2", "amount_cents").await;
    let mut cents = Vec::from_iter(ledger.iter().map(|cents| cents.parse::<u64>().unwrap()));
    let line = |row: usize| {
        format!("{},{}.{:02}\n", id(row as u64), (cents[row] - 105) / 100, (cents[row] - 105) % 100)
    };
    let late = format!("{},1.60\n", id(2));
    assert_eq!(hall.file(&room, "prolific.csv").await, line(0) + &line(1) + &late);
    shown.sort_unstable();
    cents.sort_unstable();
    assert_eq!(shown, cents);

    let console = room.act("markPaid", json!({"through": 2})).await["console"]["study"].take();
    assert_eq!(console["unpaidCents"], 265);
    assert_eq!(hall.file(&room, "prolific.csv").await, late);
    let ledger = hall.columns(&room, "payments.csv", "assignment outcome amount paid").await;
    assert!(ledger[1].starts_with("TASK-1,completed,") && ledger[1].ends_with(",true"));
    assert_eq!(ledger[2], ",surplus,2.65,false");
}

#[tokio::test(start_paused = true)]
async fn a_batchs_files_pay_everyone_in_it_and_are_the_same_after_a_restart() {
    let hall = Hall::open().await;
    let mut room = hall.study("pay.currency = 'GBP'").await;
    let mut people = Vec::new();
    for typed in [id(0).to_uppercase(), id(1), "jo+lab@uni.edu".into()] {
        people.push(hall.consenting(&room, hall.player().await, &typed).await);
    }
    people[1].phone.submit(json!({"type": "answer", "question": 0})).await;
    pass(SECOND).await;
    room.act("releaseWaiting", json!({})).await;
    room.act("makeBatch", json!({})).await;
    room.act("markBatch", json!({"batch": 1, "paid": true})).await;
    hall.consenting(&room, hall.player().await, &id(3)).await;
    pass(SECOND).await;
    room.act("end", json!({})).await;

    let hall = hall.restart(SECOND).await;
    assert_eq!(hall.file(&room, "prolific-approvals.csv?batch=1").await, id(0) + "\n");
    assert_eq!(
        hall.file(&room, "prolific.csv?batch=1").await,
        format!("{},1.00\n{},1.60\n", id(1), id(0))
    );
    let others = hall
        .columns(&room, "other-payments.csv?batch=1", "participant amount currency reason")
        .await;
    assert_eq!(others, ["jo+lab@uni.edu,2.60,GBP,not_prolific_id"]);
    assert_eq!(hall.file(&room, "prolific.csv").await, id(3) + ",1.60\n");
    let payments: Value = serde_json::from_str(&hall.file(&room, "batches").await).unwrap();
    assert_eq!([&payments["batches"][0]["cents"], &payments["unpaidCents"]], [620, 260]);
    let unknown =
        hall.get(&format!("/api/rooms/{}/prolific.csv?batch=2", room.code), &room.token).await;
    assert_eq!(unknown.refusal(), "404 notFound: There is no batch 2.");
}
