//! Every Quizhall game as a pure state machine: time and randomness arrive as arguments.

pub mod arcade;
pub mod awards;
pub mod catalogue;
pub mod names;
pub mod pack;
pub mod questions;
pub mod ranking;
mod text;
pub mod timing;
pub mod typed;
pub mod words;
