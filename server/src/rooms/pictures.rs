//! The pictures of a room's questions. Each room has its own copies, under names that cannot be
//! guessed, so nobody sees one before its question.

use std::collections::HashMap;

use axum::body::Bytes;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use quick_cache::Weighter;
use quick_cache::sync::Cache;
use quizhall_protocol::pack::Pack;
use quizhall_protocol::{ErrorCode, Problem};

use crate::identity::RoomId;
use crate::store::Store;

const MAX_PICTURE_BYTES: usize = 2_000_000;
const CACHE_BYTES: u64 = 64_000_000;

/// A full room asks for a picture all at once; the store is asked once.
pub struct Pictures(Cache<(RoomId, String), Bytes, BySize>);

#[derive(Clone)]
struct BySize;

impl Weighter<(RoomId, String), Bytes> for BySize {
    fn weight(&self, _: &(RoomId, String), picture: &Bytes) -> u64 {
        picture.len() as u64
    }
}

impl Default for Pictures {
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

impl Pictures {
    pub async fn get(
        &self,
        store: &dyn Store,
        room: RoomId,
        name: String,
    ) -> Result<Bytes, Problem> {
        let load = async {
            let picture = store.picture(room, &name).await?;
            picture
                .map(Bytes::from)
                .ok_or_else(|| Problem::new(ErrorCode::NotFound, "There is no such picture."))
        };
        self.0.get_or_insert_async(&(room, name.clone()), load).await
    }
}

/// Swaps each `data:` URL in the pack for the URL that it will have, and returns the bytes by name.
pub(super) fn take_from(
    pack: &mut Pack,
    room: RoomId,
) -> Result<HashMap<String, Vec<u8>>, Problem> {
    let mut pictures = HashMap::new();
    for (round, round_number) in pack.rounds.iter_mut().zip(1..) {
        for (question, number) in round.questions.iter_mut().zip(1..) {
            let Some(url) = &mut question.picture else { continue };
            let picture = decode(url).map_err(|cause| {
                let cause =
                    format!("Round {round_number}, question {number}: the picture {cause}.");
                Problem::new(ErrorCode::Malformed, cause)
            })?;
            let name = hex::encode(rand::random::<[u8; 16]>());
            *url = format!("api/pictures/{room}/{name}");
            pictures.insert(name, picture);
        }
    }
    Ok(pictures)
}

fn decode(url: &str) -> Result<Vec<u8>, &'static str> {
    let encoded = url.strip_prefix("data:").and_then(|rest| rest.split_once(";base64,"));
    let picture = encoded
        .and_then(|(_, text)| STANDARD.decode(text).ok())
        .ok_or("must be a base64 `data:` URL")?;
    if picture.len() > MAX_PICTURE_BYTES {
        return Err("is larger than 2 MB");
    }
    media_type(&picture).map(|_| picture).ok_or("must be a PNG, JPEG, GIF or WebP image")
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
