//! The `games` table.

use quizhall_rules::catalogue::Game;
use rusqlite::{Transaction, params};

use crate::store::{Result, StoreError};

pub fn load(db: &Transaction) -> Result<Vec<Game>> {
    let mut select = db.prepare("SELECT id, name, year, designers FROM games ORDER BY position")?;
    let games = select.query_and_then([], |row| {
        let designers = serde_json::from_str(&row.get::<_, String>(3)?).map_err(|cause| {
            StoreError::Unreadable(format!("a stored game is damaged ({cause})"))
        })?;
        Ok(Game { id: row.get(0)?, name: row.get(1)?, year: row.get(2)?, designers })
    })?;
    games.collect()
}

pub fn replace(db: &Transaction, games: Vec<Game>) -> Result<()> {
    db.execute("DELETE FROM games", [])?;
    let mut insert = db.prepare("INSERT INTO games VALUES (?, ?, ?, ?, ?)")?;
    for (game, position) in games.into_iter().zip(1..) {
        let designers = serde_json::Value::from(game.designers).to_string();
        insert.execute(params![position, game.id, game.name, game.year, designers])?;
    }
    Ok(())
}
