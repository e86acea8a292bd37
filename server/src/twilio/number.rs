//! A player's phone number.

use std::fmt;

use serde::{Deserialize, Serialize};

/// So many of a number's last digits identify it, however its start is written.
const TELLING_DIGITS: usize = 7;

/// It has no `Display`, and its `Debug` says nothing, so it cannot get into a log by mistake.
#[derive(Clone, Serialize, Deserialize)]
pub struct PhoneNumber(String);

impl PhoneNumber {
    pub fn new(number: &str) -> Self {
        Self(number.to_owned())
    }

    /// For hashing it, and for Twilio.
    pub(super) fn expose(&self) -> &str {
        &self.0
    }

    /// Whether a text gives this number away, as a signature under it may.
    pub fn is_in(&self, text: &str) -> bool {
        let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
        let own = digits(&self.0);
        let start = own.len().checked_sub(TELLING_DIGITS);
        start.is_some_and(|start| digits(text).contains(&own[start..]))
    }
}

impl fmt::Debug for PhoneNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("a phone number")
    }
}
