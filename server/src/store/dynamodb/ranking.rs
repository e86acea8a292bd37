//! Each board's scores in leaderboard order, spread over partitions to share the writes.

use futures_util::future::try_join_all;
use quizhall_protocol::Millis;

use super::item::Key;
use super::query::Query;
use super::scores::from_item;
use super::table::Table;
use crate::store::{Result, Score};

const SHARDS: u8 = 8;
/// The page size where entries may well be too old. It doubles while they are not.
const PROBE: usize = 16;

fn partition(board: &str, shard: u8) -> String {
    format!("rank#{shard}#{board}")
}

/// Sorts just before the entries with these points that finished at `time` or later.
fn position(points: u32, time: Millis) -> String {
    format!("{:010}#{time:020}#", u32::MAX - points)
}

pub fn key(score: &Score) -> Key {
    let sk = format!("{}{}", position(score.points, score.finished_at), score.id);
    Key::new(partition(&score.board, score.id.0[0] % SHARDS), sk)
}

pub async fn read(
    table: &Table,
    board: &str,
    since: Millis,
    after: Option<&Score>,
    limit: usize,
) -> Result<Vec<Score>> {
    let shards = (0..SHARDS).map(|shard| {
        let after = after.map(|score| key(score).sk);
        read_shard(table, Query { after, ..Query::of(partition(board, shard)) }, since, limit)
    });
    let mut scores: Vec<_> = try_join_all(shards).await?.into_iter().flatten().collect();
    scores.sort_by_key(Score::order);
    scores.truncate(limit);
    Ok(scores)
}

/// A skip scan: a page that ends among old entries is followed by a jump over the rest of them.
async fn read_shard(
    table: &Table,
    mut query: Query,
    since: Millis,
    limit: usize,
) -> Result<Vec<Score>> {
    let mut found = Vec::new();
    let mut page_size = if since == 0 { limit } else { PROBE };
    while found.len() < limit {
        query.page_size = Some(page_size.min(limit - found.len()));
        let page = table.page(&query).await?;
        let scores: Vec<_> = page.items.iter().map(from_item).collect::<Result<_>>()?;
        let jump = scores.last().filter(|last| last.finished_at < since).map(|old| old.points);
        found.extend(scores.into_iter().filter(|score| score.finished_at >= since));
        (query.after, page_size) = match (page.next, jump) {
            (None, _) => break,
            (Some(_), Some(points)) => (Some(position(points, since)), PROBE),
            (next, None) => (next, page_size.saturating_mul(2)),
        };
    }
    Ok(found)
}
