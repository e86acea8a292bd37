//! Every way out of a study has a page and one row in the ledger.

use quizhall_protocol::ErrorCode;
use quizhall_protocol::modes::study::StudyOutcome::*;
use quizhall_protocol::modes::study::{Roles, SessionPhase, StudyPlace};

use super::kit::*;
use crate::modes::study::{Made, Role};

#[test]
fn with_23_ready_and_one_reading_22_are_paired_and_two_get_a_page_and_a_payment() {
    let mut lab = Lab::new();
    lab.arrive(0..24, 0);
    lab.host("startSession", json!({"size": 24}));
    (0..23).for_each(|seat| lab.learn(seat, StudyPlace::Ready));
    lab.learn(23, StudyPlace::Instructions);
    let refused = lab.try_host("startGame", json!({"session": 1})).unwrap_err();
    assert_eq!(refused.message, "Not everyone is ready: 1 to go.");
    assert_eq!(lab.console().study.unwrap().sessions[0].pairable, 22);

    lab.host("startGame", json!({"session": 1, "withoutStragglers": true}));
    let paired = lab.pairs().concat();
    let left: Vec<_> = (0..24).filter(|seat| !paired.contains(seat)).collect();
    assert_eq!((paired.len(), left.len(), left[1]), (22, 2, 23));
    for seat in left {
        assert_eq!(lab.ending(seat), (Surplus, 100 + 4 * (20 + 20)));
        assert!(json!(lab.page(seat).blocks).to_string().contains("no place for you"));
    }
    (0..8).for_each(|_| lab.play_round(&paired));
    assert_eq!((lab.rows().len(), lab.study().ledger().count()), (88, 24));
}

#[test]
fn pay_is_the_fee_and_four_cents_a_point_for_one_drawn_round_in_each_role() {
    let mut lab = Lab::with(|design| {
        design.finish.url = "https://example.com/done?cc={code}".into();
        design.finish.codes.insert(Completed, "C0DE".into());
    })
    .playing(16);
    (0..8).for_each(|_| lab.play_round(&Vec::from_iter(0..16)));
    let mut drawn = std::collections::BTreeSet::new();
    for seat in 0..16 {
        let points = Role::BOTH.map(|role| {
            let round = lab.payment(seat).parts[role as usize].round.unwrap();
            drawn.insert(round);
            let is_own = |row: &crate::modes::study::PairRow| {
                row.round == round
                    && row.players[role as usize].pseudonym == format!("P{:03}", seat + 1)
            };
            let wage = lab.rows().into_iter().find(is_own).unwrap().wage;
            [20 - wage + 40, 10 + wage - 5][role as usize]
        });
        assert_eq!(lab.ending(seat), (Completed, 100 + 4 * (points[0] + points[1]) as u64));
        let round = lab.payment(seat).parts[1].round.unwrap();
        let told = format!("As worker: round {round} was drawn, {} points × $0.04", points[1]);
        assert!(lab.facts(seat)[2].starts_with(&told));
    }
    assert!(drawn.len() > 4, "the draw reaches many rounds");
    assert_eq!(lab.page(0).departure.unwrap().url.unwrap(), "https://example.com/done?cc=C0DE");
}

#[test]
fn someone_whose_partner_leaves_finishes_the_round_and_is_stranded() {
    let mut lab = Lab::new().playing(2);
    let [employer, worker] = lab.pairs()[0];
    lab.choose(employer, "Fixed wage");
    lab.choose(worker, "Accept");
    lab.host("remove", json!({"seats": [worker]}));
    assert_eq!((lab.payment(worker).outcome, lab.payment(worker).cents()), (Removed, 100));
    assert_eq!(
        lab.page(employer).notices,
        ["Your partner has left, so this was chosen for them: Low effort."]
    );
    assert_eq!(lab.rows()[0].play.moves[2].1, Made::Absent);
    lab.reply(employer, json!({}));
    let as_employer = (20 - lab.rows()[0].wage + 10) as u64;
    assert_eq!(lab.ending(employer), (Stranded, 100 + 4 * (as_employer + 20)));

    lab.host("restore", json!({"seats": [worker]}));
    assert_eq!(lab.ending(worker), (Removed, 100));
}

#[test]
fn someone_whom_the_researcher_dismisses_or_withdraws_keeps_their_last_page() {
    let mut lab = Lab::new().playing(4);
    for _twice in 0..2 {
        lab.host("dismiss", json!({"seat": 0}));
        lab.host("withdraw", json!({"seat": 1}));
    }
    assert_eq!([lab.ending(0).0, lab.ending(1).0], [Removed, Withdrawn]);
    assert!(json!(lab.page(1).blocks).to_string().contains("The researcher has erased your data"));
    assert_eq!(Vec::from_iter(lab.room.seats(&lab.room.table()).map(|it| it.seat)), [3, 2, 0]);
    assert_eq!(refusal(lab.try_host("dismiss", json!({"seat": 4}))), ErrorCode::NotFound);
}

#[test]
fn a_role_missed_through_ones_own_fault_counts_nothing() {
    let mut lab = Lab::with(|design| design.game.timeouts_to_drop = 1).playing(2);
    let [employer, worker] = lab.pairs()[0];
    lab.wait(TIMEOUT + 10 * SECOND);
    assert_eq!(lab.ending(employer), (Dropped, 100 + 4 * 20));
    assert_eq!(lab.ending(worker), (Stranded, 100 + 4 * (20 + 20)));
}

#[test]
fn ending_a_study_pays_everyone_wherever_they_are_and_closes_the_door() {
    let mut lab = Lab::with(|design| design.pay.surplus_gets_points = false).playing(2);
    lab.ready(2..4);
    lab.arrive(4..5, 1);
    lab.join(&phone(5)).unwrap();
    let consent = lab.question(5);
    lab.press("end");
    assert!((0..4).all(|seat| lab.ending(seat) == (EndedEarly, 260)));
    assert_eq!((lab.ending(4), lab.page(5).place), ((Surplus, 100), StudyPlace::Closed));
    assert_eq!(
        refusal(lab.send_answer(5, consent, json!({"text": "late"}), 0)),
        ErrorCode::OutOfTurn
    );
    assert!(lab.press("end").entries.is_empty() && lab.room.deadline(REFUND_CAP).is_none());
    assert_eq!(refusal(lab.room.archived()), ErrorCode::OutOfTurn);
    assert_eq!(lab.console().study.unwrap().total_cents, 4 * 260 + 100);
}

#[test]
fn ending_one_session_or_emptying_the_waiting_room_leaves_the_rest_alone() {
    let mut lab = Lab::new().playing(2);
    lab.ready(2..5);
    lab.withdraw(2);
    assert_eq!(refusal(lab.try_host("endSession", json!({"session": 3}))), ErrorCode::NotFound);
    lab.host("endSession", json!({"session": 2}));
    lab.arrive(5..6, 0);
    lab.press("releaseWaiting");
    assert_eq!([2, 3, 5].map(|seat| lab.ending(seat).0), [Withdrawn, EndedEarly, Surplus]);
    let phases = lab.console().study.unwrap().sessions.into_iter().map(|session| session.phase);
    assert_eq!(Vec::from_iter(phases), [SessionPhase::Over, SessionPhase::Playing]);
}

#[test]
fn those_who_are_ready_go_to_their_pay_as_soon_as_no_pair_is_possible() {
    let mut lab = Lab::new();
    lab.arrive(0..2, 0);
    lab.arrive(2..4, 1);
    lab.host("startSession", json!({"size": 4, "groups": ["US", "India"]}));
    lab.learn(0, StudyPlace::Ready);
    lab.withdraw(2);
    assert_eq!(lab.page(0).place, StudyPlace::Ready);
    lab.learn(3, StudyPlace::Quiz);
    while lab.page(3).departure.is_none() {
        lab.reply(3, json!({"choices": lab.quiz_answers(3, 0)}));
    }
    assert_eq!(
        [0, 1, 3].map(|seat| lab.ending(seat)),
        [(Stranded, 260), (Stranded, 260), (FailedQuiz, 100)]
    );
    let session = &lab.console().study.unwrap().sessions[0];
    assert_eq!((session.phase, session.stranded), (SessionPhase::Over, 2));
}

#[test]
fn someone_who_let_every_decision_lapse_has_not_completed_however_short_the_game() {
    let mut lab = Lab::new().playing(2);
    let [idler, partner] = lab.pairs()[0];
    lab.wait(TIMEOUT + 10 * SECOND);
    lab.choose(partner, "No offer");
    lab.wait(10 * SECOND);
    assert_eq!([idler, partner].map(|seat| lab.ending(seat).0), [Dropped, Completed]);
    assert!(json!(lab.page(idler).blocks).to_string().contains("ran out at every decision"));
}

#[test]
fn a_worker_who_never_got_an_offer_has_not_completed_but_is_paid_and_sent_back_as_if_they_had() {
    for (own_code, code) in [("", "D0NE"), ("N0NE", "N0NE")] {
        let mut lab = Lab::with(|design| {
            (design.game.roles, design.game.max_rounds) = (Roles::Fixed, 1);
            design.finish.urls.insert(Completed, "https://example.com/done?cc={code}".into());
            design.finish.codes.extend([(Completed, "D0NE".into()), (NoOffer, own_code.into())]);
        })
        .playing(2);
        let [employer, worker] = lab.pairs()[0];
        lab.choose(employer, "No offer");
        lab.wait(10 * SECOND);
        assert_eq!(
            [employer, worker].map(|seat| lab.ending(seat)),
            [(Completed, 180), (NoOffer, 180)]
        );
        let url = lab.page(worker).departure.unwrap().url.unwrap();
        assert_eq!(url, format!("https://example.com/done?cc={code}"));
        assert_eq!(lab.study().plan().codes.last().unwrap().code, code);
        lab.press("makeBatch");
        assert_eq!(lab.study().payments().batches[0].approvals, 2);
    }
}
