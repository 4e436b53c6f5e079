//! All that the stand-in knows, behind one lock.

use std::{
    collections::{BTreeMap, HashMap, HashSet, VecDeque},
    time::Instant,
};

use serde_json::{Value, json};
use tokio::sync::watch;

use super::{
    Message, Options, Permissions, Request,
    gateway::Gateway,
    ids::{ChannelId, MessageId, Place, SERVER, ServerId, TIMESTAMP, UserId},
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
    pub commands: Vec<Value>,
    pub servers: BTreeMap<ServerId, Server>,
    pub channels: HashMap<ChannelId, Channel>,
    pub direct_channels: HashMap<UserId, ChannelId>,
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
}

impl Default for Server {
    fn default() -> Self {
        Self { locale: "en-US", has_bot: true }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Thread {
    pub place: Place,
    pub parent: Place,
    pub name: String,
    pub is_public: bool,
    pub members: Vec<UserId>,
    pub archived: bool,
    pub locked: bool,
}

/// Discord's types of channel in a server.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ChannelKind {
    Text = 0,
    Voice = 2,
    Announcements = 5,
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
    pub messages: VecDeque<Message>,
    pub nonces: VecDeque<(String, MessageId)>,
    pub interactions: VecDeque<u64>,
}

impl Channel {
    pub fn payload(&self) -> Value {
        let (id, server) = (self.place.channel.to_string(), self.place.server.map(|server| server.to_string()));
        match &self.thread {
            None if server.is_none() => json!({"id": id, "type": 1}),
            None => json!({"id": id, "type": self.kind as u8, "guild_id": server, "name": "games"}),
            Some(thread) => json!({
                "id": id, "type": if thread.is_public { 11 } else { 12 }, "guild_id": server, "name": thread.name,
                "parent_id": thread.parent.channel.to_string(),
                "thread_metadata": {
                    "archived": thread.archived, "locked": thread.locked,
                    "auto_archive_duration": 1440, "archive_timestamp": TIMESTAMP,
                },
            }),
        }
    }

    pub fn message(&self, id: MessageId) -> Option<&Message> {
        self.messages.iter().rev().find(|message| message.id == id)
    }

    /// The public messages that stand, oldest first.
    pub fn posted(&self) -> impl DoubleEndedIterator<Item = &Message> {
        self.messages.iter().filter(|message| !message.is_private() && !message.loading)
    }
}

impl World {
    pub fn new(options: Options, gateway_url: String) -> Self {
        Self {
            options,
            changed: watch::Sender::new(()),
            faults: Vec::new(),
            commands: Vec::new(),
            servers: BTreeMap::from([(SERVER, Server::default())]),
            channels: HashMap::new(),
            direct_channels: HashMap::new(),
            interactions: HashMap::new(),
            moderated: HashSet::new(),
            gateway: Gateway::new(gateway_url),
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
        self.channels.entry(place.channel).or_insert_with(|| Channel {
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

    pub fn app_permissions(&mut self, place: Place) -> Permissions {
        let parent = self.channel(place).thread.as_ref().map(|thread| thread.parent);
        self.channel(parent.unwrap_or(place)).permissions
    }

    pub fn find_message(&mut self, place: Place, id: MessageId) -> Checked<Message> {
        let found = self.channel(place).message(id).cloned();
        found.ok_or_else(|| Refusal::new(404, 10008, "unknown message").excused_if(self.moderated.contains(&id)))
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
        self.channel(message.place).messages.retain(|other| other.id != message.id);
        self.touch(message.place);
    }

    /// Wakes those who wait on a channel, and forgets what lean mode does not keep.
    pub fn touch(&mut self, place: Place) {
        let kept = if self.options.lean { LEAN_HISTORY } else { usize::MAX };
        let channel = self.channels.get_mut(&place.channel).unwrap();
        channel.messages.drain(..channel.messages.len().saturating_sub(kept));
        channel.nonces.drain(..channel.nonces.len().saturating_sub(kept));
        for id in channel.interactions.drain(..channel.interactions.len().saturating_sub(kept)) {
            self.interactions.remove(&id);
        }
        channel.changed.send_replace(());
    }
}
