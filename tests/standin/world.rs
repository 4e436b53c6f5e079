//! All that the stand-in knows, behind one lock.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    time::Instant,
};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    Application, Message, Options, Permissions, Request,
    gateway::Gateway,
    ids::{ChannelId, MessageId, Place, SERVER, ServerId, TIMESTAMP, UserId, snowflake},
    interactions::Interaction,
    outage::Outage,
    refusal::{Checked, Refusal},
};

/// How many messages, nonces and interactions a channel keeps in lean mode.
const LEAN_HISTORY: usize = 16;

pub(super) struct World {
    pub options: Options,
    pub changed: watch::Sender<()>,
    pub faults: Vec<String>,
    pub application: Application,
    pub commands: Vec<Value>,
    pub servers: BTreeMap<ServerId, Server>,
    pub channels: HashMap<ChannelId, Channel>,
    pub direct_channels: HashMap<UserId, ChannelId>,
    /// Those who take no DMs from the bot.
    pub closed_dms: HashSet<UserId>,
    pub interactions: HashMap<u64, Interaction>,
    /// The messages that a moderator deleted, of which the bot cannot know.
    pub moderated: HashSet<MessageId>,
    pub gateway: Gateway,
    pub outages: Vec<Outage>,
    pub requests: Vec<Request>,
    /// When the last second's requests came, of those that count towards the global limit.
    pub recent_requests: VecDeque<Instant>,
}

pub(super) struct Server {
    pub locale: &'static str,
    pub has_bot: bool,
    /// Whether it has installed the app, with or without the bot.
    pub has_commands: bool,
    pub allows_external_apps: bool,
}

impl Default for Server {
    fn default() -> Self {
        Self {
            locale: "en-US",
            has_bot: true,
            has_commands: true,
            allows_external_apps: true,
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
    /// Its own, so that a thousand games do not wake one another.
    pub changed: watch::Sender<()>,
    pub thread: Option<Thread>,
    /// The bot's. A thread has its parent's.
    pub permissions: Permissions,
    pub deleted: bool,
    /// Deleted ones too.
    pub messages: VecDeque<Message>,
    pub nonces: VecDeque<(String, MessageId)>,
    pub interactions: VecDeque<u64>,
}

impl Channel {
    pub fn payload(&self) -> Value {
        let (id, server) = (
            self.place.channel.to_string(),
            self.place.server.map(|server| server.to_string()),
        );
        match &self.thread {
            None if server.is_none() => {
                json!({"id": id, "type": if self.kind == ChannelKind::GroupDm { 3 } else { 1 }})
            }
            None => json!({
                "id": id, "type": self.kind as u8, "guild_id": server, "name": "games", "topic": null, "position": 0,
                "parent_id": null, "nsfw": false, "flags": 0, "rate_limit_per_user": 0,
                "last_message_id": self.messages.back().map(|message| message.id.to_string()),
            }),
            Some(thread) => json!({
                "id": id, "guild_id": server, "name": thread.name, "parent_id": thread.parent.channel.to_string(),
                "type": if self.kind == ChannelKind::Announcements { 10 } else if thread.is_public { 11 } else { 12 },
                "flags": 0, "rate_limit_per_user": 0, "member_count": thread.members.len(),
                "thread_metadata": {
                    "archived": thread.archived, "locked": thread.locked,
                    "auto_archive_duration": thread.auto_archive_minutes, "archive_timestamp": TIMESTAMP,
                },
            }),
        }
    }

    /// Unless it was deleted.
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
            application: Application::default(),
            commands: Vec::new(),
            servers: BTreeMap::from([(SERVER, Server::default())]),
            channels: HashMap::new(),
            direct_channels: HashMap::new(),
            closed_dms: HashSet::new(),
            interactions: HashMap::new(),
            moderated: HashSet::new(),
            gateway: Gateway::new(gateway_host),
            outages: Vec::new(),
            requests: Vec::new(),
            recent_requests: VecDeque::new(),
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
        let is_between_people = self.channel(place).kind == ChannelKind::GroupDm;
        place.server.map_or(!is_between_people, |server| {
            self.servers[&server].has_commands
        })
    }

    pub fn app_permissions(&mut self, place: Place) -> Permissions {
        let parent = self
            .channel(place)
            .thread
            .as_ref()
            .map(|thread| thread.parent);
        self.channel(parent.unwrap_or(place)).permissions
    }

    pub fn find_message(&mut self, place: Place, id: MessageId) -> Checked<Message> {
        let found = self.channel(place).message(id).cloned();
        found.ok_or_else(|| {
            Refusal::new(404, 10008, "unknown message").excused_if(self.moderated.contains(&id))
        })
    }

    /// Adds a message, or puts it in the place of its earlier self.
    pub fn save(&mut self, message: &Message) {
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
        let kept = if self.options.lean {
            LEAN_HISTORY
        } else {
            usize::MAX
        };
        let channel = self.channels.get_mut(&place.channel).unwrap();
        channel
            .messages
            .drain(..channel.messages.len().saturating_sub(kept));
        channel
            .nonces
            .drain(..channel.nonces.len().saturating_sub(kept));
        for id in channel
            .interactions
            .drain(..channel.interactions.len().saturating_sub(kept))
        {
            self.interactions.remove(&id);
        }
        channel.changed.send_replace(());
    }
}
