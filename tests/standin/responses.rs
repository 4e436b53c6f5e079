//! Discord's HTTP answers for errors and rate limits.

use std::time::{Duration, SystemTime, UNIX_EPOCH};

use axum::{
    Json,
    http::StatusCode,
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::json;

use super::{Failure, codes::error};

/// Acts out a failure, and gives the answer that takes the place of the real one, if any does.
pub(super) async fn injected_response(failure: Failure) -> Option<Response> {
    match failure {
        Failure::RateLimited(wait) => Some(rate_limited(wait, false)),
        Failure::GloballyRateLimited(wait) => Some(rate_limited(wait, true)),
        Failure::BAD_BODY => Some(error_response(
            400,
            error::INVALID_BODY,
            &format!("Value \"{}\" is not valid.", Failure::QUOTED),
        )),
        Failure::Error(status, code) => Some(error_response(status, code, "an injected failure")),
        Failure::Hang => std::future::pending().await,
        // Unwinding ends the connection's task, and prints nothing.
        Failure::Disconnect => std::panic::resume_unwind(Box::new(())),
        Failure::Delay(wait) => {
            tokio::time::sleep(wait).await;
            None
        }
    }
}

pub(super) fn error_response(status: u16, code: u32, message: &str) -> Response {
    let body = if code == error::INVALID_BODY {
        let detail = json!({"code": "BASE_TYPE_INVALID", "message": message});
        let errors = json!({"0": {"name": {"_errors": [detail]}}});
        json!({"code": code, "message": "Invalid Form Body", "errors": errors})
    } else {
        json!({"code": code, "message": message})
    };
    (StatusCode::from_u16(status).unwrap(), Json(body)).into_response()
}

pub(super) fn rate_limited(wait: Duration, global: bool) -> Response {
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
        AppendHeaders(headers),
        Json(body),
    )
        .into_response()
}
