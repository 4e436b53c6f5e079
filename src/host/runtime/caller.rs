use super::Refusal;
use crate::{
    model::{
        ActionError, ChannelId, Identity, Language, Match, Place, Player, PlayerSettings, Presence,
        Server, ServerId, ServerSettings, ShardKey, Showing, ShowingNumber, Timestamp, UserId,
        Venue,
    },
    rules::ByColor,
    store::Viewer,
};

/// Who is asking, where and when, with what is stored about the person and the server.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub rights: Rights,
    pub place: Place,
    pub venue: Venue,
    /// The language of their client.
    pub locale: Language,
    pub arrived: Timestamp,
    pub player: Option<Player>,
    pub server: Option<Server>,
    /// The channel's latest match, if it has been read for this request.
    pub(in crate::host) latest: Option<Match>,
}

/// What the person may do here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rights {
    pub manages_events: bool,
    pub manages_messages: bool,
    pub manages_server: bool,
}

impl Caller {
    /// Someone of whom nothing has been looked up yet.
    pub const fn new(
        identity: Identity,
        rights: Rights,
        (place, venue): (Place, Venue),
        locale: Language,
        arrived: Timestamp,
    ) -> Self {
        Self {
            identity,
            rights,
            place,
            venue,
            locale,
            arrived,
            player: None,
            server: None,
            latest: None,
        }
    }

    pub const fn user(&self) -> UserId {
        self.identity.user
    }

    pub fn settings(&self) -> PlayerSettings {
        self.player
            .as_ref()
            .map(|player| player.settings)
            .unwrap_or_default()
    }

    pub fn server_id(&self) -> Option<ServerId> {
        self.server.as_ref().map(|server| server.id)
    }

    pub fn server_settings(&self) -> ServerSettings {
        self.server
            .as_ref()
            .map(|server| server.settings.clone())
            .unwrap_or_default()
    }

    pub fn language(&self) -> Language {
        self.settings().language.unwrap_or(self.locale)
    }

    /// The language of what they ask for in public.
    pub fn public_language(&self) -> Language {
        self.server
            .as_ref()
            .and_then(|server| server.settings.language)
            .unwrap_or_else(|| self.language())
    }

    /// Whether the server lets the bot start games, and post in public, here.
    pub fn is_in_allowed_channel(&self) -> bool {
        self.server.as_ref().is_none_or(|server| {
            server
                .settings
                .allows(self.place.channel, self.venue.parent())
        })
    }

    pub(in crate::host) fn check_allowed_channel(&self) -> Result<(), Refusal> {
        if self.is_in_allowed_channel() {
            Ok(())
        } else {
            Err(Refusal::ChannelNotAllowed(self.server_settings().channels))
        }
    }

    /// A moderator rules only on other people's games, in their own channel, and one server never on another's.
    pub fn check_may_rule_on(&self, state: &Match) -> Result<(), Refusal> {
        if state.shown_in(self.place.channel).is_none() {
            Err(Refusal::NoSuchGame)
        } else if !self.rights.manages_messages || self.place.guild.is_none() {
            Err(Refusal::ModeratorsOnly)
        } else if state.color_of(self.user()).is_some() {
            Err(Refusal::by(state, ActionError::TooLateToAbort))
        } else if state.server.is_none() && !state.is_damaged {
            Err(Refusal::NotYourMatch)
        } else {
            Ok(())
        }
    }

    /// A public showing for both seats, here or in a new `thread` under here.
    pub(in crate::host) fn showing(
        &self,
        server: Option<Server>,
        thread: Option<ChannelId>,
    ) -> Showing {
        Showing {
            number: ShowingNumber::default(),
            server,
            channel: thread.unwrap_or(self.place.channel),
            shard: ShardKey::of(self.place.guild),
            venue: thread.map_or(self.venue, |_| Venue::Thread {
                parent: Some(self.place.channel),
            }),
            presence: Presence::Public,
            locale: self.language(),
            seats: ByColor {
                white: true,
                black: true,
            },
        }
    }

    pub(in crate::host) fn viewer(&self) -> Viewer {
        Viewer {
            player: self.player.as_ref().map(|player| player.id),
            server: self.server_id(),
        }
    }
}
