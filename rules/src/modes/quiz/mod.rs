//! The hosted live quiz: everyone answers the same question at once.

use std::ops::Range;

use quizhall_protocol::modes::scoreboard::Scores;
use quizhall_protocol::pack::Expert;
use quizhall_protocol::room::{Action, Console, Results, Review, SeatId, Step, You};
use quizhall_protocol::trivia::CorrectionList;
use quizhall_protocol::{Answer, Millis, Problem, QuestionId};
use serde::{Deserialize, Serialize};

use super::scoreboard::MAX_TEAMS;
use crate::mode::{
    Context, Mode, Roster, ScoreLine, ServerInfo, Table, ViewChange, ViewContext, World,
};
use crate::sms::ByText;
use crate::timing::GameTime;
pub(crate) use crate::trivia::Event;
use crate::trivia::{EXTRA_TIME, Phase, PlannedQuestion, Round, Trivia};

mod flow;
mod generated;
mod scoring;
mod setup;
#[cfg(test)]
mod tests;

use generated::Recipe;

pub(crate) type Quiz = Trivia<Plan>;

/// All that is settled before the first question.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Plan {
    title: Option<String>,
    items: Vec<PlannedQuestion>,
    /// Questions of the pack that were not drawn, each with the place that it takes in a later game.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    spares: Vec<(usize, PlannedQuestion)>,
    rounds: Vec<Round>,
    experts: Vec<Expert>,
    speed: bool,
    bets: bool,
    booby_prizes: bool,
    /// How to generate new questions for the next game, if there is no pack.
    recipe: Option<Recipe>,
}

impl Mode for Quiz {
    type Event = Event;

    fn answer(
        &self,
        seat: SeatId,
        answer: &Answer,
        sent: GameTime,
        cx: &mut Context,
    ) -> Result<Vec<Event>, Problem> {
        self.take_answer(seat, answer, sent, cx).map(Vec::from_iter)
    }

    fn control(&self, action: Action, cx: &mut Context) -> Result<Vec<Event>, Problem> {
        match action {
            Action::Next => Ok(self.next(cx)),
            Action::Skip => Ok(self.skip(cx)),
            Action::Replay { question } => self.replay(question, cx),
            action => self.obey(action, cx),
        }
    }

    fn steering(&self) -> &'static [Action] {
        &[EXTRA_TIME]
    }

    fn shortcuts(&self) -> &'static [Action] {
        &[Action::Skip]
    }

    fn due(&self, cx: &mut Context) -> Vec<Event> {
        let time_is_up =
            self.deadline(cx.world.refund_cap).is_some_and(|deadline| deadline <= cx.now);
        if time_is_up || self.everyone_has_answered(cx) { self.next(cx) } else { Vec::new() }
    }

    fn outcomes(&self, roster: &Roster) -> Vec<Event> {
        Trivia::outcomes(self, roster)
    }

    fn again(&self, world: &mut World) -> Result<Self, Problem> {
        let mut plan = self.plan.clone();
        plan.bring_in_spares();
        if let Some(recipe) = &plan.recipe {
            let rounds = plan.items.iter().map(|item| item.round);
            let fresh = recipe.draw(plan.items.len(), &plan.items, world)?.into_iter().zip(rounds);
            plan.items = fresh.map(|(item, round)| PlannedQuestion { round, ..item }).collect();
        }
        Ok(Self::start(plan, self.auto_advance))
    }

    fn apply(&mut self, event: &Event, at: GameTime) -> ViewChange {
        Trivia::apply(self, event, at)
    }

    fn erase(&mut self, seats: &[SeatId]) {
        Trivia::erase(self, seats);
    }

    fn deadline(&self, refund_cap: Millis) -> Option<GameTime> {
        self.closes_at(refund_cap).or_else(|| self.advances_at())
    }

    fn asked_at(&self) -> Option<GameTime> {
        self.open().map(|open| open.opened)
    }

    fn advances_at(&self) -> Option<GameTime> {
        Some(self.since + self.time_on_screen(self.ended_round()).filter(|_| self.auto_advance)?)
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

    fn lines(&self, seats: usize) -> Vec<ScoreLine> {
        self.add_up(seats)
    }

    fn has_team(&self, name: &str) -> bool {
        self.teams.has(name)
    }

    fn rename_team(&mut self, team: &str, name: &str) {
        self.teams.rename(team, name);
    }

    fn team_line(&self, name: &str) -> ScoreLine {
        self.add_up_team(name)
    }

    fn step(&self, view: &ViewContext) -> Step {
        match (self.phase, self.asked.last()) {
            (Phase::Podium, _) => self.podium(view),
            (Phase::Question, Some(asked)) => Step::Question(self.question(asked, view)),
            (Phase::Reveal, Some(asked)) => {
                Step::Reveal(Box::new(self.reveal(asked, view.roster, view.server)))
            }
            (Phase::Standings, Some(asked)) => {
                let item = self.furthest().unwrap_or(asked.item);
                let progress = self.progress(item + 1, self.plan.items[item].round);
                Step::Standings(self.standings(progress, self.ended_round(), view))
            }
            _ => self.lobby(view),
        }
    }

    fn show_player(&self, seat: SeatId, _: &ViewContext, you: &mut You) {
        you.answer = self.answer_of(seat);
    }

    fn show_host(&self, _: &ViewContext, console: &mut Console) {
        console.auto_advance = self.auto_advance;
    }

    fn results(&self, roster: &Roster, table: &Table) -> Results {
        self.report(roster, table)
    }

    fn score_table(
        &self,
        roster: &Roster,
        table: &dyn Fn() -> Table,
        for_host: bool,
    ) -> Option<Scores> {
        Some(self.scores(roster, &table(), if for_host { usize::MAX } else { MAX_TEAMS }))
    }

    fn review(
        &self,
        only: Option<QuestionId>,
        page: Range<usize>,
        roster: &Roster,
        server: &ServerInfo,
    ) -> Review {
        Trivia::review(self, only, page, roster, server)
    }

    fn corrections(&self, page: Range<usize>, roster: &Roster) -> CorrectionList {
        Trivia::corrections(self, page, roster)
    }
}
