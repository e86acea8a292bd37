//! The kinds of question, and the rule that keeps each of them to one right answer.

use std::sync::Arc;

use super::Kind;
use crate::catalogue::facts::{Facts, GameFacts};

/// Every kind of question. Dealing, difficulty and the memory follow from this table.
pub(super) const TEMPLATES: [Template; 4] = [
    Template {
        kind: Kind::DesignerOfGame,
        text: "Who designed or co-designed {}?",
        fact: Fact::Designer,
        names: Side::Title,
    },
    Template {
        kind: Kind::GameByDesigner,
        text: "Which game did {} design or co-design?",
        fact: Fact::Designer,
        names: Side::Fact,
    },
    Template {
        kind: Kind::YearOfGame,
        text: "When was {} released?",
        fact: Fact::Year,
        names: Side::Title,
    },
    Template {
        kind: Kind::GameOfYear,
        text: "Which game came out in {}?",
        fact: Fact::Year,
        names: Side::Fact,
    },
];

pub(super) struct Template {
    pub kind: Kind,
    /// `{}` stands for the subject.
    pub text: &'static str,
    pub fact: Fact,
    /// The side of a card that is the subject; the other side is the answer.
    pub names: Side,
}

/// What a player must know about a game.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fact {
    Designer,
    Year,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Side {
    Title,
    Fact,
}

/// A game's title on one side, and one fact about it on the other.
#[derive(Clone, Copy)]
pub(super) struct Card {
    /// A position in the catalogue.
    pub game: u32,
    /// Which of the game's values the card shows, as a game can have several designers.
    pub value: u32,
}

impl Fact {
    pub const ALL: [Self; 2] = [Self::Designer, Self::Year];

    /// How many different cards `game` makes: none if this fact about it cannot be asked.
    pub fn values(self, game: &GameFacts) -> u32 {
        match self {
            Self::Designer if game.is_credited => game.designers.len() as u32,
            Self::Year if game.is_dated => 1,
            _ => 0,
        }
    }

    /// Whether either card's fact could pass for a fact about the other's game.
    pub fn confuses(self, facts: &Facts, a: Card, b: Card) -> bool {
        let suggests = |title: Card, fact: Card| match self {
            Self::Designer => facts.suggests_designer(title.game, fact.designer(facts)),
            Self::Year => facts.suggests_year(title.game, facts.game(fact.game).year),
        };
        suggests(a, b) || suggests(b, a)
    }

    /// The text of a card's fact, and a fingerprint of it that outlasts the catalogue.
    pub fn read(self, facts: &Facts, card: Card) -> (&Arc<str>, u32) {
        match self {
            Self::Designer => {
                let designer = facts.designer(card.designer(facts));
                (&designer.name, designer.fingerprint)
            }
            Self::Year => {
                let game = facts.game(card.game);
                (&game.year_text, game.year.cast_unsigned())
            }
        }
    }
}

impl Card {
    fn designer(self, facts: &Facts) -> u32 {
        facts.game(self.game).designers[self.value as usize]
    }
}

impl Template {
    /// A card as this template's subject and answer.
    pub fn sides<'a>(&self, facts: &'a Facts, card: Card) -> (&'a Arc<str>, &'a Arc<str>) {
        let (title, fact) = (&facts.game(card.game).title, self.fact.read(facts, card).0);
        match self.names {
            Side::Title => (title, fact),
            Side::Fact => (fact, title),
        }
    }
}
