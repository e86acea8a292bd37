//! Where every reader hands in its questions. Only those that can be played reach the pack.

use std::collections::HashMap;

use quizhall_protocol::import::{Ambiguity, Draft, FileColumn, FileFormat, Import, ImportProblem};
use quizhall_protocol::pack::{Expert, Key, Pack, PackQuestion, Round};
use quizhall_rules::pack::{self as rules, Field, MAX_QUESTIONS, MAX_ROUNDS};

use super::notes::Notes;
use super::{Cause, tidy};

pub(super) const MAX_LISTED_PROBLEMS: usize = 500;

/// Why a reader could not make sense of a question.
pub(super) struct Flaw {
    pub column: Option<FileColumn>,
    pub message: String,
}

impl<T: Into<String>> From<T> for Flaw {
    fn from(message: T) -> Self {
        Self { column: None, message: message.into() }
    }
}

#[derive(Default)]
pub(super) struct Collector {
    /// Where the rows come from, in a workbook.
    pub sheet: Option<String>,
    /// Whether Quizhall wrote the file, so that what looks odd in it was meant.
    pub is_own: bool,
    pub title: Option<String>,
    pub experts: Vec<Expert>,
    pub ambiguities: Vec<Ambiguity>,
    pub notes: Notes,
    rounds: Vec<Round>,
    rounds_by_label: HashMap<String, usize>,
    current: usize,
    problems: Vec<ImportProblem>,
    unlisted: u32,
    handed_in: usize,
}

impl Collector {
    /// Later questions go to the round that the file calls `label`; its first title stays.
    pub fn enter_round(&mut self, label: &str, title: Option<&str>) {
        if let Some(&known) = self.rounds_by_label.get(label) {
            self.current = known;
            return;
        }
        if self.rounds.len() < MAX_ROUNDS {
            self.rounds_by_label.insert(label.to_owned(), self.rounds.len());
            let title = title.and_then(|title| tidy::title(title, &mut self.notes));
            self.rounds.push(Round::new(title, Vec::new()));
        } else {
            let note = format!("A pack has at most {MAX_ROUNDS} rounds; the last holds the rest");
            self.notes.add(&note, None);
        }
        self.current = self.rounds.len() - 1;
    }

    pub fn round(&mut self) -> &mut Round {
        if self.rounds.is_empty() {
            self.rounds.push(Round::default());
        }
        &mut self.rounds[self.current]
    }

    pub fn add(
        &mut self,
        row: usize,
        question: PackQuestion,
        flaw: Option<Flaw>,
    ) -> Result<(), Cause> {
        self.add_located(row, question, flaw, |_| None)
    }

    /// `locate` names the column that a part of the question came from.
    pub fn add_located(
        &mut self,
        row: usize,
        mut question: PackQuestion,
        flaw: Option<Flaw>,
        locate: impl Fn(Field) -> Option<FileColumn>,
    ) -> Result<(), Cause> {
        self.count()?;
        tidy::question(&mut question, &mut |note| self.notes.add(note, Some(row)));
        let garbled = || tidy::garbled(&question).filter(|_| !self.is_own);
        let flaw =
            garbled().map(|(field, message)| Flaw { column: locate(field), message }).or(flaw);
        let flaw = flaw.or_else(|| {
            let fault = rules::check_question(&question).err()?;
            Some(Flaw { column: locate(fault.field), message: fault.message })
        });
        match flaw {
            None => self.round().questions.push(question),
            Some(flaw) => {
                let position = self.round().questions.len() as u32;
                let round = self.current as u32;
                let draft = is_legible(&question).then(|| Draft::new(question, round, position));
                self.list(row, flaw, draft);
            }
        }
        Ok(())
    }

    /// Reports a row of which nothing is legible.
    pub fn reject(&mut self, row: usize, flaw: impl Into<Flaw>) -> Result<(), Cause> {
        self.count()?;
        self.list(row, flaw.into(), None);
        Ok(())
    }

    pub fn handed_in(&self) -> usize {
        self.handed_in
    }

    fn count(&mut self) -> Result<(), Cause> {
        self.handed_in += 1;
        if self.handed_in > MAX_QUESTIONS { Err(Cause::TooManyQuestions) } else { Ok(()) }
    }

    /// Reports a problem that is no question's.
    pub fn complain(&mut self, row: usize, message: impl Into<Flaw>) {
        self.list(row, message.into(), None);
    }

    fn list(&mut self, row: usize, flaw: Flaw, draft: Option<Draft>) {
        if self.problems.len() == MAX_LISTED_PROBLEMS {
            self.unlisted += 1;
            return;
        }
        let mut problem = ImportProblem::default();
        problem.row = row as u32;
        problem.sheet = self.sheet.clone();
        (problem.column, problem.message, problem.draft) = (flaw.column, flaw.message, draft);
        self.problems.push(problem);
    }

    pub fn finish(mut self, format: FileFormat) -> Import {
        self.sheet = None;
        self.drop_empty_rounds();
        let title = self.title.take().and_then(|title| tidy::title(&title, &mut self.notes));
        let mut pack = Pack::new(title, std::mem::take(&mut self.rounds));
        if pack.rounds.is_empty() && self.problems.is_empty() {
            self.complain(0, "The file has no questions.");
        }
        if !self.experts.is_empty() {
            pack.experts = Some(self.experts.drain(..).map(tidy::expert).collect());
            let mut faults = rules::check(&pack).into_iter();
            if let Some(fault) = faults.find(|fault| fault.field == Field::Experts) {
                self.complain(0, format!("{} The awards were left out.", fault.message));
                pack.experts = None;
            }
        }
        let mut import = Import::default();
        (import.format, import.pack, import.ambiguities) = (format, pack, self.ambiguities);
        (import.problems, import.unlisted) = (self.problems, self.unlisted);
        import.notes = self.notes.into_sentences(match format {
            FileFormat::Aiken | FileFormat::Gift | FileFormat::OpenTriviaQa => "line",
            FileFormat::OpenTriviaDb => "item",
            _ => "row",
        });
        import
    }

    fn drop_empty_rounds(&mut self) {
        for draft in self.problems.iter_mut().filter_map(|problem| problem.draft.as_mut()) {
            let (earlier, own) =
                (&self.rounds[..draft.round as usize], &self.rounds[draft.round as usize]);
            draft.round = earlier.iter().filter(|round| !round.questions.is_empty()).count() as u32;
            draft.missing_round =
                own.questions.is_empty().then(|| own.title.clone().unwrap_or_default());
        }
        self.rounds.retain(|round| !round.questions.is_empty());
    }
}

fn is_legible(question: &PackQuestion) -> bool {
    !question.text.is_empty()
        || !matches!(&question.key, Key::Text { accepted } if accepted.is_empty())
}
