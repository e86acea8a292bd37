use proptest::prelude::*;
use quizhall_protocol::room::AwardId::{
    BustedBettor, CloseCalls, ClutchPlayer, Comeback, DecadeExpert, LuckyStreak, RiskTaker,
    SlowSteady, SpeedDemon, SteadyEddie, TimeTraveller, Wildcard, WoodenSpoon,
};

use super::*;

const NAMES: [&str; 6] = ["A", "B", "C", "D", "E", "F"];

/// One row a player, one word a question: `_` before joining, `.` for no answer, or else points,
/// then any of `@` with a time, `~` with years off, and `!` for a bet. Positive points are right.
fn game(rows: &[&str]) -> Record<'static> {
    let play = |word: &str| {
        let number = |text: &str| text.split(['@', '~', '!']).next()?.parse::<i32>().ok();
        let after = |mark| number(word.split_once(mark)?.1).map(i32::unsigned_abs);
        let (points, time) = (number(word)?, after('@').map(Millis::from));
        Some(Play {
            time,
            points,
            right: points > 0,
            bet: word.contains('!'),
            years_off: after('~'),
        })
    };
    let rows =
        rows.iter().map(|row| (row.matches('_').count(), row.split(' ').map(play).collect()));
    record(rows)
}

fn record(rows: impl Iterator<Item = (usize, Vec<Option<Play>>)>) -> Record<'static> {
    let players = rows.zip(NAMES).zip(1..).map(|(((first_question, plays), name), seat)| {
        let score = plays.iter().flatten().map(|play| i64::from(play.points)).sum();
        Entrant { seat, name, score, first_question, plays }
    });
    let players: Vec<_> = players.collect();
    let questions = vec![Topic::default(); players[0].plays.len()];
    Record { questions, players, experts: &[], booby_prizes: true }
}

/// The winners, the value and any subject, or nothing.
fn outcome(id: AwardId, record: &Record) -> String {
    let awards = compute(record).into_iter().filter(|award| award.id == id);
    let told = |award: Award| {
        let subject = award.subject.map(|subject| format!(" in {subject}")).unwrap_or_default();
        format!("{} {}{subject}", award.players.concat(), award.value)
    };
    awards.map(told).collect()
}

#[track_caller]
fn check(id: AwardId, rows: &[&str], expected: &str) {
    assert_eq!(outcome(id, &game(rows)), expected);
}

#[test]
fn awards_need_two_players_and_a_question() {
    assert_eq!(compute(&game(&["9@1! 9@1! 9@1!"])), []);
    assert_eq!(compute(&Record { questions: Vec::new(), ..game(&["9", "0"]) }), []);
}

#[test]
fn a_tie_is_shared_by_up_to_three() {
    check(LuckyStreak, &["1 1 1", "0 0 0", "1 1 1", "1 1 1"], "ACD 3");
    check(LuckyStreak, &["1 1 1"; 4], "");
}

#[test]
fn speed_demon_has_the_lowest_mean_of_three_timed_answers() {
    check(SpeedDemon, &["1@900 1@900 1@900", "0@100 0@200 1@701"], "B 333.7");
    check(SpeedDemon, &["1@900 1@900 1@900", "1@1 1@1 .", "1@1 1@1 1"], "A 900");
    check(SpeedDemon, &["1@1 1@1 1@2 . . .", "1@1 1@1 1@1 1@1 1@2 1@2"], "AB 1.3");
}

#[test]
fn means_are_compared_exactly() {
    let mut record = game(&["1@1 1@1 1@1"; 2]);
    for (player, time) in record.players.iter_mut().zip([(1 << 60) + 1, 1 << 60]) {
        player.plays[0].as_mut().unwrap().time = Some(time);
    }
    assert!(outcome(SpeedDemon, &record).starts_with("B "));
}

#[test]
fn steady_eddie_has_the_lowest_variance_in_the_top_half() {
    let rows = ["900 900 900 900 400", "500 500 500 500 400", "1 1 1 1 1", "0 0 0 0 0"];
    check(SteadyEddie, &rows, "B 40");
    check(SteadyEddie, &rows[..3], "B 40");
    check(SteadyEddie, &rows[..2], "A 200");
    check(SteadyEddie, &["9 9 9 9", "1 2 1 2"], "");
    check(SteadyEddie, &["_ 9 9 9 9", "1 2 1 2 1"], "");
}

#[test]
fn a_missed_question_is_no_points_only_after_joining() {
    check(SteadyEddie, &["_ 600 600 600 600 600", "0 0 0 0 0 0"], "A 0");
    check(SteadyEddie, &[". 500 500 500 500", "0 0 0 0 0"], "A 200");
}

#[test]
fn wildcard_has_the_highest_variance_above_zero() {
    check(Wildcard, &["900 900 900 900 400", "0 0 0 0 1000"], "B 400");
    check(Wildcard, &["5 5 5 5 5", "0 0 0 0 0"], "");
    check(Wildcard, &["9 0 9 0", "0 0 0 0"], "");
}

#[test]
fn clutch_player_has_the_best_positive_last_three() {
    check(ClutchPlayer, &["900 100 100 100", "0 900 -500 ."], "B 400");
    check(ClutchPlayer, &["900 500 -500 0", "900 0 0 -500"], "");
    check(ClutchPlayer, &["900 900", "0 0"], "");
}

#[test]
fn slow_and_steady_is_the_slowest_of_the_top_half_but_not_the_fastest() {
    let rows = ["9@10 9@10 9@10", "8@50 8@50 8@80", "1@99 1@99 1@99", "0@5 0@5 0@5"];
    check(SlowSteady, &rows, "B 60");
    check(SlowSteady, &rows[..2], "");
    check(SlowSteady, &["9@90 9@90 .", "1@5 1@5 1@5"], "");
}

#[test]
fn risk_taker_made_the_most_bets_of_three_or_more() {
    check(RiskTaker, &["9! 9! 9", "-5! -5! 9!"], "B 3");
    check(RiskTaker, &["9! 9! 9", "0 0 0"], "");
}

#[test]
fn lucky_streak_is_the_longest_of_three_or_more() {
    check(LuckyStreak, &["1 1 0 1 1", "0 1 1 1 0"], "B 3");
    check(LuckyStreak, &["1 1 0 1 1", "1 1 . 1 1"], "");
}

#[test]
fn decade_expert_has_two_thirds_of_three_or_more_from_one_decade() {
    let decade = |rows: &[&str]| {
        let years = [1990, 1995, 1999, 2000, 2001, 2005, 2009];
        let questions = years.map(|year| Topic { year: Some(year), category: None }).to_vec();
        outcome(DecadeExpert, &Record { questions, ..game(rows) })
    };
    assert_eq!(decade(&["1 1 0 0 0 0 0", "0 0 0 1 1 0 0"]), "A 66.7 in 1990");
    assert_eq!(decade(&["1 1 0 0 0 0 0", "0 0 0 1 1 1 ."]), "B 75 in 2000");
    assert_eq!(decade(&["1 . . 1 1 . .", "_ 1 1 0 0 0 0"]), "");
    assert_eq!(decade(&["1 1 1 1 1 1 1", "0 0 0 0 0 0 0"]), "A 100 in 2000");
    assert_eq!(decade(&["1 1 1 1 1 1 1", "1 1 1 0 0 0 0"]), "AB 100 in 1990");
    assert_eq!(decade(&["0 0 0 1 1 1 1", "1 1 1 0 0 0 0"]), "AB 100");
}

#[test]
fn close_calls_are_two_or_more_guesses_exactly_a_year_off() {
    check(CloseCalls, &["5~1 9~0 5~2", "5~1 5~1 0~9"], "B 2");
    check(CloseCalls, &["5~1 9~0 5~2", "9~0 9~0 9~0"], "");
}

#[test]
fn comeback_is_a_climb_of_two_or_more_from_the_worst_standing() {
    check(Comeback, &["5 0 0", "4 4 0", "3 3 0", "9 -9 20"], "D 3");
    check(Comeback, &["5 0", "4 0", "0 9"], "C 2");
    check(Comeback, &["5 9", "4 0", "0 9"], "");
    check(Comeback, &["5 0", "4 0", "_ 9"], "");
    let mut adjusted = game(&["5 0", "4 0", "0 0"]);
    adjusted.players[2].score = 100;
    assert_eq!(outcome(Comeback, &adjusted), "C 2");
}

#[test]
fn an_expert_has_half_of_two_or_more_from_the_category() {
    let experts = [Expert { category: "Äpfel".into(), title: "Grower".into(), emoji: None }];
    let topics =
        ["äpfel", "ÄPFEL ", "Art", "Äpfel"].map(|c| Topic { year: None, category: Some(c) });
    let expert = |rows: &[&str]| {
        let record = Record { questions: topics.to_vec(), experts: &experts, ..game(rows) };
        outcome(AwardId::Expert, &record)
    };
    assert_eq!(expert(&["1 1 0 0", "_ 1 1 0"]), "A 66.7 in Äpfel");
    assert_eq!(expert(&["1 0 1 0", "_ 1 1 0"]), "B 50 in Äpfel");
    assert_eq!(expert(&["1 0 1 0", "_ _ 1 1"]), "");
}

#[test]
fn booby_prizes_have_thresholds_and_need_the_hosts_consent() {
    let rows = ["9~9 -5! 9!", "0~10 -5! -5!"];
    check(WoodenSpoon, &rows, "B -10");
    check(TimeTraveller, &rows, "B 10");
    check(BustedBettor, &rows, "B 2");
    for id in [WoodenSpoon, TimeTraveller, BustedBettor] {
        check(id, &[rows[0]; 2], "");
        assert_eq!(outcome(id, &Record { booby_prizes: false, ..game(&rows) }), "");
    }
}

#[test]
fn the_widest_lead_comes_first_and_players_not_yet_named_are_favoured() {
    // A leads by all of the bets and by 90% in points; B by 60% in time.
    let record = game(&["10@100! 0@100! 0@100!", "1@40 0@40 0@40"]);
    let ids: Vec<_> = compute(&record).iter().map(|award| award.id).collect();
    assert_eq!(ids[..3], [RiskTaker, SpeedDemon, ClutchPlayer]);
}

#[test]
fn a_ceremony_keeps_five_awards_and_the_booby_prizes() {
    let awards = compute(&game(&["9@9! 9@9! 9@9! 9~1 9~1", "0@1~50 0@1 0@1 0 5"]));
    assert_eq!(awards.len(), 10);
    assert_eq!(ceremony(awards.clone()), [&awards[..5], &awards[8..]].concat());
    assert_eq!([awards[8].id, awards[9].id], [WoodenSpoon, TimeTraveller]);
}

fn any_record() -> impl Strategy<Value = Record<'static>> {
    let points = prop::sample::select(vec![i32::MIN, -500, 0, 500, 1_000, i32::MAX]);
    let time = prop::option::weighted(0.9, prop_oneof![0..4u64, Just(Millis::MAX)]);
    let play = (time, points, any::<bool>(), prop::option::of(0..12u32)).prop_map(
        |(time, points, bet, years_off)| Play { time, points, right: points > 0, bet, years_off },
    );
    let row = (0..10usize, prop::collection::vec(prop::option::weighted(0.8, play), 8));
    prop::collection::vec(row, 2..=NAMES.len()).prop_map(|rows| {
        let topic = |at| Topic { year: Some(1986 + at), category: None };
        Record { questions: (0..8).map(topic).collect(), ..record(rows.into_iter()) }
    })
}

proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn awards_are_well_formed_and_ignore_the_order_of_players(mut record in any_record()) {
        let awards = compute(&record);
        record.players.reverse();
        let mirrored = compute(&record);
        assert_eq!(awards.len(), mirrored.len());
        for mut award in awards {
            assert!((1..=3).contains(&award.seats.len()) && award.value.is_finite());
            assert!(award.seats.iter().map(|&seat| NAMES[seat as usize - 1]).eq(&award.players));
            award.seats.reverse();
            award.players.reverse();
            assert_eq!(mirrored.iter().filter(|&other| *other == award).count(), 1);
        }
    }
}
