//! The hosted live quiz: everyone answers the same question at once.

use std::collections::{BTreeMap, BTreeSet};

use quizhall_protocol::pack::{Expert, Format};
use quizhall_protocol::room::{Action, Console, Results, SeatId, Step, You};
use quizhall_protocol::{Answer, Millis, Problem, QuestionId};
use serde::{Deserialize, Serialize};

use crate::room::{
    CORRECTIONS_SHOWN, Context, GameTime, Line, Mode, Reach, Roster, Scene, Table, World,
};
use crate::sms::ByText;

mod asked;
mod by_text;
mod corrections;
mod flow;
mod generated;
mod grading;
mod item;
mod results;
mod setup;
#[cfg(test)]
mod tests;
mod views;

use asked::{Asked, Fix, Mark, Sent};
use generated::Recipe;
use item::Item;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Quiz {
    plan: Plan,
    auto_advance: bool,
    phase: Phase,
    /// From when the current step's time is counted.
    since: GameTime,
    /// In the order of asking. The last is the one that is showing.
    asked: Vec<Asked>,
    /// By correction id.
    adjustments: BTreeMap<u32, (SeatId, i32)>,
    corrections_made: u32,
    /// The places in `asked` whose marks are out of date.
    ungraded: BTreeSet<usize>,
}

/// All that is settled before the first question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
struct Plan {
    title: Option<String>,
    items: Vec<Item>,
    /// Questions of the pack that were not drawn, each with the place that it takes in a later game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spares: Vec<(usize, Item)>,
    rounds: Vec<Round>,
    experts: Vec<Expert>,
    speed: bool,
    bets: bool,
    booby_prizes: bool,
    /// How to generate new questions for the next game, if there is no pack.
    recipe: Option<Recipe>,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
struct Round {
    title: Option<String>,
    break_after: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Phase {
    Lobby,
    Question,
    Reveal,
    Standings,
    Podium,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) enum Event {
    Opened {
        id: QuestionId,
        item: usize,
    },
    /// To the open question.
    Answered(SeatId, Sent),
    Extended(Millis),
    /// Reveals the open question. `seats` is how many seat ids had been given out.
    Closed {
        seats: u32,
    },
    Showed(Phase),
    AutoAdvance(bool),
    /// This and `Adjusted` take the next correction id.
    Fixed(QuestionId, Fix),
    Adjusted(SeatId, i32),
    Undone(u32),
    /// The marks that change; an empty mark takes one away.
    Graded(QuestionId, Vec<(SeatId, Mark)>),
}

impl Quiz {
    fn start(plan: Plan, auto_advance: bool) -> Self {
        Self {
            plan,
            auto_advance,
            phase: Phase::Lobby,
            since: 0,
            asked: Vec::new(),
            adjustments: BTreeMap::new(),
            corrections_made: 0,
            ungraded: BTreeSet::new(),
        }
    }

    fn open(&self) -> Option<&Asked> {
        self.asked.last().filter(|asked| asked.is_open())
    }

    fn item(&self, asked: &Asked) -> &Item {
        &self.plan.items[asked.item]
    }

    fn place_of(&self, id: QuestionId) -> Option<usize> {
        self.asked.iter().rposition(|asked| asked.id == id)
    }

    /// The questions that give points and make or break streaks.
    fn counted(&self) -> impl Iterator<Item = &Asked> {
        self.asked.iter().filter(|asked| !asked.is_open() && !asked.is_void())
    }

    fn show(&mut self, phase: Phase, at: GameTime) -> Reach {
        (self.phase, self.since) = (phase, at);
        Reach::Step
    }

    /// Changes the corrections of a question, whose marks then need another look.
    fn amend(
        &mut self,
        place: Option<usize>,
        change: impl FnOnce(&mut BTreeMap<u32, Fix>),
    ) -> Reach {
        let Some(place) = place else { return Reach::Everyone };
        change(&mut self.asked[place].fixes);
        if !self.asked[place].is_open() {
            self.ungraded.insert(place);
        }
        Reach::Everyone
    }

    fn next_correction(&mut self) -> u32 {
        self.corrections_made += 1;
        self.corrections_made
    }
}

impl Mode for Quiz {
    type Event = Event;

    fn answer(
        &self,
        seat: SeatId,
        answer: &Answer,
        sent: GameTime,
        _: &mut Context,
    ) -> Result<Vec<Event>, Problem> {
        self.take_answer(seat, answer, sent).map(Vec::from_iter)
    }

    fn control(&self, action: Action, cx: &mut Context) -> Result<Vec<Event>, Problem> {
        self.obey(action, cx)
    }

    fn due(&self, cx: &mut Context) -> Vec<Event> {
        let everyone_is_done = self.open().is_some_and(|open| {
            let anyone_has = !open.answers.is_empty() || open.papers().next().is_some();
            anyone_has && cx.all_have_answered(open.opened, |seat| open.has_answer(seat))
        });
        let time_is_up =
            self.deadline(cx.world.refund_cap).is_some_and(|deadline| deadline <= cx.now);
        if time_is_up || everyone_is_done { self.next(cx) } else { Vec::new() }
    }

    fn outcomes(&self, roster: &Roster) -> Vec<Event> {
        self.regrade(roster)
    }

    fn again(&self, world: &mut World) -> Result<Self, Problem> {
        let mut plan = self.plan.clone();
        plan.bring_in_spares();
        if let Some(recipe) = &plan.recipe {
            let rounds = plan.items.iter().map(|item| item.round);
            let fresh = recipe.draw(plan.items.len(), &plan.items, world)?.into_iter().zip(rounds);
            plan.items = fresh.map(|(item, round)| Item { round, ..item }).collect();
        }
        Ok(Self::start(plan, self.auto_advance))
    }

    fn apply(&mut self, event: &Event, at: GameTime) -> Reach {
        match event {
            Event::Opened { id, item } => {
                self.asked.push(Asked::new(*id, *item, at, self.plan.items[*item].duration));
                self.show(Phase::Question, at)
            }
            Event::Answered(seat, sent) => {
                self.asked.last_mut().map(|open| open.answers.insert(*seat, sent.clone()));
                Reach::Counters
            }
            Event::Extended(time) => {
                self.asked.last_mut().into_iter().for_each(|open| open.duration += time);
                Reach::Everyone
            }
            Event::Closed { seats } => {
                self.asked.last_mut().into_iter().for_each(|open| open.seats = Some(*seats));
                self.ungraded.extend(self.asked.len().checked_sub(1));
                self.show(Phase::Reveal, at)
            }
            Event::Showed(phase) => self.show(*phase, at),
            Event::AutoAdvance(on) => {
                (self.auto_advance, self.since) = (*on, at);
                Reach::Everyone
            }
            Event::Fixed(question, fix) => {
                let id = self.next_correction();
                self.amend(self.place_of(*question), |fixes| drop(fixes.insert(id, fix.clone())))
            }
            Event::Adjusted(seat, points) => {
                let id = self.next_correction();
                self.adjustments.insert(id, (*seat, *points));
                Reach::Everyone
            }
            Event::Undone(id) => {
                self.adjustments.remove(id);
                let place = self.asked.iter().position(|asked| asked.fixes.contains_key(id));
                self.amend(place, |fixes| drop(fixes.remove(id)))
            }
            Event::Graded(question, marks) => {
                if let Some(place) = self.place_of(*question) {
                    self.asked[place].mark(marks);
                    self.ungraded.remove(&place);
                }
                Reach::Everyone
            }
        }
    }

    fn reseat(&mut self, seats: &[SeatId]) {
        // Only the nearest guess depends on who else is playing.
        for (place, asked) in self.asked.iter().enumerate() {
            if self.plan.items[asked.item].key.format() == Format::Number
                && !asked.is_open()
                && seats.iter().any(|seat| asked.has_answer(*seat))
            {
                self.ungraded.insert(place);
            }
        }
    }

    fn erase(&mut self, seats: &[SeatId]) {
        let stays = |seat: &SeatId| seats.binary_search(seat).is_err();
        self.adjustments.retain(|_, (seat, _)| stays(seat));
        self.asked.iter_mut().for_each(|asked| asked.retain_seats(stays));
    }

    fn deadline(&self, refund_cap: Millis) -> Option<GameTime> {
        // A seat may get the question up to one cap late, and its answer take another to return.
        self.open().map(|open| open.deadline() + 2 * refund_cap + 1).or_else(|| self.advances_at())
    }

    fn asked_at(&self) -> Option<GameTime> {
        self.open().map(|open| open.opened)
    }

    fn advances_at(&self) -> Option<GameTime> {
        Some(self.since + self.time_on_screen().filter(|_| self.auto_advance)?)
    }

    fn has_ended(&self) -> bool {
        self.phase == Phase::Podium
    }

    fn title(&self) -> Option<&str> {
        self.plan.title.as_deref()
    }

    fn pictures(&self) -> Vec<&str> {
        let spares = self.plan.spares.iter().map(|(_, item)| item);
        self.plan.items.iter().chain(spares).filter_map(|item| item.picture.as_deref()).collect()
    }

    fn by_text(&self) -> Option<&dyn ByText> {
        Some(self)
    }

    fn lines(&self, seats: usize) -> Vec<Line> {
        self.add_up(seats)
    }

    fn step(&self, scene: &Scene) -> Step {
        self.describe(scene)
    }

    fn show_player(&self, seat: SeatId, _: &Scene, you: &mut You) {
        you.answer = self.answer_of(seat);
    }

    fn show_host(&self, scene: &Scene, console: &mut Console) {
        console.auto_advance = self.auto_advance;
        console.corrections = self.corrections_in_force(scene.roster, CORRECTIONS_SHOWN);
    }

    fn results(&self, roster: &Roster, table: &Table) -> Results {
        self.report(roster, table)
    }
}
