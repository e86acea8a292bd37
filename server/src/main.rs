//! The `quizhall` binary.

use std::io::IsTerminal;
use std::process::ExitCode;

use clap::Parser;
use tracing_subscriber::EnvFilter;

mod app;
mod arcade;
mod backoff;
mod cli;
mod clock;
mod commands;
mod data_folder;
mod http;
mod identity;
mod library;
mod net;
mod pictures;
mod rooms;
mod session;
mod sms;
mod store;
#[cfg(test)]
mod tests;

#[tokio::main]
async fn main() -> ExitCode {
    let command = cli::Cli::parse().into_command();
    let filter = EnvFilter::try_from_env("QUIZHALL_LOG")
        .or_else(|_| EnvFilter::try_from_default_env())
        .unwrap_or_else(|_| "quizhall=info".into());
    tracing_subscriber::fmt()
        .with_env_filter(filter)
        .with_writer(std::io::stderr)
        .with_ansi(std::io::stderr().is_terminal())
        .with_target(false)
        .init();

    match commands::run(command).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
