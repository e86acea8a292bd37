//! The quiz on the instructions. Its key comes from the same sums as the game's points.

use std::collections::BTreeSet;

use quizhall_protocol::modes::study::Payoffs;
use serde::{Deserialize, Serialize};

use super::draws::Draws;
use super::play::{Choice, Play, Role};

pub(super) const QUESTIONS: u32 = 6;
const OPTIONS: usize = 4;
/// After this many wrong tries at one screen, its answers are shown.
pub(super) const TRIES: u8 = 3;

/// The questions of each screen.
pub(super) type Screens = Vec<Vec<Question>>;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Question {
    /// Whose points it asks for.
    pub role: Role,
    /// Ascending.
    pub options: Vec<i32>,
    pub key: i32,
}

impl Question {
    pub fn is_right(&self, choice: u8) -> bool {
        self.options.get(usize::from(choice)) == Some(&self.key)
    }
}

/// The wording's `situation_1` to `situation_4` tell these rounds.
pub(super) fn screens(payoffs: &Payoffs, draws: Draws) -> Screens {
    use Choice::*;
    let situations: [(Play, &[Role]); 4] = [
        (Play::of(false, &[Fixed, Accept, High]), &Role::BOTH),
        (Play::of(true, &[Fixed, Reject]), &[Role::Worker]),
        (Play::of(false, &[Contingent, Accept, High, Reward]), &Role::BOTH),
        (Play::of(true, &[Contingent, Accept, Low, Penalise]), &[Role::Worker]),
    ];
    let plausible = plausible_points(payoffs);
    let screens = situations.into_iter().zip(1..).map(|((play, roles), screen)| {
        let question = |role: &Role| {
            let key = play.points(payoffs)[*role as usize];
            let mut options: Vec<_> = plausible.iter().copied().filter(|at| *at != key).collect();
            options.sort_by_cached_key(|points| {
                draws.number(&format!("quiz/{screen}/{}/{points}", role.name()))
            });
            options.truncate(OPTIONS - 1);
            options.push(key);
            options.sort_unstable();
            Question { role: *role, options, key }
        };
        roles.iter().map(question).collect()
    });
    screens.collect()
}

/// The points that occur in the game, and more if those are too few to choose from.
fn plausible_points(payoffs: &Payoffs) -> BTreeSet<i32> {
    let mut points: BTreeSet<_> =
        Play::endings().iter().flat_map(|(_, play)| play.points(payoffs)).collect();
    for filler in (0..).step_by(5) {
        if points.len() > OPTIONS {
            break;
        }
        points.insert(filler);
    }
    points
}
