//! A quiz as a table of teams by rounds. Only closed questions count, as in all its views.

use quizhall_protocol::Points;
use quizhall_protocol::room::SeatId;
use quizhall_protocol::scoreboard::{RankedTeam, Scores};

use super::{Plan, Trivia};
use crate::room::{Roster, Table};

impl<P: Plan> Trivia<P> {
    /// The best `most` teams, or players if there are no teams.
    pub fn scores(&self, roster: &Roster, table: &Table, most: usize) -> Scores {
        // For each round that has been played: how many seats there were by its latest question.
        let mut seats_by = vec![None; self.plan.rounds().len()];
        for asked in self.counted() {
            let seats = &mut seats_by[self.item(asked).round];
            *seats = asked.seats.max(*seats);
        }
        let row = |seat: Option<SeatId>, name: &str, rank, total, rounds: &[i64]| {
            let scores = seats_by.iter().enumerate().map(|(round, seats)| {
                // A game of one round keeps no totals by round.
                let points = rounds.get(round).copied().unwrap_or(total);
                let was_there = seat.unwrap_or(0) < (*seats)?;
                (was_there || points != 0).then_some(Points::whole(points))
            });
            let (name, total) = (name.to_owned(), Points::whole(total));
            RankedTeam { rank, name, total, scores: scores.collect() }
        };

        let (count, teams) = if table.teams().is_empty() {
            let mut seats: Vec<_> = roster.seated().collect();
            seats.sort_by_cached_key(|(id, _)| table.rank(*id));
            let best = seats.iter().take(most).map(|(id, seat)| {
                let line = table.line(*id);
                row(Some(*id), &seat.name, table.rank(*id), line.score, &line.rounds)
            });
            (seats.len(), best.collect())
        } else {
            let best = table.teams().iter().take(most);
            let best = best.map(|team| row(None, &team.name, team.rank, team.score, &team.rounds));
            (table.teams().len(), best.collect())
        };
        // The title of a round that is still to come would give its subject away.
        let begun = self.furthest().map_or(0, |item| self.plan.items()[item].round + 1);
        let rounds = self.plan.rounds().iter().zip(1..).map(|(round, number)| {
            round.title.clone().filter(|_| number <= begun).unwrap_or_else(|| number.to_string())
        });
        Scores {
            rounds: rounds.collect(),
            teams,
            more: (count > most).then(|| (count - most) as u32),
            ..Scores::default()
        }
    }
}
