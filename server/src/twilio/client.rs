//! Sending through Twilio's REST API.

use std::time::Duration;

use anyhow::{Context, Result};
use axum::body::Bytes;
use axum::http::{HeaderValue, Request, StatusCode, Uri, header};
use base64::prelude::{BASE64_STANDARD, Engine};
use http_body_util::{BodyExt, Full, Limited};
use hyper_rustls::{ConfigBuilderExt, HttpsConnector, HttpsConnectorBuilder};
use hyper_util::client::legacy::Client;
use hyper_util::client::legacy::connect::HttpConnector;
use hyper_util::rt::TokioExecutor;
use rustls::{ClientConfig, RootCertStore};
use serde::Deserialize;

use super::PhoneNumber;
use super::options::Account;
use super::outbox::{Carrier, Delivery};

const CONNECT_WITHIN: Duration = Duration::from_secs(4);
const MAX_REPLY_BYTES: usize = 64 * 1024;
const UNSUBSCRIBED: u32 = 21610;
const TOO_MANY_REQUESTS: u32 = 20429;

pub struct Twilio {
    client: Client<HttpsConnector<HttpConnector>, Full<Bytes>>,
    url: Uri,
    authorization: HeaderValue,
    from: String,
    pub(super) patience: Duration,
}

/// Its `message` is never read, since it quotes the player's number.
#[derive(Deserialize)]
struct Refusal {
    code: u32,
}

impl Twilio {
    pub fn new(account: &Account) -> Result<Self> {
        let Account { api_url, sid, token, number, .. } = account;
        let provider = rustls::crypto::aws_lc_rs::default_provider();
        let tls = ClientConfig::builder_with_provider(provider.into());
        let tls = tls.with_safe_default_protocol_versions()?;
        let tls = if api_url.starts_with("http:") {
            tls.with_root_certificates(RootCertStore::empty())
        } else {
            tls.with_native_roots().context("sending texts needs the system's CA certificates")?
        };
        let mut tcp = HttpConnector::new();
        tcp.enforce_http(false);
        tcp.set_connect_timeout(Some(CONNECT_WITHIN));
        let connector = HttpsConnectorBuilder::new().with_tls_config(tls.with_no_client_auth());
        let connector = connector.https_or_http().enable_http1().wrap_connector(tcp);

        let credentials = BASE64_STANDARD.encode(format!("{sid}:{token}"));
        let mut authorization = HeaderValue::try_from(format!("Basic {credentials}"))?;
        authorization.set_sensitive(true);
        Ok(Self {
            client: Client::builder(TokioExecutor::new()).build(connector),
            url: format!("{api_url}/2010-04-01/Accounts/{sid}/Messages.json").parse()?,
            authorization,
            from: number.chars().filter(|c| c.is_ascii_digit() || *c == '+').collect(),
            patience: Duration::from_secs(10),
        })
    }

    async fn post(&self, form: String) -> Delivery {
        let request = Request::post(&self.url)
            .header(header::AUTHORIZATION, &self.authorization)
            .header(header::CONTENT_TYPE, "application/x-www-form-urlencoded")
            .body(form.into());
        let Ok(request) = request else { return Delivery::GiveUp };
        let (head, body) = match self.client.request(request).await {
            Ok(response) => response.into_parts(),
            Err(cause) => {
                tracing::warn!(cause = ?cause, "a text did not get through to Twilio");
                return if cause.is_connect() { Delivery::TryLater } else { Delivery::GiveUp };
            }
        };
        let body = Limited::new(body, MAX_REPLY_BYTES).collect().await.ok();
        if head.status.is_success() {
            return Delivery::Accepted;
        }
        let refusal = body.and_then(|body| serde_json::from_slice(&body.to_bytes()).ok());
        let code = refusal.map(|Refusal { code }| code);
        tracing::warn!(status = head.status.as_u16(), code, "Twilio refused a text");
        match (head.status, code) {
            (_, Some(UNSUBSCRIBED)) => Delivery::OptedOut,
            (StatusCode::TOO_MANY_REQUESTS, _) | (_, Some(TOO_MANY_REQUESTS)) => Delivery::TryLater,
            (status, _) if status.is_server_error() => Delivery::TryLater,
            _ => Delivery::GiveUp,
        }
    }
}

impl Carrier for Twilio {
    async fn send(&self, to: &PhoneNumber, text: &str, valid_for: Duration) -> Delivery {
        let form = form_urlencoded::Serializer::new(String::new())
            .append_pair("To", to.expose())
            .append_pair("From", &self.from)
            .append_pair("Body", text)
            // Otherwise a text may wait in Twilio's own queue for hours.
            .append_pair("ValidityPeriod", &valid_for.as_secs().max(1).to_string())
            .finish();
        tokio::time::timeout(self.patience, self.post(form)).await.unwrap_or_else(|_| {
            // It may have been taken, and the API has no way to make a second try harmless.
            tracing::warn!("Twilio did not answer in time, and the text is not sent again");
            Delivery::GiveUp
        })
    }
}
