//! Hosted rooms. Each that is in use has an actor; the directory finds or wakes it.

mod actor;
mod audience;
mod creation;
mod directory;
mod erasure;
mod guesses;
mod inspection;
mod keeper;
mod letter;
mod link;
mod outlet;
mod pictures;
pub mod records;
mod room_clock;
mod scores;
mod texts;

pub use creation::create;
pub use directory::{Found, Rooms};
pub use inspection::{Inspection, SeatQuery};
pub use letter::{Authority, Caller};
pub use link::{Link, Role};
pub use outlet::{Cue, Delivery};
pub use scores::Edition;
pub use texts::TextRequest;
