//! `quizhall seed`

use std::path::Path;
use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use quizhall_rules::catalogue::{Catalogue, Game};

use super::options::{StoreKind, StoreOptions};
use crate::store::DynamoDb;

pub async fn run(file: Option<&Path>, options: &StoreOptions) -> Result<()> {
    // All checks come before the first write, so that a bad file leaves the store as it was.
    let games = match file {
        Some(path) => read(path).with_context(|| format!("cannot use {}", path.display()))?,
        None => quizhall_seed::catalogue::built_in(),
    };
    let catalogue = Catalogue::new(games).context("this catalogue cannot be played")?;
    let games = catalogue.games();

    let store = match options.kind {
        StoreKind::Dynamodb => Arc::new(DynamoDb::create(&options.table).await?),
        StoreKind::Sqlite => super::open_store(options).await?,
    };
    println!("Loading {} games into {}", games.len(), super::describe_store(options));
    let bar = ProgressBar::new(games.len() as u64)
        .with_style(ProgressStyle::with_template("{bar:40} {pos}/{len} games")?);
    store.replace_catalogue(games, &|written| bar.inc(written as u64)).await?;
    bar.finish_and_clear();
    println!(
        "Loaded {} games. A server that is running takes them up when it restarts.",
        games.len()
    );
    Ok(())
}

fn read(path: &Path) -> Result<Vec<Game>> {
    Ok(quizhall_seed::catalogue::read(&super::read_file(path)?)?)
}
