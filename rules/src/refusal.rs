//! The two commonest reasons to refuse input.

use quizhall_protocol::{ErrorCode, Problem};

pub(crate) fn malformed(cause: impl Into<String>) -> Problem {
    Problem::new(ErrorCode::Malformed, cause)
}

pub(crate) fn out_of_turn(cause: impl Into<String>) -> Problem {
    Problem::new(ErrorCode::OutOfTurn, cause)
}
