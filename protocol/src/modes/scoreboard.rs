//! Teams by rounds: the table that everyone sees, and the sheet that a scorer keeps.

use crate::Points;

sparse! {
    #[derive(Default)]
    #[non_exhaustive]
    pub struct ScoreboardSetup {
        /// How many empty rounds the grid starts with; by default 6.
        pub rounds: Option<u32>,
        pub scroll: Option<Scroll>,
    }

    /// A room's public table. What the host holds back is not in it.
    #[derive(Default)]
    pub struct Scores {
        pub title: Option<String>,
        /// The name of each round.
        pub rounds: Vec<String>,
        /// Best first. Ties rank 1, 2, 2, 4.
        pub teams: Vec<RankedTeam>,
        /// How many better teams the host has yet to reveal; absent unless the table is held back.
        pub held_back: Option<u32>,
        /// How many teams of a very large quiz come after these.
        pub more: Option<u32>,
        pub scroll: Scroll,
    }

    pub struct RankedTeam {
        pub rank: u32,
        pub name: String,
        pub total: Points,
        /// One for each round; null where the team has not played it.
        pub scores: Vec<Option<Points>>,
        /// The part of `total` that is in no round, as the host of a quiz added or took it.
        pub adjustment: Option<Points>,
    }

    /// A scorer's grid, in the order of entry.
    #[derive(Default)]
    pub struct Sheet {
        pub rounds: Vec<SheetRound>,
        pub teams: Vec<SheetTeam>,
    }

    pub struct SheetRound {
        pub id: u32,
        pub name: String,
    }

    pub struct SheetTeam {
        pub id: u32,
        pub name: String,
        /// One for each round.
        pub scores: Vec<Option<Points>>,
    }

    /// What came of reading a scorer's file.
    pub struct SheetReading {
        pub sheet: Sheet,
        #[serde(flatten)]
        pub report: SheetReport,
    }

    /// In English.
    #[derive(Default)]
    pub struct SheetReport {
        /// What was recognised.
        pub notes: Vec<String>,
        /// What the scorer should check.
        pub warnings: Vec<String>,
    }

    /// Changes that are made together or not at all.
    pub struct SheetEdit {
        /// Chosen at random by the sender, so that an edit which is sent again counts once.
        pub id: String,
        pub changes: Vec<SheetChange>,
    }

    pub struct SavedEdit {
        /// The console shows the edit from this revision on.
        pub revision: u32,
    }

    /// A scoreboard's part of the console.
    pub struct ScoreDesk {
        pub sheet: Sheet,
        /// Grows with every change of the sheet.
        pub revision: u32,
        /// While the table is held back: the teams that `next` reveals.
        pub upcoming: Vec<String>,
        /// While there is one, the grid cannot be edited.
        pub followed: Option<FollowedFile>,
    }

    /// The file that `quizhall scoreboard` keeps the sheet equal to.
    pub struct FollowedFile {
        pub name: String,
        #[serde(flatten)]
        pub report: SheetReport,
        /// Why the file as it is now is not shown, in English.
        pub trouble: Option<String>,
    }
}

wire! {
    /// Each says what the scorer saw (`was`) and wants (`now`). If the sheet holds neither, someone
    /// else has changed it, and the edit is refused as a `conflict`. Swapping the two undoes it.
    #[serde(tag = "change", rename_all = "camelCase")]
    pub enum SheetChange {
        Score { team: u32, round: u32, was: Option<Points>, now: Option<Points> },
        Team(SheetLine),
        Round(SheetLine),
        /// Without `was`, whatever the sheet holds is replaced.
        Sheet { was: Option<Sheet>, now: Sheet },
    }

    /// Names a team or a round. Without `was` it is added; without `now` it is removed, once its
    /// scores have been cleared.
    pub struct SheetLine {
        /// Chosen at random by whoever adds it.
        pub id: u32,
        /// Where it is added, from 0; by default at the end.
        pub at: Option<u32>,
        pub was: Option<String>,
        pub now: Option<String>,
    }

    /// How a wall moves a list that is longer than the screen.
    #[derive(Copy, Eq, Default)]
    #[serde(rename_all = "camelCase")]
    pub enum Scroll {
        /// Smoothly down and up again.
        #[default]
        Glide,
        /// Row by row, round and round.
        Rotate,
    }
}
