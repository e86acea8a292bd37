//! The board game catalogue, as the HTTP routes show it.

wire! {
    /// The template that a question was made from.
    #[derive(Copy, Eq, Hash)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Kind {
        DesignerOfGame,
        GameByDesigner,
        YearOfGame,
        GameOfYear,
    }

    #[serde(rename_all = "camelCase")]
    pub struct Game {
        pub id: u32,
        pub name: String,
        /// Negative before the common era.
        pub year_published: i32,
        /// All names, joined by commas; empty when nobody is credited.
        pub designers: String,
        pub designer_ids: Vec<u32>,
    }

    pub struct Designer {
        pub id: u32,
        pub name: String,
    }

    /// A question with its answer, which belongs to no run.
    pub struct PracticeQuestion {
        pub id: u32,
        /// The question's text.
        pub template: String,
        pub answers: Vec<String>,
        /// An index into `answers`.
        pub correct_answer: u8,
        pub kind: Kind,
        pub subject: String,
    }
}
