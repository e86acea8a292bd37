//! Moodle's Aiken format: a question, choices labelled `A.` or `A)`, and `ANSWER: B`.

use quizhall_protocol::import::FileFormat;
use quizhall_protocol::pack::PackQuestion;

use super::{append_line, labelled, lines};
use crate::pack::collector::Collector;
use crate::pack::{Cause, answers, fold, quote};

const ANSWER_WORDS: [&str; 10] = [
    "answer",
    "answers",
    "ans",
    "correct",
    "correctanswer",
    "key",
    "antwort",
    "respuesta",
    "reponse",
    "resposta",
];
const REMARK_WORDS: [&str; 4] = ["explanation", "feedback", "point", "points"];

pub(super) fn marks(lines: &[&str]) -> usize {
    let opens_choices = |pair: &&[&str]| labelled(pair[0], 0).and(labelled(pair[1], 1)).is_some();
    let choices = lines.windows(2).filter(opens_choices).count();
    let answers = lines.iter().filter(|line| after(line, &ANSWER_WORDS).is_some()).count();
    if choices == 0 { 0 } else { choices.max(answers) }
}

/// What follows the colon, when one of `words` stands before it. A lone capital needs no colon.
fn after<'a>(line: &'a str, words: &[&str]) -> Option<&'a str> {
    let is_capital = |rest: &str| matches!(rest.as_bytes(), [b'A'..=b'H']);
    let bare = || line.rsplit_once([' ', '=', '-']).filter(|(_, rest)| is_capital(rest));
    let (word, rest) =
        line.split_once([':', '：']).or_else(bare).filter(|(word, _)| word.len() < 20)?;
    words.contains(&fold(word).as_str()).then_some(rest.trim())
}

#[derive(Default)]
struct Open {
    line: usize,
    text: String,
    choices: Vec<String>,
}

pub(super) fn read(text: &str, out: &mut Collector) -> Result<FileFormat, Cause> {
    let mut open = Open::default();
    let mut lines = lines(text).filter(|(_, line)| !line.is_empty()).peekable();
    let mut previous = 0;
    while let Some((number, line)) = lines.next() {
        let follows_gap = number > std::mem::replace(&mut previous, number) + 1;
        let precedes_gap = lines.peek().is_some_and(|(next, _)| *next > number + 1);
        let next = lines.peek().map_or("", |(_, line)| line);
        let count = open.choices.len();
        // `A. Lincoln was ...` opens a question, unless choice B follows.
        let choice = labelled(line, count)
            .filter(|_| !open.text.is_empty() || labelled(next, 1).is_some())
            .filter(|_| count > 0 || labelled(next, 0).is_none());
        let goes_on = || labelled(next, count).or(after(next, &ANSWER_WORDS)).is_some();

        if let Some(answer) = after(line, &ANSWER_WORDS) {
            open.line = if open.line == 0 { number } else { open.line };
            std::mem::take(&mut open).close(Some(answer), out)?;
        } else if let Some(choice) = choice {
            open.line = if open.line == 0 { number } else { open.line };
            open.choices.push(choice.to_owned());
        } else if count > 0 && (0..26).any(|index| labelled(line, index).is_some()) {
            let flaw = format!("The choice {} is out of alphabetical order.", quote(line));
            open.choices.push(line.to_owned());
            while lines
                .next_if(|(_, line)| (0..26).any(|at| labelled(line, at).is_some()))
                .is_some()
            {}
            lines.next_if(|(_, line)| after(line, &ANSWER_WORDS).is_some());
            let Open { line, text, choices } = std::mem::take(&mut open);
            let question = PackQuestion::new(text, answers::listed(choices, &[], false));
            out.add(line, question, Some(flaw.into()))?;
        } else if let Some(last) = open.choices.last_mut().filter(|_| goes_on()) {
            append_line(last, line);
        } else if count > 0 && !follows_gap && precedes_gap && labelled(next, 0).is_none() {
            // A misspelt answer line, which must not become the start of the next question.
            std::mem::take(&mut open).close(None, out)?;
        } else if open.text.is_empty() && is_remark(line) {
            out.notes.add("Comments and explanations were left out", Some(number));
        } else {
            let is_whole = open.text.ends_with('?') && line.ends_with('?');
            if count > 0 || (follows_gap && is_whole) {
                std::mem::take(&mut open).close(None, out)?;
            } else if follows_gap && out.handed_in() == 0 && is_title(&open.text) {
                out.notes.add("A title was left out", Some(open.line));
                open = Open::default();
            }
            open.line = if open.line == 0 { number } else { open.line };
            append_line(&mut open.text, line);
        }
    }
    if open.choices.is_empty() && !open.text.contains('?') && open.line > 0 {
        out.notes.add("Text after the last question was left out", Some(open.line));
    } else if open.line > 0 {
        open.close(None, out)?;
    }
    Ok(FileFormat::Aiken)
}

fn is_remark(line: &str) -> bool {
    line.starts_with("//")
        || after(line, &REMARK_WORDS).is_some()
        || line.chars().all(|c| matches!(c, '-' | '=' | '_' | '*'))
}

fn is_title(text: &str) -> bool {
    (1..200).contains(&text.len()) && !text.contains('?') && !text.ends_with(':')
}

impl Open {
    fn close(self, answer: Option<&str>, out: &mut Collector) -> Result<(), Cause> {
        let correct = answer.and_then(|answer| self.marked(answer));
        let flaw = match (answer, &correct) {
            _ if self.choices.is_empty() => {
                Some("No choices such as \"A. text\" follow the question.".into())
            }
            (None, _) => Some("No line such as \"ANSWER: B\" follows the choices.".into()),
            (Some(answer), None) => {
                Some(format!("The answer {} is none of the choices.", quote(answer)))
            }
            _ => None,
        };
        let correct = correct.unwrap_or_default();
        let all = correct.len() > 1 && answers::asks_for_all(&self.text);
        let question = PackQuestion::new(self.text, answers::choice(self.choices, &correct, all));
        out.add(self.line, question, flaw.map(Into::into))
    }

    /// `B`, `B, D`, `B. text` or the text.
    fn marked(&self, answer: &str) -> Option<Vec<usize>> {
        let index = |label: &str| match label.trim_matches(['(', ')', '.']).as_bytes() {
            [letter] if letter.is_ascii_alphabetic() => {
                Some(usize::from(letter.to_ascii_uppercase() - b'A'))
                    .filter(|&at| at < self.choices.len())
            }
            _ => None,
        };
        let labels = answer.split([',', ';', ' ']).filter(|label| !label.is_empty());
        let by_label: Option<Vec<_>> = labels.take(answers::MAX_LISTED).map(index).collect();
        by_label.filter(|marked| !marked.is_empty()).or_else(|| {
            let mut choices = self.choices.iter().enumerate();
            let named =
                choices.position(|(at, text)| text == labelled(answer, at).unwrap_or(answer));
            Some(vec![named?])
        })
    }
}
