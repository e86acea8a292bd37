use super::Action;
use crate::question::Bar;
use crate::trivia::Reveal;

sparse! {
    /// For the host: the questions asked so far, oldest first, with their keys and answers.
    pub struct Review {
        pub questions: Vec<ReviewedQuestion>,
    }

    pub struct ReviewedQuestion {
        #[serde(flatten)]
        pub reveal: Reveal,
        pub open: bool,
        /// Typed answers and guesses, commonest first, 500 at a time; only when this one question
        /// was asked for.
        pub groups: Option<Vec<Bar>>,
        /// How many groups there are in all.
        pub group_count: Option<u32>,
        /// Those of `void` and `replay` that would have an effect now.
        pub actions: Vec<Action>,
    }
}
