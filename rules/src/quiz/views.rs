//! A quiz as screens, phones and the host see it.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use quizhall_protocol::QuestionId;
use quizhall_protocol::pack::Key;
use quizhall_protocol::quiz::{
    Asking, Bar, Credit, Lobby, OwnAnswer, OwnMark, Podium, Progress, Reveal, Review,
    ReviewedQuestion, Standings,
};
use quizhall_protocol::room::{SeatId, Step};

use super::asked::{Asked, Sent};
use super::grading::Grader;
use super::item::{Item, Response, from_bits};
use super::{Phase, Quiz};
use crate::room::{Audience, Roster, Scene, Stage};
use crate::typed::group_key;
use crate::{awards, names};

const LOBBY_NAMES: usize = 60;
const BARS: usize = 6;
const GROUPS: usize = 500;

impl Quiz {
    pub(super) fn describe(&self, scene: &Scene) -> Step {
        let Scene { roster, table, stage, audience } = *scene;
        let on_screen = audience == Audience::Screen;
        match (self.phase, self.asked.last()) {
            (Phase::Podium, _) => Step::Podium(Podium {
                top: table.top().to_vec(),
                awards: awards::ceremony(self.awards(roster, table)),
            }),
            (Phase::Question, Some(asked)) => {
                let answered = on_screen.then(|| asked.count_answers(roster) as u32);
                Step::Question(Asking { answered, ..self.asking(asked, stage) })
            }
            (Phase::Reveal, Some(asked)) => {
                Step::Reveal(Box::new(self.reveal(asked, roster, stage)))
            }
            (Phase::Standings, Some(asked)) => {
                let ended = self.ended_round();
                Step::Standings(Standings {
                    top: table.top().to_vec(),
                    progress: self.progress(self.furthest().unwrap_or(asked.item)),
                    round_over: ended.is_some(),
                    on_break: ended.is_some_and(|round| self.plan.rounds[round].break_after),
                    next_round_title: ended
                        .and_then(|round| self.plan.rounds[round + 1].title.clone()),
                })
            }
            _ => {
                let newest = roster.seated().rev().take(if on_screen { LOBBY_NAMES } else { 0 });
                let mut names: Vec<_> = newest.map(|(_, seat)| seat.name.clone()).collect();
                names.reverse();
                let (questions, rounds) =
                    (self.plan.items.len() as u32, self.plan.rounds.len() as u32);
                Step::Lobby(Lobby { names, questions, rounds })
            }
        }
    }

    pub(super) fn answer_of(&self, seat: SeatId) -> Option<OwnAnswer> {
        let asked = self.asked.last().filter(|_| self.phase != Phase::Podium)?;
        let Sent(response, _, bet) = asked.answer(seat)?;
        let mark = (!asked.is_open()).then(|| asked.mark_of(seat));
        Some(OwnAnswer {
            question: asked.id,
            given: self.item(asked).to_given(response),
            bet: *bet,
            mark: mark.map(|mark| OwnMark { credit: mark.0, points: mark.points(), bonus: mark.2 }),
        })
    }

    pub fn review(&self, only: Option<QuestionId>, roster: &Roster, stage: &Stage) -> Review {
        let wanted = self.asked.iter().filter(|asked| only.is_none_or(|id| id == asked.id));
        let reviewed = wanted.map(|asked| ReviewedQuestion {
            reveal: self.reveal(asked, roster, stage),
            open: asked.is_open(),
            groups: only.map(|_| {
                groups(self.item(asked), asked, roster).into_iter().take(GROUPS).collect()
            }),
        });
        Review { questions: reviewed.collect() }
    }

    fn progress(&self, item: usize) -> Progress {
        let round = self.plan.items[item].round;
        Progress {
            number: item as u32 + 1,
            questions: self.plan.items.len() as u32,
            round: round as u32 + 1,
            rounds: self.plan.rounds.len() as u32,
            round_title: self.plan.rounds[round].title.clone(),
        }
    }

    fn asking(&self, asked: &Asked, stage: &Stage) -> Asking {
        let item = self.item(asked);
        let origin = item.origin.as_ref();
        Asking {
            id: asked.id,
            format: item.key.format(),
            text: item.text.clone(),
            kind: origin.map(|origin| origin.kind),
            subject: origin.map(|origin| origin.subject.clone()),
            claim: origin.and_then(|origin| origin.claim.clone()),
            answers: item.choices().into_iter().map(str::to_owned).collect(),
            all: item.asks_for_all(),
            picture: item.picture.clone(),
            picture_text: item.picture_text.clone(),
            category: item.category.clone(),
            bets: self.plan.bets,
            deadline: stage.server_time(asked.deadline()),
            duration: asked.duration,
            answered: None,
            progress: self.progress(asked.item),
        }
    }

    fn reveal(&self, asked: &Asked, roster: &Roster, stage: &Stage) -> Reveal {
        let item = self.item(asked);
        let sheet = seated_sheet(asked, roster);
        let (correct_answers, correct_number, bars) = match asked.right(item) {
            Some(Response::Picks(right)) => {
                (from_bits(right).collect(), None, choice_bars(item, right, &sheet))
            }
            right => {
                let bars = answer_bars(groups(item, asked, roster), item);
                (
                    Vec::new(),
                    if let Some(Response::Number(number)) = right { Some(number) } else { None },
                    bars,
                )
            }
        };
        Reveal {
            question: self.asking(asked, stage),
            correct_answer: correct_answers.first().copied(),
            correct_answers,
            correct_text: Some(shown_texts(item).join(", ")).filter(|text| !text.is_empty()),
            correct_number,
            bars,
            answered: sheet.len() as u32,
            right: sheet.keys().filter(|seat| asked.mark_of(**seat).is_right()).count() as u32,
            voided: asked.is_void(),
            last: self.upcoming().is_none(),
        }
    }
}

/// The accepted answers of a typed question that a reveal shows.
pub(super) fn shown_texts(item: &Item) -> &[String] {
    let Key::Text { accepted } = &item.key else { return &[] };
    &accepted[..item.origin.as_ref().map_or(1, |origin| origin.shown).min(accepted.len())]
}

pub(super) fn seated_sheet<'a>(asked: &'a Asked, roster: &Roster) -> BTreeMap<SeatId, &'a Sent> {
    let mut sheet = asked.sheet();
    sheet.retain(|seat, _| roster.is_seated(*seat));
    sheet
}

/// The commonest answers, among which there is always a right one if anybody gave one.
fn answer_bars(groups: Vec<Bar>, item: &Item) -> Vec<Bar> {
    let is_right = |bar: &Bar| bar.credit == Credit::Full;
    let right = groups.iter().find(|bar| is_right(bar)).cloned();
    let commonest = groups.into_iter().take(10 * BARS).filter_map(|bar| fit_to_show(bar, item));
    let mut bars: Vec<_> = commonest.take(BARS).collect();
    if let Some(right) = right.filter(|_| !bars.iter().any(is_right)) {
        bars.truncate(BARS - 1);
        bars.extend(fit_to_show(right, item));
    }
    bars
}

/// Typed answers go on a wall, so they pass the same filter as names. A right one that fails it,
/// as by a note in brackets, shows in the key's own words.
fn fit_to_show(bar: Bar, item: &Item) -> Option<Bar> {
    match &item.key {
        Key::Text { accepted } if names::is_abusive(&bar.label) => {
            let group = group_key(&bar.label);
            let key = accepted.iter().find(|key| group_key(key) == group).or(accepted.first());
            key.filter(|_| bar.credit == Credit::Full).map(|key| Bar { label: key.clone(), ..bar })
        }
        _ => Some(bar),
    }
}

fn choice_bars(item: &Item, right: u8, sheet: &BTreeMap<SeatId, &Sent>) -> Vec<Bar> {
    let bars = item.choices().into_iter().zip(0..).map(|(label, index): (_, u8)| {
        let picked =
            |sent: &&&Sent| matches!(sent.0, Response::Picks(picks) if picks >> index & 1 == 1);
        let credit = if right >> index & 1 == 1 { Credit::Full } else { Credit::None };
        Bar { label: label.to_owned(), count: sheet.values().filter(picked).count() as u32, credit }
    });
    bars.collect()
}

/// Like answers together, commonest first, each under its commonest spelling.
fn groups(item: &Item, asked: &Asked, roster: &Roster) -> Vec<Bar> {
    // Once points are given they are what counts; until then the key speaks.
    let mut grader = (asked.is_open() || asked.is_void()).then(|| Grader::new(item, asked, roster));
    let mut spellings: HashMap<String, (u32, Credit)> = HashMap::new();
    for (seat, Sent(response, ..)) in seated_sheet(asked, roster) {
        let credit =
            grader.as_mut().map_or(asked.mark_of(seat).0, |grader| grader.credit(response));
        spellings.entry(item.spell(response)).or_insert((0, credit)).0 += 1;
    }
    let mut spellings: Vec<_> = spellings.into_iter().collect();
    spellings
        .sort_unstable_by(|(a, (a_count, _)), (b, (b_count, _))| (b_count, a).cmp(&(a_count, b)));

    let is_typed = matches!(item.key, Key::Text { .. });
    let mut places = HashMap::new();
    let mut bars: Vec<Bar> = Vec::new();
    for (label, (count, credit)) in spellings {
        let group = if is_typed { group_key(&label) } else { label.clone() };
        let place = *places.entry((group, credit == Credit::Full)).or_insert(bars.len());
        match bars.get_mut(place) {
            Some(bar) => bar.count += count,
            None => bars.push(Bar { label, count, credit }),
        }
    }
    bars.sort_by_key(|bar| Reverse(bar.count));
    bars
}
