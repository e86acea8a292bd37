//! `quizhall-loadtest study`

use std::time::Duration;

use anyhow::Result;
use clap::{Args, value_parser};
use quizhall_protocol::modes::study::{MAX_SESSION_SIZE, StudySetup};
use quizhall_protocol::modes::{Mode, ModeSetup};

use crate::options::{Common, share};
use crate::report::Report;
use crate::room::{self, Game};

mod audit;
mod participant;
mod researcher;

use participant::Participant;
use researcher::Researcher;

#[derive(Args)]
pub struct Options {
    #[command(flatten)]
    pub common: Common,
    #[command(flatten)]
    venue: room::Options,
    /// The most bots in one session; more play in several sessions at once
    #[arg(long, value_name = "N", default_value_t = MAX_SESSION_SIZE)]
    #[arg(value_parser = value_parser!(u32).range(2..=i64::from(MAX_SESSION_SIZE)))]
    session_size: u32,
    /// Spread the bots over the study's first two groups, and play between those
    #[arg(long)]
    between: bool,
    /// Each answer comes at a random moment within this long
    #[arg(long, value_name = "MS", default_value_t = 250, value_parser = value_parser!(u64).range(..=15_000))]
    answer_within_ms: u64,
    /// The share of bots that drop their connection once, and return
    #[arg(long, value_name = "SHARE", default_value_t = 0.05, value_parser = share)]
    drops: f64,
}

pub async fn run(options: &Options) -> Result<Report> {
    let groups = 1 + u32::from(options.between);
    let spread = Duration::from_millis(options.answer_within_ms);
    let game = Game {
        mode: Mode::Study,
        setup: ModeSetup::Study(StudySetup::default()),
        player: |seed, number| Participant::new(seed, number, groups, spread, options.drops),
        // Sessions of an odd size would each leave someone out.
        script: Researcher { session_size: options.session_size / 2 * 2, groups: groups as usize },
    };
    room::run(&options.common, &options.venue, game).await
}
