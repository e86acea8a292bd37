//! The last page: the pay, how it was drawn, and the way back to the platform.

use quizhall_protocol::study::{StudyBlock, StudyDeparture, StudyPage, StudyPlace};

use crate::study::pay::worth;
use crate::study::{Payment, Study};

impl Study {
    pub(super) fn departure_page(&self, payment: &Payment) -> StudyPage {
        let words = self.words();
        let line = |key| words.line("finish", key);
        let mut facts = vec![[line("show_up"), words.money(payment.show_up_cents)]];
        for part in &payment.parts {
            let (role, round) = (self.role_name(part.role), part.round.unwrap_or(0));
            let key = if part.round.is_some() { "drawn" } else { "unplayed" };
            let values: [(_, &dyn std::fmt::Display); 3] =
                [("role", &role), ("round", &round), ("points", &part.points)];
            let cents = worth(&self.design, part.points);
            facts.push([words.with("finish", key, &values), words.money(cents)]);
        }
        if payment.parts.is_empty() && payment.bonus_cents > 0 {
            facts.push([line("earned"), words.money(payment.bonus_cents)]);
        }
        facts.push([line("total"), words.money(payment.cents())]);
        let mut blocks = words.blocks("finish", payment.outcome.name());
        blocks.push(StudyBlock::Facts { facts });

        let finish = &self.design.finish;
        let code = finish.codes.get(&payment.outcome).cloned().unwrap_or_default();
        let mut urls = finish.urls.get(&payment.outcome).into_iter().chain([&finish.url]);
        let departure = StudyDeparture {
            outcome: payment.outcome,
            cents: payment.cents(),
            code_label: line("code"),
            link_label: line("link"),
            url: urls.find(|url| !url.is_empty()).map(|url| url.replace("{code}", &code)),
            code,
        };
        StudyPage {
            blocks,
            departure: Some(departure),
            ..self.titled(StudyPlace::Finished, line("title"))
        }
    }
}
