//! What goes wrong with Discord, in words that hold no token and no user's text.

use reqwest::{Response, StatusCode};
use serde_json::Value;
use serenity::http::HttpError;

use crate::chat::Undelivered;

/// How many of a refused body's faults are named.
const MOST_DETAILS: usize = 10;

pub(super) mod code {
    pub const UNKNOWN_CHANNEL: i64 = 10_003;
    pub const ALREADY_ANSWERED: i64 = 40_060;
    pub const CANNOT_DM: i64 = 50_007;
    pub const NO_SHARED_SERVER: i64 = 50_278;
    pub const OPENING_DMS_TOO_FAST: i64 = 40_003;
    pub const THREAD_EXISTS: i64 = 160_004;
}

/// No message holds a URL, as those of interactions hold tokens.
#[derive(Debug, thiserror::Error)]
pub enum DiscordError {
    #[error(
        "Discord rejected the token; reset it in the developer portal, under Bot, and set DISCORD_TOKEN"
    )]
    TokenRejected,
    #[error("Discord answered {status}, code {code}: {message}")]
    Refused {
        status: StatusCode,
        code: i64,
        message: String,
    },
    #[error("Discord cannot be reached: {0}")]
    Unreachable(String),
    #[error("{0}")]
    Fatal(String),
}

impl DiscordError {
    pub(super) async fn refusal(response: Response) -> Self {
        let status = response.status();
        let body: Value = response.json().await.unwrap_or_default();
        let mut parts = vec![
            body["message"]
                .as_str()
                .unwrap_or("no reason given")
                .to_owned(),
        ];
        parts.extend(
            details("body", &body["errors"])
                .into_iter()
                .take(MOST_DETAILS),
        );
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

    /// Whether the request may have taken effect all the same.
    pub(super) fn leaves_doubt(&self) -> bool {
        match self {
            Self::Refused { status, .. } => status.is_server_error(),
            Self::Unreachable(_) => true,
            Self::TokenRejected | Self::Fatal(_) => false,
        }
    }
}

/// The leaves of an `errors` tree, each after the path of its field.
fn details(path: &str, tree: &Value) -> Vec<String> {
    let leaf = |error: &Value| {
        let [code, message] =
            ["code", "message"].map(|field| error[field].as_str().unwrap_or_default());
        format!("{path}: {code} ({})", without_quotation(message))
    };
    let branch = |(name, below): (&String, &Value)| match below.as_array() {
        Some(errors) => errors.iter().map(leaf).collect(),
        None => details(&format!("{path}.{name}"), below),
    };
    tree.as_object()
        .into_iter()
        .flatten()
        .flat_map(branch)
        .collect()
}

/// Discord quotes the value that it refuses, which may be a token or what a user wrote.
fn without_quotation(message: &str) -> String {
    let Some((before, rest)) = message.split_once('"') else {
        return message.to_owned();
    };
    format!(
        "{before}…{}",
        rest.rsplit_once('"').map_or("", |(_, after)| after)
    )
}

impl From<reqwest::Error> for DiscordError {
    fn from(error: reqwest::Error) -> Self {
        Self::Unreachable(
            anyhow::Error::new(error.without_url())
                .root_cause()
                .to_string(),
        )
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
        match error {
            DiscordError::Refused {
                code: code::UNKNOWN_CHANNEL,
                ..
            } => Self::ChannelGone,
            DiscordError::Refused {
                code: code::OPENING_DMS_TOO_FAST,
                ..
            } => Self::Failed(error.to_string()),
            DiscordError::Refused {
                status: StatusCode::FORBIDDEN,
                ..
            }
            | DiscordError::Refused {
                code: code::CANNOT_DM | code::NO_SHARED_SERVER,
                ..
            } => Self::Forbidden(error.to_string()),
            _ => Self::Failed(error.to_string()),
        }
    }
}
