//! Parked records, spread over partitions because they are all written in the same few seconds.

use std::collections::{HashMap, HashSet};

use super::item::{Item, Key, text};
use super::table::Table;
use super::transact::{Action, Outcome};
use super::update::Change;
use crate::identity::TokenHash;
use crate::store::{ParkedRecord, Result};

const SHARDS: u8 = 16;

fn partition(shard: u8) -> String {
    format!("parked#{shard}")
}

fn key(owner: TokenHash) -> Key {
    Key::new(partition(owner.0[0] % SHARDS), owner)
}

pub async fn put(table: &Table, records: &[ParkedRecord]) -> Result<()> {
    let last: HashMap<_, _> = records.iter().map(|parked| (parked.owner, &parked.record)).collect();
    let items =
        last.into_iter().map(|(owner, record)| Item::new(key(owner)).with("record", text(record)));
    table.put_all(items.collect(), &|_| ()).await
}

pub async fn all(table: &Table) -> Result<Vec<ParkedRecord>> {
    let read =
        |item: Item| Ok(ParkedRecord { owner: item.parse("sk")?, record: item.parse("record")? });
    table.all_shards((0..SHARDS).map(partition)).await?.into_iter().map(read).collect()
}

pub async fn remove(table: &Table, owners: &[TokenHash]) -> Result<()> {
    let distinct: HashSet<_> = owners.iter().copied().collect();
    table.delete_all(distinct.into_iter().map(key).collect()).await
}

/// A transaction, because only that is known again by the service when its reply was lost.
pub async fn take(table: &Table, records: &[ParkedRecord]) -> Result<Vec<ParkedRecord>> {
    let mut wanted = records.to_vec();
    while !wanted.is_empty() {
        let unchanged = |parked: &ParkedRecord| {
            Action::DeleteWhen(Change::of(key(parked.owner)).when("record", text(&parked.record)))
        };
        let outcome = table.transact_until_known(wanted.iter().map(unchanged).collect()).await?;
        let Outcome::Unmet(gone) = outcome else { break };
        let mut positions = 0..;
        wanted.retain(|_| positions.next().is_some_and(|at| !gone.contains(&at)));
    }
    Ok(wanted)
}
