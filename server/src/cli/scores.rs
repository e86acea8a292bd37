//! `quizhall scores`

use std::io::Write;

use anyhow::{Context, Result, ensure};
use jiff::Timestamp;
use quizhall_protocol::scores::ANONYMOUS;

use super::options::{ScoresCommand, ScoresOptions};
use crate::arcade::find_scores;
use crate::store::{Score, Store};

pub async fn run(command: ScoresCommand) -> Result<()> {
    match command {
        ScoresCommand::List { scores, limit } => list(scores, limit).await,
        ScoresCommand::Remove(scores) => remove(scores).await,
    }
}

async fn list(options: ScoresOptions, limit: usize) -> Result<()> {
    let store = super::open_used_store(&options.store).await?;
    let mut scores = match options.ids.as_slice() {
        [] => find_scores(&*store, &options.selection, limit.saturating_add(1)).await?,
        ids => by_id(&*store, ids).await?,
    };
    let has_more = options.ids.is_empty() && scores.len() > limit;
    if has_more {
        scores.truncate(limit);
    }
    let mut table = format!("{:24}  score  {:20}  name\n", "id", "finished");
    for score in scores {
        let finished = Timestamp::from_second((score.finished_at / 1000).try_into()?)?;
        let name = score.name.as_deref().unwrap_or(ANONYMOUS);
        table += &format!("{}  {:5}  {finished}  {name}\n", score.id, score.points);
    }
    // A reader such as `head` may leave early.
    let _ = std::io::stdout().write_all(table.as_bytes());
    if has_more {
        eprintln!("These are the best {limit}, and more fit. Raise --limit to list them.");
    }
    Ok(())
}

async fn remove(options: ScoresOptions) -> Result<()> {
    ensure!(
        !options.ids.is_empty() || options.selection.is_deliberate(),
        "say which scores to remove: their ids, --name, --min-score, --since, --before or --all"
    );
    let store = super::open_used_store(&options.store).await?;
    let removed = match options.ids.as_slice() {
        [] => options.selection.remove(&*store).await?,
        ids => store.remove_scores(&by_id(&*store, ids).await?).await?,
    };
    println!("Removed {removed} score{}.", if removed == 1 { "" } else { "s" });
    Ok(())
}

async fn by_id(store: &dyn Store, ids: &[String]) -> Result<Vec<Score>> {
    let mut scores = Vec::new();
    for id in ids {
        let missing =
            || format!("no score has the id {id:?}; `quizhall scores list` shows the ids");
        scores.push(
            store.score(id.parse().ok().with_context(missing)?).await?.with_context(missing)?,
        );
    }
    Ok(scores)
}
