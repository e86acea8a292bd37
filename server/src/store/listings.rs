//! Finding rooms without loading them: their listings, and which room has each code.

use futures_util::stream::{self, Stream, TryStreamExt};

use super::Result;
use super::journal::StoredRoom;
use super::wrapper::store_trait;
use crate::identity::RoomId;

/// About how many listings are read at once.
pub(super) const PAGE: usize = 1_000;

/// A change of a listing that does not come with events.
#[derive(Debug, Clone)]
pub struct Relisting {
    pub room: RoomId,
    /// Nothing is replaced unless this is still the listing.
    pub was: String,
    pub now: String,
    /// Folded. It becomes the room's, whoever had it.
    pub code: Option<String>,
}

store_trait! {
    /// The promises of `Store` hold here too.
    pub trait Listings: Send + Sync {
        /// The next rooms in an order of the store's own; none at the end. `after` need not exist.
        async fn listings(&self, after: Option<RoomId>) -> Result<Vec<(RoomId, String)>>;

        async fn listing(&self, room: RoomId) -> Result<Option<String>>;

        /// The listing and the room at one moment, without taking it over. None if it is being
        /// deleted.
        async fn read_room(&self, room: RoomId) -> Result<Option<(String, StoredRoom)>>;

        async fn relist(&self, changes: &[Relisting]) -> Result<()>;

        /// Says whether the folded code is now this room's.
        async fn claim_code(&self, code: &str, room: RoomId) -> Result<bool>;

        /// Does nothing if the code is another room's.
        async fn release_code(&self, code: &str, room: RoomId) -> Result<()>;

        async fn room_with_code(&self, code: &str) -> Result<Option<RoomId>>;
    }
}

/// Every room with its listing, of which one page is in memory at a time.
pub fn all<S: Listings + ?Sized>(
    store: &S,
) -> impl Stream<Item = Result<(RoomId, String)>> + Send + Unpin {
    let pages = stream::try_unfold(None, move |after| async move {
        let page = store.listings(after).await?;
        let last = page.last().map(|(room, _)| *room);
        Result::Ok(last.map(|last| (stream::iter(page.into_iter().map(Ok)), Some(last))))
    });
    Box::pin(pages.try_flatten())
}
