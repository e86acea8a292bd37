//! The page that each participant sees.

use quizhall_protocol::QuestionId;
use quizhall_protocol::room::SeatId;
use quizhall_protocol::study::{
    StudyForm, StudyPage, StudyPlace, StudyPrompt, StudyReference, StudyWithdrawal,
};

use super::person::{Person, Stage};
use super::{CONSENT, Study, WITHDRAW};
use crate::room;

mod departure;
mod game;
mod learning;

pub(super) use learning::{asking, instructions, points, situation};

impl Study {
    /// For someone who is only looking, and has no seat.
    pub fn preview(&self) -> StudyPage {
        self.plain(StudyPlace::Preview, "preview")
    }

    pub(super) fn page(&self, seat: SeatId, stage: &room::Stage) -> StudyPage {
        let Some(person) = self.people.get(&seat) else { return self.welcome() };
        let words = self.words();
        let is_learnt = matches!(
            person.stage,
            Stage::Quiz(_) | Stage::Tutorial(..) | Stage::Ready | Stage::Playing
        );
        StudyPage {
            reference: is_learnt.then(|| StudyReference {
                title: words.line("instructions", "reference"),
                blocks: instructions(&self.design),
            }),
            withdrawal: (!person.is_erased()).then(|| StudyWithdrawal {
                question: WITHDRAW,
                label: words.line("withdraw", "label"),
                blocks: words.blocks("withdraw", "text"),
                confirm: words.line("withdraw", "confirm"),
            }),
            ..self.page_at(seat, person, stage)
        }
    }

    fn page_at(&self, seat: SeatId, person: &Person, stage: &room::Stage) -> StudyPage {
        let (place, words) = (person.place(), self.words());
        let proceed = |section| {
            Some(untimed(
                person.prompt,
                StudyForm::Proceed { button: words.line(section, "button") },
            ))
        };
        match &person.stage {
            Stage::Waiting => self.plain(place, "waiting"),
            Stage::Admitted => {
                StudyPage { prompt: proceed("admitted"), ..self.plain(place, "admitted") }
            }
            Stage::Instructions => StudyPage {
                blocks: instructions(&self.design),
                prompt: proceed("instructions"),
                ..self.titled(place, words.line("instructions", "title"))
            },
            Stage::Quiz(attempt) => self.quiz_page(attempt, person.prompt),
            Stage::Tutorial(role, play) => self.tutorial_page(*role, play, person.prompt),
            Stage::Ready => {
                let has_bots = self.session_of(seat).is_some_and(|session| session.bot_count() > 0);
                let notices = has_bots.then(|| words.line("ready", "bots")).into_iter().collect();
                StudyPage { notices, ..self.plain(place, "ready") }
            }
            Stage::Playing => {
                self.game_page(seat, person, stage).unwrap_or_else(|| self.plain(place, "ready"))
            }
            Stage::Finished(payment) => self.departure_page(payment),
        }
    }

    fn welcome(&self) -> StudyPage {
        if self.has_ended {
            return self.plain(StudyPlace::Closed, "closed");
        }
        let line = |key| self.words().line("consent", key);
        let form = StudyForm::Consent {
            id_label: line("id"),
            group_label: line("group"),
            groups: self.design.groups.clone(),
            button: line("button"),
        };
        let prompt = Some(untimed(CONSENT, form));
        StudyPage { prompt, ..self.plain(StudyPlace::Consent, "consent") }
    }

    /// A section's title and text.
    fn plain(&self, place: StudyPlace, section: &str) -> StudyPage {
        let blocks = self.words().blocks(section, "text");
        StudyPage { blocks, ..self.titled(place, self.words().line(section, "title")) }
    }

    fn titled(&self, place: StudyPlace, title: String) -> StudyPage {
        StudyPage::new(place, self.design.language.clone(), title)
    }
}

fn untimed(question: QuestionId, form: StudyForm) -> StudyPrompt {
    StudyPrompt { question, form, deadline: None, duration: None }
}
