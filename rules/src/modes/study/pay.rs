//! What each person is owed, in whole cents.

use quizhall_protocol::modes::study::{Design, Game, Roles, StudyCost, StudyOutcome};
use quizhall_protocol::room::SeatId;
use serde::{Deserialize, Serialize};

use super::money::{PARTS_PER_CENT, smallest_coin};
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
    /// None for someone who never played a game in which each has one role.
    pub role: Option<Role>,
    /// The round that was drawn, from 1. None if the role was never played.
    pub round: Option<u32>,
    pub points: i32,
}

impl Payment {
    pub fn cents(&self) -> u64 {
        self.show_up_cents + self.bonus_cents
    }
}

/// Whether nobody changes roles, so that one round is paid instead of two.
pub(super) fn has_one_role(game: &Game) -> bool {
    game.roles == Roles::Fixed || game.max_rounds == 1
}

/// In parts of a cent.
pub(super) fn worth(design: &Design, points: i32) -> u64 {
    let each = (design.pay.cents_per_point * PARTS_PER_CENT as f64).round() as u64;
    u64::try_from(points).unwrap_or(0) * each
}

/// Rounded up, once, to what can be paid, so that nobody gets less than their points are worth.
fn bonus_cents(design: &Design, points: i32) -> u64 {
    worth(design, points).div_ceil(PARTS_PER_CENT).next_multiple_of(smallest_coin(design))
}

/// The show-up fee that can be promised before anyone has a condition.
pub(super) fn least_fee(design: &Design) -> u64 {
    let fees = design.conditions.iter().map(|condition| condition.design.pay.show_up_cents);
    fees.fold(design.pay.show_up_cents, u32::min).into()
}

pub(super) fn cost(design: &Design) -> StudyCost {
    let Design { game, payoffs, pay, conditions, .. } = design;
    let owed = |[employer, worker]: [i32; 2]| {
        let points = if has_one_role(game) { employer.max(worker) } else { employer + worker };
        u64::from(pay.show_up_cents) + bonus_cents(design, points)
    };
    let best = |role: Role| {
        let possible = Play::endings().into_iter().filter(|(_, play)| play.can_occur(game));
        let points = possible.map(|(_, play)| play.points(payoffs)[role as usize]);
        points.fold(pay.unplayed_role_points, i32::max)
    };
    let surplus_cents =
        owed([if pay.surplus_gets_points { pay.unplayed_role_points } else { 0 }; 2]);
    let in_conditions = conditions.iter().map(|condition| cost(&condition.design).most_cents).max();
    let most_cents = in_conditions.unwrap_or_else(|| owed(Role::BOTH.map(best))).max(surplus_cents);
    StudyCost { least_cents: least_fee(design), most_cents, surplus_cents }
}

impl Study {
    /// Ends someone's part, and draws their pay from the rounds that they have finished.
    pub(super) fn finish(&self, seat: SeatId, outcome: StudyOutcome) -> Event {
        let design = self.design_in(self.people.get(&seat).and_then(|person| person.condition));
        let is_blameless = outcome.has_stayed()
            || outcome == StudyOutcome::Surplus && design.pay.surplus_gets_points;
        let played = self.rounds_played(seat);
        let part = |role: Option<Role>| {
            let in_role: Vec<_> = played.iter().filter(|part| part.role == role).collect();
            let draw =
                |role: Role| format!("pay/{}/{}", Who::Person(seat).pseudonym(), role.name());
            let drawn = role.and_then(|role| self.draws().pick(&draw(role), &in_role));
            let unplayed = PayPart { role, round: None, points: design.pay.unplayed_role_points };
            drawn.map(|part| (*part).clone()).or(is_blameless.then_some(unplayed))
        };
        let roles = if has_one_role(&design.game) {
            vec![played.first().and_then(|part| part.role)]
        } else {
            Role::BOTH.map(Some).into()
        };
        let parts: Vec<_> = roles.into_iter().filter_map(part).collect();
        let bonus_cents = bonus_cents(design, parts.iter().map(|part| part.points).sum());
        let show_up_cents = design.pay.show_up_cents.into();
        Event::Finished(seat, Payment { outcome, show_up_cents, bonus_cents, parts })
    }

    pub(super) fn rounds_played(&self, seat: SeatId) -> Vec<PayPart> {
        let rounds = self.session_of(seat).into_iter().flat_map(|session| &session.rounds);
        let played = rounds.zip(1..).filter_map(|(round, number)| {
            let (index, role) = round.place_of(seat)?;
            let points = round.pairs[index].points?[role as usize];
            Some(PayPart { role: Some(role), round: Some(number), points })
        });
        played.collect()
    }
}
