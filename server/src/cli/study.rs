//! `quizhall study`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use quizhall_protocol::modes::study::StudyPlan;
use quizhall_seed::study::{self, decimal};

use super::pack::harmless;

#[derive(Subcommand)]
pub enum StudyCommand {
    /// Print the default study file, with every setting explained
    Default,
    /// Check a study file and print what follows from it; exits with 1 if it is refused
    Check {
        /// A TOML file
        file: PathBuf,
        /// Print the instructions too, as JSON
        #[arg(long)]
        json: bool,
    },
}

pub fn run(command: StudyCommand) -> Result<()> {
    let text = match command {
        StudyCommand::Default => study::DEFAULT_FILE.to_owned(),
        StudyCommand::Check { file, json } => {
            let plan = plan(&file).with_context(|| harmless(&file.to_string_lossy()))?;
            let lines = if json { vec![serde_json::to_string(&plan)?] } else { summary(&plan) };
            lines.iter().map(|line| harmless(line) + "\n").collect()
        }
    };
    Ok(std::io::stdout().write_all(text.as_bytes())?)
}

fn plan(file: &Path) -> Result<StudyPlan> {
    Ok(quizhall_rules::modes::study::plan(&study::read(&super::read_file(file)?)?))
}

fn summary(plan: &StudyPlan) -> Vec<String> {
    let ids = if plan.accepted_ids == 0 { "any".into() } else { plan.accepted_ids.to_string() };
    let surplus = decimal(plan.cost.surplus_cents);
    let mut lines = vec![
        plan.title.clone(),
        format!("Groups  {}", plan.groups.join(", ")),
        format!("Ids     {ids} accepted"),
        format!("Surplus {surplus} {} for someone who only waits", plan.currency),
    ];
    if plan.conditions.is_empty() {
        lines.extend(game(plan));
    }
    for condition in &plan.conditions {
        lines.push(String::new());
        lines.extend(condition.condition.iter().map(|name| format!("Condition {name}")));
        lines.extend(game(condition));
    }
    lines
}

fn game(plan: &StudyPlan) -> Vec<String> {
    let (least, most) = (decimal(plan.cost.least_cents), decimal(plan.cost.most_cents));
    let rounds = match plan.max_rounds {
        1 => "one round".to_owned(),
        most => format!("up to {most} rounds"),
    };
    let mut lines = vec![
        format!("Game    {rounds}, {} s a decision", plan.decision_seconds),
        format!("Pay     {least} to {most} {} a participant", plan.currency),
        "Quiz".to_owned(),
    ];
    for key in &plan.quiz {
        lines.push(format!("  {} {} -> {}", key.situation, key.question, key.answer));
    }
    lines.extend((!plan.survey.is_empty()).then(|| "Survey".to_owned()));
    lines.extend(plan.survey.iter().map(|question| format!("  {question}")));
    lines
}
