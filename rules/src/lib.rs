//! Every Quizhall game as a pure state machine: time and randomness arrive as arguments.

pub mod catalogue;
pub mod ranking;
pub mod timing;
