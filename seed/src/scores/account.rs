//! What the scorer is told about a sheet: what was recognised, and what to check.

use quizhall_protocol::Points;
use quizhall_protocol::modes::scoreboard::SheetReport;

use super::columns::{Column, Role, is_among_rounds};
use super::frame::Frame;
use super::headings::Kind;
use super::value::Value;
use super::{Found, Options, count, export, list, quote, totals};

/// Holds the sheet's own totals against the sums.
pub(super) fn compare(
    frame: &Frame,
    total: &Column,
    found: &mut Found,
    options: &Options,
    report: &mut SheetReport,
) {
    let column = frame.describe(total.position);
    if total.is_waiting() || total.cells.iter().any(|cell| cell.value == Value::Failed) {
        return report
            .notes
            .push(format!("The formulas of {column} have no results to check against."));
    }
    let stated = total.cells.iter().map(|cell| cell.value.number().and_then(Points::nearest));
    let differences: Vec<_> = (stated.zip(&found.teams))
        .map(|(stated, (_, scores))| {
            let sum: Points = scores.iter().flatten().copied().sum();
            stated
                .filter(|stated| !totals::agree(stated.to_f64(), sum.to_f64()))
                .map(|stated| (stated, sum))
        })
        .collect();
    let teams = differences.iter().zip(&found.teams).filter_map(|(difference, (name, _))| {
        difference.map(|(stated, sum)| format!("{} ({stated}, not {sum})", quote(name)))
    });
    let Some(teams) = list(teams) else {
        return report
            .notes
            .extend((!total.is_empty()).then(|| format!("The totals in {column} agree.")));
    };
    let differs = format!(
        "The sheet's own total in {column} differs from the sum of the rounds for {teams}."
    );
    if !options.trust_total {
        return report
            .warnings
            .push(format!("{differs} The table shows the sums; --trust-total shows the sheet's."));
    }
    report.notes.push(format!("{differs} The difference counts as {}.", export::ADJUSTMENT));
    found.rounds.push(export::ADJUSTMENT.into());
    for (difference, (_, scores)) in differences.iter().zip(&mut found.teams) {
        scores.push(difference.map(|(stated, sum)| stated - sum));
    }
}

pub(super) fn explain(
    frame: &Frame,
    sheet: Option<&str>,
    teams: usize,
    columns: &[Column],
    options: &Options,
    report: &mut SheetReport,
) {
    let all = |test: &dyn Fn(&Column) -> bool| {
        list(columns.iter().filter(|it| test(it)).map(|it| frame.describe(it.position)))
    };
    let sheet = sheet.map(|name| format!(" of sheet {}", quote(name))).unwrap_or_default();
    let side = if frame.grid.across { " across the top," } else { "" };
    let rounds = columns.iter().filter(|column| column.counts()).map(|round| {
        match &*frame.headings[round.position] {
            "" => frame.grid.name_position(round.position),
            heading => heading.to_owned(),
        }
    });
    let rounds: Vec<_> = rounds.collect();
    let found = [
        Some(format!("{}{side} in {}{sheet}.", count(teams, "team"), frame.describe(frame.team))),
        (!rounds.is_empty())
            .then(|| format!("{}: {}.", count(rounds.len(), "round"), rounds.join(", "))),
        all(&|it| it.role == Role::Subtracted).map(|columns| format!("Subtracted: {columns}.")),
        all(&|it| it.role == Role::Ignored).map(|columns| format!("Not counted: {columns}.")),
        all(&|it| it.counts() && it.is_waiting())
            .map(|columns| format!("Only formulas that give 0: {columns}.")),
    ];
    report.notes.splice(0..0, found.into_iter().flatten());

    let has_total =
        columns.iter().any(|it| it.role == Role::Total && !it.is_empty() && !it.is_waiting());
    let is_doubtful = |it: &Column| {
        let is_unnamed =
            it.kind == Kind::Blank && it.position > frame.team && frame.header.is_some();
        let is_amid = it.kind == Kind::Aside && is_among_rounds(it, columns);
        let is_beside = it.is_open() && it.position < frame.team;
        !has_total
            && !it.is_settled
            && it.numbers().next().is_some()
            && (it.kind == Kind::Joker || is_unnamed || is_beside || is_amid)
    };
    let is_rounded =
        |number: f64| Points::nearest(number).is_some_and(|it| (it.to_f64() - number).abs() > 1e-7);
    let is_guess = frame.evidence() == 0 && options.teams_across.is_none();
    let is_turned_by_total = frame.goes_by_its_total() && frame.evidence() == 3;
    let doubts = [
        (is_turned_by_total && options.teams_across.is_none())
            .then(|| "The totals say that the teams are across the top. If not, use --teams down.".into()),
        (frame.header.is_none() && options.header_row.is_none())
            .then(|| "No header was found, so the first line is a team. If not, use --header-row.".into()),
        (is_guess && frame.header.is_some())
            .then(|| "No heading says which are the teams. If they are across the top, use --teams across.".into()),
        all(&|it| is_doubtful(it) && it.counts()).map(|it| format!("Counted, but perhaps no points: {it}. See --ignore.")),
        all(&|it| is_doubtful(it) && it.role == Role::Ignored).map(|it| format!("Not counted, but perhaps points: {it}. See --rounds.")),
        all(&|it| it.counts() && it.numbers().any(is_rounded)).map(|it| format!("Rounded to four decimals: {it}.")),
    ];
    report.warnings.extend(doubts.into_iter().flatten());
}
