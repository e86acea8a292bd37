//! Finds choices or right answers under headings that are not known, from how they fit each other.

use super::guess::{MAX_CELL_BYTES, MAX_WIDTH, SAMPLE_ROWS, is_number};
use super::headings::Role;
use super::layout::Layout;
use super::marks::Mark;
use crate::table::{Grid, Row, column_letter};

/// Adds what the header lacks to `layout`, and gives a note that says so.
pub(super) fn complete(grid: Grid, layout: &mut Layout) -> Option<String> {
    let used = layout.used();
    let unused: Vec<_> = (0..layout.headings.len().min(MAX_WIDTH))
        .filter(|column| !used.contains(column) && !layout.headings[*column].is_empty())
        .collect();
    let mut rows: Vec<Row> = grid.rows().take(SAMPLE_ROWS).flatten().collect();
    rows.retain(|row| {
        row.number > layout.top
            && !layout.cell(row, Role::Question).is_empty()
            && row.cells.iter().all(|cell| cell.len() <= MAX_CELL_BYTES)
    });
    if let Some(&key) = layout.all(Role::Key).first() {
        let run = unused.chunk_by(|one, next| one + 1 == *next).max_by_key(|run| run.len());
        let run = run.filter(|run| !layout.lists_choices() && are_choices(&rows, key, run))?;
        layout.set(Role::Choice, run.iter().copied());
        let letters: Vec<_> = run.iter().map(|&column| column_letter(column)).collect();
        return Some(format!("Columns {} were taken for the choices", letters.join(", ")));
    }
    // A column of small numbers may as well hold difficulties.
    let key = unused.into_iter().find(|&key| {
        !rows.iter().all(|row| is_number(row.cell(key)))
            && picks(&rows, key, layout.all(Role::Choice))
    })?;
    layout.set(Role::Key, [key]);
    Some(format!("Column {} was taken for the right answers", column_letter(key)))
}

/// Whether `key` names one of `choices` in nearly every row.
fn picks(rows: &[Row], key: usize, choices: &[usize]) -> bool {
    let fits = |row: &&Row| {
        let texts: Vec<_> = choices.iter().map(|&column| row.cell(column)).collect();
        Mark::read(&[row.cell(key)], &texts, false).names_any(&texts)
    };
    rows.iter().filter(fits).count() * 10 >= rows.len() * 9
}

fn are_choices(rows: &[Row], key: usize, columns: &[usize]) -> bool {
    let repeats_key = |&column: &usize| {
        rows.iter().all(|row| row.cell(column).eq_ignore_ascii_case(row.cell(key)))
    };
    let varies = |&column: &usize| rows.iter().any(|row| row.cell(column) != rows[0].cell(column));
    // Small numbers fit any columns, and may be the answers themselves.
    let is_likely = if rows.iter().any(|row| is_number(row.cell(key))) {
        columns.len() > 2 && columns.iter().all(varies)
    } else {
        columns.len() > 1
    };
    is_likely && !columns.iter().any(repeats_key) && picks(rows, key, columns)
}
