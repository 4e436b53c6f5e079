//! What goes wrong with Discord, in words that hold no token and no user's text.

use std::time::Duration;

use reqwest::{Response, StatusCode};
use serde_json::Value;
use serenity::http::HttpError;

use crate::chat::Undelivered;

/// How many of the faults in a refused body an error names.
const MOST_DETAILS: usize = 10;

/// Discord's error codes.
pub(super) mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const UNKNOWN_MESSAGE: i64 = 10_008;
    pub const ANSWERED_TOO_LATE: i64 = 10_062;
    pub const ALREADY_ANSWERED: i64 = 40_060;
    pub const CANNOT_DM: i64 = 50_007;
    pub const NO_SHARED_SERVER: i64 = 50_278;
    pub const OPENING_DMS_TOO_FAST: i64 = 40_003;
    pub const THREAD_EXISTS: i64 = 160_004;
    pub const THREAD_LOCKED: i64 = 160_005;
}

/// No message holds a URL, as those of interactions hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token; \
         reset it in the developer portal, under Bot, and set DISCORD_TOKEN"
    )]
    TokenRejected,
    #[error("Discord answered {status}, code {code}: {message}")]
    Refused {
        status: StatusCode,
        code: i64,
        message: String,
    },
    #[error("Discord asks us to wait {} s", .0.as_secs())]
    Limited(Duration),
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("{0}")]
    Fatal(String),
}

impl DiscordError {
    pub(super) async fn refusal(response: Response) -> Self {
        let status = response.status();
        let body: Value = response.json().await.unwrap_or_default();
        let reason = body["message"].as_str().unwrap_or("no reason given");
        let mut parts = vec![reason.to_owned()];
        let details = details("body", &body["errors"]);
        parts.extend(details.into_iter().take(MOST_DETAILS));

        Self::Refused {
            status,
            code: body["code"].as_i64().unwrap_or(0),
            message: parts.join("; "),
        }
    }

    pub(super) const fn code(&self) -> Option<i64> {
        if let Self::Refused { code, .. } = self {
            Some(*code)
        } else {
            None
        }
    }

    /// Whether the cause lies with Discord, so that no player can have brought it about.
    pub(super) fn is_outage(&self) -> bool {
        self.leaves_doubt() || self.code() == Some(code::ANSWERED_TOO_LATE)
    }

    /// Whether the request may have taken effect all the same.
    pub(super) fn leaves_doubt(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            Self::Unreachable(_) => true,
            Self::TokenRejected | Self::Limited(_) | Self::Fatal(_) => false,
        }
    }
}

/// Describes each leaf of Discord's `errors` tree, with the path of its field.
fn details(path: &str, tree: &Value) -> Vec<String> {
    let Some(fields) = tree.as_object() else {
        return Vec::new();
    };
    let mut found = Vec::new();
    for (name, below) in fields {
        if let Some(errors) = below.as_array() {
            for error in errors {
                let code = error["code"].as_str().unwrap_or_default();
                let message = error["message"].as_str().unwrap_or_default();
                found.push(format!("{path}: {code} ({})", without_quotation(message)));
            }
        } else {
            found.extend(details(&format!("{path}.{name}"), below));
        }
    }
    found
}

/// Discord quotes the value that it refuses, which may be a token or what a user wrote.
fn without_quotation(message: &str) -> String {
    let Some((before, rest)) = message.split_once('"') else {
        return message.to_owned();
    };
    let after = rest.rsplit_once('"').map_or("", |(_, after)| after);
    format!("{before}…{after}")
}

impl From<reqwest::Error> for DiscordError {
    fn from(error: reqwest::Error) -> Self {
        let error = anyhow::Error::new(error.without_url());
        Self::Unreachable(error.root_cause().to_string())
    }
}

impl From<serenity::Error> for DiscordError {
    fn from(error: serenity::Error) -> Self {
        match error {
            serenity::Error::Http(HttpError::Request(error)) => error.into(),
            other => Self::Fatal(format!("the connection to Discord failed: {other}")),
        }
    }
}

impl From<DiscordError> for Undelivered {
    fn from(error: DiscordError) -> Self {
        let description = error.to_string();
        let (status, code) = match error {
            DiscordError::Refused { status, code, .. } => (status, code),
            DiscordError::Limited(wait) => return Self::Limited(wait),
            DiscordError::Unreachable(_) => return Self::Unavailable(description),
            DiscordError::TokenRejected | DiscordError::Fatal(_) => {
                return Self::Failed(description);
            }
        };
        match code {
            code::UNKNOWN_CHANNEL => Self::ChannelGone,
            code::THREAD_LOCKED => Self::ThreadLocked,
            code::ANSWERED_TOO_LATE => Self::Unavailable(description),
            code::CANNOT_DM | code::NO_SHARED_SERVER => Self::DmClosed,
            // This passes, whatever its status says.
            code::OPENING_DMS_TOO_FAST => Self::Failed(description),
            _ if status == StatusCode::FORBIDDEN => Self::Forbidden(description),
            _ if status.is_server_error() => Self::Unavailable(description),
            _ => Self::Failed(description),
        }
    }
}
