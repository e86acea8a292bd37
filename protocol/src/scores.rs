//! Arcade scores and leaderboards.

use crate::Millis;

/// The board that players and spectators get unless they name another.
pub const PUBLIC_BOARD: &str = "arcade";
/// The board of the load tester's bots.
pub const LOADTEST_BOARD: &str = "loadtest";
/// The `playerName` of a run that nobody signed.
pub const ANONYMOUS: &str = "Anonymous";

wire! {
    #[serde(rename_all = "camelCase")]
    pub struct Score {
        pub id: String,
        pub player_name: String,
        pub score: u32,
    }

    #[serde(rename_all = "camelCase")]
    pub struct RankedScore {
        pub id: String,
        pub player_name: String,
        pub score: u32,
        /// Ties rank 1, 2, 2, 4, the earlier first.
        pub rank: u64,
        /// False when `playerName` only stands in for a missing name.
        pub signed: bool,
        /// Milliseconds since 1970, UTC.
        pub finished_at: Millis,
    }

    /// A run in progress.
    #[serde(rename_all = "camelCase")]
    pub struct LiveRun {
        /// The id that its score will have.
        pub id: String,
        pub player_name: String,
        pub named: bool,
        pub score: u32,
        pub lives: u8,
    }

    /// Everything on a spectator's screen. Each list has at most ten rows.
    #[derive(Default)]
    #[serde(rename_all = "camelCase")]
    pub struct Leaderboard {
        pub board: String,
        /// On a pack's board, the pack's title.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        #[cfg_attr(test, ts(optional))]
        pub title: Option<String>,
        /// The best of all time.
        pub scores: Vec<RankedScore>,
        pub week: Vec<RankedScore>,
        pub today: Vec<RankedScore>,
        /// The best runs in progress.
        pub playing: Vec<LiveRun>,
        pub playing_count: u64,
        /// How many runs the board has ever stored.
        pub runs: u64,
    }

    pub struct TopTen {
        pub scores: Vec<RankedScore>,
    }

    /// The stretch of time that a top ten covers. Weeks begin on Monday.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "camelCase")]
    #[non_exhaustive]
    pub enum Period {
        #[default]
        All,
        Week,
        Today,
    }

    /// Puts a name on one of a player's finished runs.
    #[serde(rename_all = "camelCase")]
    pub struct SignRequest {
        pub token: String,
        pub player_name: String,
        /// By default the latest run.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        pub id: Option<String>,
    }
}
