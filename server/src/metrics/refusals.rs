//! Counting refusals by their code.

use std::sync::OnceLock;

use prometheus::IntCounter;
use quizhall_protocol::ErrorCode;

use super::METRICS;

const CODES: usize = ErrorCode::Unknown as usize + 1;

/// A whole room can be too late at once, so each code's label is looked up only the first time.
pub fn count_refusal(code: ErrorCode) {
    static BY_CODE: [OnceLock<IntCounter>; CODES] = [const { OnceLock::new() }; CODES];
    let register = || {
        let name = serde_json::json!(code);
        METRICS.refusals.with_label_values(&[name.as_str().unwrap_or_default()])
    };
    if let Some(counter) = BY_CODE.get(code as usize) {
        counter.get_or_init(register).inc();
    }
}

/// The code is one of the server's own.
pub fn count_closed_socket(code: u16) {
    METRICS.closed_sockets.with_label_values(&[code.to_string()]).inc();
}
