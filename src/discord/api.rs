//! Sends requests to Discord's REST API, at a safe pace and with bounded retries.

use std::{collections::HashMap, sync::OnceLock, time::Duration};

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

use super::{
    buckets::{RouteBucket, RouteBuckets, WHEN_CROWDED, seconds_in},
    endpoint::Endpoint,
    error::DiscordError,
    invalid_requests::BanRisk,
    pacer::{RequestPacer, Urgency},
    wire::Id,
};
use crate::{
    chat::{AppInfo, Attachment},
    model::CommandId,
};

const REQUEST_TIMEOUT: Duration = Duration::from_secs(10);
/// How long a request queues for its turn under the global limit.
const LONGEST_PACING: Duration = Duration::from_secs(30);
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_millis(200))
    .with_max_times(2);
/// A live game's request waits out a limit this short. A longer one is its caller's to deal with.
const SHORT_WAIT: Duration = Duration::from_secs(5);
/// The bot cannot start without what it reads, and has no outbox to leave that to.
const LONGEST_WAIT_TO_READ: Duration = Duration::from_secs(30);

pub struct Api {
    client: Client,
    http: Http,
    pub(super) endpoint: Endpoint,
    pub(super) pacer: RequestPacer,
    buckets: RouteBuckets,
    /// Set before the first shard connects.
    pub(super) app_info: OnceLock<AppInfo>,
    /// Set by the first READY. In an old application it differs from the application's id.
    pub(super) bot_user: OnceLock<Id>,
    /// Set once the commands are registered.
    pub(super) command_ids: OnceLock<HashMap<String, CommandId>>,
}

/// How long to wait before the next try, if there is to be one. `planned` is the backoff's own wait,
/// and `None` when the tries are used up.
fn wait_after(
    error: &DiscordError,
    planned: Option<Duration>,
    patience: Duration,
) -> Option<Duration> {
    let planned = planned?;
    match error {
        DiscordError::Limited(asked) => (*asked <= patience).then_some(*asked),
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
        // Serenity only builds the requests. Its limiter would sleep through a wait of any length.
        let mut builder = HttpBuilder::new(token.expose_secret())
            .client(client.clone())
            .ratelimiter_disabled(true);
        if let Endpoint::Proxy(url) = &endpoint {
            builder = builder.proxy(url.as_str().trim_end_matches('/'));
        }

        Ok(Self {
            client,
            http: builder.build(),
            endpoint,
            pacer: RequestPacer::new(),
            buckets: RouteBuckets::default(),
            app_info: OnceLock::new(),
            bot_user: OnceLock::new(),
            command_ids: OnceLock::new(),
        })
    }

    pub(super) fn token(&self) -> &str {
        self.http.token()
    }

    pub(super) async fn get<T: DeserializeOwned>(
        &self,
        route: Route<'_>,
    ) -> Result<T, DiscordError> {
        let request = Request::new(route, LightMethod::Get);
        let response = self
            .send_paced(request, Urgency::Live, LONGEST_WAIT_TO_READ)
            .await?;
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

    /// Sends for a live game, within the global limit and the route's own.
    pub(super) async fn send(&self, request: Request<'_>) -> Result<Response, DiscordError> {
        self.send_as(request, Urgency::Live).await
    }

    pub(super) async fn send_as(
        &self,
        request: Request<'_>,
        urgency: Urgency,
    ) -> Result<Response, DiscordError> {
        let patience = match urgency {
            Urgency::Live => SHORT_WAIT,
            Urgency::News | Urgency::Tidying => Duration::ZERO,
        };
        self.send_paced(request, urgency, patience).await
    }

    /// Whether a live game's request would go with no wait to speak of.
    pub(super) fn has_room_for(&self, request: &Request<'_>) -> bool {
        !self.pacer.is_congested() && !self.buckets.of(request).is_closed()
    }

    /// Sends at once, as what goes by an interaction's token is exempt from the global limit.
    pub(super) async fn send_for_interaction(
        &self,
        request: Request<'_>,
    ) -> Result<Response, DiscordError> {
        if self.pacer.ban_risk() == BanRisk::Acute {
            return Err(DiscordError::Limited(self.pacer.paused_for()));
        }
        let one_try = || self.try_once(request.clone(), None);
        one_try
            .retry(RETRIES)
            .adjust(|error, planned| wait_after(error, planned, SHORT_WAIT))
            .await
    }

    /// Also tries again after a broken connection, as Discord takes only one first response.
    pub(super) async fn send_first_response(
        &self,
        request: Request<'_>,
    ) -> Result<Response, DiscordError> {
        let one_try = || self.try_once(request.clone(), None);
        one_try
            .retry(RETRIES)
            .adjust(|error, planned| match error {
                DiscordError::Unreachable(_) => planned,
                _ => wait_after(error, planned, SHORT_WAIT),
            })
            .await
    }

    /// A limit that lasts longer than `patience` is not waited out, but returned.
    async fn send_paced(
        &self,
        request: Request<'_>,
        urgency: Urgency,
        patience: Duration,
    ) -> Result<Response, DiscordError> {
        let bucket = self.buckets.of(&request);
        let exchange = || async {
            self.wait_for_pacer(urgency, patience).await?;
            // An answer that came meanwhile may have closed the bucket.
            if bucket.is_closed() {
                return Err(DiscordError::Limited(bucket.closed_for()));
            }
            self.try_once(request.clone(), Some(&bucket)).await
        };
        let one_try = || bucket.in_turn(patience, exchange());
        // Boxed, as every command that may send would otherwise hold all this in its own future.
        Box::pin(
            one_try
                .retry(RETRIES)
                .adjust(|error, planned| wait_after(error, planned, patience)),
        )
        .await
    }

    async fn wait_for_pacer(
        &self,
        urgency: Urgency,
        patience: Duration,
    ) -> Result<(), DiscordError> {
        let pause = self.pacer.paused_for();
        if pause > patience {
            return Err(DiscordError::Limited(pause));
        }
        timeout(LONGEST_PACING, self.pacer.wait(urgency))
            .await
            .map_err(|_| DiscordError::Limited(WHEN_CROWDED))
    }

    /// Sends the request, and learns from the answer. One that goes by an interaction's token has no
    /// bucket.
    async fn try_once(
        &self,
        request: Request<'_>,
        bucket: Option<&RouteBucket>,
    ) -> Result<Response, DiscordError> {
        let builder = request.build(&self.client, self.http.token(), self.http.proxy.as_deref())?;
        let response = builder.send().await?;
        if let Some(bucket) = bucket {
            bucket.read_headers(&response);
        }

        let status = response.status();
        if status.is_success() {
            return Ok(response);
        }
        if matches!(status.as_u16(), 401 | 403 | 429) {
            self.pacer.count_invalid_request();
        }
        match (status, bucket) {
            (StatusCode::TOO_MANY_REQUESTS, _) => return Err(self.obey_limit(&response, bucket)),
            (StatusCode::UNAUTHORIZED, Some(_)) => return Err(DiscordError::TokenRejected),
            (StatusCode::FORBIDDEN, Some(bucket)) if self.pacer.ban_risk() >= BanRisk::Low => {
                bucket.rest_if_refused_again();
            }
            _ => {}
        }
        Err(DiscordError::refusal(response).await)
    }

    /// Holds back the requests that would meet the same 429.
    fn obey_limit(&self, response: &Response, bucket: Option<&RouteBucket>) -> DiscordError {
        let wait = seconds_in(response, "retry-after").unwrap_or(SHORT_WAIT);
        if response.headers().contains_key("x-ratelimit-global") {
            self.pacer.pause(wait);
        } else if let Some(bucket) = bucket {
            bucket.close_for(wait);
        }
        DiscordError::Limited(wait)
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
