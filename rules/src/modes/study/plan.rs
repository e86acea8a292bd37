//! What follows from a design, for the researcher to look over.

use quizhall_protocol::modes::study::{Design, StudyCode, StudyKey, StudyOutcome, StudyPlan};

use super::draws::Draws;
use super::money::currency;
use super::pay::cost;
use super::{Study, Words, pages, quiz};

pub fn plan(design: &Design) -> StudyPlan {
    let words = Words::new(design);
    let screens = quiz::screens(&design.payoffs, Draws(&design.seed));
    let keys = screens.iter().enumerate().flat_map(|(screen, questions)| {
        questions.iter().map(move |question| StudyKey {
            screen: screen as u32 + 1,
            situation: pages::situation(words, screen),
            question: pages::asking(words, question),
            answer: pages::points(words, question.key),
        })
    });
    let codes = StudyOutcome::ALL
        .map(|outcome| StudyCode { outcome, code: design.finish.code(outcome).to_owned() });
    StudyPlan {
        title: design.title.clone(),
        seed: design.seed.clone(),
        groups: design.groups.clone(),
        max_rounds: design.game.max_rounds,
        decision_seconds: design.game.decision_seconds,
        currency: currency(design).to_owned(),
        cost: cost(design),
        accepted_ids: design.ids.accepted.len() as u32,
        language: design.language.clone(),
        instructions: pages::instructions(design),
        quiz: keys.collect(),
        codes: codes.into_iter().filter(|it| !it.code.is_empty()).collect(),
        mturk: !design.finish.mturk_sites.is_empty(),
        survey: design.survey.iter().map(|question| words.fill(&question.text, &[])).collect(),
        test_key: None,
        condition: None,
        conditions: (design.conditions.iter())
            .map(|it| StudyPlan { condition: Some(it.name.clone()), ..plan(&it.design) })
            .collect(),
    }
}

impl Study {
    pub fn plan(&self) -> StudyPlan {
        StudyPlan {
            accepted_ids: self.register.accepted_count() as u32,
            test_key: Some(self.register.test_key()),
            ..plan(&self.design)
        }
    }
}
