//! The rules of matching, for every size and with dropouts.

use std::collections::{HashMap, HashSet};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use quizhall_protocol::modes::study::Game;

use super::kit::*;
use crate::modes::study::events::Event;
use crate::modes::study::matching::{History, round_count};
use crate::modes::study::session::Who;

type Round = Vec<[Who; 2]>;

/// Starts a session of bots, and draws its rounds without playing them. Before each round after
/// the first, `leave` may take players out. Gives who was there for each round, and its pairs.
fn rounds(
    size: u32,
    groups: &[&str],
    seed: u64,
    mut leave: impl FnMut(u32, &mut [Vec<Who>; 2]),
) -> Vec<([Vec<Who>; 2], Round)> {
    let mut lab = Lab::with(|design| design.seed = seed.to_string());
    lab.host("startSession", json!({"size": size, "bots": size, "groups": groups}));
    lab.host("startGame", json!({"session": 1}));
    let mut study = lab.study().clone();
    let mut present = vec![study.sessions[0].sides.clone()];
    for round in 1..study.sessions[0].round_count {
        let mut sides = present[round as usize - 1].clone();
        leave(round, &mut sides);
        study.record(&Event::RoundDrawn(0, study.draw_round(0, sides.clone())), 0);
        present.push(sides);
    }
    let drawn = study.sessions[0].rounds.iter();
    let mut met = HashSet::new();
    for pair in drawn.clone().flat_map(|round| &round.pairs) {
        let [one, other] = pair.players;
        assert_eq!(pair.is_repeat, !(met.insert([one, other]) & met.insert([other, one])));
    }
    let pairs = drawn.map(|round| round.pairs.iter().map(|pair| pair.players).collect());
    present.into_iter().zip(pairs).collect()
}

fn repeats<'a>(pairs: impl Iterator<Item = &'a [Who; 2]>) -> usize {
    let mut met = HashSet::new();
    pairs.filter(|[one, other]| !(met.insert([*one, *other]) & met.insert([*other, *one]))).count()
}

/// The fewest second meetings with which all of `few` can be paired, by trying every way.
fn fewest_repeats(few: &[Who], many: &[Who], history: &History) -> usize {
    let Some((first, rest)) = few.split_first() else { return 0 };
    let with = |partner: &Who| {
        let others: Vec<_> = many.iter().copied().filter(|other| other != partner).collect();
        usize::from(history.have_met(*first, *partner)) + fewest_repeats(rest, &others, history)
    };
    many.iter().map(with).min().unwrap()
}

#[test]
fn the_number_of_rounds_is_even_at_most_half_the_size_and_at_least_two() {
    let round_count =
        |size: usize, max_rounds| round_count(size / 2, &Game { max_rounds, ..design().game });
    let counts = [2, 4, 6, 8, 10, 12, 14, 16, 24, 200].map(|size| round_count(size, 8));
    assert_eq!(counts, [2, 2, 2, 4, 4, 6, 6, 8, 8, 8]);
    assert_eq!([2, 3, 7, 40].map(|most| round_count(24, most)), [2, 2, 6, 12]);
}

#[test]
fn at_every_size_from_2_to_200_nobody_meets_twice_and_roles_are_equal() {
    for size in 2..=200 {
        let groups: &[_] = if size % 4 < 2 { &["US"] } else { &["US", "India"] };
        let rounds = rounds(size, groups, size.into(), |_, _| {});
        assert_eq!(rounds.len() as u32, (size / 4 * 2).clamp(2, 8));
        let mut roles = HashMap::<Who, [usize; 2]>::new();
        for (_, pairs) in &rounds {
            assert_eq!(HashSet::<Who>::from_iter(pairs.concat()).len() as u32, size / 2 * 2);
            for pair in pairs {
                (0..2).for_each(|role| roles.entry(pair[role]).or_default()[role] += 1);
            }
        }
        assert!(roles.values().all(|played| *played == [rounds.len() / 2; 2]), "{size}");
        assert_eq!(
            repeats(rounds.iter().flat_map(|round| &round.1)),
            usize::from(size < 4),
            "{size}"
        );
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 150,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn with_dropouts_as_many_play_as_can_and_repeat_only_if_they_must(
        size in prop_oneof![3 => 2..=20u32, 1 => 2..=200u32],
        is_between: bool,
        seed: u64,
        dropouts in prop::collection::vec((1..8u32, 0..2usize, any::<prop::sample::Index>()), 0..12),
    ) {
        let groups: &[_] = if is_between { &["US", "India"] } else { &["US"] };
        let rounds = rounds(size, groups, seed, |round, sides| {
            for (_, side, who) in dropouts.iter().filter(|dropout| dropout.0 == round) {
                let side = &mut sides[*side];
                if !side.is_empty() {
                    side.remove(who.index(side.len()));
                }
            }
        });
        for (number, ([first, second], pairs)) in rounds.iter().enumerate() {
            let (few, many) = if first.len() <= second.len() { (first, second) } else { (second, first) };
            let most = if is_between { few.len() } else { (few.len() + many.len()) / 2 };
            let players = HashSet::<Who>::from_iter(pairs.concat());
            prop_assert_eq!((pairs.len(), players.len()), (most, 2 * most));
            prop_assert!(players.iter().all(|who| few.contains(who) || many.contains(who)));
            let employers = if number % 2 == 0 { first } else { second };
            prop_assert!(!is_between || pairs.iter().all(|pair| employers.contains(&pair[0])));

            let history = History::of(rounds[..number].iter().flat_map(|round| round.1.clone()));
            let again = pairs.iter().filter(|[one, other]| history.have_met(*one, *other)).count();
            if most >= 2 * number {
                prop_assert_eq!(again, 0);
            } else if most == few.len() && many.len() <= 7 {
                prop_assert_eq!(again, fewest_repeats(few, many, &history));
            }
        }
    }

    #[test]
    fn one_dropout_never_makes_anyone_meet_twice(size in 8..=40u32, seed: u64, at in 1..8u32) {
        let rounds = rounds(size, &["US"], seed, |round, sides| {
            sides[0].truncate(sides[0].len() - usize::from(round == at));
        });
        prop_assert_eq!(repeats(rounds.iter().flat_map(|round| &round.1)), 0);
    }
}
