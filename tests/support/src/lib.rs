//! A local DynamoDB, and a proxy that injects faults, for tests. Both stay on loopback.

mod dynoxide;
mod fault;
mod proxy;

pub use dynoxide::Dynoxide;
pub use fault::{Fault, Gate};
pub use proxy::FaultProxy;
