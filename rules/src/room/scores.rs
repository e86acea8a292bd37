//! A room's table of teams by rounds, in the modes that have one.

use quizhall_protocol::room::{Step, View};
use quizhall_protocol::scoreboard::{FollowedFile, Scores};
use quizhall_protocol::{ErrorCode, Problem};

use super::game::{Game, GameEvent};
use super::{Event, Room, Stage, out_of_turn};
use crate::scoreboard::{MAX_TEAMS, Scoreboard, Scoring};

impl Room {
    /// What anyone with the code may see.
    pub fn scores(&self) -> Result<Scores, Problem> {
        self.tabulate(MAX_TEAMS, Scoreboard::public_scores)
    }

    /// For the host: every team, held back or not.
    pub fn all_scores(&self) -> Result<Scores, Problem> {
        self.tabulate(usize::MAX, Scoreboard::all_scores)
    }

    /// The view of those who watch the table rather than the game.
    pub fn scores_view(&self, stage: &Stage) -> Result<View, Problem> {
        Ok(View {
            step: Step::Scoreboard(self.scores()?),
            version: self.version,
            paused: false,
            pause: None,
            advances_at: None,
            room: self.facts(stage),
            you: None,
            console: None,
        })
    }

    /// Of a scoreboard's sheet.
    pub fn sheet_revision(&self) -> Option<u32> {
        self.scoreboard().map(Scoreboard::revision)
    }

    pub fn followed_file(&self) -> Option<&FollowedFile> {
        self.scoreboard()?.followed()
    }

    pub(super) fn score(&self, scoring: Scoring) -> Result<Vec<Event>, Problem> {
        let board = self.scoreboard().ok_or_else(|| out_of_turn("This room is no scoreboard."))?;
        Ok(board.score(scoring)?.into_iter().map(GameEvent::Scoreboard).map(Event::Game).collect())
    }

    fn scoreboard(&self) -> Option<&Scoreboard> {
        if let Game::Scoreboard(board) = &self.game { Some(board) } else { None }
    }

    fn tabulate(&self, most: usize, show: fn(&Scoreboard) -> Scores) -> Result<Scores, Problem> {
        let scores = match &self.game {
            Game::Quiz(quiz) => Some(quiz.scores(&self.roster, &self.table(), most)),
            _ => self.scoreboard().map(show),
        };
        let none =
            || Problem::new(ErrorCode::NotFound, "This kind of room has no table of scores.");
        let scores = scores.ok_or_else(none)?;
        Ok(Scores { title: scores.title.or_else(|| self.title.clone()), ..scores })
    }
}
