//! Why a connection to the gateway ended, and what follows from that.

use crate::discord::error::DiscordError;

const NOT_AUTHENTICATED: u16 = 4003;
const AUTHENTICATION_FAILED: u16 = 4004;
const INVALID_SEQUENCE: u16 = 4007;
const SESSION_TIMED_OUT: u16 = 4009;
const INVALID_SHARD: u16 = 4010;
const SHARDING_REQUIRED: u16 = 4011;
const INVALID_API_VERSION: u16 = 4012;
const INVALID_INTENTS: u16 = 4013;
const DISALLOWED_INTENTS: u16 = 4014;

/// These are logged, so none quotes a packet, which may hold a token or what a user wrote.
#[derive(Debug, thiserror::Error)]
pub(super) enum Disconnect {
    #[error("{0}")]
    Network(String),
    #[error("Discord closed the socket")]
    Closed { code: u16 },
    #[error("no HELLO came")]
    NoHello,
    #[error("a heartbeat was not acknowledged")]
    MissedAck,
    #[error("Discord asked for a new connection")]
    ReconnectRequested,
    #[error("Discord declared the session invalid")]
    InvalidSession { is_resumable: bool },
    #[error("READY named no session")]
    UnreadableReady,
    #[error("a packet was too large")]
    PacketTooLarge,
}

impl Disconnect {
    pub const fn close_code(&self) -> Option<u16> {
        match self {
            Self::Closed { code } => Some(*code),
            _ => None,
        }
    }

    /// Whether the next connection may resume the session, rather than identify.
    pub const fn allows_resume(&self) -> bool {
        match self {
            Self::Closed { code } => !matches!(
                *code,
                NOT_AUTHENTICATED | INVALID_SEQUENCE | SESSION_TIMED_OUT
            ),
            Self::InvalidSession { is_resumable } => *is_resumable,
            // A resume would only bring the same packet again.
            Self::UnreadableReady | Self::PacketTooLarge => false,
            Self::Network(_) | Self::NoHello | Self::MissedAck | Self::ReconnectRequested => true,
        }
    }

    /// The error with which the bot must stop, if connecting again cannot help.
    pub fn fatal_error(&self) -> Option<DiscordError> {
        let code = self.close_code()?;
        let cause = match code {
            AUTHENTICATION_FAILED => return Some(DiscordError::TokenRejected),
            INVALID_SHARD => "the shards are invalid; check FANORONA_SHARDS",
            SHARDING_REQUIRED => "the bot needs more shards; raise or unset FANORONA_SHARDS",
            INVALID_API_VERSION => "this API version is no longer served; upgrade the bot",
            INVALID_INTENTS => "the intents are invalid; upgrade the bot",
            DISALLOWED_INTENTS => "the intents are not allowed; upgrade the bot",
            _ => return None,
        };
        Some(DiscordError::Fatal(format!(
            "Discord closed the gateway with {code}: {cause}"
        )))
    }
}
