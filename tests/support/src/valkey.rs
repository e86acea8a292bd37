//! Runs Valkey, or else Redis, which speaks the same protocol.

use std::io::{self, BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

const PROGRAMS: [&str; 2] = ["valkey-server", "redis-server"];
/// Another test can hold a port for a moment.
const TRIES: usize = 50;

/// A server that stores nothing and needs a password. Its process ends when this is dropped.
pub struct Valkey {
    process: Option<Child>,
    port: u16,
}

impl Valkey {
    pub const PASSWORD: &str = "a-password-for-the-bus";

    /// Returns once it is listening.
    ///
    /// # Panics
    /// If neither program is on PATH, or it does not start.
    pub fn start() -> Self {
        let mut valkey = Self { process: None, port: 0 };
        valkey.start_on(|| Ok(TcpListener::bind("127.0.0.1:0")?.local_addr()?.port()));
        valkey
    }

    pub fn url(&self) -> String {
        format!("redis://:{}@127.0.0.1:{}", Self::PASSWORD, self.port)
    }

    pub fn kill(&mut self) {
        if let Some(mut process) = self.process.take() {
            // Both fail only if the process has already ended.
            let _ = process.kill();
            let _ = process.wait();
        }
    }

    /// After `kill`, starts again on the same port.
    pub fn restart(&mut self) {
        let port = self.port;
        self.start_on(|| Ok(port));
    }

    fn start_on(&mut self, port: impl Fn() -> io::Result<u16>) {
        let mut failure = io::Error::other("not tried");
        for _ in 0..TRIES {
            match port().and_then(|port| self.try_port(port)) {
                Ok(()) => return,
                Err(cause) => failure = cause,
            }
            self.kill();
            std::thread::sleep(Duration::from_millis(100));
        }
        panic!("cannot start any of {PROGRAMS:?} from PATH ({failure}); tests/run installs one");
    }

    fn try_port(&mut self, port: u16) -> io::Result<()> {
        let spawn = |program| {
            Command::new(program)
                .args(["--bind", "127.0.0.1", "--port", &port.to_string(), "--save", ""])
                .args(["--requirepass", Self::PASSWORD])
                .current_dir(std::env::temp_dir())
                .stdin(Stdio::null())
                .stdout(Stdio::piped())
                .spawn()
        };
        let process = self.process.insert(spawn(PROGRAMS[0]).or_else(|_| spawn(PROGRAMS[1]))?);
        self.port = port;
        let mut log = BufReader::new(process.stdout.take().expect("stdout is piped"));
        let mut said = String::new();
        while !said.contains("Ready to accept connections") {
            if log.read_line(&mut said)? == 0 {
                return Err(io::Error::other(format!("it stopped, saying: {}", said.trim())));
            }
        }
        // A full or closed pipe would stop it.
        std::thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Ok(())
    }
}

impl Drop for Valkey {
    fn drop(&mut self) {
        self.kill();
    }
}
