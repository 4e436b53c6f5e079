//! Discord's REST API: the clients, bounded retries, and errors that hold no token.

use std::{sync::Arc, time::Duration};

use reqwest::{Client, Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde_json::Value;
use serenity::{
    all::CreateAttachment,
    http::{Http, HttpBuilder, HttpError, LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::{sleep, timeout};
use url::Url;

use super::pace::Pace;
use crate::chat::{Attachment, Undelivered};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Serenity's limiter retries a 429 for as long as Discord sends one.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(30);
const TRIES: u32 = 3;
const FIRST_BACKOFF: Duration = Duration::from_millis(200);
/// Someone is waiting for an interaction's answer, which can go to the channel instead.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub(super) mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const ALREADY_ANSWERED: i64 = 40_060;
    pub const THREAD_EXISTS: i64 = 160_004;
}

/// Where REST requests go.
#[derive(Clone, Debug)]
pub enum Endpoint {
    Discord,
    /// A proxy or a stand-in, which does its own rate limiting.
    Proxy(Url),
    /// A stand-in that poses as Discord, so that tests run the rate limiter as production does.
    #[cfg(feature = "internals")]
    Impostor {
        address: std::net::SocketAddr,
        ca_pem: Vec<u8>,
    },
}

/// No message holds a URL, as those of interactions hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error("Discord rejected the token; reset it in the developer portal, under Bot, and set DISCORD_TOKEN")]
    TokenRejected,
    #[error("Discord answered {status}, code {code}: {message}")]
    Refused { status: StatusCode, code: i64, message: String },
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("{0}")]
    Fatal(String),
}

impl DiscordError {
    pub(super) const fn code(&self) -> Option<i64> {
        if let Self::Refused { code, .. } = self { Some(*code) } else { None }
    }
}

impl From<reqwest::Error> for DiscordError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(anyhow::Error::new(error.without_url()).root_cause().to_string())
    }
}

impl From<serenity::Error> for DiscordError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            serenity::Error::Gateway(serenity::all::GatewayError::InvalidAuthentication) => Self::TokenRejected,
            other => Self::Fatal(format!("the connection to Discord failed: {other}")),
        }
    }
}

impl From<DiscordError> for Undelivered {
    fn from(error: DiscordError) -> Self {
        match error {
            DiscordError::Refused { code: code::UNKNOWN_CHANNEL, .. } => Self::ChannelGone,
            DiscordError::Refused { status: StatusCode::FORBIDDEN, .. } => Self::Forbidden(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}

pub struct Api {
    client: Client,
    token: SecretString,
    pub(super) endpoint: Endpoint,
    http: Http,
    pace: Arc<Pace>,
}

impl Api {
    pub fn new(token: SecretString, endpoint: Endpoint) -> Result<Self, DiscordError> {
        let builder = Client::builder().timeout(REQUEST_TIMEOUT);
        // HTTP_PROXY would divert requests that are meant for this very machine.
        let client = match &endpoint {
            Endpoint::Discord => builder,
            Endpoint::Proxy(_) => builder.no_proxy(),
            #[cfg(feature = "internals")]
            Endpoint::Impostor { address, ca_pem } => builder
                .no_proxy()
                .resolve("discord.com", *address)
                .tls_built_in_root_certs(false)
                .add_root_certificate(reqwest::Certificate::from_pem(ca_pem)?),
        }
        .build()?;
        let (mut http, pace) = (http(&client, &token, &endpoint), Arc::new(Pace::new()));
        if let Some(limiter) = &mut http.ratelimiter {
            // After a global 429, serenity holds back only the request that met it.
            let pace = pace.clone();
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global {
                    pace.pause(limit.timeout);
                }
            }));
        }
        Ok(Self { client, token, endpoint, http, pace })
    }

    /// For serenity's gateway client, which must own one.
    pub(super) fn another_http(&self) -> Http {
        http(&self.client, &self.token, &self.endpoint)
    }

    pub(super) async fn get(&self, route: Route<'_>) -> Result<Value, DiscordError> {
        Ok(self.send(Request::new(route, LightMethod::Get)).await?.json().await?)
    }

    /// Through the rate limiter, where there is one.
    pub(super) async fn send(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        self.send_with_retries(request, true).await
    }

    /// Interactions are exempt from the global limit. Serenity's limiter would queue every game's
    /// follow-ups in one bucket, and keep a bucket for each callback for ever.
    pub(super) async fn send_for_interaction(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        self.send_with_retries(request, false).await
    }

    async fn send_with_retries(&self, request: Request<'_>, limited: bool) -> Result<Response, DiscordError> {
        let (mut tries, longest_wait) = (0, if limited { LIMITER_TIMEOUT } else { LONGEST_WAIT });
        loop {
            let response = self.send_once(request.clone(), limited).await?;
            let status = response.status();
            if status.is_success() {
                return Ok(response);
            }
            let wait = match status {
                StatusCode::TOO_MANY_REQUESTS => Some(retry_after(&response).unwrap_or(LONGEST_WAIT)),
                _ => status.is_server_error().then(|| FIRST_BACKOFF * (1 << tries)),
            };
            if let Some(wait) = wait.filter(|_| response.headers().contains_key("x-ratelimit-global")) {
                self.pace.pause(wait);
            }
            tries += 1;
            match wait {
                Some(wait) if tries < TRIES && wait <= longest_wait => sleep(wait).await,
                _ if status == StatusCode::UNAUTHORIZED && limited => return Err(DiscordError::TokenRejected),
                _ => return Err(refusal(response).await),
            }
        }
    }

    async fn send_once(&self, request: Request<'_>, limited: bool) -> Result<Response, DiscordError> {
        let stalled = |_| DiscordError::Unreachable("it kept asking us to wait".into());
        if limited {
            timeout(LIMITER_TIMEOUT, self.pace.wait()).await.map_err(stalled)?;
        }
        if let Some(limiter) = self.http.ratelimiter.as_ref().filter(|_| limited) {
            return Ok(timeout(LIMITER_TIMEOUT, limiter.perform(request)).await.map_err(stalled)??);
        }
        Ok(request.build(&self.client, self.http.token(), self.http.proxy.as_deref())?.send().await?)
    }
}

fn http(client: &Client, token: &SecretString, endpoint: &Endpoint) -> Http {
    let builder = HttpBuilder::new(token.expose_secret()).client(client.clone());
    match endpoint {
        // With its limiter on, serenity ignores the proxy and goes to Discord.
        Endpoint::Proxy(url) => builder.proxy(url.as_str().trim_end_matches('/')).ratelimiter_disabled(true),
        _ => builder,
    }
    .build()
}

/// A request with a JSON body, and perhaps a file.
pub(super) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &Value,
    file: Option<Attachment>,
) -> Request<'a> {
    let request = Request::new(route, method);
    let Some(file) = file else { return request.body(Some(body.to_string().into_bytes())) };
    let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(file.bytes, file.name)]);
    request.multipart(Some(Multipart { upload, fields: Vec::new(), payload_json: Some(body.to_string()) }))
}

fn retry_after(response: &Response) -> Option<Duration> {
    Duration::try_from_secs_f64(response.headers().get("retry-after")?.to_str().ok()?.parse().ok()?).ok()
}

async fn refusal(response: Response) -> DiscordError {
    let status = response.status();
    let body: Value = response.json().await.unwrap_or_default();
    let message = body["message"].as_str().unwrap_or("no reason given").into();
    DiscordError::Refused { status, code: body["code"].as_i64().unwrap_or(0), message }
}
