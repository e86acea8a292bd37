//! The page that each participant sees.

use quizhall_protocol::QuestionId;
use quizhall_protocol::modes::study::{
    StudyForm, StudyPage, StudyPlace, StudyPrompt, StudyReference, StudyWithdrawal,
};
use quizhall_protocol::room::SeatId;

use super::person::{Person, Stage};
use super::{CONSENT, Study, WITHDRAW, Words};
use crate::mode::ServerInfo;

mod departure;
mod game;
mod learning;
mod survey;

pub(super) use learning::{asking, instructions, points, situation};

impl Study {
    /// For someone who is only looking, and has no seat.
    pub fn preview(&self, is_locked: bool) -> StudyPage {
        let preview = || plain(Words::new(&self.design), StudyPlace::Preview, "preview");
        self.closed_page(is_locked).unwrap_or_else(preview)
    }

    /// None while people can still consent.
    pub(super) fn closed_page(&self, is_locked: bool) -> Option<StudyPage> {
        let words = Words::new(&self.design);
        let page = || plain(words, StudyPlace::Closed, "closed");
        if self.has_ended {
            return Some(page());
        }
        is_locked.then(|| StudyPage { title: words.line("closed", "locked_title"), ..page() })
    }

    pub(super) fn page(&self, seat: SeatId, server: &ServerInfo) -> StudyPage {
        let Some(person) = self.people.get(&seat) else { return self.welcome() };
        let words = self.words_for(person);
        let is_learnt = matches!(
            person.stage,
            Stage::Quiz(_) | Stage::Tutorial(..) | Stage::Ready | Stage::Playing
        );
        let mut page = self.page_at(seat, person, server);
        page.notices.extend(person.is_tester.then(|| words.line("general", "test")));
        StudyPage {
            reference: is_learnt.then(|| StudyReference {
                title: words.line("instructions", "reference"),
                blocks: instructions(words.design()),
            }),
            withdrawal: (!person.is_erased()).then(|| StudyWithdrawal {
                question: WITHDRAW,
                label: words.line("withdraw", "label"),
                blocks: words.blocks("withdraw", "text"),
                confirm: words.line("withdraw", "confirm"),
            }),
            ..page
        }
    }

    fn page_at(&self, seat: SeatId, person: &Person, server: &ServerInfo) -> StudyPage {
        let (place, words) = (person.place(), self.words_for(person));
        let proceed = |section| {
            Some(untimed(
                person.prompt,
                StudyForm::Proceed { button: words.line(section, "button") },
            ))
        };
        match &person.stage {
            Stage::Waiting => plain(words, place, "waiting"),
            Stage::Admitted => {
                StudyPage { prompt: proceed("admitted"), ..plain(words, place, "admitted") }
            }
            Stage::Instructions => StudyPage {
                blocks: instructions(words.design()),
                prompt: proceed("instructions"),
                ..titled(words, place, words.line("instructions", "title"))
            },
            Stage::Quiz(attempt) => {
                learning::quiz_page(words, self.quiz_for(person), attempt, person.prompt)
            }
            Stage::Tutorial(role, play) => game::tutorial_page(words, *role, play, person.prompt),
            Stage::Ready => {
                let notices =
                    Vec::from_iter(person.is_in_dry_run.then(|| words.line("ready", "bots")));
                StudyPage { notices, ..plain(words, place, "ready") }
            }
            Stage::Playing => {
                self.game_page(seat, person, server).unwrap_or_else(|| plain(words, place, "ready"))
            }
            Stage::Finished(payment) => match self.survey_question(person) {
                Some(question) => survey::survey_page(words, question, person.survey.len()),
                None => departure::departure_page(words, person, payment),
            },
        }
    }

    fn welcome(&self) -> StudyPage {
        if let Some(page) = self.closed_page(false) {
            return page;
        }
        let words = Words::new(&self.design);
        let line = |key| words.line("consent", key);
        let form = StudyForm::Consent {
            id_label: line("id"),
            group_label: line("group"),
            groups: self.design.groups.clone(),
            button: line("button"),
        };
        let prompt = Some(untimed(CONSENT, form));
        StudyPage { prompt, ..plain(words, StudyPlace::Consent, "consent") }
    }
}

/// A section's title and text.
fn plain(words: Words, place: StudyPlace, section: &str) -> StudyPage {
    let blocks = words.blocks(section, "text");
    StudyPage { blocks, ..titled(words, place, words.line(section, "title")) }
}

fn titled(words: Words, place: StudyPlace, title: String) -> StudyPage {
    StudyPage::new(place, words.design().language.clone(), title)
}

fn untimed(question: QuestionId, form: StudyForm) -> StudyPrompt {
    StudyPrompt { question, form, deadline: None, duration: None }
}
