//! The `quizhall` binary.

use std::process::ExitCode;

use clap::Parser;

mod admin_keys;
mod app;
mod arcade;
mod backoff;
mod backup;
mod cli;
mod clock;
mod cluster;
mod commands;
mod data_folder;
mod files;
mod http;
mod identity;
mod library;
mod logging;
mod metrics;
mod net;
mod pictures;
mod rooms;
mod scoreboard;
mod session;
mod sms;
mod stalls;
mod store;
#[cfg(test)]
mod tests;
mod watch;

/// With glibc's allocator, parked players split the gaps that sessions leave, and the heap creeps up.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

#[tokio::main]
async fn main() -> ExitCode {
    let command = cli::Cli::parse().into_command();
    let log_format = command.log_format();
    log_format.start();
    // A limit on file sizes then fails the write, as a full disk does, and does not end the process.
    #[cfg(unix)]
    let _ = tokio::signal::unix::signal(libc::SIGXFSZ.into());

    match commands::run(command).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            log_format.report_failure(&error);
            ExitCode::FAILURE
        }
    }
}
