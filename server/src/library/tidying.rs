//! Deleting packs, and clearing away what nobody uses.

use std::collections::HashSet;
use std::time::Duration;

use quizhall_protocol::{Millis, Problem};

use super::review::Summary;
use crate::app::App;
use crate::clock::calendar_now;
use crate::identity::PackId;
use crate::store::packs::PackHead;
use crate::store::record;

const HOUR: Millis = 3_600_000;
const FIRST_TIDY_AFTER: Duration = Duration::from_secs(60);
const TIDY_EVERY: Duration = Duration::from_millis(HOUR);
/// A pack that has had no first revision for this long never will.
const ABANDONED_AFTER: Millis = HOUR;
/// Until then an unsaved edit in some browser may still show the picture.
const UNUSED_PICTURES_STAY: Millis = 7 * 24 * HOUR;

/// Erases the pack, its pictures and its board's scores. If it fails, repeating it or tidying
/// finishes the job.
pub async fn delete(app: &App, id: PackId) -> Result<(), Problem> {
    app.store.begin_deleting_pack(id).await?;
    app.arcade.boards.erase_pack(id).await?;
    let deleted = app.store.delete_pack(id).await;
    app.library.pictures.forget(id);
    app.arcade.boards.notice_change(id).await;
    Ok(deleted?)
}

pub async fn keep_tidying(app: &App) {
    tokio::time::sleep(FIRST_TIDY_AFTER).await;
    loop {
        app.library.access.forget_quiet_addresses();
        tidy(app, calendar_now()).await;
        tokio::time::sleep(TIDY_EVERY).await;
    }
}

pub async fn tidy(app: &App, now: Millis) {
    let heads = app.store.pack_heads().await;
    let heads = heads.inspect_err(|cause| tracing::debug!(%cause, "could not tidy the library"));
    for head in heads.unwrap_or_default() {
        if let Err(cause) = tidy_pack(app, &head, now).await {
            tracing::warn!(%cause, pack = %head.id, "a pack could not be tidied yet");
        }
    }
}

async fn tidy_pack(app: &App, head: &PackHead, now: Millis) -> Result<(), Problem> {
    let untouched_for = now.saturating_sub(head.revision.saved_at);
    if head.deleting || (head.revision.number == 0 && untouched_for > ABANDONED_AFTER) {
        return delete(app, head.id).await;
    }
    if untouched_for > UNUSED_PICTURES_STAY {
        let summary: Summary = record::decode(&head.revision.summary)?;
        if app.store.pack_pictures(head.id).await?.len() > summary.pictures as usize {
            let _writing = app.library.lock(head.id).await;
            app.library.drop_unused(head.id, now - UNUSED_PICTURES_STAY, &HashSet::new()).await?;
        }
    }
    Ok(())
}
