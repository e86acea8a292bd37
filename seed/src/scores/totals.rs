//! What arithmetic says about the columns: which are sums or ranks, and what the total includes.

use quizhall_protocol::modes::scoreboard::SheetReport;

use super::columns::{Column, Role, is_among_rounds};
use super::frame::Frame;
use super::headings::Kind;
use super::lines::Cell;

/// With fewer teams, a column could be a sum or a ranking by chance.
const CONVINCING: usize = 4;

/// Whether a sheet's total is the sum, but for rounding to two decimals.
pub(super) fn agree(total: f64, sum: f64) -> bool {
    (total - sum).abs() < 0.0051
}

/// Finds the ranks and sums among the columns whose headings say nothing.
pub(super) fn unmask(frame: &Frame, columns: &mut [Column], report: &mut SheetReport) {
    for at in 0..columns.len() {
        if columns[at].is_open() && is_ranking(columns, at) {
            columns[at].role = Role::Ignored;
        }
    }
    let mut since = 0;
    for at in 0..columns.len() {
        let counted = |range: std::ops::Range<usize>| -> Vec<_> {
            columns[range].iter().filter(|column| column.counts()).collect()
        };
        let (before, after) = (counted(0..at), counted(at + 1..columns.len()));
        let column = &columns[at];
        if column.kind == Kind::Subtotal && !column.is_settled && !column.counts() {
            // "Half-time" can be a question of its own.
            let sums = [before, counted(since..at)];
            let is_running = |(team, cell): (usize, &&Cell)| {
                let stated = cell.value.number();
                sums.iter().any(|parts| {
                    stated.is_some_and(|it| agree(it, sum(parts.iter().copied(), team)))
                })
            };
            let is_round = column.numbers().next().is_some()
                && !column.cells.iter().enumerate().any(is_running);
            if is_round && !column.is_formulas() && is_among_rounds(column, columns) {
                columns[at].role = Role::Added;
            } else {
                since = at;
            }
            continue;
        }
        if !column.is_open() {
            continue;
        }
        let is_total = match (before.is_empty(), after.is_empty()) {
            (true, _) => is_sum(column, &after),
            (_, is_last) => is_last && is_sum(column, &before),
        };
        if is_total || is_sum(column, &before) || is_sum(column, &counted(since..at)) {
            if column.numbers().count() < CONVINCING && !column.is_formulas() {
                let column = frame.describe(column.position);
                report
                    .warnings
                    .push(format!("{column} is taken for a sum. If it is a round, use --rounds."));
            }
            columns[at].role = if is_total { Role::Total } else { Role::Ignored };
            since = at;
        }
    }
}

/// Leaves at most one total: the one that agrees best. If one other reading of a column makes it
/// agree for every team, that is what the scorer means.
pub(super) fn reconcile(frame: &Frame, columns: &mut [Column], report: &mut SheetReport) {
    let totals: Vec<_> = (0..columns.len()).filter(|at| columns[*at].role == Role::Total).collect();
    let best = totals.iter().rev().min_by_key(|at| differences(columns, **at));
    let Some(&total) = best else { return };
    totals.iter().filter(|at| **at != total).for_each(|at| columns[*at].role = Role::Ignored);
    if differences(columns, total) == 0 || columns[total].is_waiting() {
        return;
    }
    let first_counted = columns.iter().position(Column::counts).unwrap_or(total);
    for at in (0..columns.len()).filter(|at| *at != total) {
        let Column { kind, role, is_settled, position, .. } = columns[at];
        // A round that the total lacks is more likely a formula that was not extended.
        let is_outside = at == first_counted || (at > total && total > first_counted);
        let may_go = kind == Kind::Joker || (columns[at].is_open() && is_outside);
        let (other, verb) = match role {
            _ if is_settled || columns[at].is_text() => continue,
            Role::Added if may_go => (Role::Ignored, "leaves out"),
            Role::Added => (Role::Subtracted, "subtracts"),
            _ => (Role::Added, "adds"),
        };
        columns[at].role = other;
        if differences(columns, total) == 0 {
            let column = frame.describe(position);
            let remark = format!("The sheet's total {verb} {column}, and so does the table.");
            if other == Role::Ignored { &mut report.warnings } else { &mut report.notes }
                .push(remark);
            columns[at].is_settled = true;
            return;
        }
        columns[at].role = role;
    }
}

fn sum<'a>(columns: impl IntoIterator<Item = &'a Column<'a>>, team: usize) -> f64 {
    let signed = columns.into_iter().filter_map(|column| match column.role {
        Role::Added => column.cells[team].value.number(),
        Role::Subtracted => column.cells[team].value.number().map(|points| -points),
        _ => None,
    });
    signed.sum()
}

/// For how many teams a total is not the sum of what counts.
fn differences(columns: &[Column], total: usize) -> usize {
    let stated = columns[total].cells.iter().map(|cell| cell.value.number()).enumerate();
    stated.filter(|(team, stated)| stated.is_some_and(|it| !agree(it, sum(columns, *team)))).count()
}

/// Three in four teams will do, as totals that are added by hand have slips.
fn is_sum(column: &Column, parts: &[&Column]) -> bool {
    let stated =
        column.cells.iter().enumerate().filter_map(|(team, it)| Some((team, it.value.number()?)));
    let stated: Vec<_> = stated.filter(|(_, stated)| *stated != 0.0).collect();
    let agreeing =
        stated.iter().filter(|(team, it)| agree(*it, sum(parts.iter().copied(), *team))).count();
    let played = parts.iter().filter(|part| part.numbers().any(|points| points != 0.0)).count();
    match played {
        _ if stated.is_empty() || parts.len() < 2 => false,
        _ if column.is_formulas() => agreeing * 4 >= stated.len() * 3,
        0 | 1 => agreeing == stated.len() && agreeing >= 3,
        _ => agreeing * 4 >= stated.len() * 3 && agreeing >= 2,
    }
}

/// Whether the first or last column ranks the teams by another, or by the sum of all others.
fn is_ranking(columns: &[Column], at: usize) -> bool {
    let places: Vec<_> = columns[at].numbers().collect();
    let is_at_an_end =
        !columns[..at].iter().any(Column::counts) || !columns[at + 1..].iter().any(Column::counts);
    if places.len() < CONVINCING.max(columns[at].cells.len())
        || !is_at_an_end
        || places.iter().all(|it| *it == 1.0)
    {
        return false;
    }
    let ranks_by = |scores: Vec<f64>| {
        let rank = |own: &f64| 1 + scores.iter().filter(|other| *other > own).count();
        scores.len() == places.len()
            && scores.iter().zip(&places).all(|(own, place)| rank(own) as f64 == *place)
    };
    let others = || columns[..at].iter().chain(&columns[at + 1..]);
    others().any(|other| ranks_by(other.numbers().collect()))
        || ranks_by((0..places.len()).map(|team| sum(others(), team)).collect())
}
