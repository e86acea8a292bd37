//! What a picture may be, for rooms and packs alike.

use std::hash::Hash;

use axum::body::Bytes;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use quizhall_protocol::{ErrorCode, Problem};

use crate::store;

pub const MAX_PICTURE_BYTES: usize = 2_000_000;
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

/// Why something is no picture; it displays as the end of "The picture …".
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Unfit {
    #[error("must be a base64 `data:` URL")]
    NotEmbedded,
    #[error("is larger than 2 MB")]
    TooLarge,
    #[error("must be a PNG, JPEG, GIF or WebP image")]
    NoImage,
}

pub fn check(picture: &[u8]) -> Result<(), Unfit> {
    if picture.len() > MAX_PICTURE_BYTES {
        return Err(Unfit::TooLarge);
    }
    media_type(picture).map(drop).ok_or(Unfit::NoImage)
}

pub fn from_data_url(url: &str) -> Result<Vec<u8>, Unfit> {
    let encoded = url.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let picture =
        encoded.and_then(|(_, text)| STANDARD.decode(text).ok()).ok_or(Unfit::NotEmbedded)?;
    check(&picture).map(|()| picture)
}

pub fn to_data_url(picture: &[u8]) -> String {
    format!("data:{};base64,{}", media_type(picture).unwrap_or_default(), STANDARD.encode(picture))
}

/// By content, never by what the sender claims. SVG is left out, as it can hold scripts.
pub fn media_type(picture: &[u8]) -> Option<&'static str> {
    match picture {
        [0x89, b'P', b'N', b'G', ..] => Some("image/png"),
        [0xff, 0xd8, 0xff, ..] => Some("image/jpeg"),
        [b'G', b'I', b'F', b'8', ..] => Some("image/gif"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("image/webp"),
        _ => None,
    }
}
