//! The shapes of what Discord sends.
//!
//! They hold only the fields that we use, so that an odd value in another cannot cost an answer.
//! Serenity's models are stricter than Discord, and take longer to read.

use std::{collections::HashMap, time::Duration};

use serde::{Deserialize, Deserializer, de::DeserializeOwned, de::Error};
use serde_json::{Value, value::RawValue};
use serenity::all::ChannelType;

/// A field that cannot be read counts as absent.
fn lenient<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    from: D,
) -> Result<T, D::Error> {
    let raw = <&RawValue>::deserialize(from)?;
    Ok(serde_json::from_str(raw.get()).unwrap_or_default())
}

/// The text of a number, whether or not it is in quotes.
fn digits<'de, D: Deserializer<'de>>(from: D) -> Result<&'de str, D::Error> {
    Ok(<&RawValue>::deserialize(from)?.get().trim_matches('"'))
}

/// One of Discord's ids. It is always above zero, as serenity's ids must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Id(i64);

impl Id {
    pub const fn get(self) -> i64 {
        self.0
    }

    /// How much later it was given out than `earlier`. An id holds its time above 22 bits.
    pub fn since(self, earlier: Self) -> Duration {
        let milliseconds = (self.0 >> 22) - (earlier.0 >> 22);
        Duration::from_millis(milliseconds.max(0) as u64)
    }

    /// Converts it to one of serenity's ids.
    pub fn to<T: From<u64>>(self) -> T {
        self.0.unsigned_abs().into()
    }
}

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        match digits(from)?.parse() {
            Ok(id) if id > 0 => Ok(Self(id)),
            _ => Err(D::Error::custom("no id")),
        }
    }
}

/// The lowest 64 of any number of flags or permissions.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bitfield {
    bits: u64,
}

impl Bitfield {
    pub const fn has_any(self, wanted: u64) -> bool {
        self.bits & wanted != 0
    }
}

impl<'de> Deserialize<'de> for Bitfield {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut bits: u64 = 0;
        for character in digits(from)?.chars() {
            let Some(digit) = character.to_digit(10) else {
                return Err(D::Error::custom("no bits"));
            };
            // Wrapping drops exactly the bits above the lowest 64.
            bits = bits.wrapping_mul(10).wrapping_add(digit.into());
        }
        Ok(Self { bits })
    }
}

/// Anything of which only the id matters.
#[derive(Deserialize)]
pub(super) struct Identified {
    pub id: Id,
}

/// The answer to a first response that asked for its message.
#[derive(Deserialize)]
pub(super) struct CallbackResult {
    pub resource: CallbackResource,
}

#[derive(Deserialize)]
pub(super) struct CallbackResource {
    pub message: Identified,
}

#[derive(Deserialize)]
pub(super) struct ChannelNews {
    pub id: Id,
    pub guild_id: Option<Id>,
    #[serde(default, deserialize_with = "lenient")]
    thread_metadata: Option<ThreadMetadata>,
}

impl ChannelNews {
    pub fn is_locked(&self) -> bool {
        let metadata = self.thread_metadata.as_ref();
        metadata.is_some_and(|metadata| metadata.locked)
    }
}

#[derive(Deserialize)]
struct ThreadMetadata {
    locked: bool,
}

#[derive(Deserialize)]
pub(super) struct Ready {
    /// The bot's own user.
    #[serde(default, deserialize_with = "lenient")]
    pub user: Option<Identified>,
    pub guilds: Vec<Identified>,
}

#[derive(Deserialize)]
pub(super) struct GuildNews {
    pub id: Id,
    /// If true, the server is having an outage, and has not removed the bot.
    pub unavailable: Option<bool>,
}

/// What a greeting needs to know of a server that has just added the bot.
#[derive(Deserialize)]
pub(super) struct NewGuild {
    #[serde(default, deserialize_with = "lenient")]
    pub preferred_locale: String,
    #[serde(default, deserialize_with = "lenient")]
    pub system_channel_id: Option<Id>,
    #[serde(default, deserialize_with = "lenient")]
    pub channels: Vec<ListedChannel>,
}

#[derive(Deserialize)]
pub(super) struct ListedChannel {
    pub id: Id,
    #[serde(default, deserialize_with = "lenient", rename = "type")]
    pub kind: Option<u8>,
    #[serde(default, deserialize_with = "lenient")]
    pub position: i64,
}

#[derive(Deserialize)]
pub(super) struct RegisteredCommand {
    pub id: Id,
    pub name: String,
}

#[derive(Deserialize)]
pub(super) struct Interaction {
    pub id: Id,
    pub application_id: Id,
    #[serde(rename = "type")]
    pub kind: InteractionKind,
    pub token: String,
    #[serde(default)]
    pub data: InteractionData,
    pub guild_id: Option<Id>,
    channel_id: Option<Id>,
    pub channel: Option<Channel>,
    pub member: Option<Member>,
    user: Option<User>,
    /// The message whose button was pressed.
    pub message: Option<PressedMessage>,
    #[serde(default, deserialize_with = "lenient")]
    pub app_permissions: Option<Bitfield>,
    #[serde(default, deserialize_with = "lenient")]
    pub locale: String,
    #[serde(default, deserialize_with = "lenient")]
    pub attachment_size_limit: Option<usize>,
    #[serde(default, deserialize_with = "lenient")]
    pub context: Option<InteractionOrigin>,
    #[serde(
        default,
        deserialize_with = "lenient",
        rename = "authorizing_integration_owners"
    )]
    pub installs: Installs,
}

impl Interaction {
    pub fn user(&self) -> Option<&User> {
        self.member
            .as_ref()
            .and_then(|member| member.user.as_ref())
            .or(self.user.as_ref())
    }

    pub fn channel_id(&self) -> Option<Id> {
        self.channel_id.or_else(|| self.channel.as_ref()?.id)
    }

    pub fn channel_type(&self) -> Option<ChannelType> {
        self.channel.as_ref()?.kind.map(ChannelType::from)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(from = "u64")]
pub(super) enum InteractionKind {
    Command,
    Press,
    /// Autocomplete asks for suggestions.
    Typing,
    Other,
}

impl From<u64> for InteractionKind {
    fn from(number: u64) -> Self {
        match number {
            2 => Self::Command,
            3 => Self::Press,
            4 => Self::Typing,
            _ => Self::Other,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(from = "u64")]
pub(super) enum InteractionOrigin {
    Server,
    BotDm,
    /// A DM or group DM between people, or a kind that is yet to come.
    Elsewhere,
}

impl From<u64> for InteractionOrigin {
    fn from(number: u64) -> Self {
        match number {
            0 => Self::Server,
            1 => Self::BotDm,
            _ => Self::Elsewhere,
        }
    }
}

/// Whose install of the app lets the interaction happen.
#[derive(Default, Deserialize)]
pub(super) struct Installs {
    /// This is `None` in the DM with the bot too, where Discord sends a zero.
    #[serde(default, deserialize_with = "lenient", rename = "0")]
    pub server: Option<Id>,
    #[serde(default, deserialize_with = "lenient", rename = "1")]
    pub user: Option<Id>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub(super) struct InteractionData {
    pub name: String,
    pub custom_id: String,
    /// The person in whose Apps menu the command was chosen.
    #[serde(deserialize_with = "lenient")]
    pub target_id: Option<Id>,
    /// What was picked from a list.
    #[serde(deserialize_with = "lenient")]
    pub values: Vec<String>,
    options: Option<Vec<CommandOption>>,
    pub resolved: Option<ResolvedOptions>,
}

impl InteractionData {
    /// The command's name, followed by the subcommand's if there is one.
    pub fn full_name(&self) -> String {
        match self.subcommand() {
            Some(subcommand) => format!("{} {}", self.name, subcommand.name),
            None => self.name.clone(),
        }
    }

    fn subcommand(&self) -> Option<&CommandOption> {
        self.options
            .as_ref()?
            .first()
            .filter(|option| option.kind == option_kind::SUBCOMMAND)
    }

    /// The options of the subcommand if there is one, and else the command's own.
    pub fn options(&self) -> &[CommandOption] {
        let options = match self.subcommand() {
            Some(subcommand) => &subcommand.options,
            None => &self.options,
        };
        options.as_deref().unwrap_or_default()
    }
}

pub(super) mod option_kind {
    pub const SUBCOMMAND: u64 = 1;
    pub const TEXT: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;
}

#[derive(Deserialize)]
pub(super) struct CommandOption {
    pub name: String,
    #[serde(rename = "type")]
    pub kind: u64,
    #[serde(default, deserialize_with = "lenient")]
    pub value: Value,
    pub focused: Option<bool>,
    options: Option<Vec<CommandOption>>,
}

/// The people and channels that options name, by id.
#[derive(Deserialize)]
pub(super) struct ResolvedOptions {
    #[serde(default, deserialize_with = "lenient")]
    pub users: HashMap<String, User>,
    #[serde(default, deserialize_with = "lenient")]
    pub members: HashMap<String, Member>,
    #[serde(default, deserialize_with = "lenient")]
    pub channels: HashMap<String, Channel>,
}

#[derive(Deserialize)]
pub(super) struct User {
    pub id: Id,
    #[serde(default, deserialize_with = "lenient")]
    pub username: String,
    #[serde(default, deserialize_with = "lenient")]
    pub global_name: Option<String>,
    #[serde(default, deserialize_with = "lenient")]
    pub bot: bool,
}

#[derive(Deserialize)]
pub(super) struct Member {
    user: Option<User>,
    #[serde(default, deserialize_with = "lenient")]
    pub nick: Option<String>,
    #[serde(default, deserialize_with = "lenient")]
    pub permissions: Option<Bitfield>,
}

#[derive(Deserialize)]
pub(super) struct Channel {
    id: Option<Id>,
    #[serde(default, deserialize_with = "lenient", rename = "type")]
    pub kind: Option<u8>,
    #[serde(default, deserialize_with = "lenient")]
    pub parent_id: Option<Id>,
}

#[derive(Deserialize)]
pub(super) struct PressedMessage {
    pub id: Id,
    #[serde(default, deserialize_with = "lenient")]
    pub flags: Option<Bitfield>,
    /// The command that the message answers, if it answers one.
    #[serde(default, deserialize_with = "lenient")]
    pub interaction: Option<AnsweredCommand>,
}

#[derive(Deserialize)]
pub(super) struct AnsweredCommand {
    /// The command's name, followed by the subcommand's if there is one.
    pub name: String,
    pub user: Identified,
}

/// A message in a channel's history.
#[derive(Deserialize)]
pub(super) struct HistoryMessage {
    pub id: Id,
    #[serde(default, deserialize_with = "lenient")]
    pub author: Option<Identified>,
    #[serde(default, deserialize_with = "lenient")]
    pub content: String,
}

/// The answer to `GET /gateway/bot`.
#[derive(Deserialize)]
pub(super) struct GatewayAdvice {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: SessionStartLimit,
}

#[derive(Deserialize)]
pub(super) struct SessionStartLimit {
    pub remaining: u64,
    /// In milliseconds.
    pub reset_after: u64,
    #[serde(default, deserialize_with = "lenient")]
    pub max_concurrency: u32,
}

#[derive(Deserialize)]
pub(super) struct ApplicationInfo {
    pub id: Id,
    #[serde(default, deserialize_with = "lenient")]
    pub interactions_endpoint_url: String,
    #[serde(default, deserialize_with = "lenient")]
    pub bot_require_code_grant: bool,
    #[serde(default, deserialize_with = "lenient")]
    pub integration_types_config: InstallSettings,
    /// An application made before there were two kinds of install has its settings here.
    #[serde(default, deserialize_with = "lenient")]
    pub install_params: Option<InstallParams>,
    #[serde(default, deserialize_with = "lenient")]
    pub privacy_policy_url: String,
    #[serde(default, deserialize_with = "lenient")]
    owner: Option<User>,
    #[serde(default, deserialize_with = "lenient")]
    team: Option<Team>,
}

impl ApplicationInfo {
    /// The person who owns it. If a team does, `owner` is an account that nobody reads.
    pub fn human_owner(&self) -> Option<&User> {
        let Some(team) = &self.team else {
            return self.owner.as_ref();
        };
        let mut users = team.members.iter().map(|member| &member.user);
        users.find(|user| user.id == team.owner_user_id)
    }
}

#[derive(Deserialize)]
struct Team {
    owner_user_id: Id,
    members: Vec<TeamMember>,
}

#[derive(Deserialize)]
struct TeamMember {
    user: User,
}

#[derive(Default, Deserialize)]
pub(super) struct InstallSettings {
    #[serde(rename = "0")]
    pub server: Option<InstallSetting>,
    #[serde(rename = "1")]
    pub user: Option<InstallSetting>,
}

#[derive(Deserialize)]
pub(super) struct InstallSetting {
    pub oauth2_install_params: Option<InstallParams>,
}

#[derive(Deserialize)]
pub(super) struct InstallParams {
    #[serde(default, deserialize_with = "lenient")]
    pub scopes: Vec<String>,
    #[serde(default, deserialize_with = "lenient")]
    pub permissions: Option<Bitfield>,
}
