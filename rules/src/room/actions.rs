//! Which actions a host is offered. Each is tried on the code that would obey it, so a console
//! needs to know no rule.

use quizhall_protocol::room::Action;
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::Room;
use super::events::Event;
use crate::mode::World;

/// Those of every mode, which adds its own.
const STEERING: [Action; 4] = [Action::Next, Action::End, Action::Pause, Action::Resume];

impl Room {
    /// The actions that would steer the game now.
    pub(super) fn actions(&self) -> Vec<Action> {
        let next = self.effect(&Action::Next);
        let steering =
            STEERING.iter().chain(self.game.steering()).filter(|action| self.has_effect(action));
        let shortcuts = self.game.shortcuts().iter().filter(|action| {
            let effect = self.effect(action);
            !effect.is_empty() && effect != next
        });
        let again = self.may_play_again().is_ok().then_some(Action::PlayAgain);
        steering.chain(shortcuts).cloned().chain(again).collect()
    }

    pub(super) fn has_effect(&self, action: &Action) -> bool {
        !self.effect(action).is_empty()
    }

    /// Nothing if the action would be refused or ignored.
    fn effect(&self, action: &Action) -> Vec<Event> {
        let rng = &mut StdRng::seed_from_u64(0);
        let world = &mut World::without_catalogue(self.now, rng);
        self.obey(action.clone(), &mut self.context(world)).unwrap_or_default()
    }
}
