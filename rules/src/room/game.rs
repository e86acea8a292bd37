//! The one shape of all room games, and the choice between them.

use quizhall_protocol::room::{
    self as wire, Action, Console, Join, ModeSetup, Results, SeatId, Step, You,
};
use quizhall_protocol::{Answer, Millis, Problem};
use serde::{Deserialize, Serialize};

use super::{Audience, Context, GameTime, Line, Reach, Roster, Stage, Table, World, malformed};
use crate::board::{self, Board};
use crate::quiz::{self, Quiz};
use crate::scoreboard::{self, Scoreboard};
use crate::sms::ByText;
use crate::study::{self, Study};

/// What a mode builds its views from.
pub(crate) struct Scene<'a> {
    pub roster: &'a Roster,
    pub table: &'a Table,
    pub stage: &'a Stage<'a>,
    pub audience: Audience,
}

/// Methods that take `&self` decide or describe; only the others change anything, and
/// they use nothing but their arguments, so that every release replays a journal alike.
pub(crate) trait Mode: Sized {
    type Event;

    /// Whatever a player does answers a prompt. `sent` is when it left the player. There are no
    /// events if it changes nothing, as when resent.
    fn answer(
        &self,
        seat: SeatId,
        answer: &Answer,
        sent: GameTime,
        cx: &mut Context,
    ) -> Result<Vec<Self::Event>, Problem>;
    fn control(&self, action: Action, cx: &mut Context) -> Result<Vec<Self::Event>, Problem>;
    /// What happens by itself by `cx.now`.
    fn due(&self, cx: &mut Context) -> Vec<Self::Event>;
    /// The points that the latest events call for.
    fn outcomes(&self, roster: &Roster) -> Vec<Self::Event>;
    /// A fresh game of the same kind.
    fn again(&self, world: &mut World) -> Result<Self, Problem>;
    fn can_be_played_again(&self) -> bool {
        true
    }
    /// A new seat's name, in a mode whose players do not choose one.
    fn name_for(&self, _: SeatId) -> Option<String> {
        None
    }
    /// Whether the mode has erased someone who keeps their seat, which hosts then do not see.
    fn has_erased(&self, _: SeatId) -> bool {
        false
    }
    /// Whether a locked room lets this newcomer in, or the holder of a seat that was removed.
    fn passes_lock(&self, _: &Join, _former: Option<SeatId>) -> bool {
        false
    }
    /// Why the room gives someone no seat, in the mode's own words.
    fn reword(&self, refusal: Problem) -> Problem {
        refusal
    }

    fn apply(&mut self, event: &Self::Event, at: GameTime) -> Reach;
    /// Notes that these seats are leaving the game or coming back, for `outcomes`.
    fn reseat(&mut self, _: &[SeatId]) {}
    fn rename_team(&mut self, _team: &str, _name: &str) {}
    /// Forgets all that these seats, which are sorted, have sent.
    fn erase(&mut self, seats: &[SeatId]);

    fn deadline(&self, refund_cap: Millis) -> Option<GameTime>;
    fn asked_at(&self) -> Option<GameTime>;
    fn advances_at(&self) -> Option<GameTime>;
    fn has_ended(&self) -> bool;
    fn title(&self) -> Option<&str>;
    fn pictures(&self) -> Vec<&str>;
    /// None if the mode is not played by text message.
    fn by_text(&self) -> Option<&dyn ByText> {
        None
    }

    /// One line for each of the first `seats` seats.
    fn lines(&self, seats: usize) -> Vec<Line>;
    /// For a team of several phones.
    fn team_line(&self, _: &str) -> Line {
        Line::default()
    }
    /// Whether a team of this name has earned anything, even if all its members have left.
    fn has_team(&self, _: &str) -> bool {
        false
    }
    fn step(&self, scene: &Scene) -> Step;
    /// Fills in the mode's part of what only this seat sees.
    fn show_player(&self, seat: SeatId, scene: &Scene, you: &mut You);
    /// Fills in the mode's part of what only hosts see.
    fn show_host(&self, scene: &Scene, console: &mut Console);
    fn results(&self, roster: &Roster, table: &Table) -> Results;
}

/// Declares `Game` and `GameEvent`, which pass every call on to the room's mode.
macro_rules! modes {
    ($($name:ident($event:ty),)*) => {
        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        #[allow(clippy::large_enum_variant, reason = "a room holds one game")]
        pub(super) enum Game {
            $($name($name)),*
        }

        #[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
        pub(super) enum GameEvent {
            $($name($event)),*
        }

        impl Game {
            pub fn mode(&self) -> wire::Mode {
                match self { $(Self::$name(_) => wire::Mode::$name),* }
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

            pub fn apply(&mut self, event: &GameEvent, at: GameTime) -> Reach {
                match (self, event) {
                    $((Self::$name(game), GameEvent::$name(event)) => game.apply(event, at),)*
                    #[allow(unreachable_patterns, reason = "a game makes only events of its own mode")]
                    _ => Reach::Counters,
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
            lines(seats: usize) -> Vec<Line>;
            team_line(name: &str) -> Line;
            has_team(name: &str) -> bool;
            step(scene: &Scene) -> Step;
            show_player(seat: SeatId, scene: &Scene, you: &mut You) -> ();
            show_host(scene: &Scene, console: &mut Console) -> ();
            results(roster: &Roster, table: &Table) -> Results;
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
            _ => Err(malformed("This server does not have that mode.")),
        }
    }
}

fn wrap<E>(events: Vec<E>, variant: fn(E) -> GameEvent) -> Vec<GameEvent> {
    events.into_iter().map(variant).collect()
}
