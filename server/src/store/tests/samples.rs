//! Invented data, and the checks that many tests share.

use std::ops::Range;
use std::sync::atomic::{AtomicUsize, Ordering};

use quizhall_rules::catalogue::Game;

use crate::identity::{RunId, TokenHash, digest};
use crate::store::{ParkedRecord, Score, Store};

pub const BOARD: &str = "main";
pub const AWKWARD_TEXT: &str = "Zoë 李 مريم 🎲 \"#'\\ %_";

pub fn owner(number: u32) -> TokenHash {
    TokenHash(digest(b"owner", &number.to_be_bytes()))
}

pub fn score(number: u32, points: u32, finished_at: u64) -> Score {
    let id = RunId(digest(b"run", &number.to_be_bytes()));
    Score { id, board: BOARD.into(), owner: owner(number), points, finished_at, name: None }
}

/// With many ties, in points and in time.
pub fn scores(numbers: Range<u32>) -> Vec<Score> {
    numbers.map(|number| score(number, number % 11, 1000 + u64::from(number * 7 % 13))).collect()
}

pub fn named(score: &Score, name: &str) -> Score {
    Score { name: Some(name.into()), ..score.clone() }
}

pub fn ranked(scores: &[Score]) -> Vec<Score> {
    let mut sorted = scores.to_vec();
    sorted.sort_by_key(Score::order);
    sorted
}

/// Ids run backwards, so that the order given is not theirs.
pub fn games(title: &str, count: u32) -> Vec<Game> {
    let game = |id| Game {
        id,
        name: format!("{title} {id}"),
        year: 2000 - id as i32 * 3,
        designers: (0..id % 3).map(|which| format!("Designer {which}")).collect(),
    };
    (1..=count).rev().map(game).collect()
}

pub fn parked(numbers: Range<u32>, bytes: usize) -> Vec<ParkedRecord> {
    let record = |number| format!("{number}{}", "x".repeat(bytes));
    numbers.map(|number| ParkedRecord { owner: owner(number), record: record(number) }).collect()
}

/// Replaces the catalogue, and checks that the progress adds up.
pub async fn seed(store: &dyn Store, games: &[Game]) {
    let reported = AtomicUsize::new(0);
    let progress = |more| _ = reported.fetch_add(more, Ordering::Relaxed);
    store.replace_catalogue(games, &progress).await.unwrap();
    assert_eq!(reported.into_inner(), games.len());
}

/// The board lists and counts each of these once, and nothing else.
pub async fn assert_board(store: &dyn Store, board: &str, expected: &[Score]) {
    assert_eq!(store.ranked_scores(board, 0, None, usize::MAX).await.unwrap(), ranked(expected));
    let tally = expected.iter().map(|score| (score.points, 1)).collect();
    assert_eq!(store.tally(board).await.unwrap(), tally);
}

pub async fn assert_parked(store: &dyn Store, expected: &[ParkedRecord]) {
    let (mut found, mut expected) = (store.parked().await.unwrap(), expected.to_vec());
    found.sort_by_key(|parked| parked.owner);
    expected.sort_by_key(|parked| parked.owner);
    assert_eq!(found.len(), expected.len());
    assert!(found == expected, "the parked records differ");
}
