//! All that the stand-in knows, behind one lock.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    time::Instant,
};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    Application, Message, Options, Permissions, Request, User,
    codes::{channel_type, error},
    gateway::Gateway,
    ids::{ChannelId, MessageId, Place, SERVER, ServerId, TIMESTAMP, UserId, snowflake},
    interactions::Interaction,
    outage::Outage,
    phone,
    rate_limits::Window,
    refusal::{Checked, Refusal, plain, text},
};

/// How many messages, nonces and interactions a channel keeps in lean mode.
const LEAN_HISTORY: usize = 16;

pub(super) struct World {
    pub options: Options,
    pub changed: watch::Sender<()>,
    pub faults: Vec<String>,
    /// Otherwise a message that outgrows a phone's screen is a fault.
    pub allows_tall_messages: bool,
    /// How many requests have counted towards the global limit.
    pub counted_requests: usize,
    pub application: Application,
    pub commands: Vec<Value>,
    pub servers: BTreeMap<ServerId, Server>,
    pub channels: HashMap<ChannelId, Channel>,
    pub direct_channels: HashMap<UserId, ChannelId>,
    /// The users who take no DMs from the bot.
    pub closed_dms: HashSet<UserId>,
    pub interactions: HashMap<u64, Interaction>,

    pub gateway: Gateway,
    pub outages: Vec<Outage>,
    pub requests: Vec<Request>,
    /// When the last second's requests came, of those that count towards the global limit.
    pub recent_requests: VecDeque<Instant>,
    /// The limits on routes, by bucket and channel.
    pub windows: HashMap<(&'static str, String), Window>,
    pub invalid_requests: usize,
}

pub(super) struct Server {
    pub locale: &'static str,
    pub has_bot: bool,
    /// Whether it has installed the app, with or without the bot.
    pub has_commands: bool,
    pub allows_external_apps: bool,
    /// Who may use which command, whatever permission it asks for by default.
    pub command_overrides: HashSet<(UserId, String)>,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            locale: "en-US",
            has_bot: true,
            has_commands: true,
            allows_external_apps: true,
            command_overrides: HashSet::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub place: Place,
    pub parent: Place,
    pub name: String,
    pub is_public: bool,
    pub members: Vec<UserId>,
    pub auto_archive_minutes: u64,
    pub archived: bool,
    pub locked: bool,
}

/// Discord's types of channel, apart from threads and the DM with the bot.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChannelKind {
    Text = 0,
    Voice = 2,
    /// A chat between people, which the bot cannot see.
    GroupDm = 3,
    Category = 4,
    Announcements = 5,
    Stage = 13,
    Forum = 15,
    Media = 16,
}

pub(super) struct Channel {
    pub place: Place,
    pub kind: ChannelKind,
    /// Each channel has its own signal, so that a thousand games do not wake one another.
    pub changed: watch::Sender<()>,
    pub thread: Option<Thread>,
    /// What the bot may do here. A thread goes by its parent's instead.
    pub permissions: Permissions,
    pub deleted: bool,
    /// This holds deleted messages too.
    pub messages: VecDeque<Message>,
    pub nonces: VecDeque<(String, MessageId)>,
    pub interactions: VecDeque<u64>,
}

impl Channel {
    pub fn payload(&self) -> Value {
        let id = self.place.channel.to_string();
        let server = self.place.server.map(|server| server.to_string());
        let channel_type = self.channel_type();
        match &self.thread {
            None if server.is_none() => json!({"id": id, "type": channel_type}),
            None => json!({
                "id": id,
                "type": channel_type,
                "guild_id": server,
                "last_message_id": self.messages.back().map(|message| message.id.to_string()),
                "name": "games", "topic": null, "position": 0, "parent_id": null, "nsfw": false,
                "flags": 0, "rate_limit_per_user": 0,
            }),
            Some(thread) => json!({
                "id": id,
                "type": channel_type,
                "guild_id": server,
                "name": thread.name,
                "parent_id": thread.parent.channel.to_string(),
                "member_count": thread.members.len(),
                "thread_metadata": {
                    "archived": thread.archived,
                    "locked": thread.locked,
                    "auto_archive_duration": thread.auto_archive_minutes,
                    "archive_timestamp": TIMESTAMP,
                },
                "flags": 0, "rate_limit_per_user": 0,
            }),
        }
    }

    fn channel_type(&self) -> u8 {
        match &self.thread {
            Some(_) if self.kind == ChannelKind::Announcements => channel_type::ANNOUNCEMENT_THREAD,
            Some(thread) if thread.is_public => channel_type::PUBLIC_THREAD,
            Some(_) => channel_type::PRIVATE_THREAD,
            None if self.place.server.is_none() && self.kind != ChannelKind::GroupDm => {
                channel_type::DM
            }
            None => self.kind as u8,
        }
    }

    /// The channel that it is under, if it is a thread.
    pub fn parent(&self) -> Option<Place> {
        self.thread.as_ref().map(|thread| thread.parent)
    }

    pub fn is_archived(&self) -> bool {
        self.thread.as_ref().is_some_and(|thread| thread.archived)
    }

    /// The message with this id, unless it was deleted.
    pub fn message(&self, id: MessageId) -> Option<&Message> {
        self.messages
            .iter()
            .rev()
            .find(|message| message.id == id && !message.deleted)
    }

    /// The public messages, deleted ones too, oldest first.
    pub fn posted(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages
            .iter()
            .filter(|message| !message.is_private() && !message.loading)
    }

    pub fn standing(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.posted().filter(|message| !message.deleted)
    }
}

impl World {
    pub fn new(options: Options, gateway_host: &str) -> Self {
        Self {
            options,
            changed: watch::Sender::new(()),
            faults: Vec::new(),
            allows_tall_messages: false,
            counted_requests: 0,
            application: Application::default(),
            commands: Vec::new(),
            servers: BTreeMap::from([(SERVER, Server::default())]),
            channels: HashMap::new(),
            direct_channels: HashMap::new(),
            closed_dms: HashSet::new(),
            interactions: HashMap::new(),

            gateway: Gateway::new(gateway_host),
            outages: Vec::new(),
            requests: Vec::new(),
            recent_requests: VecDeque::new(),
            windows: HashMap::new(),
            invalid_requests: 0,
        }
    }

    /// The channel at `place`, which comes into being with its server if need be.
    pub fn channel(&mut self, place: Place) -> &mut Channel {
        if let Some(server) = place.server {
            self.servers.entry(server).or_default();
        }
        self.channels
            .entry(place.channel)
            .or_insert_with(|| Channel {
                place,
                kind: ChannelKind::Text,
                changed: watch::Sender::new(()),
                thread: None,
                permissions: Permissions::USUAL,
                deleted: false,
                messages: VecDeque::new(),
                nonces: VecDeque::new(),
                interactions: VecDeque::new(),
            })
    }

    pub fn direct_channel(&mut self, user: UserId) -> Place {
        let channel = *self
            .direct_channels
            .entry(user)
            .or_insert_with(|| ChannelId(snowflake()));
        self.channel(Place {
            server: None,
            channel,
        })
        .place
    }

    /// Whether the app is there for everyone, and not only by someone's own install.
    pub fn has_commands(&mut self, place: Place) -> bool {
        let kind = self.channel(place).kind;
        match place.server {
            Some(server) => self.servers[&server].has_commands,
            None => kind != ChannelKind::GroupDm,
        }
    }

    /// Whether the user has the command's default permissions, or the server's override.
    pub fn may_use(&self, user: &User, place: Place, command: &Value) -> bool {
        let Some(server) = place.server else {
            return true;
        };
        let needed = plain(&command["default_member_permissions"])
            .parse()
            .unwrap_or(0);
        let entry = (user.id, text(&command["name"]).to_owned());
        user.permissions.contains(Permissions(needed))
            || self.servers[&server].command_overrides.contains(&entry)
    }

    pub fn app_permissions(&mut self, place: Place) -> Permissions {
        let parent = self.channel(place).parent();
        self.channel(parent.unwrap_or(place)).permissions
    }

    pub fn find_message(&mut self, place: Place, id: MessageId) -> Checked<Message> {
        let found = self.channel(place).message(id).cloned();
        found.ok_or_else(|| Refusal::new(404, error::UNKNOWN_MESSAGE, "unknown message"))
    }

    /// Adds a message, or replaces the one with its id.
    pub fn save(&mut self, message: &Message) {
        let height = phone::height(message);
        if height > phone::SCREEN && !self.allows_tall_messages && !message.content.contains("```")
        {
            self.faults.push(format!(
                "{height} px is more than a screen: {:?}",
                message.content
            ));
        }
        let messages = &mut self.channel(message.place).messages;
        match messages.binary_search_by_key(&message.id, |old| old.id) {
            Ok(index) => messages[index] = message.clone(),
            Err(index) => messages.insert(index, message.clone()),
        }
        self.touch(message.place);
    }

    pub fn delete(&mut self, message: &Message) {
        if let Some(own) = self
            .channel(message.place)
            .messages
            .iter_mut()
            .rfind(|own| own.id == message.id)
        {
            own.deleted = true;
        }
        self.touch(message.place);
    }

    /// Wakes those who wait on a channel, and forgets what lean mode does not keep.
    pub fn touch(&mut self, place: Place) {
        let channel = self.channels.get_mut(&place.channel).unwrap();
        if self.options.lean {
            let excess = |length: usize| length.saturating_sub(LEAN_HISTORY);
            channel.messages.drain(..excess(channel.messages.len()));
            channel.nonces.drain(..excess(channel.nonces.len()));
            for id in channel
                .interactions
                .drain(..excess(channel.interactions.len()))
            {
                self.interactions.remove(&id);
            }
        }
        channel.changed.send_replace(());
    }
}
