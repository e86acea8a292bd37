//! A host's own questions, in Quizhall's format.

/// The `version` of the packs that this release writes.
pub const PACK_VERSION: u32 = 1;

sparse! {
    #[derive(Default)]
    #[non_exhaustive]
    pub struct Pack {
        /// Of the format; 1 when left out.
        pub version: Option<u32>,
        pub title: Option<String>,
        pub rounds: Vec<Round>,
        /// Awards for the best in a category.
        pub experts: Option<Vec<Expert>>,
    }

    #[derive(Default)]
    #[non_exhaustive]
    pub struct Round {
        pub title: Option<String>,
        pub questions: Vec<PackQuestion>,
        pub break_after: Option<bool>,
    }

    #[non_exhaustive]
    pub struct PackQuestion {
        pub text: String,
        #[serde(flatten)]
        pub key: Key,
        /// By default the room's.
        pub seconds: Option<u32>,
        /// A `data:` URL of a PNG, JPEG, GIF or WebP image.
        pub picture: Option<String>,
        /// What the picture shows, for those who cannot see it.
        pub picture_text: Option<String>,
        pub category: Option<String>,
        /// What the question is worth on a category board.
        pub value: Option<u32>,
        /// The year that the question is about, for the Decade Expert award.
        pub about_year: Option<i32>,
    }

    pub struct Expert {
        pub category: String,
        pub title: String,
        pub emoji: Option<String>,
    }
}

wire! {
    /// A question's type, with what counts as right.
    #[serde(tag = "type", rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Key {
        Choice {
            choices: Vec<String>,
            /// Indexes into `choices`.
            correct: Vec<u8>,
            /// Whether a player must pick every right choice, rather than any one.
            #[serde(default)]
            all: bool,
        },
        TrueFalse { answer: bool },
        /// The first accepted answer is the one that is shown.
        Text { accepted: Vec<String> },
        Year { answer: i32 },
        Number {
            answer: f64,
            #[serde(default)]
            tolerance: f64,
            /// Whether the nearest guess is right when nobody in a quiz is within the tolerance.
            #[serde(default, skip_serializing_if = "std::ops::Not::not")]
            #[cfg_attr(test, ts(as = "Option<bool>", optional))]
            nearest: bool,
        },
    }

    /// A question's type alone.
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Format {
        Choice,
        TrueFalse,
        Text,
        Year,
        Number,
    }
}

impl Pack {
    pub fn new(title: Option<String>, rounds: Vec<Round>) -> Self {
        Self { version: Some(PACK_VERSION), title, rounds, experts: None }
    }
}

impl Round {
    pub fn new(title: Option<String>, questions: Vec<PackQuestion>) -> Self {
        Self { title, questions, break_after: None }
    }
}

impl PackQuestion {
    pub fn new(text: impl Into<String>, key: Key) -> Self {
        Self {
            text: text.into(),
            key,
            seconds: None,
            picture: None,
            picture_text: None,
            category: None,
            value: None,
            about_year: None,
        }
    }
}

impl Key {
    pub fn format(&self) -> Format {
        match self {
            Self::Choice { .. } => Format::Choice,
            Self::TrueFalse { .. } => Format::TrueFalse,
            Self::Text { .. } => Format::Text,
            Self::Year { .. } => Format::Year,
            Self::Number { .. } => Format::Number,
        }
    }
}
