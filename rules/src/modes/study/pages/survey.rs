//! The exit survey, a question a page.

use quizhall_protocol::QuestionId;
use quizhall_protocol::modes::study::{
    StudyForm, StudyPage, StudyPlace, StudySurveyField, SurveyKind, SurveyQuestion,
};

use super::{titled, untimed};
use crate::modes::study::Words;
use crate::modes::study::survey::{FIRST_SURVEY_PROMPT, MAX_ANSWER_CHARS};

pub(super) fn survey_page(words: Words, question: &SurveyQuestion, index: usize) -> StudyPage {
    let field = match &question.kind {
        SurveyKind::Choice { options } => StudySurveyField::Choice { options: options.clone() },
        SurveyKind::Scale { min, max, min_label, max_label } => {
            let step = |step: i32| {
                let ends = [(*min, min_label), (*max, max_label)];
                let label = ends.into_iter().find(|(end, label)| *end == step && !label.is_empty());
                label.map_or_else(|| step.to_string(), |(_, label)| format!("{step} – {label}"))
            };
            StudySurveyField::Choice { options: (*min..=*max).map(step).collect() }
        }
        SurveyKind::Number { min, max } => StudySurveyField::Number { min: *min, max: *max },
        SurveyKind::Text => StudySurveyField::Text { max_length: MAX_ANSWER_CHARS },
    };
    let form = StudyForm::Survey {
        field,
        button: words.line("general", "continue"),
        skip: (!question.required).then(|| words.line("survey", "skip")),
    };
    let (page, pages) = (index + 1, words.design().survey.len());
    StudyPage {
        progress: Some(words.with("survey", "progress", &[("page", &page), ("pages", &pages)])),
        notices: Vec::from_iter((index == 0).then(|| words.line("survey", "notice"))),
        prompt: Some(untimed(FIRST_SURVEY_PROMPT + index as QuestionId, form)),
        ..titled(words, StudyPlace::Survey, words.fill(&question.text, &[]))
    }
}
