//! What the researcher sends and sees.

use super::{StudyBlock, StudyOutcome, StudyPlace};
use crate::seat::SeatId;

sparse! {
    /// Admits those who have waited longest, the connected first.
    pub struct NewSession {
        /// Bots included. Between two groups, each gives half.
        pub size: u32,
        /// One label, or two of which the first employs first. By default the study's first.
        pub groups: Option<Vec<String>>,
        /// Makes it a dry run, in which bots take this many of the places and testers the rest.
        pub bots: Option<u32>,
        /// The number that it is to get. If that is taken, as after a double tap, nothing happens.
        pub session: Option<u32>,
        /// For a dry run only: the condition to try, in place of a drawn one.
        pub condition: Option<String>,
    }

    pub struct StudyConsole {
        /// One for each group.
        pub waiting: Vec<WaitingGroup>,
        /// All that are not over and the latest twenty that are, newest first.
        pub sessions: Vec<SessionStatus>,
        pub next_session: u32,
        /// Without testers.
        pub participants: u32,
        /// How many of them have withdrawn, and so are listed nowhere but in the ledger.
        pub withdrawn: u32,
        /// How many rows the ledger has.
        pub ledger_rows: u32,
        /// How many of them are marked as paid.
        pub paid_rows: u32,
        pub total_cents: u64,
        pub unpaid_cents: u64,
        pub currency: String,
    }

    pub struct WaitingGroup {
        pub group: String,
        pub count: u32,
        /// Those who came by the test link, who are not in `count`.
        pub testers: u32,
    }

    pub struct SessionStatus {
        /// From 1.
        pub session: u32,
        pub groups: Vec<String>,
        pub condition: Option<String>,
        pub phase: SessionPhase,
        pub bots: u32,
        /// People who have yet to finish instructions, quiz or tutorial.
        pub preparing: u32,
        pub ready: u32,
        pub playing: u32,
        pub finished: u32,
        /// How many of those who finished had nobody left to play with.
        pub stranded: u32,
        /// How many of those who finished are still in the exit survey.
        pub survey: u32,
        /// How many would be paired if the game began now, bots included.
        pub pairable: u32,
        pub round: u32,
        pub rounds: u32,
        /// In this round.
        pub pairs: u32,
        pub pairs_done: u32,
    }

    pub struct ParticipantList {
        /// How many fit the search.
        pub total: u32,
        pub participants: Vec<Participant>,
    }

    /// Someone who has consented and has not withdrawn.
    pub struct Participant {
        pub seat: SeatId,
        pub pseudonym: String,
        pub platform_id: Option<String>,
        pub group: Option<String>,
        pub session: Option<u32>,
        pub condition: Option<String>,
        pub tester: bool,
        pub dry_run: bool,
        pub place: StudyPlace,
        /// How many quiz questions were right at first try, once all were tried.
        pub quiz_right: Option<u8>,
        pub outcome: Option<StudyOutcome>,
        pub cents: Option<u64>,
        /// Whether their submission counts as returned, for an id that is Prolific's.
        pub returned: Option<bool>,
        pub connected: bool,
    }

    /// What follows from a study file.
    pub struct StudyPlan {
        pub title: String,
        /// Empty while it is yet to be drawn.
        pub seed: String,
        pub groups: Vec<String>,
        pub max_rounds: u32,
        pub decision_seconds: u32,
        pub currency: String,
        #[serde(flatten)]
        pub cost: StudyCost,
        /// How many ids may take part; 0 for any.
        pub accepted_ids: u32,
        pub language: String,
        pub instructions: Vec<StudyBlock>,
        pub quiz: Vec<StudyKey>,
        /// Without those that are yet to be drawn.
        pub codes: Vec<StudyCode>,
        /// Whether the file names an MTurk site.
        pub mturk: bool,
        /// The exit survey's questions.
        pub survey: Vec<String>,
        /// What the test link carries, once the study is open.
        pub test_key: Option<String>,
        /// The name of the condition that this is the plan of.
        pub condition: Option<String>,
        #[cfg_attr(feature = "openapi", schema(no_recursion))]
        pub conditions: Vec<StudyPlan>,
    }

    /// What one participant can be owed, in any condition.
    pub struct StudyCost {
        pub least_cents: u64,
        pub most_cents: u64,
        /// For waiting and never being admitted.
        pub surplus_cents: u64,
    }

    pub struct StudyKey {
        /// From 1.
        pub screen: u32,
        pub situation: String,
        pub question: String,
        /// The right option's text.
        pub answer: String,
    }

    pub struct StudyCode {
        pub outcome: StudyOutcome,
        pub code: String,
    }
}

wire! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum SessionPhase {
        Preparing,
        Playing,
        Over,
    }
}
