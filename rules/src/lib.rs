//! Every Quizhall game as a pure state machine: time and randomness arrive as arguments.

pub mod arcade;
mod awards;
mod board;
pub mod catalogue;
pub mod names;
pub mod numbers;
pub mod pack;
pub mod questions;
mod quiz;
pub mod ranking;
mod references;
pub mod room;
pub mod scoreboard;
pub mod sms;
pub mod study;
mod text;
pub mod timing;
mod trivia;
mod typed;
pub mod words;
