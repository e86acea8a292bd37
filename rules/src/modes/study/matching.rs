//! Who plays whom.
//!
//! A session has two sides, of which one employs. A round of strangers is a largest matching among
//! those who have not met. While nobody leaves, everyone has as many strangers left as everyone
//! else, so that matching always pairs them all (König's theorem).

use std::collections::HashMap;

use quizhall_protocol::modes::study::{Game, Matching};

use super::pay::has_one_role;
use super::play::Role;
use super::session::Who;

/// Strangers play as many rounds as there are pairs, at most. Where roles alternate, the number is
/// even and at least 2.
pub(super) fn round_count(pairs: usize, game: &Game) -> u32 {
    let most = match game.matching {
        Matching::Stranger => game.max_rounds.min(pairs as u32),
        Matching::Partner => game.max_rounds,
    };
    if has_one_role(game) { most } else { (most / 2 * 2).max(2) }
}

/// The rounds so far, as far as matching cares.
#[derive(Default)]
pub(super) struct History {
    partners: HashMap<Who, Vec<Who>>,
    /// Rounds in each role.
    played: HashMap<Who, [i32; 2]>,
}

impl History {
    pub fn of(pairs: impl Iterator<Item = [Who; 2]>) -> Self {
        let mut history = Self::default();
        for [employer, worker] in pairs {
            history.partners.entry(employer).or_default().push(worker);
            history.partners.entry(worker).or_default().push(employer);
            history.played.entry(employer).or_default()[0] += 1;
            history.played.entry(worker).or_default()[1] += 1;
        }
        history
    }

    pub fn have_met(&self, one: Who, other: Who) -> bool {
        self.partners_of(one).contains(&other)
    }

    fn partners_of(&self, who: Who) -> &[Who] {
        self.partners.get(&who).map_or(&[], Vec::as_slice)
    }

    fn played(&self, who: Who, role: Role) -> i32 {
        self.played.get(&who).map_or(0, |played| played[role as usize])
    }

    /// Within one group, evens out the roles after dropouts, so that at most one sits out. Those
    /// change roles who have had this one most.
    pub fn even_out(&self, roles: &mut [Vec<Who>; 2]) {
        for role in Role::BOTH {
            let (from, to) = (role as usize, role.other() as usize);
            while roles[from].len() >= roles[to].len() + 2 {
                let excess = |who| self.played(who, role) - self.played(who, role.other());
                let place = (0..roles[from].len()).max_by_key(|place| excess(roles[from][*place]));
                let mover = roles[from].remove(place.unwrap_or(0));
                roles[to].push(mover);
            }
        }
    }

    /// Pairs all of the smaller role, with as few second meetings as can be. `roles` holds the
    /// employers and the workers, each in random order.
    pub fn pair(&self, roles: [Vec<Who>; 2]) -> Vec<[Who; 2]> {
        let [employers, workers] = roles;
        let (larger_role, mut larger, smaller) = if employers.len() >= workers.len() {
            (Role::Employer, employers, workers)
        } else {
            (Role::Worker, workers, employers)
        };
        let places: HashMap<_, _> = smaller.iter().zip(0..).collect();
        let met =
            |who: Who| self.partners_of(who).iter().filter_map(|other| places.get(other).copied());
        // The last sit out. Playing those with the most strangers left saves later rounds a repeat.
        larger.sort_by_cached_key(|who| (met(*who).count(), self.played(*who, larger_role)));
        let known: Vec<Vec<usize>> = larger.iter().map(|who| met(*who).collect()).collect();

        let mut partners = vec![None; smaller.len()];
        let unmatched: Vec<_> = (0..larger.len())
            .filter(|seeker| {
                !place(*seeker, &known, &mut partners, &mut vec![false; smaller.len()])
            })
            .collect();
        let mut unmatched = unmatched.into_iter();
        let pairs = partners.into_iter().zip(&smaller).filter_map(|(partner, other)| {
            let one = larger[partner.or_else(|| unmatched.next())?];
            Some(if larger_role == Role::Employer { [one, *other] } else { [*other, one] })
        });
        pairs.collect()
    }
}

/// Finds the seeker a stranger, moving others on to strangers of theirs if need be.
fn place(
    seeker: usize,
    known: &[Vec<usize>],
    partners: &mut [Option<usize>],
    tried: &mut [bool],
) -> bool {
    let is_stranger = |other: &usize| !known[seeker].contains(other);
    let free = (0..partners.len()).find(|other| partners[*other].is_none() && is_stranger(other));
    let found = free.or_else(|| {
        (0..partners.len()).filter(is_stranger).find(|other| {
            !std::mem::replace(&mut tried[*other], true)
                && partners[*other].is_some_and(|rival| place(rival, known, partners, tried))
        })
    });
    found.map(|other| partners[other] = Some(seeker)).is_some()
}
