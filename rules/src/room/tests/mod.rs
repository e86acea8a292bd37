pub mod actions;
mod games;
mod seats;
pub mod simulation;
mod sms;
mod teams;
