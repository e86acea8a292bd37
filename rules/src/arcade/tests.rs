use super::*;

const RIGHT: u8 = 2;
const WRONG: u8 = 0;

fn question() -> Question {
    Question {
        kind: quizhall_protocol::catalogue::Kind::YearOfGame,
        subject: "Catan".into(),
        answers: ["1985", "1990", "1995", "2000"].map(Into::into),
        correct: RIGHT,
        year: 1995,
    }
}

/// A run whose first question, number 7, opens at time 0.
fn run() -> Run {
    Run::start(question(), 7, QUESTION_TIME, 0)
}

fn play(run: &mut Run, choice: u8) -> Outcome {
    run.advance(0, |_| question());
    run.answer(run.question().id, choice, 1, 0).unwrap()
}

#[test]
fn right_answers_score_and_the_second_miss_ends_the_run() {
    let mut run = run();
    let told = [RIGHT, WRONG, RIGHT, WRONG].map(|choice| play(&mut run, choice));
    assert_eq!(
        told.map(|outcome| (outcome.correct, outcome.score, outcome.lives, outcome.last)),
        [(true, 1, 2, false), (false, 1, 1, false), (true, 2, 1, false), (false, 2, 0, true)]
    );
    run.advance(0, |_| unreachable!("a finished run deals nothing"));
    assert!(run.is_over());
}

#[test]
fn an_answer_is_judged_by_its_arrival_and_the_refund() {
    let in_time = |arrived, refund| run().answer(7, RIGHT, arrived, refund).unwrap().correct;
    assert!(in_time(10_000, 0));
    assert!(!in_time(10_001, 0));
    assert!(in_time(10_280, 280));
    assert!(!in_time(10_281, 280));
}

#[test]
fn a_timeout_costs_one_life_however_long_the_player_stays_away() {
    let mut run = run();
    assert_eq!(run.expire(10_100, 100), None);
    let outcome = run.expire(10_101, 100).unwrap();
    assert_eq!((outcome.timed_out, outcome.lives, outcome.correct_answer), (true, 1, RIGHT));
    assert_eq!(run.expire(999_999, 0), None);
    assert_eq!(run.answer(7, RIGHT, 10_102, 300), Ok(outcome));
}

#[test]
fn a_second_answer_gets_the_first_reply_even_during_the_next_question() {
    let mut run = run();
    let first = run.answer(7, WRONG, 1, 0);
    assert_eq!(run.answer(7, RIGHT, 2, 0), first);
    run.advance(5, |_| question());
    assert_eq!(run.answer(7, RIGHT, 6, 0), first);
    assert_eq!((run.score(), run.lives(), run.deadline()), (0, 1, Some(10_005)));
}

#[test]
fn a_refused_answer_costs_nothing() {
    let mut run = run();
    assert_eq!(run.answer(8, RIGHT, 1, 0).unwrap_err().code, ErrorCode::OutOfTurn);
    assert_eq!(run.answer(7, 4, 1, 0).unwrap_err().code, ErrorCode::Malformed);
    assert!(run.answer(7, RIGHT, 1, 0).unwrap().correct);
}

#[test]
fn an_open_question_cannot_be_skipped() {
    let mut run = run();
    let open = run.question();
    run.advance(9_000, |_| unreachable!("the question is still open"));
    assert_eq!(run.question(), open);
}

#[test]
fn a_perfect_run_ends_at_the_cap() {
    let mut run = run();
    let last: Vec<_> = (0..MAX_QUESTIONS).map(|_| play(&mut run, RIGHT).last).collect();
    assert_eq!(last.iter().position(|last| *last), Some(249));
    assert_eq!((run.score(), run.lives()), (250, 2));
}

#[test]
fn a_stopped_clock_keeps_the_time_left_even_if_the_new_clock_is_behind() {
    let mut run = Run::start(question(), 7, QUESTION_TIME, 50_000);
    run.resume(54_000, 1_000);
    assert_eq!(run.deadline(), Some(7_000));
}
