//! Each award's rule.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use quizhall_protocol::pack;
use quizhall_protocol::room::AwardId::*;

use super::Record;
use super::contest::{Contest, Earned};
use super::ratio::Ratio;
use super::stats::Player;

const MIN_TIMED_ANSWERS: usize = 3;
const MIN_VARIANCE_QUESTIONS: usize = 5;
const CLUTCH_QUESTIONS: usize = 3;
const MIN_DECADE_QUESTIONS: usize = 3;
const MIN_EXPERT_QUESTIONS: usize = 2;

/// Every award but the booby prizes.
pub(super) fn honours(record: &Record, players: &[Player]) -> Vec<Earned> {
    let mean_time = |p: &Player| p.mean_time.filter(|_| p.timed_answers >= MIN_TIMED_ANSWERS);
    let variance = |p: &Player| p.variance.filter(|_| p.questions >= MIN_VARIANCE_QUESTIONS);
    let fastest = players.iter().filter_map(mean_time).min();
    let bets = |p: &Player| p.count(|play| play.bet);
    let close_calls = |p: &Player| p.count(|play| play.years_off == Some(1));
    let standard = [
        Contest::lowest(SpeedDemon, "⚡", "Speed Demon").hold(players, mean_time, |_, _| true),
        Contest::lowest(SteadyEddie, "🎯", "Steady Eddie").shown_as_deviation().hold(
            players,
            variance,
            |p, _| p.in_top_half,
        ),
        Contest::highest(Wildcard, "🎲", "Wildcard").shown_as_deviation().hold(
            players,
            variance,
            |_, variance| variance > Ratio::whole(0),
        ),
        clutch_player(record, players),
        Contest::highest(SlowSteady, "🐢", "Slow & Steady")
            .hold(players, mean_time, |p, time| p.in_top_half && Some(time) != fastest),
        Contest::highest(RiskTaker, "🎰", "Risk Taker").count(players, 3, bets),
        Contest::highest(LuckyStreak, "🍀", "Lucky Streak")
            .count(players, 3, |p| p.longest_streak()),
        decade_expert(record, players),
        Contest::highest(CloseCalls, "😅", "Close Calls").count(players, 2, close_calls),
        Contest::highest(Comeback, "👑", "Comeback").count(players, 2, |p| p.climb()),
    ];
    let experts = record.experts.iter().map(|category| expert(record, players, category));
    standard.into_iter().chain(experts).flatten().collect()
}

pub(super) fn booby_prizes(players: &[Player]) -> impl Iterator<Item = Earned> {
    let score = |p: &Player| Some(Ratio::whole(p.entrant.score));
    let years_off =
        |p: &Player| p.plays().filter_map(|play| play.years_off).max().map_or(0, i64::from);
    let lost_bets = |p: &Player| p.count(|play| play.bet && !play.right);
    let prizes = [
        Contest::lowest(WoodenSpoon, "🥄", "Wooden Spoon").hold(players, score, |p, _| p.rank > 1),
        Contest::highest(TimeTraveller, "🚀", "Time Traveller").count(players, 10, years_off),
        Contest::highest(BustedBettor, "🌈", "Eternal Optimist").count(players, 2, lost_bets),
    ];
    prizes.into_iter().flatten()
}

fn clutch_player(record: &Record, players: &[Player]) -> Option<Earned> {
    let last = record.questions.len().checked_sub(CLUTCH_QUESTIONS)?..record.questions.len();
    let points = |p: &Player| last.clone().map(|question| p.points(question)).sum();
    Contest::highest(ClutchPlayer, "💪", "Clutch Player").count(players, 1, points)
}

/// Players who tie on different decades share an award that has no subject.
fn decade_expert(record: &Record, players: &[Player]) -> Option<Earned> {
    let mut decades = BTreeMap::<i64, Vec<usize>>::new();
    for (question, topic) in record.questions.iter().enumerate() {
        if let Some(year) = topic.year {
            decades.entry(i64::from(year).div_euclid(10) * 10).or_default().push(question);
        }
    }
    let accuracy = |p: &Player, questions: &[usize]| p.accuracy(questions, MIN_DECADE_QUESTIONS);
    let best = |p: &Player| decades.values().filter_map(|questions| accuracy(p, questions)).max();
    let two_thirds = Ratio::new(200, 3)?;
    let contest = Contest::highest(DecadeExpert, "📅", "Decade Expert");
    let mut earned = contest.hold(players, best, |_, percent| percent >= two_thirds)?;

    let winners = players.iter().filter(|p| earned.award.seats.contains(&p.entrant.seat));
    let winners: Vec<_> = winners.map(|p| (p, best(p))).collect();
    let shared = decades.iter().filter(|(_, questions)| {
        winners.iter().all(|&(p, percent)| accuracy(p, questions) == percent)
    });
    let most_asked = shared.min_by_key(|(_, questions)| Reverse(questions.len()));
    earned.award.subject = most_asked.map(|(decade, _)| decade.to_string());
    Some(earned)
}

fn expert(record: &Record, players: &[Player], expert: &pack::Expert) -> Option<Earned> {
    let fold = |category: &str| category.trim().to_lowercase();
    let category = Some(fold(&expert.category));
    let is_about = |&question: &usize| record.questions[question].category.map(fold) == category;
    let questions: Vec<usize> = (0..record.questions.len()).filter(is_about).collect();
    let accuracy = |p: &Player| p.accuracy(&questions, MIN_EXPERT_QUESTIONS);
    let emoji = expert.emoji.as_deref().filter(|emoji| !emoji.trim().is_empty()).unwrap_or("🎓");
    let contest = Contest::highest(Expert, emoji, &expert.title);
    let mut earned = contest.hold(players, accuracy, |_, percent| percent >= Ratio::whole(50))?;
    earned.award.subject = Some(expert.category.clone());
    Some(earned)
}
