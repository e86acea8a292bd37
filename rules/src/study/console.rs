//! Where everyone is, for the researcher.

use quizhall_protocol::study::{
    Participant, SessionPhase, SessionStatus, StudyConsole, StudyPlace, WaitingGroup,
};

use super::Study;
use super::pay::Payment;
use super::person::Stage;
use super::research::pair_count;
use super::session::{Session, Who};

const PAST_SESSIONS_SHOWN: usize = 20;

impl Study {
    /// Everyone who has consented, in the order of their seats, as if none were connected.
    pub fn participants(&self) -> impl Iterator<Item = Participant> {
        self.people.iter().map(|(seat, person)| Participant {
            seat: *seat,
            pseudonym: Who::Person(*seat).pseudonym(),
            platform_id: (person.identity.as_ref())
                .filter(|_| !person.is_erased())
                .map(|identity| identity.id.clone()),
            group: person.group.map(|group| self.label(group).to_owned()),
            session: person.session.map(|index| index as u32 + 1),
            place: person.place(),
            quiz_right: person.quiz_right,
            outcome: person.payment().map(|payment| payment.outcome),
            cents: person.payment().map(Payment::cents),
            connected: false,
        })
    }

    pub(super) fn label(&self, group: u8) -> &str {
        &self.design.groups[usize::from(group)]
    }

    pub(super) fn console(&self) -> StudyConsole {
        let mut waiting: Vec<_> = (self.design.groups.iter())
            .map(|group| WaitingGroup { group: group.clone(), count: 0 })
            .collect();
        let in_waiting_room = self.people.values().filter(|person| person.stage == Stage::Waiting);
        for group in in_waiting_room.filter_map(|person| person.group) {
            waiting[usize::from(group)].count += 1;
        }
        let mut past = 0;
        let shown = self.sessions.iter().enumerate().rev().filter(|(_, session)| {
            past += usize::from(session.is_over);
            !session.is_over || past <= PAST_SESSIONS_SHOWN
        });
        let cents_from = |row| self.ledger().skip(row).map(|row| row.payment.cents()).sum();
        StudyConsole {
            waiting,
            sessions: shown.map(|(index, session)| self.status(index, session)).collect(),
            next_session: self.sessions.len() as u32 + 1,
            participants: self.people.len() as u32,
            ledger_rows: self.ledger.len() as u32,
            paid_rows: self.paid_rows as u32,
            total_cents: cents_from(0),
            unpaid_cents: cents_from(self.paid_rows),
            currency: self.design.pay.currency.clone(),
        }
    }

    fn status(&self, index: usize, session: &Session) -> SessionStatus {
        let at =
            |place| self.members(session).filter(|(_, one)| one.place() == place).count() as u32;
        let (ready, playing, finished) =
            (at(StudyPlace::Ready), at(StudyPlace::Game), at(StudyPlace::Finished));
        let pairs = session.rounds.last().map_or(&[][..], |round| &round.pairs);
        let pairable = match session.phase() {
            SessionPhase::Preparing => 2 * pair_count(session, &self.ready(session)),
            _ => 0,
        };
        SessionStatus {
            session: index as u32 + 1,
            groups: session.groups.map(|group| self.label(group).to_owned()).into(),
            phase: session.phase(),
            bots: session.bot_count(),
            preparing: session.members.len() as u32 - ready - playing - finished,
            ready,
            playing,
            finished,
            pairable: pairable as u32,
            round: session.rounds.len() as u32,
            rounds: session.round_count,
            pairs: pairs.len() as u32,
            pairs_done: pairs.iter().filter(|pair| pair.turn().is_none()).count() as u32,
        }
    }
}
