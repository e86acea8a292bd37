//! A study's files. The codebook in the manual explains each column.

use quizhall_protocol::study::StudyOutcome;
use quizhall_rules::study::{Choice, LedgerRow, Made, PairRow, Role, Study, Turn};

use crate::results::grid::{Cell, Grid, row};

const DECISIONS: &str = "session round pair employer worker employer_group worker_group base_wage \
    contingent_available contract accepted effort action employer_points worker_points timed_out \
    timed_out_on left_before offer_ms response_ms effort_ms action_ms repeat_pair employer_bot \
    worker_bot dry_run";
const PARTICIPANTS: &str = "session pseudonym group quiz_right outcome";
const PAYMENTS: &str = "row participant assignment pseudonym outcome amount currency amount_cents \
    show_up_cents bonus_cents employer_round employer_points worker_round worker_points paid dry_run";

/// A row for each pair and round. `unfinished` adds those that have no points.
pub fn decisions_csv(study: &Study, unfinished: bool) -> Vec<u8> {
    let rows = study.pairs().filter(|pair| unfinished || pair.points.is_some()).map(decision);
    Grid::new("Decisions", DECISIONS.split(' '), rows).into_csv()
}

/// A row for each person who consented and has not withdrawn, under their pseudonym.
pub fn participants_csv(study: &Study) -> Vec<u8> {
    let kept = study.participants().filter(|one| one.outcome != Some(StudyOutcome::Withdrawn));
    let rows = kept.map(|one| {
        let (right, outcome) = (one.quiz_right.map(u32::from), one.outcome.map(StudyOutcome::name));
        row![one.session, one.pseudonym, one.group, right, outcome]
    });
    Grid::new("Participants", PARTICIPANTS.split(' '), rows).into_csv()
}

/// The ledger, up to the row with this number.
pub fn payments_csv(study: &Study, through: u32) -> Vec<u8> {
    let currency = &study.design().pay.currency;
    let rows = study.ledger().take(through as usize).map(|row| payment(row, currency));
    Grid::new("Payments", PAYMENTS.split(' '), rows).into_csv()
}

/// Lines to paste into Prolific's bulk bonus form. Prolific pays a line again if it is sent again,
/// so those that are marked as paid are left out.
pub fn prolific_bonuses(study: &Study, through: u32) -> Vec<u8> {
    let with_fee = study.design().pay.bonus_file_includes_show_up;
    let unpaid = study.ledger().take(through as usize).filter(|row| !row.is_paid);
    let lines = unpaid.filter_map(|LedgerRow { identity, payment, .. }| {
        let cents = if with_fee { payment.cents() } else { payment.bonus_cents };
        identity.filter(|_| cents > 0).map(|who| format!("{},{}\n", who.id, decimal(cents)))
    });
    lines.collect::<String>().into_bytes()
}

/// An amount of money as files have it: `4.25`.
pub fn decimal(cents: u64) -> String {
    format!("{}.{:02}", cents / 100, cents % 100)
}

fn decision(pair: PairRow<'_>) -> Vec<Cell<'_>> {
    let play = pair.play;
    let name = |turn| play.choice(turn).map(Choice::name);
    let made = |turn: Turn| play.moves.get(turn as usize).map(|chosen| chosen.1);
    let turns_made = |way: Made| {
        let turns = Turn::ALL.into_iter().filter(|turn| made(*turn) == Some(way));
        turns.map(Turn::name).collect::<Vec<_>>().join(" ")
    };
    let time = |turn| if let Some(Made::After(time)) = made(turn) { Some(time) } else { None };
    let response = play.choice(Turn::Response);
    let is_settled = response.is_some() || pair.points.is_some();
    let timed_out_on = turns_made(Made::TimedOut);
    let [employer, worker] = pair.players;
    row![
        pair.session,
        pair.round,
        pair.pair,
        employer.pseudonym,
        worker.pseudonym,
        employer.group,
        worker.group,
        pair.wage,
        play.may_be_contingent,
        name(Turn::Offer),
        is_settled.then_some(response == Some(Choice::Accept)),
        name(Turn::Effort),
        name(Turn::Action),
        pair.points.map(|points| points[0]),
        pair.points.map(|points| points[1]),
        !timed_out_on.is_empty(),
        timed_out_on,
        turns_made(Made::Absent),
        time(Turn::Offer),
        time(Turn::Response),
        time(Turn::Effort),
        time(Turn::Action),
        pair.is_repeat,
        employer.is_bot,
        worker.is_bot,
        pair.is_dry_run,
    ]
}

fn payment<'a>(row: LedgerRow<'a>, currency: &'a str) -> Vec<Cell<'a>> {
    let payment = row.payment;
    let [employer, worker] = Role::BOTH.map(|role| payment.parts.iter().find(|at| at.role == role));
    row![
        row.number,
        row.identity.map(|who| who.id.as_str()),
        row.identity.and_then(|who| who.assignment.as_deref()),
        row.pseudonym,
        payment.outcome.name(),
        decimal(payment.cents()),
        currency,
        payment.cents(),
        payment.show_up_cents,
        payment.bonus_cents,
        employer.and_then(|part| part.round),
        employer.map(|part| part.points),
        worker.and_then(|part| part.round),
        worker.map(|part| part.points),
        row.is_paid,
        row.is_dry_run,
    ]
}
