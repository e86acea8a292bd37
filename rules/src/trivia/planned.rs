//! One planned question, and the responses that it can take.

use quizhall_protocol::catalogue::Kind;
use quizhall_protocol::question::{AnswerValue, Key};
use quizhall_protocol::{Millis, Problem};
use serde::{Deserialize, Serialize};

use crate::refusal::malformed;
use crate::typed::MAX_ANSWER_CHARS;

const LARGEST_GUESS: f64 = 1e15;
const LATEST_YEAR: f64 = 9999.0;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct PlannedQuestion {
    pub text: String,
    pub key: Key,
    pub duration: Millis,
    /// An index into the plan's rounds.
    pub round: usize,
    pub picture: Option<String>,
    pub picture_text: Option<String>,
    pub category: Option<String>,
    pub about_year: Option<i32>,
    pub origin: Option<Origin>,
}

/// What a generated question was made from.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Origin {
    pub kind: Kind,
    pub subject: String,
    pub claim: Option<String>,
    /// How many of the accepted answers are shown at the reveal.
    pub shown: usize,
}

/// A raw answer that fits its question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Response {
    /// Bit `n` stands for choice `n`.
    Picks(u8),
    Text(Box<str>),
    Number(f64),
    /// Said aloud, and judged by the host.
    Spoken {
        right: bool,
    },
}

impl PlannedQuestion {
    /// The choices on offer, if it has any.
    pub fn choices(&self) -> Vec<&str> {
        match &self.key {
            Key::Choice { choices, .. } => choices.iter().map(String::as_str).collect(),
            Key::TrueFalse { .. } => vec!["True", "False"],
            _ => Vec::new(),
        }
    }

    pub fn subject(&self) -> Option<&str> {
        self.origin.as_ref().map(|origin| origin.subject.as_str())
    }

    pub fn asks_for_all(&self) -> bool {
        matches!(self.key, Key::Choice { all: true, .. })
    }

    /// A player's answer. Only a question that asks for all takes several picks.
    pub fn read_answer(&self, given: &AnswerValue) -> Result<Response, Problem> {
        match self.read(given)? {
            Response::Picks(picks) if picks.count_ones() > 1 && !self.asks_for_all() => {
                Err(malformed("This question takes one choice."))
            }
            response => Ok(response),
        }
    }

    pub fn read(&self, given: &AnswerValue) -> Result<Response, Problem> {
        match self.key {
            Key::Text { .. } => read_text(given.text.as_deref()),
            Key::Year { .. } => (given.number)
                .filter(|year| year.fract() == 0.0 && year.abs() <= LATEST_YEAR)
                .map(Response::Number)
                .ok_or_else(|| malformed("This question needs a year in `number`.")),
            Key::Number { .. } => (given.number)
                .filter(|number| number.abs() <= LARGEST_GUESS)
                .map(Response::Number)
                .ok_or_else(|| malformed("This question needs a `number` of at most 15 digits.")),
            _ => {
                let picks = given.choices.as_deref().unwrap_or(given.choice.as_slice());
                let count = self.choices().len();
                if picks.is_empty() || picks.iter().any(|pick| usize::from(*pick) >= count) {
                    let last = count.saturating_sub(1);
                    return Err(malformed(format!(
                        "This question needs a `choice` from 0 to {last}."
                    )));
                }
                Ok(Response::Picks(to_bits(picks)))
            }
        }
    }

    /// The response as a person would read it.
    pub fn spell(&self, response: &Response) -> String {
        match response {
            Response::Picks(bits) => {
                let choices = self.choices();
                from_bits(*bits)
                    .filter_map(|pick| choices.get(usize::from(pick)).copied())
                    .collect::<Vec<_>>()
                    .join(" + ")
            }
            Response::Text(text) => text.to_string(),
            Response::Number(number) => number.to_string(),
            Response::Spoken { right } => if *right { "✓" } else { "✗" }.to_owned(),
        }
    }

    /// The response as it would be sent.
    pub fn to_given(&self, response: &Response) -> AnswerValue {
        let mut given = AnswerValue::default();
        match response {
            Response::Picks(bits) if self.asks_for_all() => {
                given.choices = Some(from_bits(*bits).collect())
            }
            Response::Picks(bits) => given.choice = from_bits(*bits).next(),
            Response::Text(text) => given.text = Some(text.to_string()),
            Response::Number(number) => given.number = Some(*number),
            Response::Spoken { .. } => {}
        }
        given
    }
}

fn read_text(text: Option<&str>) -> Result<Response, Problem> {
    // Direction marks could turn a host's list of answers around.
    let unfit =
        |c: char| c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let words: Vec<_> = text
        .unwrap_or_default()
        .split(|c: char| c.is_whitespace() || unfit(c))
        .filter(|word| !word.is_empty())
        .collect();
    let text = words.join(" ");
    if text.is_empty() || text.chars().count() > MAX_ANSWER_CHARS {
        return Err(malformed(format!(
            "This question needs a `text` of 1 to {MAX_ANSWER_CHARS} characters."
        )));
    }
    Ok(Response::Text(text.into()))
}

/// Every pick must be below 8.
pub(crate) fn to_bits(picks: &[u8]) -> u8 {
    picks.iter().fold(0, |bits, pick| bits | 1 << pick)
}

pub(crate) fn from_bits(bits: u8) -> impl Iterator<Item = u8> {
    (0..8).filter(move |pick| bits >> pick & 1 == 1)
}
