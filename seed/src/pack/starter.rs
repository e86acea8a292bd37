//! The pack that ships with Quizhall.

use quizhall_protocol::pack::Pack;

const STARTER: &str = include_str!("../../data/starter.json");

/// Forty model-written questions of general knowledge, using every type.
pub fn starter() -> Pack {
    serde_json::from_str(STARTER).expect("the starter pack is valid, which a test proves")
}
