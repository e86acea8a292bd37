//! The last page: the pay, how it was drawn, and the way back to the platform.

use quizhall_protocol::modes::study::{
    StudyBlock, StudyDeparture, StudyOutcome, StudyPage, StudyPlace,
};

use super::game::role_name;
use super::titled;
use crate::modes::study::money::{self, PARTS_PER_CENT};
use crate::modes::study::pay::worth;
use crate::modes::study::person::{ErasedBy, Person};
use crate::modes::study::{Payment, Words};

pub(super) fn departure_page(words: Words, person: &Person, payment: &Payment) -> StudyPage {
    let (finish, line) = (&words.design().finish, |key| words.line("finish", key));
    let reason = match payment.outcome {
        _ if person.erasure.is_some_and(|erasure| erasure.by == ErasedBy::Researcher) => "erased",
        StudyOutcome::Dropped
            if person.timeouts_in_a_row < words.design().game.timeouts_to_drop =>
        {
            "no_decision"
        }
        outcome => outcome.name(),
    };
    let mut blocks = words.blocks("finish", reason);
    blocks.push(StudyBlock::Facts { facts: sums(words, payment) });

    let coded = person.erasure.map_or(payment.outcome, |erasure| erasure.code);
    let departure = StudyDeparture {
        outcome: payment.outcome,
        cents: if person.is_tester { 0 } else { payment.cents() },
        code_label: line("code"),
        link_label: line("link"),
        url: finish.link(coded),
        code: finish.code(coded).to_owned(),
    };
    let page = titled(words, StudyPlace::Finished, line("title"));
    StudyPage { blocks, departure: Some(departure), ..page }
}

/// Lines that add up to the last one.
fn sums(words: Words, payment: &Payment) -> Vec<[String; 2]> {
    let (design, line) = (words.design(), |key| words.line("finish", key));
    let mut facts = vec![[line("show_up"), words.money(payment.show_up_cents)]];
    let mut rest = payment.bonus_cents * PARTS_PER_CENT;
    for part in &payment.parts {
        let key = match (part.role, part.round) {
            (None, _) => "no_round",
            (_, None) => "unplayed",
            _ => "drawn",
        };
        let role = part.role.map(|role| role_name(words, role)).unwrap_or_default();
        let values: [(_, &dyn std::fmt::Display); 3] =
            [("role", &role), ("round", &part.round.unwrap_or(0)), ("points", &part.points)];
        let amount = worth(design, part.points);
        facts.push([words.with("finish", key, &values), money::format(design, amount)]);
        rest = rest.saturating_sub(amount);
    }
    if rest > 0 {
        let key = if payment.parts.is_empty() { "earned" } else { "rounded" };
        facts.push([line(key), money::format(design, rest)]);
    }
    facts.push([line("total"), words.money(payment.cents())]);
    facts
}
