//! A study on a fake clock. Person `n` has seat `n` and the platform id `id(n)`.

use std::ops::{Deref, DerefMut, Range};

use quizhall_protocol::modes::ModeSetup;
use quizhall_protocol::modes::study::{
    Condition, Design, StudyBlock, StudyForm, StudyOutcome, StudyPage, StudyPlace, StudySetup,
};
use quizhall_protocol::room::SeatId;
use quizhall_protocol::{Millis, Problem, QuestionId};

use crate::modes::study::{PairRow, Payment, Role, Study};
pub use crate::room::kit::{
    REFUND_CAP, TestRoom, Value, joining, json, parse, refusal, token, with,
};
use crate::room::{Changes, Input};

pub const SECOND: Millis = 1_000;
/// By when a decision that nobody makes has timed out.
pub const TIMEOUT: Millis = 20 * SECOND + REFUND_CAP + 1;

pub fn design() -> Design {
    toml::from_str(include_str!("../../../../../seed/data/study.toml")).unwrap()
}

pub fn add_condition(design: &mut Design, name: &str, change: impl FnOnce(&mut Design)) {
    let mut own = Design { conditions: Vec::new(), ..design.clone() };
    change(&mut own);
    design.conditions.push(Condition { name: name.into(), design: own });
}

pub struct Lab(pub TestRoom);

impl Deref for Lab {
    type Target = TestRoom;

    fn deref(&self) -> &TestRoom {
        &self.0
    }
}

impl DerefMut for Lab {
    fn deref_mut(&mut self) -> &mut TestRoom {
        &mut self.0
    }
}

/// In the form of Prolific's.
pub fn id(seat: SeatId) -> String {
    format!("5eed{seat:020x}")
}

pub fn phone(seat: SeatId) -> String {
    format!("phone{seat}")
}

/// Setting up and acting.
impl Lab {
    pub fn with(change: impl FnOnce(&mut Design)) -> Self {
        let mut design = design();
        change(&mut design);
        let setup = StudySetup { toml: None, design: Some(Box::new(design)) };
        Self(TestRoom::of(ModeSetup::Study(setup).into()).unwrap())
    }

    pub fn new() -> Self {
        Self::with(|_| {})
    }

    /// Session 1 has begun its game with this many from the first group.
    pub fn playing(mut self, people: u32) -> Self {
        self.ready(0..people);
        self.host("startGame", json!({"session": 1}));
        self
    }

    /// Session 1 has been played to its end by this many bots.
    pub fn dry_run(mut self, bots: u32) -> Self {
        self.host("startSession", json!({"size": bots, "bots": bots}));
        self.host("startGame", json!({"session": 1}));
        self.wait(200 * SECOND);
        self
    }

    pub fn arrive(&mut self, seats: Range<SeatId>, group: u8) {
        for seat in seats {
            self.join(&phone(seat)).unwrap();
            self.reply(
                seat,
                json!({"text": format!("{}\nTASK-{seat}", id(seat)), "choice": group}),
            );
        }
    }

    pub fn arrive_by_test_link(&mut self, seat: SeatId, id: &str) {
        self.join(&phone(seat)).unwrap();
        let key = self.study().plan().test_key.unwrap();
        self.reply(seat, json!({"text": format!("{id}\n\n{key}")}));
    }

    /// Takes newcomers into a session of their own, up to READY.
    pub fn ready(&mut self, seats: Range<SeatId>) {
        self.arrive(seats.clone(), 0);
        self.host("startSession", json!({"size": seats.len()}));
        seats.for_each(|seat| self.learn(seat, StudyPlace::Ready));
    }

    /// Answers everything rightly until there.
    pub fn learn(&mut self, seat: SeatId, until: StudyPlace) {
        while self.study().people[&seat].place() != until {
            let given = json!({"choice": 0, "choices": self.quiz_answers(seat, 2)});
            let question = self.study().people[&seat].prompt;
            self.send_answer(seat, question, given, 0).unwrap();
        }
    }

    pub fn send_answer(
        &mut self,
        seat: SeatId,
        question: QuestionId,
        given: Value,
        refund: Millis,
    ) -> Result<Changes, Problem> {
        let (who, arrived) = (token(&phone(seat)), self.now);
        let answer = parse(with(json!({"question": question}), given));
        self.send(Input::Answer { who, answer, arrived, refund })
    }

    pub fn try_reply(&mut self, seat: SeatId, given: Value) -> Result<Changes, Problem> {
        self.send_answer(seat, self.question(seat), given, 0)
    }

    pub fn reply(&mut self, seat: SeatId, given: Value) -> Changes {
        self.try_reply(seat, given).unwrap()
    }

    /// Presses the option with this label.
    pub fn choose(&mut self, seat: SeatId, label: &str) -> Changes {
        let choice = self.options(seat).iter().position(|option| option == label);
        self.reply(seat, json!({"choice": choice.unwrap_or_else(|| panic!("no {label}"))}))
    }

    pub fn withdraw(&mut self, seat: SeatId) -> Changes {
        let question = self.page(seat).withdrawal.unwrap().question;
        self.send_answer(seat, question, json!({}), 0).unwrap()
    }

    /// These people take each first option, which is a fixed wage and high effort, and continue.
    pub fn play_round(&mut self, seats: &[SeatId]) {
        for _turn in 0..3 {
            for seat in seats {
                if !self.options(*seat).is_empty() {
                    self.reply(*seat, json!({"choice": 0}));
                }
            }
        }
        let reading = seats.iter().filter_map(|seat| Some((*seat, self.page(*seat).prompt?)));
        for (seat, prompt) in reading.collect::<Vec<_>>() {
            self.send_answer(seat, prompt.question, json!({}), 0).unwrap();
        }
    }
}

/// Looking.
impl Lab {
    pub fn study(&self) -> &Study {
        self.room.game::<Study>().unwrap()
    }

    pub fn page(&self, seat: SeatId) -> StudyPage {
        *self.you(&phone(seat)).study.unwrap()
    }

    pub fn question(&self, seat: SeatId) -> QuestionId {
        self.page(seat).prompt.unwrap().question
    }

    pub fn options(&self, seat: SeatId) -> Vec<String> {
        match self.page(seat).prompt.map(|prompt| prompt.form) {
            Some(StudyForm::Decision { options }) => {
                options.into_iter().map(|option| option.label).collect()
            }
            _ => Vec::new(),
        }
    }

    /// For the quiz screen that is showing, with only the first `right` answers right.
    pub fn quiz_answers(&self, seat: SeatId, right: usize) -> Vec<usize> {
        let study = self.study();
        let crate::modes::study::person::Stage::Quiz(attempt) = &study.people[&seat].stage else {
            return Vec::new();
        };
        let answers = study.quiz_for(&study.people[&seat])[attempt.screen].iter().enumerate().map(
            |(index, question)| {
                question
                    .options
                    .iter()
                    .position(|option| (*option == question.key) == (index < right))
            },
        );
        answers.map(Option::unwrap).collect()
    }

    /// The lines of the page's facts, as `label: value`.
    pub fn facts(&self, seat: SeatId) -> Vec<String> {
        let lines = self.page(seat).blocks.into_iter().flat_map(|block| match block {
            StudyBlock::Facts { facts } => facts,
            _ => Vec::new(),
        });
        lines.map(|fact| fact.join(": ")).collect()
    }

    /// The employer and the worker of each pair in the latest round of session 1.
    pub fn pairs(&self) -> Vec<[SeatId; 2]> {
        let pairs = &self.study().sessions[0].rounds.last().unwrap().pairs;
        pairs.iter().map(|pair| Role::BOTH.map(|role| pair.who(role).seat().unwrap())).collect()
    }

    pub fn rows(&self) -> Vec<PairRow<'_>> {
        self.study().pairs().collect()
    }

    pub fn payment(&self, seat: SeatId) -> &Payment {
        self.study().people[&seat].payment().unwrap()
    }

    /// What the person's last page says, having checked that the ledger says it once too.
    pub fn ending(&self, seat: SeatId) -> (StudyOutcome, u64) {
        let departure = self.page(seat).departure.unwrap();
        assert_eq!(self.study().ledger.iter().filter(|row| **row == seat).count(), 1);
        assert_eq!(self.payment(seat).cents(), departure.cents);
        (departure.outcome, departure.cents)
    }
}
