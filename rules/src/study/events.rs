//! A study's journal, which holds every draw and every sum, and how each event changes it.

use quizhall_protocol::room::SeatId;
use quizhall_protocol::study::StudyOutcome;
use serde::{Deserialize, Serialize};

use super::ids::{Fingerprint, Identity};
use super::pay::Payment;
use super::person::{Person, Stage};
use super::play::{Made, Move, Play, Points};
use super::session::{Pair, Round, Session, Who};
use super::{CONSENT, Study};
use crate::room::{GameTime, Reach};

/// Sessions and pairs are named by their index.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Consented {
        seat: SeatId,
        identity: Identity,
        fingerprint: Fingerprint,
        group: u8,
    },
    Admitted {
        groups: [u8; 2],
        bots: [u32; 2],
        members: Vec<SeatId>,
    },
    Advanced(SeatId, Stage),
    /// How many were right at first try.
    QuizMarked(SeatId, u8),
    GameStarted {
        session: usize,
        sides: [Vec<Who>; 2],
        round_count: u32,
    },
    RoundDrawn(usize, Vec<Pairing>),
    /// In the session's latest round. The move that ends the pair's round has its points.
    Moved {
        session: usize,
        pair: usize,
        made: Move,
        points: Option<Points>,
    },
    Continued(usize, SeatId),
    /// Adds a row to the ledger.
    Finished(SeatId, Payment),
    SessionOver(usize),
    /// Follows `Finished`.
    Erased(SeatId),
    /// This many rows of the ledger, from the first.
    Paid(usize),
    Ended,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pairing {
    pub players: [Who; 2],
    pub is_repeat: bool,
    pub is_high_wage: bool,
    pub may_be_contingent: bool,
}

impl Study {
    /// None if the event names something that is not there.
    pub(super) fn record(&mut self, event: &Event, at: GameTime) -> Option<Reach> {
        Some(match event {
            Event::Consented { seat, identity, fingerprint, group } => {
                self.register.note(*fingerprint);
                let person = Person {
                    identity: Some(identity.clone()),
                    group: Some(*group),
                    arrival: self.people.len() as u32,
                    session: None,
                    prompt: CONSENT + 1,
                    quiz_right: None,
                    timeouts_in_a_row: 0,
                    stage: Stage::Waiting,
                };
                self.people.insert(*seat, person);
                Reach::Seat(*seat)
            }
            Event::Admitted { groups, bots, members } => {
                for seat in members {
                    let person = self.people.get_mut(seat)?;
                    (person.session, person.stage) = (Some(self.sessions.len()), Stage::Admitted);
                }
                self.sessions.push(Session {
                    groups: *groups,
                    bots: *bots,
                    members: members.clone(),
                    sides: Default::default(),
                    round_count: 0,
                    rounds: Vec::new(),
                    is_over: false,
                });
                Reach::Seats(members.clone())
            }
            Event::Advanced(seat, stage) => {
                let person = self.people.get_mut(seat)?;
                (person.prompt, person.stage) = (person.prompt + 1, stage.clone());
                Reach::Seat(*seat)
            }
            Event::QuizMarked(seat, right) => {
                self.people.get_mut(seat)?.quiz_right = Some(*right);
                Reach::Counters
            }
            Event::GameStarted { session, sides, round_count } => {
                for seat in sides.iter().flatten().filter_map(|who| who.seat()) {
                    self.people.get_mut(&seat)?.stage = Stage::Playing;
                }
                let session = self.sessions.get_mut(*session)?;
                (session.sides, session.round_count) = (sides.clone(), *round_count);
                Reach::Counters
            }
            Event::RoundDrawn(index, pairings) => {
                let pairs = pairings.iter().map(|pairing| pairing.begin(at)).collect();
                let round = Round { pairs, continued: Default::default() };
                self.sessions.get_mut(*index)?.rounds.push(round);
                Reach::Seats(self.remaining(&self.sessions[*index]).collect())
            }
            Event::Moved { session, pair, made, points } => {
                let pair = self.latest_round(*session)?.pairs.get_mut(*pair)?;
                let mover = pair.who(pair.turn()?.role()).seat();
                pair.play.moves.push(*made);
                (pair.since, pair.points) = (at, *points);
                let seats = pair.seats().collect();
                mover.and_then(|seat| self.count_timeouts(seat, made.1));
                Reach::Seats(seats)
            }
            Event::Continued(session, seat) => {
                self.latest_round(*session)?.continued.insert(*seat);
                Reach::Seat(*seat)
            }
            Event::Finished(seat, payment) => {
                let person = self.people.get_mut(seat)?;
                // The answer that failed the quiz may be resent.
                person.prompt += u32::from(payment.outcome == StudyOutcome::FailedQuiz);
                person.stage = Stage::Finished(payment.clone());
                self.ledger.push(*seat);
                self.leaving.remove(seat);
                Reach::Seat(*seat)
            }
            Event::SessionOver(session) => {
                self.sessions.get_mut(*session)?.is_over = true;
                Reach::Counters
            }
            Event::Erased(seat) => {
                self.forget(*seat)?;
                Reach::Erasure(vec![*seat])
            }
            Event::Paid(rows) => {
                let newly_paid = self.ledger.get(self.paid_rows..*rows)?.to_vec();
                self.paid_rows = *rows;
                let is_released = |seat: &SeatId| {
                    let erased = self.people.get_mut(seat).filter(|person| person.is_erased());
                    erased.and_then(|person| person.identity.take()).is_some()
                };
                Reach::Erasure(newly_paid.into_iter().filter(is_released).collect())
            }
            Event::Ended => {
                self.has_ended = true;
                Reach::Step
            }
        })
    }

    fn latest_round(&mut self, session: usize) -> Option<&mut Round> {
        self.sessions.get_mut(session)?.rounds.last_mut()
    }

    fn count_timeouts(&mut self, seat: SeatId, made: Made) -> Option<()> {
        let person = self.people.get_mut(&seat)?;
        let in_a_row = if made == Made::TimedOut { person.timeouts_in_a_row + 1 } else { 0 };
        person.timeouts_in_a_row = in_a_row;
        self.leaving.extend((in_a_row >= self.design.game.timeouts_to_drop).then_some(seat));
        Some(())
    }

    /// Leaves the amount, and whom to pay it to while it is owed.
    fn forget(&mut self, seat: SeatId) -> Option<()> {
        self.erasing.remove(&seat);
        let person = self.people.get_mut(&seat)?;
        let payment = person.payment()?.clone();
        let is_owed = payment.cents() > 0 && !self.ledger[..self.paid_rows].contains(&seat);
        if let Some(index) = person.session {
            self.sessions.get_mut(index)?.erase(seat);
        }
        let payment = Payment { outcome: StudyOutcome::Withdrawn, parts: Vec::new(), ..payment };
        *person = Person {
            identity: person.identity.take().filter(|_| is_owed),
            group: None,
            arrival: 0,
            session: None,
            prompt: CONSENT + 1,
            quiz_right: None,
            timeouts_in_a_row: 0,
            stage: Stage::Finished(payment),
        };
        Some(())
    }
}

impl Pairing {
    fn begin(&self, since: GameTime) -> Pair {
        let play = Play::new(self.is_high_wage, self.may_be_contingent);
        Pair { players: self.players, is_repeat: self.is_repeat, play, since, points: None }
    }
}
