//! One arcade run: timed questions until the second miss.

use quizhall_protocol::arcade::{self as view, Outcome};
use quizhall_protocol::{ErrorCode, Millis, Problem, QuestionId};
use rand::Rng;
use serde::{Deserialize, Serialize};

use crate::catalogue::generator::Question;

mod deck;
#[cfg(test)]
mod deck_tests;
mod summary;
#[cfg(test)]
mod tests;

pub use deck::Deck;
use deck::Drawn;
pub use summary::catalogue_rules;

pub const LIVES: u8 = 2;
pub const QUESTION_TIME: Millis = 10_000;
/// The facts are public, so without an end a script would play for ever.
pub const MAX_QUESTIONS: u32 = 250;

/// A run that has begun. Its serialised form is stored across restarts.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Run {
    question: Asked,
    question_id: QuestionId,
    number: u32,
    duration: Millis,
    deadline: Millis,
    score: u32,
    lives: u8,
    /// Kept through the next question, so that a resent answer gets the same reply.
    verdict: Option<Verdict>,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(untagged)]
enum Asked {
    Catalogue(Question),
    /// Boxed, so that it adds nothing to a run of the catalogue.
    Pack(Box<Drawn>),
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct Verdict {
    question_id: QuestionId,
    correct_answer: u8,
    /// None when time ran out.
    choice: Option<u8>,
}

impl Run {
    /// Opens the first question. Ids count up from `first_id`, which should be random so that an
    /// answer left over from another run fits no question of this one.
    pub fn start(question: Question, first_id: QuestionId, duration: Millis, now: Millis) -> Self {
        Self::open(Asked::Catalogue(question), first_id, duration, now)
    }

    /// Like `start`, on a pack. None if the deck is empty.
    pub fn start_on(
        deck: &Deck,
        first_id: QuestionId,
        duration: Millis,
        now: Millis,
        rng: &mut impl Rng,
    ) -> Option<Self> {
        Some(Self::open(Asked::Pack(Box::new(deck.draw(&[], rng)?)), first_id, duration, now))
    }

    fn open(question: Asked, first_id: QuestionId, duration: Millis, now: Millis) -> Self {
        Self {
            deadline: now + question.duration().unwrap_or(duration),
            question,
            question_id: first_id,
            number: 1,
            duration,
            score: 0,
            lives: LIVES,
            verdict: None,
        }
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    pub fn lives(&self) -> u8 {
        self.lives
    }

    /// When the open question ends, before any refund. None while a result is showing.
    pub fn deadline(&self) -> Option<Millis> {
        self.current_verdict().is_none().then_some(self.deadline)
    }

    pub fn is_over(&self) -> bool {
        let is_last = self.number >= MAX_QUESTIONS
            || matches!(&self.question, Asked::Pack(drawn) if drawn.is_last);
        self.lives == 0 || (is_last && self.current_verdict().is_some())
    }

    /// Whether a run that is over got through all there was.
    pub fn is_completed(&self) -> bool {
        self.lives > 0 && !matches!(&self.question, Asked::Pack(drawn) if drawn.is_cut_short)
    }

    /// The current question, open or not.
    pub fn question(&self) -> view::Question {
        let (text, answers, made_of, face) = match &self.question {
            Asked::Catalogue(made) => (made.text(), made.answers.to_vec(), Some(made), None),
            Asked::Pack(drawn) => {
                let answers = drawn.face.answers.iter().map(|(answer, _)| answer.clone());
                (drawn.face.text.to_string(), answers.collect(), None, Some(&drawn.face))
            }
        };
        view::Question {
            id: self.question_id,
            text,
            answers,
            kind: made_of.map(|made| made.kind),
            subject: made_of.map(|made| made.subject.clone()),
            picture: face.and_then(|face| face.picture.clone()),
            picture_text: face.and_then(|face| face.picture_text.clone()),
            deadline: self.deadline,
            duration: self.question.duration().unwrap_or(self.duration),
            number: self.number,
            score: self.score,
            lives: self.lives,
        }
    }

    /// How the current question ended, if it has.
    pub fn outcome(&self) -> Option<Outcome> {
        self.current_verdict().map(|verdict| self.describe(verdict))
    }

    /// Judges an answer by when it arrived. Only the first answer to a question counts.
    pub fn answer(
        &mut self,
        question: QuestionId,
        choice: u8,
        arrived: Millis,
        refund: Millis,
    ) -> Result<Outcome, Problem> {
        if let Some(verdict) = self.verdict.filter(|verdict| verdict.question_id == question) {
            return Ok(self.describe(verdict));
        }
        if question != self.question_id {
            return Err(Problem::new(ErrorCode::OutOfTurn, "That question is not the open one."));
        }
        let answers = self.question.answer_count();
        if usize::from(choice) >= answers {
            let cause = format!("`choice` must be from 0 to {}.", answers - 1);
            return Err(Problem::new(ErrorCode::Malformed, cause));
        }
        Ok(self.judge((arrived <= self.deadline + refund).then_some(choice)))
    }

    /// Ends the open question if its time, with the refund, has passed.
    pub fn expire(&mut self, now: Millis, refund: Millis) -> Option<Outcome> {
        (now > self.deadline()? + refund).then(|| self.judge(None))
    }

    /// Dismisses the result and opens the question that `deal` gives for the next number.
    /// Does nothing while a question is open or once the run is over.
    pub fn advance(&mut self, now: Millis, deal: impl FnOnce(u32) -> Question) {
        if self.deadline().is_none() && !self.is_over() {
            self.ask(Asked::Catalogue(deal(self.number + 1)), now);
        }
    }

    /// Like `advance`, on the pack as it is now. The run ends if that has no new question for it,
    /// or is no longer on offer.
    pub fn advance_on(&mut self, deck: Option<&Deck>, now: Millis, rng: &mut impl Rng) {
        if self.deadline().is_none()
            && !self.is_over()
            && let Asked::Pack(current) = &mut self.question
        {
            match deck.and_then(|deck| deck.draw(&current.seen, rng)) {
                Some(next) => self.ask(Asked::Pack(Box::new(next)), now),
                None => (current.is_last, current.is_cut_short) = (true, deck.is_none()),
            }
        }
    }

    fn ask(&mut self, question: Asked, now: Millis) {
        self.number += 1;
        self.question_id = self.question_id.wrapping_add(1);
        self.deadline = now + question.duration().unwrap_or(self.duration);
        self.question = question;
    }

    /// Restarts a clock that has stood still since `stopped`, perhaps on another process's clock.
    pub fn resume(&mut self, stopped: Millis, now: Millis) {
        self.deadline = (now + self.deadline).saturating_sub(stopped);
    }

    /// Gives back the time of a stall that began at `since`, and up to `grace` on top, though
    /// never more than the whole question has.
    pub fn extend(&mut self, since: Millis, length: Millis, grace: Millis) {
        if let Some(left) = self.deadline().and_then(|deadline| deadline.checked_sub(since)) {
            let duration = self.question.duration().unwrap_or(self.duration);
            self.deadline += length + grace.min(duration.saturating_sub(left));
        }
    }

    fn current_verdict(&self) -> Option<Verdict> {
        self.verdict.filter(|verdict| verdict.question_id == self.question_id)
    }

    fn judge(&mut self, choice: Option<u8>) -> Outcome {
        let correct_answer = self.question.right_answer(choice);
        if choice == Some(correct_answer) {
            self.score += 1;
        } else {
            self.lives -= 1;
        }
        let verdict = Verdict { question_id: self.question_id, correct_answer, choice };
        self.verdict = Some(verdict);
        self.describe(verdict)
    }

    fn describe(&self, verdict: Verdict) -> Outcome {
        Outcome {
            question: verdict.question_id,
            correct: verdict.choice == Some(verdict.correct_answer),
            correct_answer: verdict.correct_answer,
            timed_out: verdict.choice.is_none(),
            choice: verdict.choice,
            score: self.score,
            lives: self.lives,
            last: self.is_over(),
            asked: None,
        }
    }
}

impl Asked {
    fn duration(&self) -> Option<Millis> {
        match self {
            Self::Catalogue(_) => None,
            Self::Pack(drawn) => drawn.face.duration,
        }
    }

    fn answer_count(&self) -> usize {
        match self {
            Self::Catalogue(question) => question.answers.len(),
            Self::Pack(drawn) => drawn.face.answers.len(),
        }
    }

    /// Of several, the player's own if it is one of them.
    fn right_answer(&self, choice: Option<u8>) -> u8 {
        match self {
            Self::Catalogue(question) => question.correct,
            Self::Pack(drawn) => {
                let answers = &drawn.face.answers;
                let is_right =
                    |at: &u8| answers.get(usize::from(*at)).is_some_and(|(_, right)| *right);
                choice.into_iter().chain(0..answers.len() as u8).find(is_right).unwrap_or_default()
            }
        }
    }
}
