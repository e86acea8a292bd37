//! The options that every game takes.

use std::time::Duration;

use clap::{Args, value_parser};

use crate::target::Target;

const DEFAULT_SECONDS: u32 = 10;

/// The options of every game.
#[derive(Args)]
pub struct Common {
    /// The server, such as http://127.0.0.1:8080; repeat it to spread the bots over several nodes
    #[arg(long = "url", value_name = "URL", required = true)]
    pub targets: Vec<Target>,
    /// How many bots play
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub players: u32,
    /// How many bots watch
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(u32).range(..=1_000_000))]
    pub spectators: u32,
    /// The share of spectators that ask to watch and then never read
    #[arg(long, value_name = "SHARE", default_value_t = 0.0, value_parser = share)]
    pub stalled: f64,
    /// Cuts every player's connection this many seconds into play; all return at once
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=86_400))]
    pub stampede_at: Option<u32>,
    /// How long the bots play, once they have joined [default: 10, or 1800 in a rehearsal]
    #[arg(long, value_name = "S", value_parser = value_parser!(u32).range(1..=86_400))]
    pub seconds: Option<u32>,
    /// Fixes the bots' schedules and habits [default: random, and shown in the report]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// A server process on this Linux machine whose memory and CPU time to report; may be repeated
    #[arg(long = "server-pid", value_name = "PID")]
    pub server_pids: Vec<u32>,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
}

impl Common {
    pub fn length(&self) -> Duration {
        Duration::from_secs(self.seconds.unwrap_or(DEFAULT_SECONDS).into())
    }

    /// How many of the spectators read what they are sent.
    pub fn readers(&self) -> u32 {
        self.spectators - (f64::from(self.spectators) * self.stalled).round() as u32
    }
}

/// Parses an option that is a part of a whole.
pub fn share(text: &str) -> Result<f64, &'static str> {
    let share = text.parse().ok().filter(|share| (0.0..=1.0).contains(share));
    share.ok_or("use a number from 0 to 1, such as 0.25")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_share_lies_between_nothing_and_everything() {
        assert_eq!(["0", "0.25", "1"].map(share), [Ok(0.0), Ok(0.25), Ok(1.0)]);
        assert!(["25", "-0.1", "NaN", "half"].iter().all(|text| share(text).is_err()));
    }
}
