//! A study's data. Only a row of the ledger has a place for a platform id.

use std::cmp::Reverse;

use quizhall_protocol::room::{PlayerResult, Results, SeatId};

use super::play::{Made, Play, Points, Turn};
use super::session::{Session, Who};
use super::{Identity, Payment, Study};

/// One pair's round. Its numbers count from 1.
pub struct PairRow<'a> {
    pub session: u32,
    pub round: u32,
    pub pair: u32,
    /// The employer, then the worker.
    pub players: [Player<'a>; 2],
    pub wage: i32,
    pub play: &'a Play,
    /// None while it goes on, or if it was cut short.
    pub points: Option<Points>,
    pub is_repeat: bool,
    pub is_dry_run: bool,
}

pub struct Player<'a> {
    pub pseudonym: String,
    /// None for someone who was erased.
    pub group: Option<&'a str>,
    pub is_bot: bool,
}

pub struct LedgerRow<'a> {
    /// From 1. Rows are only ever added.
    pub number: u32,
    /// None once someone who was erased is owed nothing.
    pub identity: Option<&'a Identity>,
    /// None for someone who was erased.
    pub pseudonym: Option<String>,
    pub payment: &'a Payment,
    pub is_paid: bool,
    pub is_dry_run: bool,
}

impl Study {
    pub fn pairs(&self) -> impl Iterator<Item = PairRow<'_>> {
        self.sessions.iter().zip(1..).flat_map(move |(session, session_number)| {
            session.rounds.iter().zip(1..).flat_map(move |(round, round_number)| {
                let kept = round.pairs.iter().zip(1..).filter(|(pair, _)| !pair.is_void());
                kept.map(move |(pair, pair_number)| PairRow {
                    session: session_number,
                    round: round_number,
                    pair: pair_number,
                    players: pair.players.map(|who| self.player(session, who)),
                    wage: pair.play.wage(&self.design.payoffs),
                    play: &pair.play,
                    points: pair.points,
                    is_repeat: pair.is_repeat,
                    is_dry_run: session.bot_count() > 0,
                })
            })
        })
    }

    pub fn ledger(&self) -> impl Iterator<Item = LedgerRow<'_>> {
        self.ledger.iter().enumerate().filter_map(|(index, seat)| {
            let person = self.people.get(seat)?;
            Some(LedgerRow {
                number: index as u32 + 1,
                identity: person.identity.as_ref(),
                pseudonym: (!person.is_erased()).then(|| Who::Person(*seat).pseudonym()),
                payment: person.payment()?,
                is_paid: index < self.paid_rows,
                is_dry_run: self.session_of(*seat).is_some_and(|session| session.bot_count() > 0),
            })
        })
    }

    pub(super) fn player(&self, session: &Session, who: Who) -> Player<'_> {
        let group = match who {
            Who::Person(seat) => self.people.get(&seat).and_then(|person| person.group),
            Who::Bot(number) => Some(session.group_of_bot(number)),
            Who::Erased => None,
        };
        Player {
            pseudonym: who.pseudonym(),
            group: group.map(|group| self.label(group)),
            is_bot: matches!(who, Who::Bot(_)),
        }
    }

    /// The results that every mode has: points in all, and decisions made in time.
    pub(super) fn totals(&self) -> Results {
        let present = self.people.iter().filter(|(_, person)| !person.is_erased());
        let players = present.map(|(seat, person)| PlayerResult {
            seat: *seat,
            name: Who::Person(*seat).pseudonym(),
            team: None,
            score: self
                .rounds_played(*seat)
                .iter()
                .map(|it| quizhall_protocol::Points::whole(it.points.into()))
                .sum(),
            rank: 0,
            answered: self.decisions_made(*seat),
            right: person.quiz_right.unwrap_or(0).into(),
            adjustment: 0,
            rounds: Vec::new(),
            answers: Vec::new(),
        });
        let mut players: Vec<_> = players.collect();
        players.sort_by_key(|player| Reverse(player.score));
        let scores: Vec<_> = players.iter().map(|player| player.score).collect();
        for player in &mut players {
            player.rank = 1 + scores.partition_point(|score| *score > player.score) as u32;
        }
        Results {
            title: None,
            ended: self.has_ended,
            players,
            teams: Vec::new(),
            awards: Vec::new(),
            questions: Vec::new(),
        }
    }

    fn decisions_made(&self, seat: SeatId) -> u32 {
        let rounds = self.session_of(seat).into_iter().flat_map(|session| &session.rounds);
        let counts = rounds.filter_map(|round| {
            let (index, role) = round.place_of(seat)?;
            let moves = Turn::ALL.into_iter().zip(&round.pairs[index].play.moves);
            let own = moves.filter(|(turn, _)| turn.role() == role);
            Some(own.filter(|(_, made)| matches!(made.1, Made::After(_))).count() as u32)
        });
        counts.sum()
    }
}
