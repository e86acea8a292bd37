//! Chooses a template, a hand, and the card to ask about.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{Rng, RngExt};

use super::deck::Hand;
use super::difficulty::LEVELS;
use super::hand::Table;
use super::memory::{FRESH, Memory, Trace};
use super::templates::{TEMPLATES, Template};
use super::{Kind, Question};
use crate::catalogue::Catalogue;

/// A question, and what a memory keeps of it.
pub(super) type Drawn = (Question, Trace);

/// A question of any kind, and if possible not of the `previous` one.
pub(super) fn any(
    catalogue: &Catalogue,
    level: usize,
    memory: &Memory,
    previous: Option<Kind>,
    rng: &mut impl Rng,
) -> Drawn {
    of(catalogue, level, memory, |_| true, previous, rng).unwrap_or_else(|| {
        let (template, hand) = catalogue.decks.proof;
        ask(catalogue, &TEMPLATES[template], hand, 0, rng)
    })
}

/// A fresh question of a wanted kind, or else the one that was asked longest ago.
pub(super) fn of(
    catalogue: &Catalogue,
    level: usize,
    memory: &Memory,
    is_wanted: impl Fn(Kind) -> bool,
    previous: Option<Kind>,
    rng: &mut impl Rng,
) -> Option<Drawn> {
    let mut order: [usize; TEMPLATES.len()] = std::array::from_fn(|index| index);
    order.shuffle(rng);
    order.sort_by_key(|&index| Some(TEMPLATES[index].kind) == previous);

    let mut oldest: Option<((usize, usize), &Template, Hand)> = None;
    for index in order.into_iter().filter(|&index| is_wanted(TEMPLATES[index].kind)) {
        let template = &TEMPLATES[index];
        if let Some(drawn) = fresh(catalogue, template, level, memory, rng) {
            return Some(drawn);
        }
        for &hand in catalogue.decks.reserve(index) {
            let age = memory.age(Trace::of(&catalogue.facts, template, hand[0]));
            if age.0 == FRESH {
                return Some(about_first(catalogue, template, level, hand, rng));
            }
            if oldest.is_none_or(|(oldest_age, ..)| age > oldest_age) {
                oldest = Some((age, template, hand));
            }
        }
    }
    oldest.map(|(_, template, hand)| about_first(catalogue, template, level, hand, rng))
}

pub(super) fn about(
    catalogue: &Catalogue,
    game: u32,
    kind: Kind,
    rng: &mut impl Rng,
) -> Option<Question> {
    let template = TEMPLATES.iter().find(|template| template.kind == kind)?;
    let hand = catalogue.decks.of(template.fact).spare(game)?;
    let level = rng.random_range(0..LEVELS.len());
    Some(about_first(catalogue, template, level, hand, rng).0)
}

/// Draws from the level's games; as the memory uses those up, from the next levels', then from all.
fn fresh(
    catalogue: &Catalogue,
    template: &Template,
    level: usize,
    memory: &Memory,
    rng: &mut impl Rng,
) -> Option<Drawn> {
    let deck = catalogue.decks.of(template.fact);
    let sources = deck.levels[level..].iter().take(4).chain([&deck.whole]);
    sources.flat_map(|games| [games; 2]).find_map(|games| {
        let table =
            Table { facts: &catalogue.facts, template, level: &LEVELS[level], games, memory };
        let hand = table.hand(rng)?;
        let (mut places, mut count) = ([0; 4], 1);
        for place in (1..hand.len()).filter(|&place| table.has_fresh_subject(hand[place])) {
            places[count] = place;
            count += 1;
        }
        let right = *places[..count].choose(rng)?;
        Some(ask(catalogue, template, hand, right, rng))
    })
}

/// Asks about the first card of a spare hand, in new company if some can be found.
fn about_first(
    catalogue: &Catalogue,
    template: &Template,
    level: usize,
    spare: Hand,
    rng: &mut impl Rng,
) -> Drawn {
    let table = Table {
        facts: &catalogue.facts,
        template,
        level: &LEVELS[level],
        games: &catalogue.decks.of(template.fact).whole,
        memory: &Memory::default(),
    };
    let hand = table.hand_around(spare[0], rng).unwrap_or(spare);
    ask(catalogue, template, hand, 0, rng)
}

fn ask(
    catalogue: &Catalogue,
    template: &Template,
    mut hand: Hand,
    right: usize,
    rng: &mut impl Rng,
) -> Drawn {
    let facts = &catalogue.facts;
    let card = hand[right];
    let correct = rng.random_range(0..4_u8);
    hand.swap(0, right);
    hand[1..].shuffle(rng);
    hand.swap(0, correct.into());
    let question = Question {
        kind: template.kind,
        subject: template.sides(facts, card).0.clone(),
        answers: hand.map(|card| template.sides(facts, card).1.clone()),
        correct,
        year: facts.game(card.game).year,
    };
    (question, Trace::of(facts, template, card))
}
