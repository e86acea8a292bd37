//! `quizhall study`

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Subcommand;
use quizhall_protocol::study::StudyPlan;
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
    Ok(quizhall_rules::study::plan(&study::read(&super::read_file(file)?)?))
}

fn summary(plan: &StudyPlan) -> Vec<String> {
    let (least, most) = (decimal(plan.least_cents), decimal(plan.most_cents));
    let ids = if plan.accepted_ids == 0 { "any".into() } else { plan.accepted_ids.to_string() };
    let mut lines = vec![
        plan.title.clone(),
        format!("Groups  {}", plan.groups.join(", ")),
        format!("Ids     {ids} accepted"),
        format!("Game    up to {} rounds, {} s a decision", plan.max_rounds, plan.decision_seconds),
        format!("Pay     {least} to {most} {} a participant", plan.currency),
        "Quiz".to_owned(),
    ];
    for key in &plan.quiz {
        lines.push(format!("  {} {} -> {}", key.situation, key.question, key.answer));
    }
    lines
}
