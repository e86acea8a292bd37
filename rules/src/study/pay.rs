//! What each person is owed, in whole cents.

use quizhall_protocol::room::SeatId;
use quizhall_protocol::study::{Design, StudyOutcome};
use serde::{Deserialize, Serialize};

use super::play::{Play, Role};
use super::session::Who;
use super::{Event, Study};

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Payment {
    pub outcome: StudyOutcome,
    pub show_up_cents: u64,
    pub bonus_cents: u64,
    /// What the bonus is made of, until the person is erased.
    pub parts: Vec<PayPart>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct PayPart {
    pub role: Role,
    /// The round that was drawn, from 1. None if the role was never played.
    pub round: Option<u32>,
    pub points: i32,
}

impl Payment {
    pub fn cents(&self) -> u64 {
        self.show_up_cents + self.bonus_cents
    }
}

pub(super) fn worth(design: &Design, points: i32) -> u64 {
    u64::try_from(points).unwrap_or(0) * u64::from(design.pay.cents_per_point)
}

/// The most that one person can be owed.
pub(super) fn most_cents(design: &Design) -> u64 {
    let best = |role: Role| {
        let points = Play::endings().map(|(_, play)| play.points(&design.payoffs)[role as usize]);
        points.into_iter().fold(design.pay.unplayed_role_points, i32::max)
    };
    u64::from(design.pay.show_up_cents) + worth(design, Role::BOTH.map(best).iter().sum())
}

impl Study {
    /// Ends someone's part, and draws their pay from the rounds that they have finished.
    pub(super) fn finish(&self, seat: SeatId, outcome: StudyOutcome) -> Event {
        let pay = &self.design.pay;
        let is_blameless = match outcome {
            StudyOutcome::Completed | StudyOutcome::Stranded | StudyOutcome::EndedEarly => true,
            StudyOutcome::Surplus => pay.surplus_gets_points,
            _ => false,
        };
        let played = self.rounds_played(seat);
        let part = |role: Role| {
            let in_role: Vec<_> = played.iter().filter(|part| part.role == role).collect();
            let draw = format!("pay/{}/{}", Who::Person(seat).pseudonym(), role.name());
            let drawn = self.draws().pick(&draw, &in_role).map(|part| (*part).clone());
            let unplayed = PayPart { role, round: None, points: pay.unplayed_role_points };
            drawn.or(is_blameless.then_some(unplayed))
        };
        let parts: Vec<_> = Role::BOTH.into_iter().filter_map(part).collect();
        let bonus_cents = parts.iter().map(|part| worth(&self.design, part.points)).sum();
        let show_up_cents = pay.show_up_cents.into();
        Event::Finished(seat, Payment { outcome, show_up_cents, bonus_cents, parts })
    }

    pub(super) fn rounds_played(&self, seat: SeatId) -> Vec<PayPart> {
        let rounds = self.session_of(seat).into_iter().flat_map(|session| &session.rounds);
        let played = rounds.zip(1..).filter_map(|(round, number)| {
            let (index, role) = round.place_of(seat)?;
            let points = round.pairs[index].points?[role as usize];
            Some(PayPart { role, round: Some(number), points })
        });
        played.collect()
    }
}
