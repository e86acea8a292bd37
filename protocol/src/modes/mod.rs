//! What only one mode sends and takes, and the list of modes.

pub mod board;
pub mod quiz;
pub mod scoreboard;
pub mod study;

wire! {
    #[derive(Copy, Eq)]
    #[serde(rename_all = "camelCase")]
    pub enum Mode {
        Quiz,
        Board,
        Scoreboard,
        Study,
    }

    #[serde(tag = "mode", rename_all = "camelCase")]
    pub enum ModeSetup {
        Quiz(quiz::QuizSetup),
        Board(board::BoardSetup),
        Scoreboard(scoreboard::ScoreboardSetup),
        Study(study::StudySetup),
    }
}
