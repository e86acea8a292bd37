//! From a spreadsheet or CSV file to teams and rounds, with an account of how.

use std::cmp::Reverse;

use quizhall_protocol::Points;
use quizhall_protocol::modes::scoreboard::SheetReport;

use super::account::{compare, explain};
use super::columns::{self, Column, Role};
use super::export::HEADINGS;
use super::frame::{Frame, no_table};
use super::headings::Kind;
use super::lines::Lines;
use super::teams::{self, Team};
use super::value::Value;
use super::{Found, Options, ScoresError, list, quote, to_points, totals};
use crate::table::{Grid, Table};

pub(super) fn read(
    table: &Table,
    options: &Options,
    report: &mut SheetReport,
) -> Result<Found, ScoresError> {
    let (mut frame, sheet_name) = match table {
        Table::Text(_) => (orient(split(table)?, options)?, None),
        Table::Workbook { .. } => choose_sheet(table, options, report)?,
    };
    let top = frame.grid.lines.get(frame.header.unwrap_or(frame.body)).map_or(0, |line| line.index);
    if let Some((_, cause)) = frame
        .grid
        .broken
        .take_if(|(row, _)| *row >= top || frame.grid.across || frame.header.is_none())
    {
        return Err(cause.into());
    }
    report.warnings.extend(frame.grid.settle_decimals(
        options.decimal_mark,
        frame.body,
        frame.team,
    ));

    let teams = teams::find(&frame, report)?;
    let mut columns = columns::find(&frame, &teams, options)?;
    totals::unmask(&frame, &mut columns, report);
    totals::reconcile(&frame, &mut columns, report);
    if !columns.iter().any(Column::counts) {
        let totals = columns.iter_mut().filter(|it| it.role == Role::Total && !it.is_empty());
        totals.for_each(|total| total.role = Role::Added);
    }
    let has_points =
        columns.iter().any(|it| it.counts() && it.cells.iter().any(|cell| cell.value.is_numeric()));
    if frame.evidence() == 0 && !has_points {
        return Err(no_table());
    }
    check_strays(&frame, &teams, &columns)?;
    explain(&frame, sheet_name, teams.len(), &columns, options, report);

    let rounds: Vec<_> = columns.iter().filter(|column| column.counts()).collect();
    let names = rounds.iter().zip(1..).map(|(round, number): (_, u32)| {
        match &*frame.headings[round.position] {
            "" => number.to_string(),
            heading => heading.to_owned(),
        }
    });
    let mut found = Found { rounds: names.collect(), teams: Vec::new() };
    let waiting: Vec<_> = rounds.iter().map(|round| round.is_waiting()).collect();
    for team in &teams {
        let scores = rounds
            .iter()
            .zip(&waiting)
            .map(|(round, is_waiting)| Ok(points(&frame, team, round)?.filter(|_| !is_waiting)));
        found.teams.push((team.name.clone(), scores.collect::<Result<_, ScoresError>>()?));
    }
    if let Some(total) = columns.iter().find(|column| column.role == Role::Total) {
        compare(&frame, total, &mut found, options, report);
    }
    Ok(found)
}

/// The separator is the one that yields the most numbers and known headings.
fn split(table: &Table) -> Result<Lines, ScoresError> {
    let sense = |lines: &Lines| {
        let cells =
            lines.lines.iter().filter(|line| line.cells.len() > 1).flat_map(|line| &line.cells);
        let sensible =
            cells.filter(|cell| cell.value.is_numeric() || Kind::of(&cell.text).is_known()).count();
        // Between numbers, a comma may be a decimal mark.
        (sensible, sensible > 0 && lines.separator != Some(','))
    };
    let mut grids = table.grids();
    // In Quizhall's own export, names may hold any of the other separators.
    if matches!(table, Table::Text(text) if text.starts_with(&HEADINGS[..2].join(","))) {
        grids.retain(|grid| matches!(grid, Grid::Split { separator: ',', .. }));
    }
    let splits = grids.into_iter().map(Lines::of);
    splits
        .min_by_key(|lines| Reverse(lines.as_ref().map_or((usize::MAX, true), sense)))
        .unwrap_or_else(|| Err(no_table()))
}

/// Teams are down the side, unless the headings say more the other way round.
fn orient(lines: Lines, options: &Options) -> Result<Frame, ScoresError> {
    let across =
        || lines.turned().ok_or_else(no_table).and_then(|turned| Frame::find(turned, options));
    match options.teams_across {
        Some(true) => across(),
        None if options.header_row.is_none() && options.team_column.is_none() => {
            match (across().ok().filter(|frame| frame.evidence() > 0), Frame::find(lines, options))
            {
                (Some(across), Ok(down)) if across.evidence() > down.evidence() => Ok(across),
                (Some(across), Err(_)) => Ok(across),
                (_, down) => down,
            }
        }
        _ => Frame::find(lines, options),
    }
}

fn choose_sheet<'a>(
    table: &'a Table,
    options: &Options,
    report: &mut SheetReport,
) -> Result<(Frame, Option<&'a str>), ScoresError> {
    let name = |grid: &Grid<'a>| grid.sheet_name().unwrap_or_default();
    let mut sheets = table.grids();
    let all = list(sheets.iter().map(|grid| quote(name(grid)))).unwrap_or_default();
    match &options.sheet {
        Some(wanted) => sheets.retain(|grid| name(grid).to_lowercase() == wanted.to_lowercase()),
        None if sheets.iter().all(|grid| grid.is_hidden()) => {}
        None => sheets.retain(|grid| !grid.is_hidden()),
    }
    let wanted = quote(options.sheet.as_deref().unwrap_or_default());
    let mut best = Err(ScoresError(format!("there is no sheet {wanted}, only {all}")));
    let mut likely = Vec::new();
    for (grid, is_first) in sheets.iter().zip((0..).map(|place| place == 0)) {
        match Lines::of(*grid).and_then(|lines| orient(lines, options)) {
            Ok(frame) => {
                likely.extend((frame.evidence() > 1).then(|| name(grid)));
                if !best
                    .as_ref()
                    .is_ok_and(|(best, _): &(Frame, _)| best.evidence() >= frame.evidence())
                {
                    best = Ok((frame, name(grid)));
                }
            }
            Err(cause) if is_first => best = Err(cause),
            Err(_) => {}
        }
    }
    let (frame, chosen) = best?;
    if let Some(others) = list(likely.into_iter().filter(|other| *other != chosen).map(quote)) {
        report.warnings.push(format!("There may be scores in {others} too. Choose with --sheet."));
    }
    Ok((frame, Some(chosen)))
}

/// In a CSV file, a number under no heading is what an unquoted `7,5` leaves behind.
fn check_strays(frame: &Frame, teams: &[Team], columns: &[Column]) -> Result<(), ScoresError> {
    let headed = frame.headings.iter().rposition(|heading| !heading.is_empty());
    let is_csv = frame.grid.separator == Some(',') && !frame.grid.across;
    let mut beyond =
        columns.iter().filter(|it| !it.is_settled && headed.is_some_and(|last| it.position > last));
    let stray = beyond.find_map(|column| {
        let team = column.cells.iter().position(|cell| cell.value.is_numeric())?;
        (is_csv && column.role != Role::Total)
            .then(|| frame.grid.name_cell(teams[team].line, column.position))
    });
    stray.map_or(Ok(()), |cell| {
        Err(ScoresError(format!(
            "{cell} has a number under no heading; give the column one, or write 7,5 as 7.5 or in quotes"
        )))
    })
}

fn points(frame: &Frame, team: &Team, round: &Column) -> Result<Option<Points>, ScoresError> {
    let cell = team.line.cell(round.position);
    let place =
        || format!("{} of {}", frame.grid.name_cell(team.line, round.position), quote(&team.name));
    let remedy = match cell.value {
        Value::Blank => return Ok(None),
        Value::Number(number) if round.role == Role::Subtracted => {
            return to_points(-number, place).map(Some);
        }
        Value::Number(number) => return to_points(number, place).map(Some),
        Value::Failed if cell.text == crate::table::UNCALCULATED => {
            return Err(ScoresError(format!(
                "{} is a formula that was saved without its result; open the file in a spreadsheet and save it",
                place()
            )));
        }
        Value::Failed => "so its formula has failed; mend it",
        Value::Unclear { .. } => {
            "which may be a decimal or thousands; use --decimal point or --decimal comma"
        }
        Value::Text => "which is no number; mend it, or leave the column out with --ignore",
    };
    Err(ScoresError(format!("{} holds {}, {remedy}", place(), quote(&cell.text))))
}
