//! The few texts that are not responses.

use crate::{text, words};

/// These make Twilio unsubscribe the sender.
const OPT_OUT: [&str; 8] =
    ["stop", "stopall", "unsubscribe", "cancel", "end", "quit", "revoke", "optout"];
/// Twilio or a carrier may answer these itself, and may not pass them on.
const INTERCEPTED: [&str; 5] = ["start", "unstop", "yes", "help", "info"];

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Command {
    /// With a folded code that could have been drawn.
    Join(String),
    /// `JOIN` with anything else. From someone who is playing it is a response: "join table".
    PerhapsJoin(String),
    Leave,
    OptOut,
    Response,
}

impl Command {
    pub fn of(message: &str) -> Self {
        if is_just(message, &["leave"]) {
            return Self::Leave;
        }
        if is_just(message, &OPT_OUT) {
            return Self::OptOut;
        }
        let said = text::words(message);
        let Some((_, rest)) = said.split_first().filter(|(first, _)| *first == "join") else {
            return Self::Response;
        };
        // A signature or a name may follow the code.
        let mut starts = (1..=rest.len().min(2)).rev().map(|length| rest[..length].concat());
        starts
            .find(|code| words::is_code(code))
            .map_or_else(|| Self::PerhapsJoin(rest.concat()), Self::Join)
    }
}

/// Whether this answer, texted by itself, might never count as one.
pub(crate) fn is_reserved(answer: &str) -> bool {
    is_just(answer, &INTERCEPTED)
        || !matches!(Command::of(answer), Command::Response | Command::PerhapsJoin(_))
}

/// Phones add a full stop by themselves. Other marks are meant: `end()` is a response.
fn is_just(message: &str, words: &[&str]) -> bool {
    let word = message.trim().trim_end_matches(['.', '!']);
    words.iter().any(|known| word.eq_ignore_ascii_case(known))
}
