//! Reads HTTP requests, lets injected failures strike, and routes the rest.

use std::time::{Duration, Instant, SystemTime, UNIX_EPOCH};

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{self, DefaultBodyLimit, FromRequest, Multipart, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::any,
};
use serde_json::{Value, json};

use super::{
    APPLICATION, Failure, File, Request, Shared, TOKEN, User, UserId, commands, gateway,
    message::Draft,
    refusal::{Checked, Refusal, list, plain},
    world::World,
};

pub(super) fn router(shared: Shared) -> Router {
    let paths = ["/gateway", "/gateway/", "/resume/"];
    let sockets = paths.into_iter().fold(Router::new(), |sockets, path| {
        sockets.route(path, any(gateway::connect))
    });
    sockets
        .fallback(handle)
        .layer(DefaultBodyLimit::disable())
        .with_state(shared)
}

struct Call {
    method: String,
    path: String,
    has_token: bool,
    with_response: bool,
    content: Checked<(Value, Vec<File>)>,
}

impl Call {
    async fn read(parts: Parts, bytes: Bytes, lean: bool) -> Self {
        let header = |name| {
            parts
                .headers
                .get(name)
                .and_then(|value| value.to_str().ok())
                .unwrap_or_default()
        };
        let is_multipart = header(header::CONTENT_TYPE).starts_with("multipart/form-data");
        Self {
            method: parts.method.to_string(),
            path: parts
                .uri
                .path()
                .trim_start_matches("/api/v10")
                .replace("%40", "@"),
            has_token: header(header::AUTHORIZATION).strip_prefix("Bot ") == Some(TOKEN),
            with_response: parts
                .uri
                .query()
                .is_some_and(|query| query.contains("with_response=true")),
            content: if is_multipart {
                let form =
                    read_form(extract::Request::from_parts(parts, Body::from(bytes)), lean).await;
                form.ok_or_else(|| Refusal::bad_body("a broken form"))
            } else if bytes.is_empty() {
                Ok((Value::Null, Vec::new()))
            } else {
                let body = serde_json::from_slice(&bytes)
                    .map_err(|_| Refusal::new(400, 50109, "broken JSON"));
                body.map(|body| (body, Vec::new()))
            },
        }
    }

    fn line(&self) -> String {
        format!("{} {}", self.method, self.path)
    }
}

async fn read_form(request: extract::Request, lean: bool) -> Option<(Value, Vec<File>)> {
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, mut files) = (Value::Null, Vec::new());
    while let Some(field) = form.next_field().await.ok()? {
        let (field_name, name) = (
            field.name()?.to_owned(),
            field.file_name().map(str::to_owned),
        );
        let bytes = field.bytes().await.ok()?;
        if field_name == "payload_json" {
            body = serde_json::from_slice(&bytes).ok()?;
        } else {
            let (id, size) = (
                field_name
                    .strip_prefix("files[")?
                    .strip_suffix(']')?
                    .parse()
                    .ok()?,
                bytes.len(),
            );
            let bytes = if lean {
                Bytes::copy_from_slice(&bytes[..size.min(8)])
            } else {
                bytes
            };
            files.push(File {
                id,
                name: name?,
                alt: None,
                size,
                bytes,
            });
        }
    }
    Some((body, files))
}

async fn handle(State(shared): State<Shared>, request: extract::Request) -> Response {
    let (parts, body) = request.into_parts();
    // A bot that is killed while it sends is not at fault.
    let Ok(bytes) = axum::body::to_bytes(body, usize::MAX).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let lean = shared.lock().options.lean;
    let call = Call::read(parts, bytes, lean).await;
    let (entry, outage) = shared.change(|world| (world.log(&call), world.outage_for(&call.line())));
    let serve = |call| shared.change(|world| world.serve(call));
    let response = match outage {
        None => serve(call),
        Some(outage) if outage.after_effect => {
            let served = serve(call);
            strike(outage.failure).await.unwrap_or(served)
        }
        Some(outage) => strike(outage.failure).await.unwrap_or_else(|| serve(call)),
    };
    if let Some(entry) = entry {
        shared.change(|world| world.requests[entry].status = Some(response.status().as_u16()));
    }
    response
}

/// The answer that takes the place of the real one, if any does.
async fn strike(failure: Failure) -> Option<Response> {
    match failure {
        Failure::RateLimited(wait) => Some(rate_limited(wait, false)),
        Failure::GloballyRateLimited(wait) => Some(rate_limited(wait, true)),
        Failure::BAD_BODY => Some(error(
            400,
            50035,
            &format!("Value \"{}\" is not valid.", Failure::QUOTED),
        )),
        Failure::Error(status, code) => Some(error(status, code, "an injected failure")),
        Failure::Hang => std::future::pending().await,
        Failure::Delay(wait) => {
            tokio::time::sleep(wait).await;
            None
        }
    }
}

fn error(status: u16, code: u32, message: &str) -> Response {
    let body = if code == 50035 {
        let errors = json!({"0": {"name": {"_errors": [{"code": "BASE_TYPE_INVALID", "message": message}]}}});
        json!({"code": code, "message": "Invalid Form Body", "errors": errors})
    } else {
        json!({"code": code, "message": message})
    };
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

fn rate_limited(wait: Duration, global: bool) -> Response {
    let seconds = wait.as_secs_f64();
    let reset = (SystemTime::now() + wait)
        .duration_since(UNIX_EPOCH)
        .unwrap()
        .as_secs_f64();
    let mut headers = vec![("retry-after", seconds.ceil().to_string())];
    if global {
        headers.extend([
            ("x-ratelimit-global", "true".into()),
            ("x-ratelimit-scope", "global".into()),
        ]);
    } else {
        headers.extend([
            ("x-ratelimit-scope", "user".into()),
            ("x-ratelimit-bucket", "stand-in".into()),
            ("x-ratelimit-limit", "5".into()),
            ("x-ratelimit-remaining", "0".into()),
            ("x-ratelimit-reset", format!("{reset:.3}")),
            ("x-ratelimit-reset-after", format!("{seconds:.3}")),
        ]);
    }
    let body =
        json!({"message": "You are being rate limited.", "retry_after": seconds, "global": global});
    (
        StatusCode::TOO_MANY_REQUESTS,
        axum::response::AppendHeaders(headers),
        Json(body),
    )
        .into_response()
}

impl World {
    fn log(&mut self, call: &Call) -> Option<usize> {
        (!self.options.lean).then(|| {
            let body = call
                .content
                .as_ref()
                .map_or(Value::Null, |(body, _)| body.clone());
            self.requests.push(Request {
                at: Instant::now(),
                line: call.line(),
                body,
                status: None,
            });
            self.requests.len() - 1
        })
    }

    fn serve(&mut self, call: Call) -> Response {
        let line = call.line();
        let answer = call.content.and_then(|(body, uploads)| {
            let path: Vec<_> = call.path.split('/').skip(1).collect();
            let answer = self.route(
                &call.method,
                &path,
                call.has_token,
                Draft {
                    body: &body,
                    uploads: &uploads,
                },
            )?;
            Ok(answer.filter(|_| call.with_response || path.last() != Some(&"callback")))
        });
        match answer {
            Ok(Some(value)) => Json(value).into_response(),
            Ok(None) => StatusCode::NO_CONTENT.into_response(),
            Err(Refusal {
                status,
                code,
                why,
                excused,
            }) => {
                if !excused {
                    self.faults.push(format!("{line}: {why} ({code})"));
                }
                if status == 429 {
                    rate_limited(Duration::from_secs(1), true)
                } else {
                    error(status, code, &why)
                }
            }
        }
    }

    fn route(
        &mut self,
        method: &str,
        path: &[&str],
        has_token: bool,
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        let is_ours = |application: &str| application == APPLICATION.to_string();
        match (method, path) {
            ("GET", ["gateway"]) => Ok(Some(json!({"url": self.gateway.url}))),
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(token, draft).map(Some)
            }
            (_, ["webhooks", id, token]) if is_ours(id) => self.webhook(method, token, None, draft),
            (_, ["webhooks", id, token, "messages", target]) if is_ours(id) => {
                self.webhook(method, token, Some(target), draft)
            }
            _ if !has_token => Err(Refusal::new(401, 0, "401: Unauthorized")),
            _ if !self.admit() => Err(Refusal::new(429, 0, "over the global rate limit")),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway.advice(self.options.shards))),
            ("GET", ["users", "@me"]) => Ok(Some(User::the_bot().payload())),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application.payload()))
            }
            ("POST", ["users", "@me", "channels"]) => {
                let user = plain(&draft.body["recipient_id"])
                    .parse()
                    .map_err(|_| Refusal::bad_body("no recipient"))?;
                let place = self.direct_channel(UserId(user));
                Ok(Some(self.channel(place).payload()))
            }
            ("GET" | "PUT", ["applications", id, "commands"]) if is_ours(id) => {
                if method == "PUT" {
                    self.application.check_commands(list(draft.body))?;
                    self.commands = commands::register(draft.body)?;
                }
                Ok(Some(json!(if self.commands.is_empty() {
                    self.application.own_commands()
                } else {
                    self.commands.clone()
                })))
            }
            (_, ["channels", channel, rest @ ..]) => {
                self.channel_route(method, channel, rest, draft)
            }
            _ => Err(Refusal::no_route()),
        }
    }

    /// Counts a request towards the global limit, unless that is reached.
    fn admit(&mut self) -> bool {
        let old = self
            .recent_requests
            .partition_point(|at| at.elapsed() >= Duration::from_secs(1));
        self.recent_requests.drain(..old);
        let admitted = self.recent_requests.len() < self.options.requests_per_second;
        if admitted {
            self.recent_requests.push_back(Instant::now());
        }
        admitted
    }
}
