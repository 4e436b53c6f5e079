//! Discord's REST API: the client, its pace and its bounded retries.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use backon::{ExponentialBuilder, Retryable};
use reqwest::{Client, Response, StatusCode};
use secrecy::{ExposeSecret, SecretString};
use serde::de::DeserializeOwned;
use serde_json::Value;
use serenity::{
    builder::CreateAttachment,
    http::{Http, HttpBuilder, LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::timeout;

use super::{endpoint::Endpoint, error::DiscordError, pace::Pace};
use crate::chat::Attachment;

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Serenity's limiter retries a 429 for as long as Discord sends one.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(30);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_times(2);
/// Someone is waiting for an interaction's answer, which can go to the channel instead.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

pub struct Api {
    client: Client,
    http: Http,
    pub(super) endpoint: Endpoint,
    pub(super) pace: Arc<Pace>,
    /// Once the application is known to allow user installs.
    pub(super) install_link: OnceLock<String>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Lane {
    /// Counts towards the global limit.
    Bot,
    Interaction,
}

/// One try that failed.
struct FailedTry {
    error: DiscordError,
    /// How long a 429 asks us to wait.
    retry_after: Option<Duration>,
}

impl From<DiscordError> for FailedTry {
    fn from(error: DiscordError) -> Self {
        Self {
            error,
            retry_after: None,
        }
    }
}

impl Api {
    #[expect(
        clippy::needless_pass_by_value,
        reason = "the caller is to keep no copy of the token"
    )]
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
        let builder = HttpBuilder::new(token.expose_secret()).client(client.clone());
        let mut http = match &endpoint {
            // With its limiter on, serenity ignores the proxy and goes to Discord.
            Endpoint::Proxy(url) => builder
                .proxy(url.as_str().trim_end_matches('/'))
                .ratelimiter_disabled(true),
            _ => builder,
        }
        .build();
        let pace = Arc::new(Pace::new());
        if let Some(limiter) = &mut http.ratelimiter {
            // After a global 429, serenity holds back only the request that met it.
            let pace = pace.clone();
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global {
                    pace.pause(limit.timeout);
                }
            }));
        }
        Ok(Self {
            client,
            http,
            endpoint,
            pace,
            install_link: OnceLock::new(),
        })
    }

    pub(super) fn token(&self) -> &str {
        self.http.token()
    }

    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
    ) -> Result<T, DiscordError> {
        read(self.send(Request::new(route, LightMethod::Get)).await?).await
    }

    /// At the bot's pace, and through the rate limiter where there is one.
    pub(super) async fn send(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        self.send_with_retries(request, Lane::Bot).await
    }

    /// Interactions are exempt from the global limit. Serenity's limiter would queue every game's
    /// follow-ups in one bucket, and keep a bucket for each callback for ever.
    pub(super) async fn send_for_interaction(
        &self,
        request: Request<'_>,
    ) -> Result<Response, DiscordError> {
        self.send_with_retries(request, Lane::Interaction).await
    }

    /// For what can be left undone, such as tidying: one try, or none if other requests need the room.
    pub(super) async fn send_if_room(
        &self,
        request: Request<'_>,
    ) -> Option<Result<Response, DiscordError>> {
        if !self.pace.take_spare_turn().await {
            return None;
        }
        Some(
            self.send_now(request, Lane::Bot)
                .await
                .map_err(|setback| setback.error),
        )
    }

    async fn send_with_retries(
        &self,
        request: Request<'_>,
        lane: Lane,
    ) -> Result<Response, DiscordError> {
        let longest_wait = if lane == Lane::Bot {
            LIMITER_TIMEOUT
        } else {
            LONGEST_WAIT
        };
        let once = || async {
            if lane == Lane::Bot {
                timeout(LIMITER_TIMEOUT, self.pace.wait())
                    .await
                    .map_err(|_| stalled())?;
            }
            self.send_now(request.clone(), lane).await
        };
        let sent = once.retry(RETRIES).adjust(|setback: &FailedTry, planned| {
            match (setback.retry_after, &setback.error) {
                (Some(asked), _) => planned
                    .and(Some(asked))
                    .filter(|&wait| wait <= longest_wait),
                (None, DiscordError::Refused { status, .. }) if status.is_server_error() => planned,
                _ => None,
            }
        });
        sent.await.map_err(|setback| setback.error)
    }

    async fn send_now(&self, request: Request<'_>, lane: Lane) -> Result<Response, FailedTry> {
        let response = self.exchange(request, lane).await?;
        let retry_after = match response.status() {
            status if status.is_success() => return Ok(response),
            StatusCode::UNAUTHORIZED if lane == Lane::Bot => {
                return Err(DiscordError::TokenRejected.into());
            }
            StatusCode::TOO_MANY_REQUESTS => Some(retry_after(&response).unwrap_or(LONGEST_WAIT)),
            _ => None,
        };
        if let Some(wait) =
            retry_after.filter(|_| response.headers().contains_key("x-ratelimit-global"))
        {
            self.pace.pause(wait);
        }
        Err(FailedTry {
            error: DiscordError::refusal(response).await,
            retry_after,
        })
    }

    async fn exchange(&self, request: Request<'_>, lane: Lane) -> Result<Response, DiscordError> {
        if let Some(limiter) = self.http.ratelimiter.as_ref().filter(|_| lane == Lane::Bot) {
            return Ok(timeout(LIMITER_TIMEOUT, limiter.perform(request))
                .await
                .map_err(|_| stalled())??);
        }
        Ok(request
            .build(&self.client, self.http.token(), self.http.proxy.as_deref())?
            .send()
            .await?)
    }
}

/// A request with a JSON body, and perhaps a file.
pub(super) fn request<'a>(
    method: LightMethod,
    route: Route<'a>,
    body: &Value,
    file: Option<Attachment>,
) -> Request<'a> {
    let request = Request::new(route, method);
    let Some(file) = file else {
        return request.body(Some(body.to_string().into_bytes()));
    };
    let upload = MultipartUpload::Attachments(vec![CreateAttachment::bytes(file.bytes, file.name)]);
    request.multipart(Some(Multipart {
        upload,
        fields: Vec::new(),
        payload_json: Some(body.to_string()),
    }))
}

/// An answer's body. The parser's own message is left out, as it quotes what it met.
pub(super) async fn read<T: DeserializeOwned>(response: Response) -> Result<T, DiscordError> {
    serde_json::from_slice(&response.bytes().await?).map_err(|error| {
        DiscordError::Fatal(format!(
            "Discord's answer cannot be read, at byte {}",
            error.column()
        ))
    })
}

fn stalled() -> DiscordError {
    DiscordError::Unreachable("it kept asking us to wait".into())
}

fn retry_after(response: &Response) -> Option<Duration> {
    Duration::try_from_secs_f64(
        response
            .headers()
            .get("retry-after")?
            .to_str()
            .ok()?
            .parse()
            .ok()?,
    )
    .ok()
}
