//! The exit survey. It comes after the pay is in the ledger, so leaving it costs nothing.

use quizhall_protocol::QuestionId;
use quizhall_protocol::modes::study::{SurveyKind, SurveyQuestion};
use quizhall_protocol::question::AnswerValue;
use quizhall_protocol::room::SeatId;
use serde::{Deserialize, Serialize};

use super::person::Person;
use super::{Decision, Event, Study, not_asked};
use crate::refusal::malformed;

/// Above all prompts of the game.
pub(super) const FIRST_SURVEY_PROMPT: QuestionId = 1_000;
/// What fits one message in any script.
pub(super) const MAX_ANSWER_CHARS: u32 = 1_000;
/// The columns that come before the answers, whose names no question can have.
pub const SURVEY_COLUMNS: [&str; 5] = ["session", "pseudonym", "group", "condition", "dry_run"];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub enum SurveyAnswer {
    Skipped,
    /// Also a step of a scale.
    Number(f64),
    /// Also the option that was chosen.
    Text(String),
}

impl Study {
    /// The question that stands between the person and their last page.
    pub(super) fn survey_question(&self, person: &Person) -> Option<&SurveyQuestion> {
        let payment = person.payment()?;
        let has_played = payment.parts.iter().any(|part| part.round.is_some());
        let next = self.design_in(person.condition).survey.get(person.survey.len());
        next.filter(|_| has_played && payment.outcome.has_stayed())
    }

    pub(super) fn answer_survey(
        &self,
        seat: SeatId,
        person: &Person,
        prompt: QuestionId,
        given: &AnswerValue,
    ) -> Decision {
        let index = (prompt - FIRST_SURVEY_PROMPT) as usize;
        if index < person.survey.len() {
            return Ok(Vec::new());
        }
        let asked = self.survey_question(person).filter(|_| index == person.survey.len());
        let question = asked.ok_or_else(not_asked)?;
        let refuse = |key| malformed(self.words_for(person).line("survey", key));
        match read(&question.kind, given).ok_or_else(|| refuse("invalid"))? {
            SurveyAnswer::Skipped if question.required => Err(refuse("required")),
            answer => Ok(vec![Event::Surveyed(seat, answer)]),
        }
    }
}

/// None if the answer does not fit the question.
fn read(kind: &SurveyKind, given: &AnswerValue) -> Option<SurveyAnswer> {
    let text = given.text.as_deref().map(str::trim).filter(|text| !text.is_empty());
    if (given.choice, given.number, text, &given.choices) == (None, None, None, &None) {
        return Some(SurveyAnswer::Skipped);
    }
    match kind {
        SurveyKind::Choice { options } => {
            options.get(usize::from(given.choice?)).cloned().map(SurveyAnswer::Text)
        }
        SurveyKind::Scale { min, max, .. } => {
            let step = (*min..=*max).nth(given.choice?.into());
            step.map(|step| SurveyAnswer::Number(step.into()))
        }
        SurveyKind::Number { min, max } => {
            let range = min.unwrap_or(f64::MIN)..=max.unwrap_or(f64::MAX);
            given.number.filter(|number| range.contains(number)).map(SurveyAnswer::Number)
        }
        SurveyKind::Text => {
            let text = text.filter(|text| text.chars().count() <= MAX_ANSWER_CHARS as usize)?;
            let is_unprintable = |c: char| c.is_control() && !c.is_whitespace();
            Some(SurveyAnswer::Text(text.replace(is_unprintable, "")))
        }
    }
}
