//! The arcade: players' runs, the boards that they score on, and the way scores reach the store.

use quizhall_protocol::Millis;
use quizhall_rules::catalogue::Catalogue;

mod board;
mod boards;
mod calendar;
mod player;
mod removal;
pub mod restart;
mod scorekeeper;
mod signing;
mod tables;

pub use boards::Boards;
pub use player::Player;
pub use removal::{Selection, find_scores};
pub use scorekeeper::Scorekeeper;
pub use signing::sign;

pub struct Arcade {
    pub catalogue: Catalogue,
    pub question_time: Millis,
    pub boards: Boards,
    pub scorekeeper: Scorekeeper,
}
