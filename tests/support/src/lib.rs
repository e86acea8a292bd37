//! A local DynamoDB, a proxy that injects faults, and a stand-in for Twilio. All stay on loopback.

mod dynoxide;
mod fault;
mod proxy;
pub mod twilio;

pub use dynoxide::Dynoxide;
pub use fault::{Fault, Gate};
pub use proxy::FaultProxy;
