//! What a pack must satisfy before a room may use it. Pictures' bytes are not looked at here.

#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub use quizhall_protocol::library::PackField as Field;
use quizhall_protocol::pack::{Expert, PACK_VERSION, Pack, PackQuestion};
use quizhall_protocol::question::Key;

pub const MAX_QUESTIONS: usize = 50_000;
pub const MAX_ROUNDS: usize = 100;
pub const MAX_EXPERTS: usize = 20;
pub const MAX_TEXT_CHARS: usize = 1_000;
pub const CHOICES: RangeInclusive<usize> = 2..=8;
pub const MAX_CHOICE_CHARS: usize = 300;
pub const MAX_ACCEPTED: usize = 30;
pub const MAX_ACCEPTED_CHARS: usize = crate::typed::MAX_ANSWER_CHARS;
pub const YEARS: RangeInclusive<i32> = -9_999..=9_999;
pub const SECONDS: RangeInclusive<u32> = 3..=600;
/// For titles and categories.
pub const MAX_TITLE_CHARS: usize = 100;
pub const MAX_PICTURE_TEXT_CHARS: usize = 300;
/// The longest single emoji is ten characters.
pub const MAX_EMOJI_CHARS: usize = 16;

/// One thing that is wrong with a pack, and where.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Fault {
    /// From 0.
    pub round: Option<usize>,
    /// From 0, within its round.
    pub question: Option<usize>,
    pub field: Field,
    pub message: String,
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.round, self.question) {
            (Some(round), Some(at)) => write!(f, "Round {}, question {}: ", round + 1, at + 1)?,
            (Some(round), None) => write!(f, "Round {}: ", round + 1)?,
            (None, Some(at)) => write!(f, "Question {}: ", at + 1)?,
            (None, None) => {}
        }
        f.write_str(&self.message)
    }
}

impl std::error::Error for Fault {}

/// The pack's own faults, then each round's, with the first fault of each question.
///
/// A pack of an unknown version or of too great a size is not read any further.
pub fn check(pack: &Pack) -> Vec<Fault> {
    if let Err(fault) = check_outline(pack) {
        return vec![fault];
    }
    let title =
        |what, title: &Option<String>| Field::Title.optional(what, title, MAX_TITLE_CHARS).err();
    let mut faults = Vec::from_iter(title("The pack's title", &pack.title));
    let experts = pack.experts.iter().flatten().zip(1..);
    faults.extend(experts.filter_map(|(expert, number)| check_expert(expert, number).err()));
    for (index, round) in pack.rounds.iter().enumerate() {
        let place = |question, fault| Fault { round: Some(index), question, ..fault };
        faults.extend(title("The title", &round.title).map(|fault| place(None, fault)));
        if round.questions.is_empty() {
            faults.push(place(None, Field::Pack.fault("The round has no questions.")));
        }
        for (at, question) in round.questions.iter().enumerate() {
            faults.extend(check_question(question).err().map(|fault| place(Some(at), fault)));
        }
    }
    faults
}

/// The question's first fault, which names no place.
pub fn check_question(question: &PackQuestion) -> Result<(), Fault> {
    Field::Text.required("The question", &question.text, MAX_TEXT_CHARS)?;
    match &question.key {
        Key::Choice { choices, correct, .. } => {
            check_choices(choices)?;
            check_correct(correct, choices.len())?;
        }
        Key::TrueFalse { .. } => {}
        Key::Text { accepted } => check_accepted(accepted)?,
        Key::Year { answer } => Field::Correct.within("The year", *answer, YEARS)?,
        Key::Number { answer, tolerance, .. } => check_number(*answer, *tolerance)?,
    }
    if let Some(seconds) = question.seconds {
        Field::Seconds.within("The time in seconds", seconds, SECONDS)?;
    }
    if let Some(year) = question.about_year {
        Field::AboutYear.within("The year that the question is about", year, YEARS)?;
    }
    let description = &question.picture_text;
    Field::Picture.optional("The picture's description", description, MAX_PICTURE_TEXT_CHARS)?;
    Field::Category.optional("The category", &question.category, MAX_TITLE_CHARS)
}

fn check_outline(pack: &Pack) -> Result<(), Fault> {
    if let Some(version) = pack.version.filter(|&version| version != PACK_VERSION) {
        return Err(Field::Pack.fault(format!(
            "The pack has format version {version}; this release reads version {PACK_VERSION}."
        )));
    }
    let questions: usize = pack.rounds.iter().map(|round| round.questions.len()).sum();
    if questions == 0 {
        return Err(Field::Pack.fault("The pack has no questions."));
    }
    Field::Pack.within("The number of questions", questions, 1..=MAX_QUESTIONS)?;
    Field::Pack.within("The number of rounds", pack.rounds.len(), 1..=MAX_ROUNDS)?;
    let experts = pack.experts.as_ref().map_or(0, Vec::len);
    Field::Experts.within("The number of expert awards", experts, 0..=MAX_EXPERTS)
}

/// `number` counts from 1, and names the award in the message.
pub fn check_expert(expert: &Expert, number: usize) -> Result<(), Fault> {
    let its = |part| format!("The {part} of expert award {number}");
    Field::Experts.required(&its("category"), &expert.category, MAX_TITLE_CHARS)?;
    Field::Experts.required(&its("title"), &expert.title, MAX_TITLE_CHARS)?;
    Field::Experts.optional(&its("emoji"), &expert.emoji, MAX_EMOJI_CHARS)
}

fn check_choices(choices: &[String]) -> Result<(), Fault> {
    Field::Choices.within("The number of choices", choices.len(), CHOICES)?;
    for (at, choice) in choices.iter().enumerate() {
        Field::Choices.required(&format!("Choice {}", at + 1), choice, MAX_CHOICE_CHARS)?;
        // Case counts: a question may ask which spelling is right.
        if let Some(twin) = choices[..at].iter().position(|other| other.trim() == choice.trim()) {
            let message = format!("Choices {} and {} are the same.", twin + 1, at + 1);
            return Err(Field::Choices.fault(message));
        }
    }
    Ok(())
}

fn check_correct(correct: &[u8], choices: usize) -> Result<(), Fault> {
    if correct.is_empty() {
        return Err(Field::Correct.fault("No choice is marked as right."));
    }
    for (at, index) in correct.iter().enumerate() {
        let number = usize::from(*index) + 1;
        let marked = format!("Choice {number} is marked as right");
        if number > choices {
            return Err(Field::Correct.fault(format!("{marked}, but there are only {choices}.")));
        }
        if correct[..at].contains(index) {
            return Err(Field::Correct.fault(format!("{marked} twice.")));
        }
    }
    Ok(())
}

fn check_accepted(accepted: &[String]) -> Result<(), Fault> {
    Field::Correct.within("The number of accepted answers", accepted.len(), 1..=MAX_ACCEPTED)?;
    accepted.iter().zip(1..).try_for_each(|(answer, number)| {
        Field::Correct.required(&format!("Accepted answer {number}"), answer, MAX_ACCEPTED_CHARS)
    })
}

fn check_number(answer: f64, tolerance: f64) -> Result<(), Fault> {
    if !answer.is_finite() {
        return Err(Field::Correct.fault("The answer must be a finite number."));
    }
    if !tolerance.is_finite() || tolerance < 0.0 {
        return Err(Field::Correct.fault("The tolerance must be a finite number, 0 or more."));
    }
    Ok(())
}

/// The checks of one field, each of which blames it for what it finds.
trait Checks: Copy + Into<Field> {
    fn fault(self, message: impl Into<String>) -> Fault {
        Fault { round: None, question: None, field: self.into(), message: message.into() }
    }

    fn within<T>(self, what: &str, value: T, range: RangeInclusive<T>) -> Result<(), Fault>
    where
        T: PartialOrd + fmt::Display,
    {
        if range.contains(&value) {
            return Ok(());
        }
        let (least, most) = range.into_inner();
        Err(self.fault(format!("{what} must be from {least} to {most}, not {value}.")))
    }

    fn required(self, what: &str, text: &str, most: usize) -> Result<(), Fault> {
        if text.trim().is_empty() {
            return Err(self.fault(format!("{what} is empty.")));
        }
        self.fits(what, text, most)
    }

    fn optional(self, what: &str, text: &Option<String>, most: usize) -> Result<(), Fault> {
        text.as_ref().map_or(Ok(()), |text| self.fits(what, text, most))
    }

    fn fits(self, what: &str, text: &str, most: usize) -> Result<(), Fault> {
        let length = text.chars().count();
        if length > most {
            return Err(self.fault(format!("{what} has {length} characters; the most is {most}.")));
        }
        let is_layout = |c| self.into() == Field::Text && matches!(c, '\n' | '\r' | '\t');
        match text.chars().find(|&c| c.is_control() && !is_layout(c)).map(u32::from) {
            Some(c) => Err(self.fault(format!("{what} holds a control character (U+{c:04X})."))),
            None => Ok(()),
        }
    }
}

impl Checks for Field {}
