//! Both ends of Twilio, on loopback: signed webhook requests, and a stand-in for its REST API.

use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;

use aws_lc_rs::hmac;
use base64::prelude::{BASE64_STANDARD, Engine};
use http_body_util::{BodyExt, Full};
use hyper::body::{Bytes, Incoming};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Request, Response};
use hyper_util::rt::TokioIo;
use parking_lot::Mutex;
use serde_json::json;
use tokio::net::TcpListener;
use tokio::task::{JoinHandle, JoinSet};

/// The body of a webhook request, and its `X-Twilio-Signature`.
pub fn signed_form(token: &str, url: &str, fields: &[(&str, &str)]) -> (String, String) {
    let sorted: BTreeMap<_, _> = fields.iter().copied().collect();
    let signed = sorted.into_iter().fold(url.to_owned(), |all, (name, value)| all + name + value);
    let key = hmac::Key::new(hmac::HMAC_SHA1_FOR_LEGACY_USE_ONLY, token.as_bytes());
    let form = form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish();
    (form, BASE64_STANDARD.encode(hmac::sign(&key, signed.as_bytes())))
}

/// The message in a TwiML reply, still escaped; empty if there is none.
pub fn message_in(twiml: &[u8]) -> String {
    let twiml = String::from_utf8_lossy(twiml);
    let response = twiml.strip_prefix(r#"<?xml version="1.0" encoding="UTF-8"?>"#);
    let message = response.and_then(|response| match response {
        "<Response/>" => Some(""),
        _ => response.strip_prefix("<Response><Message>")?.strip_suffix("</Message></Response>"),
    });
    message.unwrap_or_else(|| panic!("{twiml} is no TwiML")).to_owned()
}

#[derive(Debug, Clone, Copy)]
pub enum Mishap {
    /// An HTTP status, with one of Twilio's error codes.
    Refuse(u16, u32),
    /// A proxy's error page.
    BadGateway,
    NeverAnswer,
    HangUp,
}

/// A request to send a message.
#[derive(Debug, Clone)]
pub struct Posted {
    pub path: String,
    /// `user:password`
    pub credentials: String,
    pub fields: BTreeMap<String, String>,
}

/// Accepts every message, except as told, and sends none.
pub struct TwilioStandIn {
    pub url: String,
    state: Arc<Mutex<State>>,
    listener: JoinHandle<()>,
}

#[derive(Default)]
struct State {
    planned: VecDeque<Mishap>,
    posted: Vec<Posted>,
}

impl TwilioStandIn {
    /// The mishaps befall the first requests, in turn.
    pub async fn start(mishaps: &[Mishap]) -> Self {
        let socket = TcpListener::bind("127.0.0.1:0").await.expect("a free loopback port");
        let url = format!("http://{}", socket.local_addr().expect("a bound address"));
        let planned = mishaps.iter().copied().collect();
        let state = Arc::new(Mutex::new(State { planned, posted: Vec::new() }));
        Self { url, listener: tokio::spawn(serve(socket, state.clone())), state }
    }

    /// Refused ones too.
    pub fn posted(&self) -> Vec<Posted> {
        self.state.lock().posted.clone()
    }
}

impl Drop for TwilioStandIn {
    fn drop(&mut self) {
        self.listener.abort();
    }
}

async fn serve(socket: TcpListener, state: Arc<Mutex<State>>) {
    let mut connections = JoinSet::new();
    while let Ok((stream, _)) = socket.accept().await {
        let state = state.clone();
        let service = service_fn(move |request| answer(request, state.clone()));
        connections.spawn(http1::Builder::new().serve_connection(TokioIo::new(stream), service));
    }
}

async fn answer(
    request: Request<Incoming>,
    state: Arc<Mutex<State>>,
) -> Result<Response<Full<Bytes>>, Box<dyn std::error::Error + Send + Sync>> {
    let (head, body) = request.into_parts();
    let fields: BTreeMap<_, _> =
        form_urlencoded::parse(&body.collect().await?.to_bytes()).into_owned().collect();
    let basic = head.headers.get("authorization").ok_or("no credentials")?.to_str()?;
    let credentials = BASE64_STANDARD.decode(basic.strip_prefix("Basic ").ok_or("not Basic")?)?;
    let to = fields.get("To").cloned().unwrap_or_default();
    let posted =
        Posted { path: head.uri.to_string(), credentials: String::from_utf8(credentials)?, fields };
    let mishap = {
        let mut state = state.lock();
        state.posted.push(posted);
        state.planned.pop_front()
    };
    // Like Twilio's, these replies quote the number.
    let (status, body) = match mishap {
        None => (201, json!({"sid": "SM1", "status": "queued", "to": to}).to_string()),
        Some(Mishap::Refuse(status, code)) => {
            let message = format!("The message to {to} was refused.");
            (status, json!({"code": code, "message": message, "status": status}).to_string())
        }
        Some(Mishap::BadGateway) => (502, "<h1>Bad Gateway</h1>".into()),
        Some(Mishap::NeverAnswer) => std::future::pending().await,
        Some(Mishap::HangUp) => return Err("hung up".into()),
    };
    Ok(Response::builder().status(status).body(body.into())?)
}
