//! The way to the game: instructions, quiz and tutorial.

use quizhall_protocol::modes::study::StudyOutcome;
use quizhall_protocol::question::AnswerValue;
use quizhall_protocol::room::SeatId;

use super::person::{Attempt, Person, Stage};
use super::play::{Choice, Play, Role};
use super::quiz::TRIES;
use super::{Decision, Event, Study, chosen};
use crate::refusal::malformed;

/// What the computer chooses in the tutorial. It leads to each role's every decision.
const SCRIPT: [Choice; 4] = [Choice::Contingent, Choice::Accept, Choice::Low, Choice::Reward];

impl Study {
    pub(super) fn prepare(&self, seat: SeatId, person: &Person, given: &AnswerValue) -> Decision {
        let game = &self.design_in(person.condition).game;
        let next = match &person.stage {
            Stage::Admitted => Stage::Instructions,
            Stage::Instructions => Stage::Quiz(Attempt::default()),
            Stage::Quiz(attempt) if attempt.tries >= TRIES => {
                self.after_screen(person, attempt.screen, attempt.right)
            }
            Stage::Quiz(attempt) => return self.mark(seat, person, attempt, given),
            Stage::Tutorial(role, play) if play.turn().is_some() => {
                practise(*role, play.then(chosen(play, given)?))
            }
            Stage::Tutorial(Role::Worker, _) => {
                practise(Role::Employer, Play::practice(true, game))
            }
            Stage::Tutorial(Role::Employer, _) => Stage::Ready,
            _ => return Err(super::not_asked()),
        };
        Ok(vec![Event::Advanced(seat, next)])
    }

    fn mark(
        &self,
        seat: SeatId,
        person: &Person,
        attempt: &Attempt,
        given: &AnswerValue,
    ) -> Decision {
        let questions = &self.quiz_for(person)[attempt.screen];
        let chosen =
            given.choices.clone().or(given.choice.map(|one| vec![one])).unwrap_or_default();
        let answers = || questions.iter().zip(&chosen);
        let exist = answers().all(|(question, at)| usize::from(*at) < question.options.len());
        if chosen.len() != questions.len() || !exist {
            return Err(malformed("`choices` needs one of the options for each question."));
        }
        let right_now = answers().filter(|(question, at)| question.is_right(**at)).count();
        let is_first_try = attempt.tries == 0;
        let right = attempt.right + if is_first_try { right_now as u8 } else { 0 };
        let is_last_screen = attempt.screen + 1 == self.quiz_for(person).len();

        let mut events = Vec::new();
        if is_last_screen && is_first_try {
            events.push(Event::QuizMarked(seat, right));
            if u32::from(right) < self.design_in(person.condition).game.quiz_pass_mark {
                events.push(self.finish(seat, StudyOutcome::FailedQuiz));
                return Ok(events);
            }
        }
        let next = if right_now < questions.len() {
            Stage::Quiz(Attempt { screen: attempt.screen, tries: attempt.tries + 1, chosen, right })
        } else {
            self.after_screen(person, attempt.screen, right)
        };
        events.push(Event::Advanced(seat, next));
        Ok(events)
    }

    fn after_screen(&self, person: &Person, screen: usize, right: u8) -> Stage {
        if screen + 1 < self.quiz_for(person).len() {
            return Stage::Quiz(Attempt { screen: screen + 1, right, ..Attempt::default() });
        }
        practise(Role::Worker, Play::practice(false, &self.design_in(person.condition).game))
    }
}

/// Lets the computer play on until it is the learner's turn, or the round is over.
fn practise(role: Role, mut play: Play) -> Stage {
    while play.turn().is_some_and(|turn| turn.role() != role) {
        let options = play.options();
        let scripted = options.iter().find(|option| SCRIPT.contains(option));
        play = play.then(*scripted.unwrap_or(&options[0]));
    }
    Stage::Tutorial(role, play)
}
