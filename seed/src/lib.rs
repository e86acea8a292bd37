//! Quizhall's content and the readers of users' files.

pub mod catalogue;
pub mod json;
pub mod pack;
pub mod picture;
pub mod results;
pub mod scores;
pub mod study;
mod table;

pub use table::unpacked_size;

/// The largest file that a reader takes: 20 MB.
pub const MAX_FILE_BYTES: usize = 20 * 1024 * 1024;
/// But for a pack in Quizhall's own formats: room for the export of the largest that it keeps.
pub const MAX_PACK_BYTES: usize = 128 * 1024 * 1024;
