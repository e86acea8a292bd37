//! A study file with every value filled in. The default file explains each.
//!
//! A room stores its design, so this is a stored format too.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::StudyOutcome;

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Design {
    pub title: String,
    pub language: String,
    pub seed: String,
    pub groups: Vec<String>,
    pub show_partner_group: bool,
    pub game: Game,
    pub payoffs: Payoffs,
    pub pay: Pay,
    pub ids: Ids,
    pub finish: Finish,
    /// Texts by section and key.
    pub wording: BTreeMap<String, BTreeMap<String, String>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Game {
    pub max_rounds: u32,
    pub decision_seconds: u32,
    pub result_seconds: u32,
    pub timeouts_to_drop: u32,
    pub quiz_pass_mark: u32,
}

/// In points.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Payoffs {
    pub low_wage: i32,
    pub high_wage: i32,
    pub employer_base: i32,
    pub worker_base: i32,
    pub high_effort_yield: i32,
    pub low_effort_yield: i32,
    pub effort_cost: i32,
    pub no_deal: i32,
    pub reward: i32,
    pub penalty: i32,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Pay {
    pub currency: String,
    pub show_up_cents: u32,
    pub cents_per_point: u32,
    pub unplayed_role_points: i32,
    pub surplus_gets_points: bool,
    pub bonus_file_includes_show_up: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Ids {
    pub accepted: Vec<String>,
    pub excluded: Vec<String>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Finish {
    pub url: String,
    pub mturk_sites: Vec<String>,
    pub codes: BTreeMap<StudyOutcome, String>,
    pub urls: BTreeMap<StudyOutcome, String>,
}
