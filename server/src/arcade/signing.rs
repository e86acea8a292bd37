//! Putting a name on a finished run.

use std::time::Duration;

use quizhall_protocol::{ErrorCode, Problem, scores};
use tokio::time::timeout;

use crate::app::App;
use crate::identity::TokenHash;

const WAIT_FOR_SAVE: Duration = Duration::from_secs(3);

/// Signs the player's run of that id, or else their latest, and returns it with its rank.
pub async fn sign(
    app: &App,
    owner: TokenHash,
    name: &str,
    id: Option<&str>,
) -> Result<(scores::Score, u64), Problem> {
    let name = quizhall_rules::names::clean(name)?;
    // Without this wait, "the latest" could be the run before the one that just ended.
    timeout(WAIT_FOR_SAVE, app.arcade.scorekeeper.saved_for(owner)).await.map_err(|_| {
        Problem::new(ErrorCode::NotSaved, "The score is not saved yet. Sign it once it is.")
    })?;

    let not_theirs = || Problem::new(ErrorCode::NotFound, "This player has no such finished run.");
    let score = match id {
        Some(id) => app.store.score(id.parse().map_err(|_| not_theirs())?).await?,
        None => app.store.latest_score(owner).await?,
    };
    let score = score.filter(|score| score.owner == owner).ok_or_else(not_theirs)?;
    let standing = app.arcade.boards.name(&score, &name).await?.ok_or_else(not_theirs)?;
    Ok((scores::Score { id: standing.id, player_name: name, score: score.points }, standing.rank))
}
