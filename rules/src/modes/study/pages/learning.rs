//! The instructions and the quiz.

use quizhall_protocol::QuestionId;
use quizhall_protocol::modes::study::{
    Design, StudyBlock, StudyForm, StudyPage, StudyPlace, StudyQuestion,
};

use super::{titled, untimed};
use crate::modes::study::person::Attempt;
use crate::modes::study::quiz::{Question, Screens, TRIES};
use crate::modes::study::{Play, Words};

pub fn instructions(design: &Design) -> Vec<StudyBlock> {
    let (words, payoffs) = (Words::new(design), &design.payoffs);
    let rows = Play::endings().map(|(key, play)| {
        let story = words.with("instructions", key, &[("wage", &play.wage(payoffs))]);
        let [employer, worker] = play.points(payoffs);
        vec![story, employer.to_string(), worker.to_string()]
    });
    let columns = ["table_outcome", "table_employer", "table_worker"];
    let mut blocks = words.blocks("instructions", "text");
    blocks.push(StudyBlock::Table {
        caption: words.line("instructions", "table"),
        columns: columns.map(|key| words.line("instructions", key)).into(),
        rows: rows.into(),
    });
    blocks.extend(words.blocks("instructions", "text_after"));
    blocks
}

pub fn situation(words: Words, screen: usize) -> String {
    words.line("quiz", &format!("situation_{}", screen + 1))
}

pub(in crate::modes::study) fn asking(words: Words, question: &Question) -> String {
    words.line("quiz", &format!("ask_{}", question.role.name()))
}

pub fn points(words: Words, points: i32) -> String {
    words.with("general", "points", &[("points", &points)])
}

pub(super) fn quiz_page(
    words: Words,
    quiz: &Screens,
    attempt: &Attempt,
    prompt: QuestionId,
) -> StudyPage {
    let line = |key| words.line("quiz", key);
    let questions = quiz[attempt.screen].iter();
    let mut blocks = vec![StudyBlock::Paragraph { text: situation(words, attempt.screen) }];
    let (notice, form) = if attempt.tries >= TRIES {
        let facts =
            questions.map(|question| [asking(words, question), points(words, question.key)]);
        blocks.push(StudyBlock::Facts { facts: facts.collect() });
        (Some("last_try"), StudyForm::Proceed { button: words.line("general", "continue") })
    } else {
        let questions = questions.enumerate().map(|(index, question)| {
            let chosen = attempt.chosen.get(index).copied();
            StudyQuestion {
                text: asking(words, question),
                options: question.options.iter().map(|option| points(words, *option)).collect(),
                chosen,
                verdict: chosen
                    .map(|at| line(if question.is_right(at) { "right" } else { "wrong" })),
            }
        });
        let form = StudyForm::Quiz { questions: questions.collect(), button: line("button") };
        ((attempt.tries > 0).then_some("retry"), form)
    };
    let (page, pages) = (attempt.screen + 1, quiz.len());
    StudyPage {
        progress: Some(words.with("quiz", "progress", &[("page", &page), ("pages", &pages)])),
        notices: Vec::from_iter(notice.map(line)),
        blocks,
        prompt: Some(untimed(prompt, form)),
        ..titled(words, StudyPlace::Quiz, line("title"))
    }
}
