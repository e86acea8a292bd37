//! The awards that a quiz's record has earned, and the order in which to show them.

mod contest;
mod prizes;
mod ratio;
mod stats;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use quizhall_protocol::Millis;
use quizhall_protocol::pack::Expert;
use quizhall_protocol::room::{Award, AwardId, SeatId};

use contest::Earned;

/// How many awards a ceremony shows, besides booby prizes.
const SHOWN: usize = 5;

#[derive(Debug, Clone)]
pub struct Record<'a> {
    /// Those that count, in order: closed and not voided.
    pub questions: Vec<Topic<'a>>,
    pub players: Vec<Entrant<'a>>,
    pub experts: &'a [Expert],
    pub booby_prizes: bool,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Topic<'a> {
    pub year: Option<i32>,
    pub category: Option<&'a str>,
}

#[derive(Debug, Clone)]
pub struct Entrant<'a> {
    pub seat: SeatId,
    pub name: &'a str,
    /// Final, with the host's adjustments.
    pub score: i64,
    /// The first of the record's questions that they were seated for. From there on, a missed
    /// question counts as wrong and as 0 points.
    pub first_question: usize,
    /// One for each of the record's questions.
    pub plays: Vec<Option<Play>>,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Play {
    /// None for a paper answer.
    pub time: Option<Millis>,
    pub points: i32,
    pub right: bool,
    pub bet: bool,
    pub years_off: Option<u32>,
}

/// Every award that was earned: the most remarkable first, and booby prizes last.
///
/// Values are rounded to one decimal; winners are found by exact comparison.
pub fn compute(record: &Record) -> Vec<Award> {
    if record.players.len() < 2 || record.questions.is_empty() {
        return Vec::new();
    }
    let players = stats::of(record);
    let mut awards = most_remarkable_first(prizes::honours(record, &players));
    if record.booby_prizes {
        awards.extend(prizes::booby_prizes(&players).map(|earned| earned.award));
    }
    awards
}

/// Of the awards that [`compute`] gave, the five most remarkable and then any booby prizes.
pub fn ceremony(awards: Vec<Award>) -> Vec<Award> {
    let (booby_prizes, honours): (Vec<_>, Vec<_>) = awards.into_iter().partition(|award| {
        matches!(award.id, AwardId::WoodenSpoon | AwardId::TimeTraveller | AwardId::BustedBettor)
    });
    honours.into_iter().take(SHOWN).chain(booby_prizes).collect()
}

/// A lead counts half for a player who has been named once, a third after twice, and so on.
fn most_remarkable_first(mut waiting: Vec<Earned>) -> Vec<Award> {
    let mut mentions = BTreeMap::<SeatId, u32>::new();
    let mut ordered = Vec::new();
    loop {
        let merit = |earned: &Earned| {
            let seats = &earned.award.seats;
            let named: u32 = seats.iter().filter_map(|seat| mentions.get(seat)).sum();
            earned.lead / (1.0 + f64::from(named) / seats.len() as f64)
        };
        let merits = waiting.iter().map(merit).enumerate();
        let Some((best, _)) = merits.min_by(|a, b| b.1.total_cmp(&a.1)) else { return ordered };
        let award = waiting.remove(best).award;
        award.seats.iter().for_each(|&seat| *mentions.entry(seat).or_default() += 1);
        ordered.push(award);
    }
}
