//! The pictures of a room's questions. Each room has its own copies, under names that cannot be
//! guessed, so nobody sees one before its question.

use std::collections::HashMap;

use axum::body::Bytes;
use quizhall_protocol::pack::Pack;
use quizhall_protocol::{ErrorCode, Problem};
use quizhall_seed::picture::from_data_url;

use crate::identity::{PackId, RoomId};
use crate::library::{Library, PictureUrl};

/// Where a room's copy comes from.
pub(super) enum Original {
    Embedded(Bytes),
    /// Read only if its question is drawn.
    Kept(PictureUrl),
}

impl Original {
    pub async fn read(self, library: &Library) -> Result<Bytes, Problem> {
        match self {
            Self::Embedded(picture) => Ok(picture),
            Self::Kept(url) => library.picture(&url).await,
        }
    }
}

/// Swaps each picture in the pack for the URL that it will have, and returns the originals by name.
/// Those are `data:` URLs, or the pictures of `source`.
pub(super) fn take_from(
    pack: &mut Pack,
    source: Option<PackId>,
    room: RoomId,
) -> Result<HashMap<String, Original>, Problem> {
    let mut pictures = HashMap::new();
    for (round, round_number) in pack.rounds.iter_mut().zip(1..) {
        for (question, number) in round.questions.iter_mut().zip(1..) {
            let Some(url) = &mut question.picture else { continue };
            let unfit = |cause| {
                let cause =
                    format!("Round {round_number}, question {number}: the picture {cause}.");
                Problem::new(ErrorCode::Malformed, cause)
            };
            let original = match PictureUrl::parse(url).filter(|kept| Some(kept.pack) == source) {
                Some(kept) => Original::Kept(kept),
                None => Original::Embedded(from_data_url(url).map_err(unfit)?.into()),
            };
            let name = hex::encode(rand::random::<[u8; 16]>());
            *url = format!("api/pictures/{room}/{name}");
            pictures.insert(name, original);
        }
    }
    Ok(pictures)
}
