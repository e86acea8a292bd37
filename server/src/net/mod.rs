//! TCP: listening, admitting connections, and the address that players can reach.

mod address;
mod admission;
mod listener;

pub use address::Addresses;
pub use admission::{Admission, Permit};
#[cfg(test)]
pub use listener::serve_connection;
pub use listener::{accept, bind};
