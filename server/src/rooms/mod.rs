//! Hosted rooms. Each that is in use has an actor; the directory finds or wakes it.

mod actor;
mod afar;
mod audience;
mod creation;
mod directory;
mod editions;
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
mod screen_token;
mod texts;

pub use afar::serve_relay;
pub use creation::{create, pack_slot};
pub use directory::{Found, RoomQuery, Rooms};
pub use erasure::erase_here;
pub use inspection::{Inspection, SeatQuery, StandingQuery};
pub use link::{Link, Role};
pub use outlet::{Cue, Delivery};
pub use scores::Edition;
pub use screen_token::room_of_screen;
