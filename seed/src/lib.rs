//! Quizhall's content and the readers of users' files.

pub mod catalogue;
pub mod pack;
pub mod results;
pub mod scores;
pub mod study;
mod table;

/// The largest file that any reader takes: 20 MB.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
