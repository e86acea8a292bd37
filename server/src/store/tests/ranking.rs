//! The contract: reading a board in order.

use super::on_both_stores;
use super::samples::*;
use crate::identity::RunId;
use crate::store::{Score, Store};

on_both_stores! {
    more_points_come_first_then_the_earlier,
    pages_join_up_across_ties,
    since_includes_its_own_instant,
    paging_goes_on_behind_a_removed_or_older_score,
    boards_are_separate,
    a_board_of_megabytes_is_read_whole,
}

async fn more_points_come_first_then_the_earlier(store: &dyn Store) {
    let best_first = [score(1, 100, 7), score(2, 10, 9), score(3, 10, 10), score(4, 9, 1)];
    let shuffled = [2, 0, 3, 1].map(|place| best_first[place].clone());
    store.add_scores(&shuffled).await.unwrap();
    for limit in 0..=5 {
        let found = store.ranked_scores(BOARD, 0, None, limit).await.unwrap();
        assert_eq!(found, best_first[..limit.min(4)]);
    }
}

async fn pages_join_up_across_ties(store: &dyn Store) {
    let all = scores(0..200);
    store.add_scores(&all).await.unwrap();
    for (since, size) in [(0, 37), (1006, 20), (1012, 3)] {
        let mut expected = ranked(&all);
        expected.retain(|score| score.finished_at >= since);
        let mut after = None;
        for page in expected.chunks(size).chain([&[][..]]) {
            assert_eq!(store.ranked_scores(BOARD, since, after, size).await.unwrap(), page);
            after = page.last();
        }
    }
}

async fn since_includes_its_own_instant(store: &dyn Store) {
    let lowest_id = Score { id: RunId([0; 12]), ..score(2, 5, 100) };
    let all = [score(1, 5, 99), lowest_id, score(3, 5, 101)];
    store.add_scores(&all).await.unwrap();
    for (since, skipped) in [(99, 0), (100, 1), (101, 2), (102, 3), (u64::MAX, 3)] {
        assert_eq!(store.ranked_scores(BOARD, since, None, 9).await.unwrap(), all[skipped..]);
    }
}

async fn paging_goes_on_behind_a_removed_or_older_score(store: &dyn Store) {
    let all = [score(1, 6, 90), score(2, 5, 10), score(3, 5, 20), score(4, 5, 60), score(5, 4, 70)];
    store.add_scores(&all).await.unwrap();
    store.remove_scores(&all[1..2]).await.unwrap();
    assert_eq!(store.ranked_scores(BOARD, 0, Some(&all[1]), 9).await.unwrap(), all[2..]);
    assert_eq!(store.ranked_scores(BOARD, 50, Some(&all[1]), 9).await.unwrap(), all[3..]);
}

async fn boards_are_separate(store: &dyn Store) {
    let boards = [BOARD, "main#1", "1#main", "MAIN", AWKWARD_TEXT];
    let on =
        |(board, number): (&&str, u32)| Score { board: (*board).into(), ..score(number, 3, 7) };
    let all: Vec<_> = boards.iter().zip(0..).map(on).collect();
    store.add_scores(&all).await.unwrap();
    for one in all.chunks(1) {
        assert_board(store, &one[0].board, one).await;
    }
}

async fn a_board_of_megabytes_is_read_whole(store: &dyn Store) {
    // One first byte puts them all in one of DynamoDB's shards.
    let mut all: Vec<_> = scores(0..24).iter().map(|run| named(run, &"n".repeat(50_000))).collect();
    all.iter_mut().for_each(|score| score.id.0[0] = 0);
    store.add_scores(&all).await.unwrap();
    for since in [0, 1] {
        assert!(store.ranked_scores(BOARD, since, None, 99).await.unwrap() == ranked(&all));
    }
}
