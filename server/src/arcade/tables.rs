//! One board's stored scores as the server remembers them: three top tens and a tally.

use quizhall_protocol::scores::{ANONYMOUS, Period, RankedScore};
use quizhall_rules::ranking::{Tally, ranks};

use super::calendar::Starts;
use crate::identity::RunId;
use crate::store::{self, Score, Store};

pub const ROWS: usize = 10;

#[derive(Default)]
pub struct Tables {
    pub tally: Tally,
    starts: Starts,
    all: Vec<Score>,
    week: Vec<Score>,
    today: Vec<Score>,
}

impl Tables {
    pub async fn load(store: &dyn Store, board: &str, starts: Starts) -> store::Result<Self> {
        let tally = store.tally(board).await?;
        if tally.runs() == 0 {
            return Ok(Self { starts, ..Self::default() });
        }
        let top = |since| store.ranked_scores(board, since, None, ROWS);
        let (all, week, today) = tokio::try_join!(top(0), top(starts.week), top(starts.day))?;
        Ok(Self { tally, starts, all, week, today })
    }

    /// Begins a new day or week if one has come, and says whether it had.
    pub fn turn_to(&mut self, starts: Starts) -> bool {
        if starts == self.starts {
            return false;
        }
        self.starts = starts;
        self.week.retain(|score| score.finished_at >= starts.week);
        self.today.retain(|score| score.finished_at >= starts.day);
        true
    }

    pub fn add(&mut self, score: &Score) {
        self.tally.add(score.points, 1);
        let Starts { day, week } = self.starts;
        for (since, table) in [(0, &mut self.all), (week, &mut self.week), (day, &mut self.today)] {
            let place = table.partition_point(|other| other.order() < score.order());
            if score.finished_at >= since && place < ROWS {
                table.insert(place, score.clone());
                table.truncate(ROWS);
            }
        }
    }

    pub fn name(&mut self, id: RunId, name: &str) {
        let rows = self.all.iter_mut().chain(&mut self.week).chain(&mut self.today);
        rows.filter(|score| score.id == id).for_each(|score| score.name = Some(name.to_owned()));
    }

    /// Whether a score with these points can be in a top ten.
    pub fn might_list(&self, points: u32) -> bool {
        let tables = [&self.all, &self.week, &self.today];
        tables.iter().any(|table| table.get(ROWS - 1).is_none_or(|last| last.points <= points))
    }

    pub fn lists(&self, id: RunId) -> bool {
        self.all.iter().chain(&self.week).chain(&self.today).any(|score| score.id == id)
    }

    pub fn top_ten(&self, period: Period) -> Vec<RankedScore> {
        let table = match period {
            Period::Week => &self.week,
            Period::Today => &self.today,
            _ => &self.all,
        };
        let ranked = table.iter().zip(ranks(table.iter().map(|score| score.points)));
        ranked
            .map(|(score, rank)| RankedScore {
                id: score.id.to_string(),
                player_name: score.name.as_deref().unwrap_or(ANONYMOUS).to_owned(),
                score: score.points,
                rank,
                signed: score.name.is_some(),
                finished_at: score.finished_at,
            })
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::identity::TokenHash;

    fn score(points: u32, finished_at: u64) -> Score {
        let (id, owner) = (RunId::random(), TokenHash([0; 16]));
        Score { id, board: "b".into(), owner, points, finished_at, name: None }
    }

    fn rows(tables: &Tables, period: Period) -> Vec<(u64, u32, u64)> {
        tables.top_ten(period).iter().map(|row| (row.rank, row.score, row.finished_at)).collect()
    }

    #[test]
    fn ties_share_a_rank_with_the_earlier_first() {
        let mut tables = Tables::default();
        [(5, 30), (9, 40), (5, 10), (1, 20)].iter().for_each(|(p, at)| tables.add(&score(*p, *at)));
        assert_eq!(rows(&tables, Period::All), [(1, 9, 40), (2, 5, 10), (2, 5, 30), (4, 1, 20)]);
        assert_eq!(tables.top_ten(Period::All)[0].player_name, "Anonymous");
    }

    #[test]
    fn equalling_the_tenth_does_not_displace_it() {
        let mut tables = Tables::default();
        (0..10).for_each(|at| tables.add(&score(3, at)));
        let (equal, better) = (score(3, 50), score(4, 51));
        tables.add(&equal);
        tables.add(&better);
        assert_eq!((tables.lists(equal.id), tables.lists(better.id)), (false, true));
        assert_eq!((tables.top_ten(Period::All).len(), tables.tally.rank(3)), (10, 2));
    }

    #[test]
    fn midnight_clears_today_and_a_score_saved_late_stays_in_its_own_day() {
        let mut tables = Tables::default();
        tables.add(&score(7, 50));
        assert!(tables.turn_to(Starts { day: 100, week: 0 }));
        tables.add(&score(8, 99));
        tables.add(&score(2, 100));
        assert_eq!(rows(&tables, Period::Today), [(1, 2, 100)]);
        assert_eq!(rows(&tables, Period::Week).len(), 3);
    }
}
