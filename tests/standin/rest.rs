//! Reads HTTP requests, logs them, and serves or fails them.

use std::time::{Duration, Instant};

use axum::{
    Json, Router,
    body::{Body, Bytes},
    extract::{self, DefaultBodyLimit, FromRequest, Multipart, State},
    http::{StatusCode, header, request::Parts},
    response::{IntoResponse, Response},
    routing::any,
};
use serde_json::Value;

use super::{
    File, Request, Shared, TOKEN,
    codes::error,
    draft::Draft,
    gateway,
    refusal::{Checked, Refusal},
    responses::{error_response, injected_response, rate_limited},
    world::World,
};

/// How much of a file lean mode keeps. It is enough to tell the format.
const LEAN_FILE_BYTES: usize = 8;

pub(super) fn router(shared: Shared) -> Router {
    Router::new()
        .route("/gateway", any(gateway::connect))
        .route("/gateway/", any(gateway::connect))
        .route("/resume/", any(gateway::connect))
        .fallback(handle)
        .layer(DefaultBodyLimit::disable())
        .with_state(shared)
}

/// A REST request, as read.
struct Call {
    method: String,
    path: String,
    has_token: bool,
    with_response: bool,
    content: Checked<(Value, Vec<File>)>,
}

impl Call {
    async fn read(parts: Parts, bytes: Bytes, lean: bool) -> Self {
        let header = |name| parts.headers.get(name)?.to_str().ok();
        let token = header(header::AUTHORIZATION).and_then(|value| value.strip_prefix("Bot "));
        let has_token = token == Some(TOKEN);
        let is_multipart = header(header::CONTENT_TYPE)
            .is_some_and(|value| value.starts_with("multipart/form-data"));
        let method = parts.method.to_string();
        let path = parts.uri.path().trim_start_matches("/api/v10");
        let path = path.replace("%40", "@");
        let query = parts.uri.query().unwrap_or_default();
        let with_response = query.contains("with_response=true");

        let content = if is_multipart {
            let request = extract::Request::from_parts(parts, Body::from(bytes));
            let form = read_form(request, lean).await;
            form.ok_or_else(|| Refusal::bad_body("a broken form"))
        } else if bytes.is_empty() {
            Ok((Value::Null, Vec::new()))
        } else {
            match serde_json::from_slice(&bytes) {
                Ok(body) => Ok((body, Vec::new())),
                Err(_) => Err(Refusal::new(400, error::INVALID_JSON, "broken JSON")),
            }
        };
        Self {
            method,
            path,
            has_token,
            with_response,
            content,
        }
    }

    fn line(&self) -> String {
        format!("{} {}", self.method, self.path)
    }
}

async fn read_form(request: extract::Request, lean: bool) -> Option<(Value, Vec<File>)> {
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let mut body = Value::Null;
    let mut files = Vec::new();
    while let Some(field) = form.next_field().await.ok()? {
        let field_name = field.name()?.to_owned();
        let file_name = field.file_name().map(str::to_owned);
        let mut bytes = field.bytes().await.ok()?;
        if field_name == "payload_json" {
            body = serde_json::from_slice(&bytes).ok()?;
            continue;
        }

        let number = field_name.strip_prefix("files[")?.strip_suffix(']')?;
        let size = bytes.len();
        if lean {
            bytes = Bytes::copy_from_slice(&bytes[..size.min(LEAN_FILE_BYTES)]);
        }
        files.push(File {
            id: number.parse().ok()?,
            name: file_name?,
            alt: None,
            size,
            bytes,
        });
    }
    Some((body, files))
}

async fn handle(State(shared): State<Shared>, request: extract::Request) -> Response {
    let (parts, body) = request.into_parts();
    // A bot that is killed while it sends is not at fault.
    let Ok(bytes) = axum::body::to_bytes(body, usize::MAX).await else {
        return StatusCode::BAD_REQUEST.into_response();
    };
    let options = shared.lock().options;
    let call = Call::read(parts, bytes, options.lean).await;
    let (quickest, slowest) = options.latency;
    let one_way = (quickest + slowest.saturating_sub(quickest).mul_f64(fastrand::f64())) / 2;
    travel(one_way).await;
    let (entry, outage) = shared.change(|world| (world.log(&call), world.outage_for(&call.line())));

    let serve = |call| shared.change(|world| world.serve(call));
    let response = match outage {
        None => serve(call),
        Some(outage) if outage.after_effect => {
            let served = serve(call);
            injected_response(outage.failure).await.unwrap_or(served)
        }
        Some(outage) => injected_response(outage.failure)
            .await
            .unwrap_or_else(|| serve(call)),
    };
    if let Some(entry) = entry {
        shared.change(|world| world.requests[entry].status = Some(response.status().as_u16()));
    }
    if matches!(response.status().as_u16(), 401 | 403 | 429) {
        shared.lock().invalid_requests += 1;
    }
    travel(one_way).await;
    response
}

/// Even a sleep of no length would last until the timer's next tick.
async fn travel(time: Duration) {
    if !time.is_zero() {
        tokio::time::sleep(time).await;
    }
}

impl World {
    /// Adds the call to the log, and gives its index there. Lean mode keeps no log.
    fn log(&mut self, call: &Call) -> Option<usize> {
        if self.options.lean {
            return None;
        }
        let body = match &call.content {
            Ok((body, _)) => body.clone(),
            Err(_) => Value::Null,
        };
        self.requests.push(Request {
            at: Instant::now(),
            line: call.line(),
            body,
            status: None,
        });
        Some(self.requests.len() - 1)
    }

    fn serve(&mut self, call: Call) -> Response {
        let path: Vec<_> = call.path.split('/').skip(1).collect();
        let Some(window) = self.count_for_route(&call.method, &path) else {
            return self.carry_out(call);
        };
        let mut response = window.refusal().unwrap_or_else(|| self.carry_out(call));
        window.describe(&mut response);
        response
    }

    fn carry_out(&mut self, call: Call) -> Response {
        let line = call.line();
        let path: Vec<_> = call.path.split('/').skip(1).collect();
        // A callback's answer has a body only if that is asked for.
        let wants_body = call.with_response || path.last() != Some(&"callback");
        let answer = call.content.and_then(|(body, uploads)| {
            let draft = Draft {
                body: &body,
                uploads: &uploads,
            };
            self.route(&call.method, &path, call.has_token, draft)
        });

        match answer {
            Ok(Some(value)) if wants_body => Json(value).into_response(),
            Ok(_) => StatusCode::NO_CONTENT.into_response(),
            Err(refusal) => self.refuse(&line, &refusal),
        }
    }

    fn refuse(&mut self, line: &str, refusal: &Refusal) -> Response {
        if !refusal.excused {
            self.faults
                .push(format!("{line}: {} ({})", refusal.why, refusal.code));
        }
        if refusal.status == StatusCode::TOO_MANY_REQUESTS {
            rate_limited(Duration::from_secs(1), true)
        } else {
            error_response(refusal.status, refusal.code, &refusal.why)
        }
    }
}
