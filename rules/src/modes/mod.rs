//! The list of modes, and the choice between them.

use std::any::Any;
use std::ops::Range;

use quizhall_protocol::modes::scoreboard::Scores;
use quizhall_protocol::modes::{self as wire, ModeSetup};
use quizhall_protocol::room::{Action, Console, Join, Results, Review, SeatId, Step, You};
use quizhall_protocol::trivia::CorrectionList;
use quizhall_protocol::{Answer, Millis, Problem, QuestionId};
use serde::{Deserialize, Serialize};

use crate::mode::{
    Context, Mode, Roster, ScoreLine, ServerInfo, Table, ViewChange, ViewContext, World,
};
use crate::refusal::out_of_turn;
use crate::sms::ByText;
use crate::timing::GameTime;

mod board;
mod quiz;
pub mod scoreboard;
pub mod study;

use board::Board;
use quiz::Quiz;
use scoreboard::{Scoreboard, Scoring};
use study::Study;

/// Input that only one mode takes, and that comes by no socket.
#[derive(Debug, Clone)]
pub enum ModeInput {
    Scoreboard(Box<Scoring>),
}

impl From<Scoring> for ModeInput {
    fn from(scoring: Scoring) -> Self {
        Self::Scoreboard(Box::new(scoring))
    }
}

/// Declares `Game` and `GameEvent`, which pass every call on to the room's mode.
macro_rules! modes {
    ($($name:ident($event:ty),)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a room holds one game")]
        pub(crate) enum Game {
            $($name($name)),*
        }

        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        pub(crate) enum GameEvent {
            $($name($event)),*
        }

        impl Game {
            pub fn mode(&self) -> wire::Mode {
                match self { $(Self::$name(_) => wire::Mode::$name),* }
            }

            pub fn as_any(&self) -> &dyn Any {
                match self { $(Self::$name(game) => game),* }
            }

            pub fn answer(&self, seat: SeatId, answer: &Answer, sent: GameTime, cx: &mut Context) -> Result<Vec<GameEvent>, Problem> {
                match self { $(Self::$name(game) => Ok(wrap(game.answer(seat, answer, sent, cx)?, GameEvent::$name))),* }
            }

            pub fn control(&self, action: Action, cx: &mut Context) -> Result<Vec<GameEvent>, Problem> {
                match self { $(Self::$name(game) => Ok(wrap(game.control(action, cx)?, GameEvent::$name))),* }
            }

            pub fn due(&self, cx: &mut Context) -> Vec<GameEvent> {
                match self { $(Self::$name(game) => wrap(game.due(cx), GameEvent::$name)),* }
            }

            pub fn outcomes(&self, roster: &Roster) -> Vec<GameEvent> {
                match self { $(Self::$name(game) => wrap(game.outcomes(roster), GameEvent::$name)),* }
            }

            pub fn again(&self, world: &mut World) -> Result<Self, Problem> {
                match self { $(Self::$name(game) => game.again(world).map(Self::$name)),* }
            }

            pub fn apply(&mut self, event: &GameEvent, at: GameTime) -> ViewChange {
                match (self, event) {
                    $((Self::$name(game), GameEvent::$name(event)) => game.apply(event, at),)*
                    #[allow(unreachable_patterns, reason = "a game makes only events of its own mode")]
                    _ => ViewChange::Counters,
                }
            }

            pub fn reseat(&mut self, seats: &[SeatId]) {
                match self { $(Self::$name(game) => game.reseat(seats)),* }
            }

            pub fn rename_team(&mut self, team: &str, name: &str) {
                match self { $(Self::$name(game) => game.rename_team(team, name)),* }
            }

            pub fn erase(&mut self, seats: &[SeatId]) {
                match self { $(Self::$name(game) => game.erase(seats)),* }
            }
        }

        modes!(@describe [$($name),*]
            deadline(refund_cap: Millis) -> Option<GameTime>;
            steering() -> &'static [Action];
            shortcuts() -> &'static [Action];
            asked_at() -> Option<GameTime>;
            advances_at() -> Option<GameTime>;
            has_ended() -> bool;
            can_be_played_again() -> bool;
            name_for(seat: SeatId) -> Option<String>;
            has_erased(seat: SeatId) -> bool;
            passes_lock(request: &Join, former: Option<SeatId>) -> bool;
            reword(refusal: Problem) -> Problem;
            title() -> Option<&str>;
            pictures() -> Vec<&str>;
            by_text() -> Option<&dyn ByText>;
            lines(seats: usize) -> Vec<ScoreLine>;
            team_line(name: &str) -> ScoreLine;
            has_team(name: &str) -> bool;
            step(view: &ViewContext) -> Step;
            show_player(seat: SeatId, view: &ViewContext, you: &mut You) -> ();
            show_host(view: &ViewContext, console: &mut Console) -> ();
            results(roster: &Roster, table: &Table) -> Results;
            score_table(roster: &Roster, table: &dyn Fn() -> Table, for_host: bool) -> Option<Scores>;
            review(only: Option<QuestionId>, page: Range<usize>, roster: &Roster, server: &ServerInfo) -> Review;
            corrections(page: Range<usize>, roster: &Roster) -> CorrectionList;
        );
    };
    (@describe $names:tt $($method:ident($($argument:ident: $type:ty),*) -> $output:ty;)*) => {
        impl Game {$(
            pub fn $method(&self, $($argument: $type),*) -> $output {
                modes!(@call self, $names, $method, ($($argument),*))
            }
        )*}
    };
    (@call $game:ident, [$($name:ident),*], $method:ident, $arguments:tt) => {
        match $game { $(Self::$name(game) => game.$method $arguments),* }
    };
}

modes! {
    Quiz(quiz::Event),
    Board(board::Event),
    Scoreboard(scoreboard::Event),
    Study(study::Event),
}

impl Game {
    pub fn new(setup: ModeSetup, world: &mut World) -> Result<Self, Problem> {
        match setup {
            ModeSetup::Quiz(setup) => Quiz::new(setup, world).map(Self::Quiz),
            ModeSetup::Board(setup) => Board::new(setup, world).map(Self::Board),
            ModeSetup::Scoreboard(setup) => Scoreboard::new(setup).map(Self::Scoreboard),
            ModeSetup::Study(setup) => Study::new(setup, world).map(Self::Study),
        }
    }

    pub fn take(&self, input: ModeInput) -> Result<Vec<GameEvent>, Problem> {
        match (input, self) {
            (ModeInput::Scoreboard(scoring), Self::Scoreboard(board)) => {
                Ok(wrap(board.score(*scoring)?, GameEvent::Scoreboard))
            }
            (ModeInput::Scoreboard(_), _) => Err(out_of_turn("This room is no scoreboard.")),
        }
    }
}

fn wrap<E>(events: Vec<E>, variant: fn(E) -> GameEvent) -> Vec<GameEvent> {
    events.into_iter().map(variant).collect()
}
