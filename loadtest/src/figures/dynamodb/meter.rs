//! dynoxide, behind a proxy that counts the write units of what passes.

use std::cell::{Cell, RefCell};
use std::ops::Sub;
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CONTENT_LENGTH, HeaderMap, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::{TokioExecutor, TokioIo};
use serde_json::{Value, json};
use tokio::net::TcpListener;
use tokio::process::Child;
use tokio::task::JoinSet;
use tokio::time::{Instant, sleep_until};

use super::units::{self, Sizes, Write};
use crate::figures::bench::{command, free_port};
use crate::figures::server::rest_of_line;

/// The least that a write takes. A room gathers its next group meanwhile, so without this a
/// quicker stand-in would mean more units.
pub const WRITE_TAKES: Duration = Duration::from_millis(10);
const OPERATION: &str = "x-amz-target";

/// The writes so far.
#[derive(Clone, Copy, Default)]
pub struct Reading {
    pub requests: f64,
    pub units: f64,
    pub millis: f64,
}

impl Sub for Reading {
    type Output = Self;

    fn sub(self, earlier: Self) -> Self {
        Self {
            requests: self.requests - earlier.requests,
            units: self.units - earlier.units,
            millis: self.millis - earlier.millis,
        }
    }
}

pub struct Meter {
    pub endpoint: String,
    relay: Rc<Relay>,
    _listener: JoinSet<()>,
    _dynoxide: Child,
}

struct Relay {
    upstream: String,
    client: Client<HttpConnector, Full<Bytes>>,
    sizes: RefCell<Sizes>,
    reading: Cell<Reading>,
}

impl Meter {
    pub async fn start() -> Result<Self> {
        let port = free_port()?;
        let dynoxide = command("dynoxide").args(["--host", "127.0.0.1", "--port", &port]).spawn();
        let mut dynoxide =
            dynoxide.context("cannot run dynoxide; `tests/run tools` installs it")?;
        let log = dynoxide.stderr.take().context("dynoxide has no output")?;
        rest_of_line(log, "listening on").await.context("dynoxide did not open")?;

        let mut connector = HttpConnector::new();
        connector.set_nodelay(true);
        let relay = Rc::new(Relay {
            upstream: format!("http://127.0.0.1:{port}/"),
            client: Client::builder(TokioExecutor::new()).build(connector),
            sizes: RefCell::default(),
            reading: Cell::default(),
        });
        let socket = TcpListener::bind("127.0.0.1:0").await?;
        let (endpoint, mut listener) = (format!("http://{}", socket.local_addr()?), JoinSet::new());
        listener.spawn_local(relay.clone().serve(socket));
        Ok(Self { endpoint, relay, _listener: listener, _dynoxide: dynoxide })
    }

    pub fn read(&self) -> Reading {
        self.relay.reading.get()
    }
}

impl Relay {
    async fn serve(self: Rc<Self>, socket: TcpListener) {
        let mut connections = JoinSet::new();
        while let Ok((stream, _)) = socket.accept().await {
            while connections.try_join_next().is_some() {}
            let _ = stream.set_nodelay(true);
            let relay = self.clone();
            let service = service_fn(move |request| relay.clone().pass_on(request));
            connections
                .spawn_local(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
        }
    }

    async fn pass_on(self: Rc<Self>, request: Request<Incoming>) -> Result<Response<Full<Bytes>>> {
        let began = Instant::now();
        let (head, body) = request.into_parts();
        let body = body.collect().await?.to_bytes();
        let operation = head.headers.get(OPERATION).context("no operation")?.to_str()?;
        let operation = operation.rsplit('.').next().unwrap_or_default();
        let request: Value = serde_json::from_slice(&body)?;
        // Each index would add writes of its own, so a table with one fails rather than looks cheap.
        let indexes = ["GlobalSecondaryIndexes", "LocalSecondaryIndexes"];
        ensure!(indexes.iter().all(|it| request.get(it).is_none()), "indexes are not counted");

        let reply = self.send(head.headers.clone(), body).await?;
        let writes = units::writes(operation, &request);
        if !writes.is_empty() {
            let mut units = 0;
            for write in &writes {
                let updated = self.updated(&head.headers, write).await?;
                units +=
                    self.sizes.borrow_mut().charge(write, &updated, reply.status().is_success());
            }
            units *= if operation == "TransactWriteItems" { 2 } else { 1 };
            sleep_until(began + WRITE_TAKES).await;
            let mut reading = self.reading.get();
            reading.requests += 1.0;
            reading.units += units as f64;
            reading.millis += began.elapsed().as_secs_f64() * 1e3;
            self.reading.set(reading);
        }
        Ok(reply.map(Full::new))
    }

    /// The item as an update has left it; null for any other write.
    async fn updated(&self, headers: &HeaderMap, write: &Write) -> Result<Value> {
        let Write::Update(key) = write else { return Ok(Value::Null) };
        let mut headers = headers.clone();
        headers.insert(OPERATION, HeaderValue::from_static("DynamoDB_20120810.GetItem"));
        let request = json!({"TableName": "quizhall", "Key": key, "ConsistentRead": true});
        let reply = self.send(headers, request.to_string().into()).await?;
        ensure!(reply.status().is_success(), "an updated item cannot be read");
        Ok(serde_json::from_slice::<Value>(reply.body())?["Item"].take())
    }

    async fn send(&self, mut headers: HeaderMap, body: Bytes) -> Result<Response<Bytes>> {
        headers.remove(CONTENT_LENGTH);
        let mut request = Request::post(&self.upstream).body(body.into())?;
        *request.headers_mut() = headers;
        let (head, body) = self.client.request(request).await?.into_parts();
        Ok(Response::from_parts(head, body.collect().await?.to_bytes()))
    }
}
