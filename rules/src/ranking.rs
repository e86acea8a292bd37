//! Competition ranking: equal scores share a rank, and the next rank is skipped (1, 2, 2, 4).

use std::collections::BTreeMap;

/// The rank of each score in a list that is sorted best first.
pub fn ranks<T: PartialEq>(sorted: impl IntoIterator<Item = T>) -> impl Iterator<Item = u64> {
    let mut leader: Option<(T, u64)> = None;
    sorted.into_iter().zip(1..).map(move |(score, place)| match &leader {
        Some((best, rank)) if *best == score => *rank,
        _ => leader.insert((score, place)).1,
    })
}

/// How many runs ended on each score, which gives an exact rank without keeping the runs.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Tally {
    runs_by_score: BTreeMap<u32, u64>,
}

impl Tally {
    pub fn add(&mut self, score: u32, runs: u64) {
        if runs > 0 {
            *self.runs_by_score.entry(score).or_default() += runs;
        }
    }

    pub fn rank(&self, score: u32) -> u64 {
        let better = self.runs_by_score.iter().rev().take_while(|(other, _)| **other > score);
        1 + better.map(|(_, runs)| runs).sum::<u64>()
    }

    pub fn runs(&self) -> u64 {
        self.runs_by_score.values().sum()
    }

    /// The scores that some run reached, best first.
    pub fn scores(&self) -> impl Iterator<Item = u32> {
        self.runs_by_score.keys().rev().copied()
    }
}

impl FromIterator<(u32, u64)> for Tally {
    fn from_iter<I: IntoIterator<Item = (u32, u64)>>(counts: I) -> Self {
        let mut tally = Self::default();
        counts.into_iter().for_each(|(score, runs)| tally.add(score, runs));
        tally
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_share_a_rank_and_skip_the_next() {
        assert_eq!(ranks([9, 7, 7, 3, 3, 3, 0]).collect::<Vec<_>>(), [1, 2, 2, 4, 4, 4, 7]);
    }

    #[test]
    fn a_tally_ranks_as_the_full_list_would() {
        let scores = [9, 7, 7, 3, 3, 3, 0];
        let tally: Tally = scores.iter().map(|score| (*score, 1)).chain([(8, 0)]).collect();
        assert!(scores.iter().map(|score| tally.rank(*score)).eq(ranks(scores)));
        assert_eq!(tally.runs(), 7);
        assert_eq!(tally.scores().collect::<Vec<_>>(), [9, 7, 3, 0]);
    }
}
