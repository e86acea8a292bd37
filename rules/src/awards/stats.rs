//! What each player's record adds up to.

use std::cmp::Reverse;

use super::ratio::Ratio;
use super::{Entrant, Play, Record};
use crate::ranking;

pub(super) struct Player<'a> {
    pub entrant: &'a Entrant<'a>,
    /// The first question that counts for them.
    first: usize,
    /// How many questions count for them.
    pub questions: usize,
    /// The final one.
    pub rank: u64,
    /// After any of their questions, among those seated by then.
    worst_rank: u64,
    /// Of an odd number of players, the middle one is in the top half.
    pub in_top_half: bool,
    pub timed_answers: usize,
    pub mean_time: Option<Ratio>,
    pub variance: Option<Ratio>,
}

pub(super) fn of<'a>(record: &'a Record) -> Vec<Player<'a>> {
    let questions = record.questions.len();
    let mut players: Vec<_> = record.players.iter().map(|p| Player::new(p, questions)).collect();
    let half = players.len().div_ceil(2) as u64;
    let mut finals: Vec<_> = record.players.iter().map(|p| p.score).zip(0..).collect();
    for (at, rank) in ranked(&mut finals) {
        players[at].rank = rank;
        players[at].in_top_half = rank <= half;
    }
    let mut totals: Vec<(i64, usize)> = Vec::with_capacity(players.len());
    for question in 0..questions {
        totals.extend(
            (0..players.len()).filter(|&at| players[at].first == question).map(|at| (0, at)),
        );
        for (total, at) in &mut totals {
            *total += players[*at].points(question);
        }
        for (at, rank) in ranked(&mut totals) {
            players[at].worst_rank = players[at].worst_rank.max(rank);
        }
    }
    players
}

/// From scores with their players' indexes, each index with its rank.
fn ranked(scores: &mut [(i64, usize)]) -> impl Iterator<Item = (usize, u64)> {
    scores.sort_unstable_by_key(|&(score, _)| Reverse(score));
    scores.iter().map(|&(_, at)| at).zip(ranking::ranks(scores.iter().map(|&(score, _)| score)))
}

impl<'a> Player<'a> {
    fn new(entrant: &'a Entrant<'a>, questions: usize) -> Self {
        // The host may have entered a paper answer to a question from before they joined.
        let first_played = entrant.plays.iter().position(Option::is_some).unwrap_or(questions);
        let first = entrant.first_question.min(first_played).min(questions);
        let (mut timed_answers, mut time, mut sum, mut squares) = (0, 0, 0, 0);
        for play in entrant.plays.iter().take(questions).flatten() {
            timed_answers += usize::from(play.time.is_some());
            time += i128::from(play.time.unwrap_or(0));
            sum += i128::from(play.points);
            squares += i128::from(play.points).pow(2);
        }
        let count = (questions - first) as i128;
        Self {
            entrant,
            first,
            questions: questions - first,
            rank: 0,
            worst_rank: 0,
            in_top_half: false,
            timed_answers,
            mean_time: Ratio::new(time, timed_answers as i128),
            variance: Ratio::new(count * squares - sum * sum, count * count),
        }
    }

    fn play(&self, question: usize) -> Option<&Play> {
        self.entrant.plays.get(question)?.as_ref()
    }

    fn is_right(&self, question: usize) -> bool {
        self.play(question).is_some_and(|play| play.right)
    }

    pub(super) fn points(&self, question: usize) -> i64 {
        self.play(question).map_or(0, |play| play.points.into())
    }

    pub(super) fn plays(&self) -> impl Iterator<Item = &Play> {
        self.entrant.plays.iter().take(self.first + self.questions).flatten()
    }

    pub(super) fn count(&self, counts: impl Fn(&Play) -> bool) -> i64 {
        self.plays().filter(|play| counts(play)).count() as i64
    }

    pub(super) fn longest_streak(&self) -> i64 {
        let streaks = (self.first..self.first + self.questions).scan(0, |streak, question| {
            *streak = if self.is_right(question) { *streak + 1 } else { 0 };
            Some(*streak)
        });
        streaks.max().unwrap_or(0)
    }

    pub(super) fn climb(&self) -> i64 {
        self.worst_rank.saturating_sub(self.rank) as i64
    }

    /// The percentage of `questions` that they got right, if at least `least` count for them.
    pub(super) fn accuracy(&self, questions: &[usize], least: usize) -> Option<Ratio> {
        let asked = &questions[questions.partition_point(|&question| question < self.first)..];
        let right = asked.iter().filter(|&&question| self.is_right(question)).count();
        Ratio::new(100 * right as i128, asked.len() as i128).filter(|_| asked.len() >= least)
    }
}
