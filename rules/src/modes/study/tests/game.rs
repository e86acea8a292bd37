//! Decisions and their clocks.

use quizhall_protocol::ErrorCode;
use quizhall_protocol::modes::study::{SessionPhase, StudyOutcome, StudyPlace};

use super::kit::*;
use crate::modes::study::draws::Draws;
use crate::modes::study::{Choice, Made, Move};

#[test]
fn a_decision_is_news_only_for_its_pair_and_counts_once() {
    let mut lab = Lab::new().playing(6);
    let [employer, worker] = lab.pairs()[1];
    let question = lab.question(employer);
    assert_eq!(
        refusal(lab.send_answer(worker, question, json!({"choice": 0}), 0)),
        ErrorCode::OutOfTurn
    );
    assert_eq!(
        refusal(lab.send_answer(worker, question + 2, json!({"choice": 0}), 0)),
        ErrorCode::OutOfTurn
    );
    assert_eq!(refusal(lab.try_reply(employer, json!({"choice": 3}))), ErrorCode::Malformed);
    lab.wait(1_500);
    let changes = lab.send_answer(employer, question, json!({"choice": 0}), 200).unwrap();
    assert_eq!((changes.everyone, changes.seats), (false, vec![employer, worker]));

    lab.wait(60 * SECOND);
    assert!(
        lab.send_answer(employer, question, json!({"choice": 1}), 0).unwrap().entries.is_empty()
    );
    assert_eq!(lab.rows()[1].play.moves[0], Move(Choice::Fixed, Made::After(1_300)));
}

#[test]
fn each_pair_of_each_session_has_its_own_deadline_with_the_round_trip_refunded() {
    let mut lab = Lab::new().playing(4);
    let [[quick, partner], [slow, _]] = lab.pairs()[..] else { panic!("two pairs") };
    lab.wait(5 * SECOND);
    lab.choose(quick, "Fixed wage");
    lab.wait(2 * SECOND);
    lab.ready(4..6);
    lab.host("startGame", json!({"session": 2}));
    let deadline = |seat| lab.page(seat).prompt.and_then(|prompt| prompt.deadline);
    assert_eq!([slow, partner, quick].map(deadline), [Some(20_000), Some(25_000), None]);
    assert_eq!(deadline(4).or(deadline(5)), Some(27_000));

    lab.wait(13 * SECOND + 250);
    let (question, fixed) = (lab.question(slow), json!({"choice": 0}));
    assert_eq!(refusal(lab.send_answer(slow, question, fixed.clone(), 249)), ErrorCode::TooLate);
    lab.send_answer(slow, question, fixed, 250).unwrap();
    assert_eq!(lab.rows()[1].play.moves, [Move(Choice::Fixed, Made::After(20_000))]);
}

#[test]
fn a_timeout_is_told_to_both_and_only_two_in_a_row_drop_someone() {
    let mut lab = Lab::new().playing(8);
    let [idler, partner] = lab.pairs()[0];
    let others: Vec<_> = (0..8).filter(|seat| *seat != idler).collect();
    let missed = lab.question(idler);
    lab.play_round(&others);
    lab.wait(TIMEOUT);
    assert_eq!(
        lab.page(partner).notices,
        ["Your partner's time ran out, so this was chosen for them: No offer."]
    );
    assert_eq!(lab.page(idler).notices.len(), 2, "what was chosen, and a warning");
    assert_eq!(
        refusal(lab.send_answer(idler, missed, json!({"choice": 0}), 0)),
        ErrorCode::TooLate
    );
    lab.wait(10 * SECOND);

    // Accepting ends the series, so the timeout on the effort is a first one again.
    lab.play_round(&others);
    lab.choose(idler, "Accept");
    lab.wait(TIMEOUT + 10 * SECOND);
    assert_eq!(lab.page(idler).progress.unwrap(), "Round 3 of 4 · You are the employer");
    lab.play_round(&others);
    lab.wait(TIMEOUT);
    assert_eq!(lab.ending(idler).0, StudyOutcome::Dropped);

    lab.wait(10 * SECOND);
    let idle =
        others.iter().filter(|seat| lab.page(**seat).title == "You have no partner in this round");
    assert_eq!((lab.pairs().len(), idle.count()), (3, 1));
    lab.play_round(&others);
    assert!(others.iter().all(|seat| lab.ending(*seat).0 == StudyOutcome::Completed));
}

#[test]
fn nothing_lapses_in_a_pause() {
    let mut lab = Lab::new().playing(2);
    lab.press("pause");
    assert_eq!(lab.room.deadline(REFUND_CAP), None);
    lab.wait(100 * SECOND);
    assert!(lab.rows()[0].play.moves.is_empty());
}

#[test]
fn the_first_of_two_groups_employs_first_and_the_larger_loses_its_surplus() {
    let mut lab = Lab::with(|design| design.show_partner_group = true);
    lab.arrive(0..4, 0);
    lab.arrive(4..9, 1);
    lab.host("startSession", json!({"size": 9, "groups": ["India", "US"]}));
    (0..9).for_each(|seat| lab.learn(seat, StudyPlace::Ready));
    lab.away_since.insert(6, 0);
    lab.host("startGame", json!({"session": 1}));
    assert_eq!(lab.ending(6).0, StudyOutcome::Surplus);
    assert_eq!(lab.facts(0)[0], "Your partner's group: India");
    (0..4).for_each(|_| lab.play_round(&Vec::from_iter(0..9)));
    assert_eq!(lab.rows().len(), 16);
    for row in lab.rows() {
        let order = if row.round % 2 == 1 { ["India", "US"] } else { ["US", "India"] };
        assert_eq!(row.players.map(|player| player.group.unwrap()), order);
    }
}

#[test]
fn a_dry_run_plays_itself_and_its_bots_are_marked_and_never_paid() {
    let mut lab = Lab::new();
    lab.host("startSession", json!({"size": 24, "bots": 24, "groups": ["US", "India"]}));
    lab.host("startGame", json!({"session": 1}));
    lab.wait(30 * SECOND);
    assert_eq!(lab.console().study.unwrap().sessions[0].phase, SessionPhase::Over);
    assert_eq!((lab.rows().len(), lab.study().ledger().count()), (96, 0));
    assert!(
        lab.rows().iter().all(|row| row.is_dry_run && row.players.iter().all(|one| one.is_bot))
    );
}

#[test]
fn a_dry_runs_places_go_to_testers_who_use_up_no_id_and_are_owed_nothing() {
    let mut lab = Lab::new();
    lab.arrive(0..1, 0);
    let dry_run = json!({"size": 3, "bots": 2});
    let refused = lab.try_host("startSession", dry_run.clone()).unwrap_err();
    assert_eq!(refused.message, "That needs 1 from US by the test link; 0 waiting.");

    lab.arrive_by_test_link(1, &id(2));
    assert_eq!(refusal(lab.try_host("startSession", json!({"size": 2}))), ErrorCode::OutOfTurn);
    assert_eq!(lab.host("startSession", dry_run).seats, [1]);
    lab.learn(1, StudyPlace::Ready);
    assert!(lab.page(1).notices[0].contains("computer players"));
    lab.host("startGame", json!({"session": 1}));
    for _ in 0..10 {
        lab.play_round(&[1]);
        lab.wait(SECOND);
    }
    let page = lab.page(1);
    assert_eq!(page.notices, ["You came by the test link, so nothing is paid."]);
    let departure = page.departure.unwrap();
    assert_eq!((departure.outcome, departure.cents), (StudyOutcome::Completed, 0));
    assert_eq!(lab.study().ledger().count(), 0);

    lab.arrive(2..3, 0);
    assert_eq!(lab.console().study.unwrap().waiting[0].count, 2);
    lab.join(&phone(3)).unwrap();
    assert_eq!(refusal(lab.try_reply(3, json!({"text": "me\n\nguess"}))), ErrorCode::Forbidden);
}

#[test]
fn the_same_seed_gives_the_same_draws_and_the_coins_are_fair() {
    let draws = |seed: &str| {
        let mut lab = Lab::with(|design| design.seed = seed.into());
        lab.host("startSession", json!({"size": 200, "bots": 200}));
        lab.host("startGame", json!({"session": 1}));
        lab.wait(30 * SECOND);
        let rows = lab.rows().into_iter();
        Vec::from_iter(rows.map(|row| {
            (row.wage, row.play.may_be_contingent, row.players.map(|player| player.pseudonym))
        }))
    };
    let first = draws("one");
    assert!(first == draws("one") && first != draws("two"));
    for coins in [(10, false), (10, true), (20, false), (20, true)] {
        let count = first.iter().filter(|row| (row.0, row.1) == coins).count();
        assert!((160..=240).contains(&count), "{coins:?} came {count} times in 800");
    }
    // As the first release drew them.
    let pinned = |(wage, is_available, [employer, worker]): &(i32, bool, [String; 2])| {
        format!("{employer},{worker},{wage},{is_available}")
    };
    assert_eq!(
        [0, 100, 799].map(|row| pinned(&first[row])),
        ["bot139,bot016,20,false", "bot144,bot171,20,true", "bot145,bot002,10,true",]
    );
    // printf 'one/session/1/round/1/pair/1/wage' | sha256sum
    assert_eq!(Draws("one").number("session/1/round/1/pair/1/wage"), 0xe555c426e50d3e13);
}
