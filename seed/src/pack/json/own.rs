//! Quizhall's own JSON, question by question, so that one bad question spoils no other.

use quizhall_protocol::import::FileFormat;
use quizhall_protocol::pack::{Expert, PACK_VERSION, PackQuestion};
use serde::Deserialize;
use serde_json::Value;

use crate::pack::collector::Collector;
use crate::pack::{Cause, answers};

#[derive(Deserialize)]
struct Outline {
    title: Option<String>,
    rounds: Vec<RoundOutline>,
    experts: Option<Vec<Expert>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct RoundOutline {
    title: Option<String>,
    questions: Vec<Value>,
    break_after: Option<bool>,
}

pub(super) fn read(pack: &Value, out: &mut Collector) -> Result<FileFormat, Cause> {
    let version = &pack["version"];
    if !version.is_null() && version.as_f64() != Some(PACK_VERSION.into()) {
        return Err(Cause::Other(format!(
            "the pack has format version {}, and this release reads version {PACK_VERSION}",
            brief(version)
        )));
    }
    let outline = Outline::deserialize(pack)
        .map_err(|error| Cause::Other(format!("this is no Quizhall pack: {}", brief(error))))?;
    (out.is_own, out.title, out.experts) =
        (true, outline.title, outline.experts.unwrap_or_default());
    for (index, round) in outline.rounds.iter().enumerate() {
        out.enter_round(&index.to_string(), round.title.as_deref());
        out.round().break_after = round.break_after;
        for item in &round.questions {
            let number = out.handed_in() + 1;
            match PackQuestion::deserialize(item) {
                Ok(question) => out.add(number, question, None)?,
                Err(error) => {
                    let text = item["text"].as_str().unwrap_or_default();
                    let flaw = format!("The question cannot be read: {}.", brief(error));
                    out.add(number, PackQuestion::new(text, answers::none()), Some(flaw.into()))?;
                }
            }
        }
    }
    Ok(FileFormat::Quizhall)
}

/// serde's messages quote the file at any length.
fn brief(cause: impl ToString) -> String {
    cause.to_string().chars().filter(|c| !c.is_control()).take(160).collect()
}
