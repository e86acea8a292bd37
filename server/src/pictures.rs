//! The cache of pictures, for rooms and packs alike.

use std::hash::Hash;

use axum::body::Bytes;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use quizhall_protocol::{ErrorCode, Problem};

use crate::store;

const CACHE_BYTES: u64 = 64_000_000;

/// A crowd asks for a picture all at once; the store is asked once. `Owner` is a room or a pack.
pub struct PictureCache<Owner>(Cache<(Owner, String), Bytes, BySize>);

#[derive(Clone)]
struct BySize;

impl<Key> Weighter<Key, Bytes> for BySize {
    fn weight(&self, _: &Key, picture: &Bytes) -> u64 {
        picture.len() as u64
    }
}

impl<Owner: Copy + Eq + Hash> Default for PictureCache<Owner> {
    fn default() -> Self {
        // One shard, as a picture must fit in a shard's share of the space.
        let options = quick_cache::OptionsBuilder::new()
            .shards(1)
            .estimated_items_capacity(256)
            .weight_capacity(CACHE_BYTES)
            .build()
            .expect("the options are complete");
        Self(Cache::with_options(options, BySize, Default::default(), Default::default()))
    }
}

impl<Owner: Copy + Eq + Hash> PictureCache<Owner> {
    pub async fn get(
        &self,
        owner: Owner,
        name: &str,
        stored: impl Future<Output = store::Result<Option<Vec<u8>>>>,
    ) -> Result<Bytes, Problem> {
        let load = async { stored.await?.map(Bytes::from).ok_or_else(no_such_picture) };
        self.0.get_or_insert_async(&(owner, name.to_owned()), load).await
    }

    pub fn holds(&self, owner: Owner, name: &str) -> bool {
        self.0.contains_key(&(owner, name.to_owned()))
    }

    pub fn clear(&self) {
        self.0.clear();
    }

    pub fn forget(&self, owner: Owner) {
        self.0.retain(|(other, _), _| *other != owner);
    }
}

pub fn no_such_picture() -> Problem {
    Problem::new(ErrorCode::NotFound, "There is no such picture.")
}
