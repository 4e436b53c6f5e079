//! Sends requests to Discord's REST API, at a safe pace and with bounded retries.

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

use super::{endpoint::Endpoint, error::DiscordError, pacer::RequestPacer, wire::Id};
use crate::chat::{AppInfo, Attachment};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// Serenity's limiter retries a 429 for as long as Discord sends one.
const LIMITER_TIMEOUT: Duration = Duration::from_secs(30);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_times(2);
/// An interaction's answer waits out only a short 429, as it can go to the channel instead.
const LONGEST_INTERACTION_WAIT: Duration = Duration::from_secs(5);

pub struct Api {
    client: Client,
    http: Http,
    pub(super) endpoint: Endpoint,
    pub(super) pacer: Arc<RequestPacer>,
    /// Set before the first shard connects.
    pub(super) app_info: OnceLock<AppInfo>,
    /// Set by the first READY. In an old application it differs from the application's id.
    pub(super) bot_user: OnceLock<Id>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum RequestLane {
    /// Counts towards the global limit.
    Bot,
    /// Goes by an interaction's token, and is exempt from the global limit.
    Interaction,
}

/// How long to wait before the next try, if there is to be one. `planned` is the backoff's own wait,
/// and `None` when the tries are used up.
fn wait_after(
    error: &DiscordError,
    planned: Option<Duration>,
    lane: RequestLane,
) -> Option<Duration> {
    let planned = planned?;
    let longest = match lane {
        RequestLane::Bot => LIMITER_TIMEOUT,
        RequestLane::Interaction => LONGEST_INTERACTION_WAIT,
    };
    match error {
        DiscordError::Limited(asked) => (*asked <= longest).then_some(*asked),
        DiscordError::Refused { status, .. } if status.is_server_error() => Some(planned),
        _ => None,
    }
}

impl Api {
    #[expect(
        clippy::needless_pass_by_value,
        reason = "the caller is to keep no copy of the token"
    )]
    pub fn new(token: SecretString, endpoint: Endpoint) -> Result<Self, DiscordError> {
        let client = http_client(&endpoint)?;
        let mut builder = HttpBuilder::new(token.expose_secret()).client(client.clone());
        if let Endpoint::Proxy(url) = &endpoint {
            // With its limiter on, serenity ignores the proxy and goes to Discord.
            builder = builder
                .proxy(url.as_str().trim_end_matches('/'))
                .ratelimiter_disabled(true);
        }
        let mut http = builder.build();

        let pacer = Arc::new(RequestPacer::new());
        if let Some(limiter) = &mut http.ratelimiter {
            // After a global 429, serenity holds back only the request that met it.
            let pacer = pacer.clone();
            limiter.set_ratelimit_callback(Box::new(move |limit| {
                if limit.global {
                    pacer.pause(limit.timeout);
                }
            }));
        }

        Ok(Self {
            client,
            http,
            endpoint,
            pacer,
            app_info: OnceLock::new(),
            bot_user: OnceLock::new(),
        })
    }

    pub(super) fn token(&self) -> &str {
        self.http.token()
    }

    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
    ) -> Result<T, DiscordError> {
        let response = self.send(Request::new(route, LightMethod::Get)).await?;
        read_json(response).await
    }

    /// Changes the application's settings, in one try. Serenity has no route for that, so the
    /// request is built for the nearest one, and then readdressed.
    pub(super) async fn edit_application(&self, changes: &Value) -> Result<(), DiscordError> {
        let nearest = json_request(
            LightMethod::Patch,
            Route::Oauth2ApplicationCurrent,
            changes,
            None,
        );
        let mut request = nearest
            .build(&self.client, self.http.token(), self.http.proxy.as_deref())?
            .build()?;
        let path = request
            .url()
            .path()
            .replace("/oauth2/applications/", "/applications/");
        request.url_mut().set_path(&path);

        let response = self.client.execute(request).await?;
        if response.status().is_success() {
            Ok(())
        } else {
            Err(DiscordError::refusal(response).await)
        }
    }

    /// Sends at the bot's pace, and through the rate limiter where there is one.
    pub(super) async fn send(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        self.send_with_retries(request, RequestLane::Bot).await
    }

    /// Sends at once, past serenity's limiter. That would queue every game's follow-ups in one
    /// bucket, and keep a bucket for each callback for ever.
    pub(super) async fn send_for_interaction(
        &self,
        request: Request<'_>,
    ) -> Result<Response, DiscordError> {
        self.send_with_retries(request, RequestLane::Interaction)
            .await
    }

    /// Tries once, or gives `None` if other requests need the room. It is for what can be left
    /// undone, such as tidying.
    pub(super) async fn send_if_room(
        &self,
        request: Request<'_>,
    ) -> Option<Result<Response, DiscordError>> {
        if !self.pacer.take_spare_turn().await {
            return None;
        }
        Some(self.try_once(request, RequestLane::Bot).await)
    }

    async fn send_with_retries(
        &self,
        request: Request<'_>,
        lane: RequestLane,
    ) -> Result<Response, DiscordError> {
        let paced_try = || async {
            if lane == RequestLane::Bot {
                timeout(LIMITER_TIMEOUT, self.pacer.wait())
                    .await
                    .map_err(|_| stalled())?;
            }
            self.try_once(request.clone(), lane).await
        };
        paced_try
            .retry(RETRIES)
            .adjust(|error, planned| wait_after(error, planned, lane))
            .await
    }

    async fn try_once(
        &self,
        request: Request<'_>,
        lane: RequestLane,
    ) -> Result<Response, DiscordError> {
        let response = self.exchange(request, lane).await?;
        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        if status == StatusCode::UNAUTHORIZED && lane == RequestLane::Bot {
            return Err(DiscordError::TokenRejected);
        }

        if status == StatusCode::TOO_MANY_REQUESTS {
            let wait = retry_after_header(&response).unwrap_or(LONGEST_INTERACTION_WAIT);
            if response.headers().contains_key("x-ratelimit-global") {
                self.pacer.pause(wait);
            }
            return Err(DiscordError::Limited(wait));
        }
        Err(DiscordError::refusal(response).await)
    }

    async fn exchange(
        &self,
        request: Request<'_>,
        lane: RequestLane,
    ) -> Result<Response, DiscordError> {
        if lane == RequestLane::Bot
            && let Some(limiter) = &self.http.ratelimiter
        {
            let performed = timeout(LIMITER_TIMEOUT, limiter.perform(request))
                .await
                .map_err(|_| stalled())?;
            return Ok(performed?);
        }
        let builder = request.build(&self.client, self.http.token(), self.http.proxy.as_deref())?;
        Ok(builder.send().await?)
    }
}

fn http_client(endpoint: &Endpoint) -> reqwest::Result<Client> {
    let builder = Client::builder().timeout(REQUEST_TIMEOUT);
    // HTTP_PROXY would divert requests that are meant for this very machine.
    let builder = match endpoint {
        Endpoint::Discord => builder,
        Endpoint::Proxy(_) => builder.no_proxy(),
        #[cfg(feature = "internals")]
        Endpoint::Impostor { address, ca_pem } => builder
            .no_proxy()
            .resolve("discord.com", *address)
            .tls_built_in_root_certs(false)
            .add_root_certificate(reqwest::Certificate::from_pem(ca_pem)?),
    };
    builder.build()
}

/// A request with a JSON body, and perhaps a file.
pub(super) fn json_request<'a>(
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

/// Reads an answer's body. An error leaves out the parser's message, which quotes what it met.
pub(super) async fn read_json<T: DeserializeOwned>(response: Response) -> Result<T, DiscordError> {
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

fn retry_after_header(response: &Response) -> Option<Duration> {
    let header = response.headers().get("retry-after")?;
    let seconds = header.to_str().ok()?.parse().ok()?;
    Duration::try_from_secs_f64(seconds).ok()
}
