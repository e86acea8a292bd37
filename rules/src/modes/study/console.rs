//! Where everyone is, for the researcher.

use quizhall_protocol::modes::study::{
    Participant, SessionPhase, SessionStatus, StudyConsole, StudyOutcome, StudyPlace, WaitingGroup,
};

use super::Study;
use super::admission::pair_count;
use super::money::currency;
use super::pay::Payment;
use super::person::Stage;
use super::session::{Session, Who};

const PAST_SESSIONS_SHOWN: usize = 20;

impl Study {
    /// Everyone who has consented and not withdrawn, by seat, as if none were connected.
    pub fn participants(&self) -> impl Iterator<Item = Participant> {
        let present = self.people.iter().filter(|(_, person)| !person.is_erased());
        present.map(|(seat, person)| Participant {
            seat: *seat,
            pseudonym: Who::Person(*seat).pseudonym(),
            platform_id: person.identity.as_ref().map(|identity| identity.id.clone()),
            group: person.group.map(|group| self.label(group).to_owned()),
            session: person.session.map(|index| index as u32 + 1),
            condition: self.condition_name(person.condition).map(str::to_owned),
            tester: person.is_tester,
            dry_run: person.is_in_dry_run,
            place: self.survey_question(person).map_or(person.place(), |_| StudyPlace::Survey),
            quiz_right: person.quiz_right,
            outcome: person.payment().map(|payment| payment.outcome),
            cents: person.payment().filter(|_| !person.is_tester).map(Payment::cents),
            returned: (person.identity.as_ref())
                .filter(|identity| identity.is_prolific() && !person.is_in_dry_run)
                .map(|_| person.is_returned),
            connected: false,
        })
    }

    pub(super) fn label(&self, group: u8) -> &str {
        &self.design.groups[usize::from(group)]
    }

    pub(super) fn console(&self) -> StudyConsole {
        let mut waiting: Vec<_> = (self.design.groups.iter())
            .map(|group| WaitingGroup { group: group.clone(), count: 0, testers: 0 })
            .collect();
        let in_waiting_room = self.people.values().filter(|person| person.stage == Stage::Waiting);
        for (group, person) in in_waiting_room.filter_map(|person| Some((person.group?, person))) {
            let WaitingGroup { count, testers, .. } = &mut waiting[usize::from(group)];
            *(if person.is_tester { testers } else { count }) += 1;
        }
        let mut past = 0;
        let shown = self.sessions.iter().enumerate().rev().filter(|(_, session)| {
            past += usize::from(session.is_over);
            !session.is_over || past <= PAST_SESSIONS_SHOWN
        });
        let rows = Vec::from_iter(self.ledger().map(|row| (row.is_paid, row.payment.cents())));
        let unpaid = || rows.iter().filter(|(is_paid, _)| !is_paid);
        let recruited = self.people.values().filter(|person| !person.is_tester);
        StudyConsole {
            waiting,
            sessions: shown.map(|(index, session)| self.status(index, session)).collect(),
            next_session: self.sessions.len() as u32 + 1,
            participants: recruited.clone().count() as u32,
            withdrawn: recruited.filter(|person| person.is_erased()).count() as u32,
            ledger_rows: self.ledger.len() as u32,
            paid_rows: (rows.len() - unpaid().count()) as u32,
            total_cents: rows.iter().map(|(_, cents)| cents).sum(),
            unpaid_cents: unpaid().map(|(_, cents)| cents).sum(),
            currency: currency(&self.design).to_owned(),
        }
    }

    fn status(&self, index: usize, session: &Session) -> SessionStatus {
        let at =
            |place| self.members(session).filter(|(_, one)| one.place() == place).count() as u32;
        let (ready, playing, finished) =
            (at(StudyPlace::Ready), at(StudyPlace::Game), at(StudyPlace::Finished));
        let payments = self.members(session).filter_map(|(_, person)| person.payment());
        let surveys = self.members(session).filter_map(|(_, person)| self.survey_question(person));
        let pairs = session.rounds.last().map_or(&[][..], |round| &round.pairs);
        let pairable = match session.phase() {
            SessionPhase::Preparing => 2 * pair_count(session, &self.ready(session)),
            _ => 0,
        };
        SessionStatus {
            session: index as u32 + 1,
            groups: session.groups.map(|group| self.label(group).to_owned()).into(),
            condition: self.condition_name(session.condition).map(str::to_owned),
            phase: session.phase(),
            bots: session.bot_count(),
            preparing: session.members.len() as u32 - ready - playing - finished,
            ready,
            playing,
            finished,
            stranded: payments.filter(|it| it.outcome == StudyOutcome::Stranded).count() as u32,
            survey: surveys.count() as u32,
            pairable: pairable as u32,
            round: session.rounds.len() as u32,
            rounds: session.round_count,
            pairs: pairs.len() as u32,
            pairs_done: pairs.iter().filter(|pair| pair.turn().is_none()).count() as u32,
        }
    }
}
