//! The screens of a round, which the game and the tutorial share.

use quizhall_protocol::QuestionId;
use quizhall_protocol::modes::study::{StudyBlock, StudyForm, StudyOption, StudyPage, StudyPlace};
use quizhall_protocol::room::SeatId;

use super::{titled, untimed};
use crate::mode::ServerInfo;
use crate::modes::study::person::Person;
use crate::modes::study::rounds::prompt_id;
use crate::modes::study::{Choice, Made, Move, Play, Role, Study, Turn, Words};

impl Study {
    pub(super) fn game_page(
        &self,
        seat: SeatId,
        person: &Person,
        server: &ServerInfo,
    ) -> Option<StudyPage> {
        let (words, session) = (self.words_for(person), self.session_of(seat)?);
        let (round, number, count) =
            (session.rounds.last()?, session.rounds.len(), session.round_count);
        let progress = |key, role: &str| {
            Some(words.with(
                "game",
                key,
                &[("round", &number), ("rounds", &count), ("role", &role)],
            ))
        };
        let Some((index, role)) = round.place_of(seat) else {
            return Some(StudyPage {
                progress: progress("idle_progress", ""),
                blocks: words.blocks("game", "idle_text"),
                ..titled(words, StudyPlace::Game, words.line("game", "idle_title"))
            });
        };
        let pair = &round.pairs[index];
        let partner_group = (words.design().show_partner_group)
            .then(|| self.player(session, pair.who(role.other())).group)
            .flatten();
        let mut page =
            round_page(words, role, &pair.play, prompt_id(session, pair.turn()), partner_group);
        page.progress = progress("progress", &role_name(words, role));
        if person.timeouts_in_a_row > 0 {
            page.notices.push(words.line("game", "warning"));
        }
        if round.continued.contains(&seat) {
            page.prompt = None;
            page.blocks.extend(words.blocks("game", "result_waiting"));
        }
        if let Some(prompt) = page.prompt.as_mut().filter(|_| pair.turn().is_some()) {
            prompt.duration = Some(self.decision_time(session));
            prompt.deadline = Some(server.server_time(pair.since + self.decision_time(session)));
        }
        Some(page)
    }
}

pub(super) fn tutorial_page(
    words: Words,
    role: Role,
    play: &Play,
    prompt: QuestionId,
) -> StudyPage {
    let (round, name) = (1 + u8::from(role == Role::Employer), role_name(words, role));
    StudyPage {
        place: StudyPlace::Tutorial,
        progress: Some(words.with("tutorial", "progress", &[("round", &round), ("role", &name)])),
        notices: vec![words.line("tutorial", "notice")],
        ..round_page(words, role, play, prompt, None)
    }
}

pub(super) fn role_name(words: Words, role: Role) -> String {
    words.line("general", role.name())
}

fn round_page(
    words: Words,
    role: Role,
    play: &Play,
    prompt: QuestionId,
    partner_group: Option<&str>,
) -> StudyPage {
    let payoffs = &words.design().payoffs;
    let fact = |key, value: String| [words.line("game", key), value];
    let available = words.line("general", if play.may_be_contingent { "yes" } else { "no" });
    let mut facts: Vec<_> =
        partner_group.map(|group| fact("partner_group", group.to_owned())).into_iter().collect();
    facts.extend([fact("wage", play.wage(payoffs).to_string()), fact("available", available)]);

    let mut notices = Vec::new();
    for (turn, Move(choice, made)) in Turn::ALL.into_iter().zip(&play.moves) {
        let choice = words.line("choices", choice.name());
        let lapse = match made {
            Made::TimedOut if turn.role() == role => Some("you_timed_out"),
            Made::TimedOut => Some("partner_timed_out"),
            Made::Absent => Some("partner_left"),
            Made::After(_) | Made::Untimed => None,
        };
        notices.extend(lapse.map(|key| words.with("game", key, &[("choice", &choice)])));
        facts.push(fact(turn.name(), choice));
    }

    let (title, form) = match play.turn() {
        Some(turn) if turn.role() == role => {
            let options = play.options().iter().map(|choice| option(words, role, play, *choice));
            let title = words.line("game", &format!("{}_title", turn.name()));
            (title, Some(StudyForm::Decision { options: options.collect() }))
        }
        Some(turn) => {
            (words.with("game", "waiting_title", &[("role", &role_name(words, turn.role()))]), None)
        }
        None => {
            let [own, partner] = points_for(words, role, play);
            facts.push(fact("your_points", own.to_string()));
            facts.push(fact("partner_points", partner.to_string()));
            let title = words.with("game", "result_title", &[("points", &own)]);
            (title, Some(StudyForm::Proceed { button: words.line("general", "continue") }))
        }
    };
    StudyPage {
        notices,
        blocks: vec![StudyBlock::Facts { facts }],
        prompt: form.map(|form| untimed(prompt, form)),
        ..titled(words, StudyPlace::Game, title)
    }
}

fn option(words: Words, role: Role, play: &Play, choice: Choice) -> StudyOption {
    let explain =
        |key| words.with("choices", key, &[("wage", &play.wage(&words.design().payoffs))]);
    let detail = match choice {
        Choice::Fixed => explain("fixed_detail"),
        Choice::Contingent if play.is_high_wage => explain("contingent_high_detail"),
        Choice::Contingent => explain("contingent_low_detail"),
        Choice::Accept => explain("accept_detail"),
        _ => {
            let after = play.then(choice);
            let [you, partner] = points_for(words, role, &after);
            let key = if after.turn().is_some() { "outcome_open" } else { "outcome" };
            words.with("game", key, &[("you", &you), ("partner", &partner)])
        }
    };
    StudyOption { label: words.line("choices", choice.name()), detail }
}

/// This role's points, then the partner's.
fn points_for(words: Words, role: Role, play: &Play) -> [i32; 2] {
    let points = play.points(&words.design().payoffs);
    [role, role.other()].map(|role| points[role as usize])
}
