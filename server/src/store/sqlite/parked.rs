//! The `parked` table.

use rusqlite::{Transaction, params};

use crate::identity::TokenHash;
use crate::store::{ParkedRecord, Result};

pub fn put(db: &Transaction, records: &[ParkedRecord]) -> Result<()> {
    let mut insert = db.prepare("INSERT OR REPLACE INTO parked VALUES (?, ?)")?;
    for parked in records {
        insert.execute(params![parked.owner.0, parked.record])?;
    }
    Ok(())
}

pub fn all(db: &Transaction) -> Result<Vec<ParkedRecord>> {
    let mut select = db.prepare("SELECT owner, record FROM parked")?;
    let records = select.query_map([], |row| {
        Ok(ParkedRecord { owner: TokenHash(row.get(0)?), record: row.get(1)? })
    })?;
    Ok(records.collect::<rusqlite::Result<_>>()?)
}

pub fn remove(db: &Transaction, owners: &[TokenHash]) -> Result<()> {
    let mut delete = db.prepare("DELETE FROM parked WHERE owner = ?")?;
    for owner in owners {
        delete.execute([owner.0])?;
    }
    Ok(())
}
