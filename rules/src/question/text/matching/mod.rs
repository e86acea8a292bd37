//! Judging typed answers.
//!
//! A key and an answer are each read in a few ways (with and without "what is" and articles, with
//! `ü` as `u` and as `ue`), and the answer is right if any two readings agree but for typos.

mod fillers;
mod notes;
#[cfg(test)]
mod tests;
mod tokens;
mod typos;

use typos::Reading;

/// A longer answer is never right.
pub const MAX_ANSWER_CHARS: usize = 200;

/// The form that variants of one answer share, by which the host sees and overrules them.
///
/// It is empty only for a blank answer. It may change between releases, so it is never stored.
/// A [`Judge`] sees more than this form keeps: `Köln` and `Koln` share one, and the key `Koeln`
/// accepts only the first.
pub fn group_key(answer: &str) -> String {
    let answer: String = answer.trim().chars().take(MAX_ANSWER_CHARS).collect();
    let words = tokens::split(&notes::strip(&answer));
    let [.., barest] = fillers::trimmings(&words);
    barest.concat()
}

/// The accepted answers to one question, prepared for judging many answers.
#[derive(Debug, Clone)]
pub struct Judge {
    keys: Vec<Reading>,
}

impl Judge {
    pub fn new(accepted: &[String]) -> Self {
        // A key's brackets may be part of it, as in "(I Can't Get No) Satisfaction".
        let texts = accepted.iter().flat_map(|key| [notes::strip(key), key.clone()]);
        Self { keys: readings(texts) }
    }

    /// A player's bracketed notes are never read, so they cannot hold a second guess.
    pub fn accepts(&self, answer: &str) -> bool {
        answer.trim().chars().nth(MAX_ANSWER_CHARS).is_none()
            && readings([notes::strip(answer)])
                .iter()
                .any(|answer| self.keys.iter().any(|key| key.accepts(answer)))
    }
}

fn readings(texts: impl IntoIterator<Item = String>) -> Vec<Reading> {
    let mut readings = Vec::new();
    for text in texts {
        for spelling in tokens::spell_out_umlauts(&text).iter().chain([&text]) {
            let words = tokens::split(spelling);
            let mut trimmings = Vec::from(fillers::trimmings(&words));
            trimmings.dedup();
            for reading in trimmings.iter().map(|words| Reading::new(words)) {
                if !words.is_empty() && !readings.contains(&reading) {
                    readings.push(reading);
                }
            }
        }
    }
    readings
}
