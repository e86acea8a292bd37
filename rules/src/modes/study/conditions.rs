//! Conditions: which one a session gets, and whose settings then hold.

use quizhall_protocol::modes::study::Design;

use super::person::Person;
use super::quiz::Screens;
use super::{Study, Words};

/// An index into the design's conditions. Without one, the file's own settings hold.
pub(super) type Assigned = Option<usize>;

impl Study {
    /// Each block of sessions has every condition once, in random order. Dry runs have blocks of
    /// their own, so that they cannot unbalance the real ones.
    pub(super) fn next_condition(&self, is_dry_run: bool) -> Assigned {
        let conditions = &self.design.conditions;
        let earlier = self.sessions.iter().filter(|it| it.is_dry_run() == is_dry_run).count();
        let block = earlier.checked_div(conditions.len())? + 1;
        let series = if is_dry_run { "dry-run-block" } else { "block" };
        let mut order = Vec::from_iter(0..conditions.len());
        order.sort_by_cached_key(|index| {
            self.draws().number(&format!("{series}/{block}/{}", conditions[*index].name))
        });
        Some(order[earlier % conditions.len()])
    }

    pub(super) fn design_in(&self, condition: Assigned) -> &Design {
        condition.map_or(&self.design, |index| &self.design.conditions[index].design)
    }

    pub(super) fn condition_name(&self, condition: Assigned) -> Option<&str> {
        condition.map(|index| &*self.design.conditions[index].name)
    }

    pub(super) fn words_for(&self, person: &Person) -> Words<'_> {
        Words::new(self.design_in(person.condition))
    }

    pub(super) fn quiz_for(&self, person: &Person) -> &Screens {
        &self.quizzes[person.condition.map_or(0, |index| index + 1)]
    }
}
