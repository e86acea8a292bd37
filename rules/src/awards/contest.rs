//! Finds one award's winners, and how far ahead of the field they are.

use std::convert::identity;

use quizhall_protocol::room::{Award, AwardId};

use super::ratio::Ratio;
use super::stats::Player;

/// A wider tie is no distinction.
const MAX_WINNERS: usize = 3;

pub(super) struct Earned {
    pub award: Award,
    /// The gap between the winners' value and the mean of the others', as a share of the larger:
    /// from 0 to 1, whatever the unit.
    pub lead: f64,
}

pub(super) struct Contest<'a> {
    id: AwardId,
    emoji: &'a str,
    title: &'a str,
    lowest_wins: bool,
    /// From a measure to the award's value.
    unit: fn(f64) -> f64,
}

impl<'a> Contest<'a> {
    pub(super) fn highest(id: AwardId, emoji: &'a str, title: &'a str) -> Self {
        Self { id, emoji, title, lowest_wins: false, unit: identity }
    }

    pub(super) fn lowest(id: AwardId, emoji: &'a str, title: &'a str) -> Self {
        Self { lowest_wins: true, ..Self::highest(id, emoji, title) }
    }

    /// For a contest of variances.
    pub(super) fn shown_as_deviation(self) -> Self {
        Self { unit: f64::sqrt, ..self }
    }

    /// A contest of whole numbers, in which a winner has at least `least`.
    pub(super) fn count(
        self,
        players: &[Player],
        least: i64,
        count: impl Fn(&Player) -> i64,
    ) -> Option<Earned> {
        let measure = |player: &Player| Some(Ratio::whole(count(player)));
        self.hold(players, measure, |_, count| count >= Ratio::whole(least))
    }

    /// The field is everyone who has a measure; only those who qualify can win.
    pub(super) fn hold(
        self,
        players: &[Player],
        measure: impl Fn(&Player) -> Option<Ratio>,
        qualifies: impl Fn(&Player, Ratio) -> bool,
    ) -> Option<Earned> {
        let field: Vec<_> = players.iter().filter_map(|p| Some((p, measure(p)?))).collect();
        let qualified = field.iter().filter(|(p, measure)| qualifies(p, *measure));
        let measures = qualified.map(|&(_, measure)| measure);
        let best = if self.lowest_wins { measures.min() } else { measures.max() }?;
        let (winners, others): (Vec<_>, Vec<_>) =
            field.into_iter().partition(|&(p, measure)| measure == best && qualifies(p, measure));
        if winners.len() > MAX_WINNERS {
            return None;
        }
        let value = (self.unit)(best.to_f64());
        let award = Award {
            id: self.id,
            emoji: self.emoji.to_owned(),
            title: self.title.to_owned(),
            players: winners.iter().map(|(p, _)| p.entrant.name.to_owned()).collect(),
            seats: winners.iter().map(|(p, _)| p.entrant.seat).collect(),
            value: (value * 10.0).round() / 10.0,
            subject: None,
        };
        let others = others.iter().map(|(_, measure)| (self.unit)(measure.to_f64()));
        Some(Earned { award, lead: self.lead(value, others) })
    }

    fn lead(&self, value: f64, others: impl ExactSizeIterator<Item = f64>) -> f64 {
        let count = others.len();
        if count == 0 {
            return 0.0;
        }
        let mean = others.sum::<f64>() / count as f64;
        let gap = if self.lowest_wins { mean - value } else { value - mean };
        if gap > 0.0 { (gap / value.abs().max(mean.abs())).min(1.0) } else { 0.0 }
    }
}
