//! Gathers four games of one era that cannot be confused.

use rand::{Rng, RngExt};

use super::deck::{Entry, Hand};
use super::difficulty::Level;
use super::memory::{Memory, Trace};
use super::templates::{Card, Fact, Side, Template};
use crate::catalogue::facts::Facts;

/// How many games are looked at for one place in a hand.
const LOOKS: usize = 24;

/// The fewest games that count as an era, however thin the catalogue.
const SMALLEST_ERA: usize = 12;

/// The games that a hand may be made of, and the rules for it.
pub(super) struct Table<'a> {
    pub facts: &'a Facts,
    pub template: &'a Template,
    pub level: &'a Level,
    /// By year.
    pub games: &'a [Entry],
    /// No game that this remembers joins a hand, as it could not be the one asked about.
    pub memory: &'a Memory,
}

impl Table<'_> {
    /// A hand whose first card is fresh.
    pub fn hand(&self, rng: &mut impl Rng) -> Option<Hand> {
        let first = (0..LOOKS.min(self.games.len())).find_map(|_| {
            let entry = self.games[rng.random_range(0..self.games.len())];
            self.card(entry, rng).filter(|&card| self.has_fresh_subject(card))
        })?;
        self.hand_around(first, rng)
    }

    pub fn hand_around(&self, first: Card, rng: &mut impl Rng) -> Option<Hand> {
        let mut hand = [first; 4];
        for place in 1..hand.len() {
            let held = &hand[..place];
            hand[place] = if self.template.fact == Fact::Year {
                let later = rng.random();
                self.next_in_time(held, later, rng).or_else(|| self.next_in_time(held, !later, rng))
            } else {
                self.contemporary(held, rng)
            }?;
        }
        Some(hand)
    }

    /// For a game that the memory does not hold.
    pub fn has_fresh_subject(&self, card: Card) -> bool {
        self.template.names == Side::Title
            || !self.memory.has_subject(Trace::of(self.facts, self.template, card).subject)
    }

    /// A game from about the time of the first card.
    fn contemporary(&self, held: &[Card], rng: &mut impl Rng) -> Option<Card> {
        let all = self.games.len();
        let size = (all / self.level.eras).max(SMALLEST_ERA).min(all);
        let year = self.year(held[0]);
        let middle = self.count_before(year).midpoint(self.count_before(year + 1));
        let start = middle.saturating_sub(size / 2).min(all - size);
        self.pick(&self.games[start..start + size], held, rng)
    }

    /// A game one step later, or earlier, than all that are held.
    fn next_in_time(&self, held: &[Card], later: bool, rng: &mut impl Rng) -> Option<Card> {
        let years = held.iter().map(|&card| self.year(card));
        let edge = if later { years.max() } else { years.min() }?;
        // Games thin out towards the past, so steps there may be longer.
        let age = self.games.last()?.year - edge;
        let gap = self.level.year_gap;
        [gap + 1, gap + 3 + age.max(0) / 3].into_iter().find_map(|change| {
            let (from, to) =
                if later { (edge + gap, edge + change) } else { (edge - change, edge - gap) };
            self.pick(&self.games[self.count_before(from)..self.count_before(to + 1)], held, rng)
        })
    }

    fn pick(&self, games: &[Entry], held: &[Card], rng: &mut impl Rng) -> Option<Card> {
        if games.is_empty() {
            return None;
        }
        let (before, after) = games.split_at(rng.random_range(0..games.len()));
        after.iter().chain(before).take(LOOKS).find_map(|&entry| {
            let confuses = |card, other| self.template.fact.confuses(self.facts, card, other);
            self.card(entry, rng).filter(|&card| !held.iter().any(|&other| confuses(card, other)))
        })
    }

    fn card(&self, entry: Entry, rng: &mut impl Rng) -> Option<Card> {
        if self.memory.has_game(entry.fingerprint) {
            return None;
        }
        let values = self.template.fact.values(self.facts.game(entry.game));
        let value = if values > 1 { rng.random_range(0..values) } else { 0 };
        Some(Card { game: entry.game, value })
    }

    fn year(&self, card: Card) -> i32 {
        self.facts.game(card.game).year
    }

    fn count_before(&self, year: i32) -> usize {
        self.games.partition_point(|entry| entry.year < year)
    }
}
