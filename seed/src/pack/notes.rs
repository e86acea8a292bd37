//! Remarks on rows that did load, said once however many rows they concern.

const MAX_NOTES: usize = 50;
const MAX_NAMED_ROWS: usize = 5;

#[derive(Default)]
pub(super) struct Notes(Vec<Note>);

struct Note {
    message: String,
    rows: Vec<usize>,
    more: usize,
}

impl Notes {
    /// `message` is a sentence without its full stop.
    pub fn add(&mut self, message: &str, row: Option<usize>) {
        let known = self.0.iter().position(|note| note.message == message);
        let at = known.unwrap_or(self.0.len());
        if known.is_none() && at < MAX_NOTES {
            self.0.push(Note { message: message.to_owned(), rows: Vec::new(), more: 0 });
        }
        match (self.0.get_mut(at), row) {
            (Some(note), Some(_)) if note.rows.len() == MAX_NAMED_ROWS => note.more += 1,
            (Some(note), Some(row)) if note.rows.last() != Some(&row) => note.rows.push(row),
            _ => {}
        }
    }

    /// `unit` is what the file counts in: row, line or item.
    pub fn into_sentences(self, unit: &str) -> Vec<String> {
        let sentence = |Note { message, rows, more }| {
            let named = rows.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
            match (rows.len(), more) {
                (0, _) => format!("{message}."),
                (1, _) => format!("{message} ({unit} {named})."),
                (_, 0) => format!("{message} ({unit}s {named})."),
                _ => format!("{message} ({unit}s {named} and {more} more)."),
            }
        };
        self.0.into_iter().map(sentence).collect()
    }
}
