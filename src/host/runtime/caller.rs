//! The person behind a request.

use super::Refusal;
use crate::{
    model::{
        ActionError, ChannelId, GuildId, Identity, Language, Match, Place, Player, PlayerSettings,
        Presence, Server, ServerId, ServerSettings, ShardKey, Showing, ShowingNumber, Timestamp,
        UserId, Venue,
    },
    rules::{ByColor, Color},
    store::Viewer,
};

/// Who is asking, where and when, with what is stored about the person and the server.
#[derive(Clone, Debug)]
pub struct Caller {
    pub identity: Identity,
    pub rights: Rights,
    pub place: Place,
    pub venue: Venue,
    /// Their server has added only the commands, so the bot can answer there but not post.
    pub is_bot_absent: bool,
    pub surface: Surface,
    /// The language of their client.
    pub locale: Language,
    pub arrived: Timestamp,
    pub player: Option<Player>,
    pub server: Option<Server>,
    /// The channel's latest match, if it has been read for this request.
    pub(in crate::host) latest: Option<Match>,
}

/// What the person is looking at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Chat,
    Console,
    /// The page, as a link from Discord opens it.
    Page,
    /// The page on one's own computer, where two people can share the device.
    LocalPage,
}

impl Surface {
    pub const fn is_page(self) -> bool {
        matches!(self, Self::Page | Self::LocalPage)
    }
}

/// What the person may do in this request, by a permission or by the server's leave to use the
/// command.
#[derive(Clone, Copy, Debug, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are separate permissions"
)]
pub struct Rights {
    /// They may read the channel, and press its buttons, but not write in it.
    pub only_reads: bool,
    pub manages_events: bool,
    pub manages_messages: bool,
    pub manages_server: bool,
}

impl Caller {
    /// A caller about whom nothing has been read from the store yet.
    pub const fn new(
        identity: Identity,
        rights: Rights,
        place: Place,
        venue: Venue,
        locale: Language,
        arrived: Timestamp,
    ) -> Self {
        Self {
            identity,
            rights,
            place,
            venue,
            is_bot_absent: false,
            surface: Surface::Chat,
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

    /// Whether the request came from this channel. One from the page only counts as if it had.
    pub fn is_in(&self, channel: ChannelId) -> bool {
        self.place.channel == channel && !self.surface.is_page()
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
        let server = self.server.as_ref();
        let servers_language = server.and_then(|server| server.settings.language);
        servers_language.unwrap_or(self.language())
    }

    /// Whether messages for this channel may be waiting for a request that can carry them. A game
    /// that began without the bot goes on in that way after the bot has joined.
    pub fn may_carry_messages(&self) -> bool {
        let latest = self.latest.as_ref();
        let showing = latest.and_then(|state| state.shown_in(self.place.channel));
        self.venue == Venue::AnswersOnly
            || self.is_bot_absent
            || showing.is_some_and(|showing| showing.venue == Venue::AnswersOnly)
    }

    /// The live match of theirs in this channel, if the request may act on it.
    pub fn match_in_hand(&self) -> Option<&Match> {
        let latest = self.latest.as_ref();
        latest.filter(|state| self.is_absorbed_by(state))
    }

    /// Whether they play in this match of their channel, and it leaves room for no other there.
    pub(in crate::host) fn is_absorbed_by(&self, state: &Match) -> bool {
        state.is_live() && self.plays_in(state) && !state.can_share(self.venue)
    }

    /// Whether the server lets the bot start games, and post in public, here.
    pub fn is_in_allowed_channel(&self) -> bool {
        let Some(server) = &self.server else {
            return true;
        };
        server
            .settings
            .allows(self.place.channel, self.venue.parent())
    }

    /// A moderator may rule on a game in this channel, unless they play in it or it is between
    /// servers.
    pub fn check_may_rule_on(&self, state: &Match) -> Result<(), Refusal> {
        if state.shown_in(self.place.channel).is_none() {
            Err(Refusal::NoSuchGame)
        } else if !self.rights.manages_messages || self.place.guild.is_none() {
            Err(Refusal::ModeratorsOnly)
        } else if self.plays_in(state) {
            Err(Refusal::by(state, ActionError::TooLateToAbort))
        } else if state.server.is_none() && !state.is_damaged {
            Err(Refusal::NotYourMatch)
        } else {
            Ok(())
        }
    }

    /// Refuses a caller who may not manage the server that they are in. Returns that server.
    pub(in crate::host) fn check_manages_server(&self) -> Result<GuildId, Refusal> {
        let guild = self.place.guild.ok_or(Refusal::NeedsServer)?;
        if self.rights.manages_server {
            Ok(guild)
        } else {
            Err(Refusal::ManagersOnly)
        }
    }

    /// The side that the caller plays in this match.
    pub(in crate::host) fn color_in(&self, state: &Match) -> Result<Color, Refusal> {
        state.color_of(self.user()).ok_or(Refusal::NotYourMatch)
    }

    pub(in crate::host) fn plays_in(&self, state: &Match) -> bool {
        state.color_of(self.user()).is_some()
    }

    /// A public showing for both seats, in the caller's channel or in a new `thread` under it.
    pub(in crate::host) fn showing(
        &self,
        server: Option<Server>,
        thread: Option<ChannelId>,
    ) -> Showing {
        let venue = match thread {
            Some(_) => Venue::Thread {
                parent: Some(self.place.channel),
            },
            None if self.is_bot_absent => Venue::AnswersOnly,
            None => self.venue,
        };
        Showing {
            number: ShowingNumber::default(),
            server,
            channel: thread.unwrap_or(self.place.channel),
            shard: ShardKey::of(self.place.guild),
            venue,
            presence: Presence::Public,
            locale: self.language(),
            seats: ByColor {
                white: true,
                black: true,
            },
        }
    }

    /// The same request, as if from someone who sees only what the whole server does.
    pub fn as_bystander(&self) -> Self {
        Self {
            player: None,
            ..self.clone()
        }
    }

    pub(in crate::host) fn viewer(&self) -> Viewer {
        Viewer {
            player: self.player.as_ref().map(|player| player.id),
            server: self.server_id(),
        }
    }
}
