//! Runs dynoxide, a server that speaks DynamoDB's protocol.

use std::io::{self, BufRead, BufReader};
use std::net::TcpListener;
use std::process::{Child, Command, Stdio};

/// Another test can take a free port before dynoxide binds it.
const PORTS_TO_TRY: usize = 5;

/// An empty in-memory database, whose process ends when this is dropped.
pub struct Dynoxide {
    process: Child,
    endpoint: String,
}

impl Dynoxide {
    /// Returns once it is listening.
    ///
    /// # Panics
    /// If `dynoxide` is not on PATH or does not start.
    pub fn start() -> Self {
        let mut failure = io::Error::other("not tried");
        for _ in 0..PORTS_TO_TRY {
            match Self::on_free_port() {
                Ok(started) => return started,
                Err(cause) => failure = cause,
            }
        }
        panic!("cannot start `dynoxide` from PATH ({failure}); tests/run installs it");
    }

    /// Such as `http://127.0.0.1:49152`.
    pub fn endpoint(&self) -> &str {
        &self.endpoint
    }

    /// The variables that point a process at `endpoint` and keep its AWS SDK off the network.
    pub fn environment(endpoint: &str) -> [(&'static str, &str); 6] {
        [
            ("AWS_ENDPOINT_URL", endpoint),
            ("AWS_ENDPOINT_URL_DYNAMODB", endpoint),
            ("AWS_REGION", "us-east-1"),
            ("AWS_ACCESS_KEY_ID", "test"),
            ("AWS_SECRET_ACCESS_KEY", "test"),
            ("AWS_EC2_METADATA_DISABLED", "true"),
        ]
    }

    fn on_free_port() -> io::Result<Self> {
        let address = TcpListener::bind("127.0.0.1:0")?.local_addr()?;
        let process = Command::new("dynoxide")
            .args(["--host", "127.0.0.1", "--port", &address.port().to_string()])
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .spawn()?;
        let mut started = Self { process, endpoint: format!("http://{address}") };
        let mut log = BufReader::new(started.process.stderr.take().expect("stderr is piped"));
        let mut said = String::new();
        while !said.contains("listening on") {
            if log.read_line(&mut said)? == 0 {
                return Err(io::Error::other(format!("it stopped, saying: {}", said.trim())));
            }
        }
        // A full or closed pipe would stop it.
        std::thread::spawn(move || io::copy(&mut log, &mut io::sink()));
        Ok(started)
    }
}

impl Drop for Dynoxide {
    fn drop(&mut self) {
        // Both fail only if the process has already ended.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
