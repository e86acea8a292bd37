//! The one shape of all room games, and what they decide with.

use std::ops::Range;

use quizhall_protocol::modes::scoreboard::Scores;
use quizhall_protocol::room::{Action, Console, Join, Results, Review, SeatId, Step, You};
use quizhall_protocol::trivia::CorrectionList;
use quizhall_protocol::{Answer, Millis, Problem, QuestionId};

use crate::sms::ByText;
use crate::timing::GameTime;

mod context;
pub(crate) mod roster;
mod table;
mod view;

pub use context::World;
pub(crate) use context::{Bookmark, Context};
pub(crate) use roster::Roster;
pub(crate) use table::ScoreLine;
pub use table::Table;
pub use view::{Audience, ServerInfo};
pub(crate) use view::{ViewChange, ViewContext};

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
    /// Its own actions that a console offers whenever they would have an effect.
    fn steering(&self) -> &'static [Action] {
        &[]
    }
    /// Those that leave the usual order of steps, and so are not offered where `Next` does the same.
    fn shortcuts(&self) -> &'static [Action] {
        &[]
    }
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

    fn apply(&mut self, event: &Self::Event, at: GameTime) -> ViewChange;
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
    fn lines(&self, seats: usize) -> Vec<ScoreLine>;
    /// For a team of several phones.
    fn team_line(&self, _: &str) -> ScoreLine {
        ScoreLine::default()
    }
    /// Whether a team of this name has earned anything, even if all its members have left.
    fn has_team(&self, _: &str) -> bool {
        false
    }
    fn step(&self, view: &ViewContext) -> Step;
    /// Fills in the mode's part of what only this seat sees.
    fn show_player(&self, seat: SeatId, view: &ViewContext, you: &mut You);
    /// Fills in the mode's part of what only hosts see.
    fn show_host(&self, view: &ViewContext, console: &mut Console);
    fn results(&self, roster: &Roster, table: &Table) -> Results;
    /// The table of teams by rounds, if the mode has one. A host's leaves nobody out.
    fn score_table(&self, _: &Roster, _: &dyn Fn() -> Table, _for_host: bool) -> Option<Scores> {
        None
    }
    /// The questions asked so far, or only one with a page of its grouped answers.
    fn review(
        &self,
        _only: Option<QuestionId>,
        _: Range<usize>,
        _: &Roster,
        _: &ServerInfo,
    ) -> Review {
        Review { questions: Vec::new() }
    }
    /// A page of the host's corrections, newest first.
    fn corrections(&self, _: Range<usize>, _: &Roster) -> CorrectionList {
        CorrectionList { total: 0, corrections: Vec::new() }
    }
}
