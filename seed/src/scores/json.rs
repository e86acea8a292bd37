//! Scores as JSON: a list of teams, each with its name or number and its scores.

use quizhall_protocol::Points;
use quizhall_protocol::modes::scoreboard::SheetReport;
use quizhall_rules::modes::scoreboard::{MAX_ROUNDS, tidy_name};
use serde_json::Value as Json;

use super::value::Value;
use super::{Found, ScoresError, count, quote, to_points};
use crate::json::{self, JsonError};

/// More than the largest table has.
const MAX_VALUES: usize = 200_000;

/// A title such as `[draft] Scores` is not.
pub(super) fn is_json(text: &str) -> bool {
    let mut signs = text.chars().filter(|c| !c.is_whitespace());
    matches!(
        (signs.next(), signs.next()),
        (Some('['), None | Some('{' | ']')) | (Some('{'), None | Some('"' | '}'))
    )
}

/// Takes `[{"teamno","teamname","scores"}]`, `[{"Team":{"Number","DisplayName"},"Scores"}]`, and
/// what a room's `scores` route answers.
pub(super) fn read(text: &str, report: &mut SheetReport) -> Result<Found, ScoresError> {
    let all: Json = json::parse(text.as_bytes(), MAX_VALUES).map_err(|cause| match cause {
        JsonError::Malformed(_) => {
            ScoresError(format!("the JSON is broken or unfinished ({cause})"))
        }
        JsonError::TooMany { .. } => ScoresError(format!("the JSON is too large, as {cause}")),
    })?;
    let entries = field(&all, &["teams"]).unwrap_or(&all).as_array();
    let entries = entries.ok_or_else(|| ScoresError("the JSON is no list of teams".into()))?;
    let teams = entries.iter().zip(1..).map(|(entry, number)| team(entry, number));
    let teams: Vec<_> = teams.collect::<Result<_, _>>()?;

    let named = field(&all, &["rounds"]).and_then(Json::as_array).map_or(&[][..], Vec::as_slice);
    let played = teams.iter().map(|(_, scores)| scores.len()).max().unwrap_or(0);
    let rounds = (0..played.max(named.len()).min(MAX_ROUNDS + 1))
        .map(|round| named.get(round).and_then(label).unwrap_or_else(|| (round + 1).to_string()));
    let found = Found { rounds: rounds.collect(), teams };
    let (teams, rounds) = (count(found.teams.len(), "team"), count(found.rounds.len(), "round"));
    report.notes.push(format!("{teams} and {rounds} in JSON."));
    Ok(found)
}

fn team(entry: &Json, number: usize) -> Result<(String, Vec<Option<Points>>), ScoresError> {
    let about = field(entry, &["team"]).filter(|team| team.is_object()).unwrap_or(entry);
    let name = field(about, &["teamname", "displayname", "name", "team"]).and_then(label);
    let numbered =
        || field(about, &["teamno", "number"]).and_then(label).map(|it| format!("Team {it}"));
    let name = name.or_else(numbered).ok_or_else(|| {
        ScoresError(format!("entry {number} has no `teamname`, `teamno` or `Team`"))
    })?;
    let scores = match field(entry, &["scores"]) {
        Some(Json::Array(scores)) => &scores[..],
        Some(Json::Null) => &[],
        _ => {
            return Err(ScoresError(format!(
                "entry {number}, {}, has no list of `scores`",
                quote(&name)
            )));
        }
    };
    let scores = scores.iter().zip(1..).map(|(score, round): (_, usize)| {
        let place = || format!("round {round} of {}", quote(&name));
        let value = match score {
            Json::Null => Value::Blank,
            Json::String(text) => Value::of_text(text),
            other => other.as_f64().map_or(Value::Text, Value::Number),
        };
        match value {
            Value::Blank => Ok(None),
            Value::Number(points) => to_points(points, place).map(Some),
            _ => {
                let held = label(score).unwrap_or_else(|| score.to_string());
                Err(ScoresError(format!(
                    "{} holds {}, which is no plain number",
                    place(),
                    quote(&held)
                )))
            }
        }
    });
    let scores = scores.collect::<Result<_, _>>()?;
    Ok((name, scores))
}

/// The first of these fields that is there, in any case and with or without underscores.
fn field<'a>(object: &'a Json, names: &[&str]) -> Option<&'a Json> {
    let fields = object.as_object()?;
    let find = |name: &&str| {
        fields.iter().find(|(key, _)| key.replace('_', "").eq_ignore_ascii_case(name))
    };
    names.iter().find_map(find).map(|(_, value)| value)
}

fn label(value: &Json) -> Option<String> {
    let text = value.as_str().map(tidy_name).or_else(|| value.as_number().map(ToString::to_string));
    text.filter(|text| !text.is_empty())
}
