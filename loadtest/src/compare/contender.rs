//! The servers that are compared, and their processes.

use std::fmt;
use std::net::{Ipv4Addr, SocketAddr, TcpListener, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use clap::ValueEnum;
use serde::Serialize;
use tempfile::TempDir;

use super::dialect::Dialect;
use super::{Options, Work};
use crate::process::Sample;

pub const ADMIN_KEY: &str = "a-key-for-the-comparison";
const START_WITHIN: Duration = Duration::from_secs(60);

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, ValueEnum, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Contender {
    Floor,
    Axum,
    Quizhall,
    Bun,
    Colyseus,
    Socketio,
}

impl Contender {
    pub const ALL: [Self; 6] =
        [Self::Floor, Self::Axum, Self::Quizhall, Self::Bun, Self::Colyseus, Self::Socketio];

    pub fn dialect(self) -> Dialect {
        match self {
            Self::Floor | Self::Axum | Self::Quizhall | Self::Bun => Dialect::Json,
            Self::Colyseus => Dialect::Colyseus,
            Self::Socketio => Dialect::SocketIo,
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(match self {
            Self::Floor => "floor",
            Self::Axum => "bare axum",
            Self::Quizhall => "Quizhall",
            Self::Bun => "Bun",
            Self::Colyseus => "Colyseus",
            Self::Socketio => "Socket.IO",
        })
    }
}

/// A server on loopback with an empty folder of its own. Both go when this is dropped.
pub struct Running {
    pub contender: Contender,
    pub address: SocketAddr,
    process: Child,
    _folder: TempDir,
}

impl Running {
    pub fn start(contender: Contender, work: Option<&Work>, options: &Options) -> Result<Self> {
        let folder = tempfile::tempdir()?;
        if let Some(work) = work {
            std::fs::write(folder.path().join("work.json"), serde_json::to_vec(&work.script)?)?;
        }
        let address = TcpListener::bind((Ipv4Addr::LOCALHOST, 0))?.local_addr()?;
        let peer = |file| options.peers.join("dist").join(file).into();
        let mut words = match contender {
            Contender::Quizhall => vec![options.quizhall.clone().into_os_string()],
            Contender::Floor => vec![std::env::current_exe()?.into(), "floor".into()],
            Contender::Axum => vec![std::env::current_exe()?.into(), "bare-axum".into()],
            Contender::Bun => {
                vec![options.peers.join("node_modules/.bin/bun").into(), peer("bun.js")]
            }
            Contender::Colyseus => vec!["node".into(), peer("colyseus.js")],
            Contender::Socketio => vec!["node".into(), peer("socketio.js")],
        };
        if contender == Contender::Quizhall {
            words.extend(["--listen", &address.to_string(), "--data"].map(Into::into));
        } else {
            words.push(address.port().to_string().into());
        }
        if let Some(core) = options.server_core {
            words.splice(..0, ["taskset", "-c", &core.to_string()].map(Into::into));
        }
        // The caller's own settings could name a store that is in use.
        let process = Command::new(&words[0])
            .args(&words[1..])
            .arg(folder.path())
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("NODE_ENV", "production"), ("DO_NOT_TRACK", "1")])
            .envs([("QUIZHALL_ADMIN_KEY", ADMIN_KEY), ("QUIZHALL_LOG", "warn")])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .spawn()
            .with_context(|| format!("cannot run {}", words[0].display()))?;
        let mut running = Self { contender, address, process, _folder: folder };
        running.wait_until_listening()?;
        Ok(running)
    }

    pub fn sample(&self) -> Result<Sample> {
        Sample::of(&[self.process.id()]).context("the server's process cannot be read in /proc")
    }

    fn wait_until_listening(&mut self) -> Result<()> {
        let give_up = Instant::now() + START_WITHIN;
        while TcpStream::connect(self.address).is_err() {
            if let Some(status) = self.process.try_wait()? {
                bail!("{} ended at once, with {status}", self.contender);
            }
            if Instant::now() > give_up {
                bail!("{} did not listen within {START_WITHIN:?}", self.contender);
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
