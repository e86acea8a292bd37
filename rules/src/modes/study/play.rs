//! One round between an employer and a worker: who chooses what, and the points that follow.

use quizhall_protocol::Millis;
use quizhall_protocol::modes::study::{Game, Payoffs};
use serde::{Deserialize, Serialize};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Role {
    Employer,
    Worker,
}

/// The decisions of a round, in their order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Turn {
    Offer,
    Response,
    Effort,
    Action,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Choice {
    Fixed,
    Contingent,
    NoOffer,
    Accept,
    Reject,
    High,
    Low,
    Reward,
    Ignore,
    Penalise,
    Excuse,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Move(pub Choice, pub Made);

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Made {
    /// By a person, in this time after the round-trip refund.
    After(Millis),
    /// By a bot, in practice, or by someone who has been erased.
    Untimed,
    TimedOut,
    /// For someone who was no longer in the study.
    Absent,
}

/// The employer's, then the worker's.
pub type Points = [i32; 2];

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Play {
    pub is_high_wage: bool,
    pub may_be_contingent: bool,
    /// One for each turn so far.
    pub moves: Vec<Move>,
}

impl Role {
    pub const BOTH: [Self; 2] = [Self::Employer, Self::Worker];

    pub fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }

    pub fn name(self) -> &'static str {
        ["employer", "worker"][self as usize]
    }
}

impl Turn {
    pub const ALL: [Self; 4] = [Self::Offer, Self::Response, Self::Effort, Self::Action];

    pub fn role(self) -> Role {
        match self {
            Self::Offer | Self::Action => Role::Employer,
            Self::Response | Self::Effort => Role::Worker,
        }
    }

    pub fn name(self) -> &'static str {
        ["offer", "response", "effort", "action"][self as usize]
    }
}

impl Choice {
    /// As in the wording and the data.
    pub fn name(self) -> &'static str {
        match self {
            Self::Fixed => "fixed",
            Self::Contingent => "contingent",
            Self::NoOffer => "none",
            Self::Accept => "accept",
            Self::Reject => "reject",
            Self::High => "high",
            Self::Low => "low",
            Self::Reward => "reward",
            Self::Ignore => "ignore",
            Self::Penalise => "penalise",
            Self::Excuse => "excuse",
        }
    }
}

impl Play {
    pub(super) fn new(is_high_wage: bool, may_be_contingent: bool) -> Self {
        Self { is_high_wage, may_be_contingent, moves: Vec::new() }
    }

    /// A round to practise: these coins, as far as the game's can fall that way.
    pub(super) fn practice(is_high_wage: bool, game: &Game) -> Self {
        let is_high_wage = is_high_wage == can_fall(is_high_wage, game.high_wage_probability);
        Self::new(is_high_wage, can_fall(true, game.contingent_probability))
    }

    /// Whether the game's coins allow the round's wage and contract.
    pub(super) fn can_occur(&self, game: &Game) -> bool {
        let is_contingent = self.choice(Turn::Offer) == Some(Choice::Contingent);
        self.choice(Turn::Effort).is_none()
            || can_fall(self.is_high_wage, game.high_wage_probability)
                && (!is_contingent || can_fall(true, game.contingent_probability))
    }

    /// A round that went this way.
    pub(super) fn of(is_high_wage: bool, choices: &[Choice]) -> Self {
        choices.iter().fold(Self::new(is_high_wage, true), |play, choice| play.then(*choice))
    }

    pub(super) fn then(&self, choice: Choice) -> Self {
        let mut next = self.clone();
        next.moves.push(Move(choice, Made::Untimed));
        next
    }

    pub fn choice(&self, turn: Turn) -> Option<Choice> {
        self.moves.get(turn as usize).map(|Move(choice, _)| *choice)
    }

    pub fn wage(&self, payoffs: &Payoffs) -> i32 {
        if self.is_high_wage { payoffs.high_wage } else { payoffs.low_wage }
    }

    /// What may be chosen next; nothing once the round is over. A timeout chooses the last.
    pub(super) fn options(&self) -> &'static [Choice] {
        use Choice::*;
        let is_contingent = self.choice(Turn::Offer) == Some(Contingent);
        match self.moves.last().map(|Move(choice, _)| choice) {
            None if self.may_be_contingent => &[Fixed, Contingent, NoOffer],
            None => &[Fixed, NoOffer],
            Some(Fixed | Contingent) => &[Accept, Reject],
            Some(Accept) => &[High, Low],
            Some(High) if is_contingent && !self.is_high_wage => &[Reward, Ignore],
            Some(Low) if is_contingent && self.is_high_wage => &[Penalise, Excuse],
            Some(_) => &[],
        }
    }

    pub(super) fn turn(&self) -> Option<Turn> {
        Turn::ALL.get(self.moves.len()).copied().filter(|_| !self.options().is_empty())
    }

    /// The points if nothing more were chosen.
    pub(super) fn points(&self, payoffs: &Payoffs) -> Points {
        let (produced, cost) = match self.choice(Turn::Effort) {
            None => return [payoffs.no_deal; 2],
            Some(Choice::High) => (payoffs.high_effort_yield, payoffs.effort_cost),
            Some(_) => (payoffs.low_effort_yield, 0),
        };
        let paid = self.wage(payoffs)
            + match self.choice(Turn::Action) {
                Some(Choice::Reward) => payoffs.reward,
                Some(Choice::Penalise) => -payoffs.penalty,
                _ => 0,
            };
        [payoffs.employer_base - paid + produced, payoffs.worker_base + paid - cost]
    }

    /// One round for each line of the payoff table, with the key of its wording.
    pub(super) fn endings() -> [(&'static str, Self); 7] {
        use Choice::*;
        [
            ("row_no_deal", Self::of(false, &[NoOffer])),
            ("row_high", Self::of(false, &[Fixed, Accept, High])),
            ("row_reward", Self::of(false, &[Contingent, Accept, High, Reward])),
            ("row_low", Self::of(false, &[Fixed, Accept, Low])),
            ("row_high", Self::of(true, &[Fixed, Accept, High])),
            ("row_low", Self::of(true, &[Fixed, Accept, Low])),
            ("row_penalty", Self::of(true, &[Contingent, Accept, Low, Penalise])),
        ]
    }
}

fn can_fall(side: bool, probability: f64) -> bool {
    if side { probability > 0.0 } else { probability < 1.0 }
}
