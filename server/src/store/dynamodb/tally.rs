//! How many runs ended on each score. A count is the sum of its shards; one alone may be negative.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicUsize, Ordering};

use quizhall_rules::ranking::Tally;

use super::item::Key;
use super::table::Table;
use super::transact::Action;
use crate::store::{Result, Score};

pub const SHARDS: usize = 8;

/// Hands out shards in turn, because two transactions that touch one counter cancel each other.
pub struct RoundRobin(AtomicUsize);

impl RoundRobin {
    /// Starts anywhere, so that servers do not move in step.
    pub fn new() -> Self {
        Self(rand::random_range(0..SHARDS).into())
    }

    /// That many shards, all different if there are enough.
    pub fn take(&self, count: usize) -> impl Iterator<Item = usize> + use<> {
        let first = self.0.fetch_add(count, Ordering::Relaxed) % SHARDS;
        (first..first + count).map(|shard| shard % SHARDS)
    }
}

fn partition(board: &str, shard: usize) -> String {
    format!("tally#{shard}#{board}")
}

/// Adds `step` for each score, with one action for each counter.
pub fn count(scores: &[&Score], shard: usize, step: i64) -> Vec<Action> {
    let mut changes = BTreeMap::new();
    for score in scores {
        *changes.entry((&score.board, score.points)).or_default() += step;
    }
    let action = |((board, points), change): ((&String, u32), i64)| {
        Action::Count(Key::new(partition(board, shard), points.to_string()), change)
    };
    changes.into_iter().map(action).collect()
}

pub async fn load(table: &Table, board: &str) -> Result<Tally> {
    let mut sums = BTreeMap::<u32, i64>::new();
    for counter in table.all_shards((0..SHARDS).map(|shard| partition(board, shard))).await? {
        *sums.entry(counter.parse("sk")?).or_default() += counter.parse::<i64>("total")?;
    }
    // Shards are not read at one instant, so a removal can be seen without its addition.
    Ok(sums.into_iter().map(|(points, runs)| (points, runs.try_into().unwrap_or(0))).collect())
}
