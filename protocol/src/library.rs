//! The bodies of the pack library's routes.

use crate::Millis;
use crate::pack::Pack;
use crate::question::Format;

/// The ids of the built-in packs: a quiz and a board.
pub const STARTER_PACK: &str = "starter";
pub const BOARD_PACK: &str = "programming";

sparse! {
    pub struct PackList {
        /// The built-in packs, then the others, last changed first.
        pub packs: Vec<PackSummary>,
    }

    #[derive(Default)]
    #[non_exhaustive]
    pub struct PackSummary {
        pub id: String,
        pub title: Option<String>,
        /// How many can be played.
        pub questions: u32,
        pub faults: u32,
        /// Those of the questions that can be played.
        pub formats: Vec<Format>,
        /// Unix time; 0 for a built-in pack.
        pub changed_at: Millis,
        pub built_in: bool,
        /// The id of the pack's board, while it is open as an arcade.
        pub arcade: Option<String>,
    }

    pub struct NewPack {
        pub pack: Pack,
    }

    pub struct CreatedPack {
        pub id: String,
        /// Gives every right over this pack. The server cannot show it again.
        pub token: String,
        pub revision: u32,
    }

    /// A pack with its right answers, for whoever keeps it.
    #[derive(Default)]
    #[non_exhaustive]
    pub struct KeptPack {
        pub id: String,
        pub revision: u32,
        /// Its pictures are URLs relative to the server's address.
        pub pack: Pack,
        pub faults: Vec<PackFault>,
        pub arcade: Option<String>,
    }

    pub struct PackEdit {
        /// The revision that was edited. It must still be the latest.
        pub revision: u32,
        pub pack: Pack,
    }

    pub struct SavedPack {
        pub revision: u32,
        pub faults: Vec<PackFault>,
    }

    /// Why a part of a pack cannot be played. A question has at most one.
    pub struct PackFault {
        /// An index into the pack's rounds.
        pub round: Option<u32>,
        /// An index into that round's questions.
        pub question: Option<u32>,
        pub field: PackField,
        /// The cause alone, without the place.
        pub message: String,
    }

    pub struct UploadedPicture {
        /// What to put in a question's `picture`.
        pub picture: String,
    }

    pub struct ArcadeSwitch {
        pub on: bool,
    }

    pub struct PackArcade {
        /// The id of the pack's board, while it is open as an arcade.
        pub arcade: Option<String>,
    }
}

wire! {
    /// The part of a pack that a fault is in.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum PackField {
        /// The version, or the number of rounds or questions.
        Pack,
        /// Of the pack or of a round.
        Title,
        Experts,
        Text,
        Choices,
        /// Whatever says what is right: indexes, accepted answers, a year, a number or its tolerance.
        Correct,
        Seconds,
        /// The picture or its description.
        Picture,
        Category,
        AboutYear,
    }
}
