//! What a test makes happen to servers, channels and the gateway.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    APPLICATION, ChannelId, Discord, Message, Permissions, Place, ServerId, Shard, User,
    gateway::Outgoing,
    ids::{TIMESTAMP, snowflake},
    world::World,
};

impl World {
    pub(super) fn server_payload(&self, id: ServerId) -> Value {
        json!({
            "id": id.to_string(), "name": "Club", "owner_id": APPLICATION.to_string(), "joined_at": TIMESTAMP,
            "preferred_locale": self.servers[&id].locale, "unavailable": false, "large": false, "member_count": 3,
            "verification_level": 0, "default_message_notifications": 0, "explicit_content_filter": 0, "mfa_level": 0,
            "system_channel_flags": 0, "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
            "roles": [], "emojis": [], "stickers": [], "features": [], "members": [], "channels": [], "threads": [],
            "presences": [], "voice_states": [], "stage_instances": [], "guild_scheduled_events": [],
        })
    }
}

/// Servers and channels.
impl Discord {
    /// A new server, which the bot joins.
    pub fn server(&self) -> ServerId {
        self.server_on(Shard { index: 0, count: 1 })
    }

    /// A new server whose events go to `shard`.
    pub fn server_on(&self, shard: Shard) -> ServerId {
        let id = snowflake();
        let server = ServerId(id - (((id >> 22) - shard.index) % shard.count) * (1 << 22));
        self.join_server(server);
        server
    }

    /// Invites the bot, perhaps again. This also ends the server's outage.
    pub fn join_server(&self, server: ServerId) {
        let mut world = self.shared.lock();
        world.servers.entry(server).or_default().has_bot = true;
        let payload = world.server_payload(server);
        world.gateway.dispatch(Some(server), "GUILD_CREATE", &payload);
    }

    /// Removes the bot. If that is offline, it finds out only from the next READY.
    pub fn leave_server(&self, server: ServerId) {
        self.shared.lock().servers.entry(server).or_default().has_bot = false;
        self.dispatch(Some(server), "GUILD_DELETE", &json!({"id": server.to_string()}));
    }

    pub fn server_outage(&self, server: ServerId) {
        self.dispatch(Some(server), "GUILD_DELETE", &json!({"id": server.to_string(), "unavailable": true}));
    }

    pub fn set_server_locale(&self, server: ServerId, locale: &'static str) {
        self.shared.lock().servers.entry(server).or_default().locale = locale;
    }

    /// A new text channel.
    pub fn channel(&self, server: ServerId) -> Place {
        self.open(Place { server: Some(server), channel: ChannelId(snowflake()) })
    }

    /// Makes a channel with given ids exist, such as one that a prepared database names.
    pub fn open(&self, place: Place) -> Place {
        self.shared.lock().channel(place).place
    }

    /// The user's DM with the bot.
    pub fn dm(&self, user: &User) -> Place {
        let channel = *self.shared.lock().direct_channels.entry(user.id).or_insert_with(|| ChannelId(snowflake()));
        self.open(Place { server: None, channel })
    }

    /// A new public thread, opened by a user.
    pub fn thread(&self, parent: Place) -> Place {
        self.shared.lock().add_thread(parent, ChannelId(snowflake()), "chat", true)
    }

    /// Sets what the bot may do in a channel and its threads. Interactions report it, and requests are held to it.
    pub fn set_app_permissions(&self, place: Place, permissions: Permissions) {
        self.shared.lock().channel(place).permissions = permissions;
    }

    pub fn set_kind(&self, place: Place, kind: super::ChannelKind) {
        self.shared.lock().channel(place).kind = kind;
    }

    pub fn set_thread_locked(&self, thread: Place, locked: bool) {
        self.shared.lock().thread_at(thread).unwrap().locked = locked;
    }

    pub fn set_thread_archived(&self, thread: Place, archived: bool) {
        self.shared.lock().thread_at(thread).unwrap().archived = archived;
    }

    /// Deletes a thread, or a channel with its threads. As on Discord, one event tells of it.
    pub fn delete_channel(&self, place: Place) {
        let mut world = self.shared.lock();
        for channel in world.channels.values_mut() {
            channel.deleted |= channel.place == place || channel.thread.as_ref().is_some_and(|own| own.parent == place);
        }
        let channel = world.channel(place);
        let (event, payload) =
            (if channel.thread.is_some() { "THREAD_DELETE" } else { "CHANNEL_DELETE" }, channel.payload());
        world.gateway.dispatch(place.server, event, &payload);
    }

    pub fn delete_message(&self, message: &Message) {
        self.shared.change(|world| {
            world.moderated.insert(message.id);
            world.delete(message);
        });
    }
}

/// The gateway.
impl Discord {
    /// Sends any event, and says whether its shard is connected.
    pub fn dispatch(&self, server: Option<ServerId>, event: &str, data: &Value) -> bool {
        self.shared.lock().gateway.dispatch(server, event, data)
    }

    /// Breaks every connection without a close frame. A resume brings the events that were missed.
    pub fn drop_gateway(&self) {
        for link in self.shared.change(|world| world.disconnect(|_| true)) {
            let _ = link.send(Outgoing::Cut);
        }
    }

    /// Closes every connection with `code`.
    pub fn close_gateway(&self, code: u16) {
        for link in self.shared.change(|world| world.disconnect(|_| true)) {
            let _ = link.send(Outgoing::Close(code));
        }
    }

    /// Breaks every connection and forgets its session, so that the bot must identify again.
    pub fn expire_sessions(&self) {
        let links = self.shared.change(|world| {
            let links = world.disconnect(|_| true);
            world.gateway.sessions.clear();
            links
        });
        for link in links {
            let _ = link.send(Outgoing::Cut);
        }
    }

    /// Meets every IDENTIFY and RESUME with this close code, until it is set to `None`.
    pub fn reject_sessions(&self, code: Option<u16>) {
        self.shared.lock().gateway.rejection = code;
    }

    pub fn rejections(&self) -> usize {
        self.shared.lock().gateway.rejections
    }

    /// Makes `GET /gateway` name a path here that is no gateway. `GET /gateway/bot` stays true.
    pub fn name_a_decoy_gateway(&self) {
        self.shared.lock().gateway.decoy = Some(format!("ws://{}/decoy", self.address));
    }

    /// Sets `session_start_limit`. Each IDENTIFY spends one, and one too many is a fault.
    pub fn set_session_starts(&self, remaining: u64, reset_after: Duration) {
        let gateway = &mut self.shared.lock().gateway;
        (gateway.session_starts_left, gateway.session_starts_reset_after) = (remaining, reset_after.as_millis());
    }

    /// Every IDENTIFY so far, accepted or not.
    pub fn identifies(&self) -> Vec<(Instant, Shard)> {
        self.shared.lock().gateway.identifies.clone()
    }

    pub fn resumes(&self) -> usize {
        self.shared.lock().gateway.resumes
    }

    pub fn connected_shards(&self) -> Vec<Shard> {
        let world = self.shared.lock();
        world.gateway.sessions.iter().filter(|session| session.link.is_some()).map(|session| session.shard).collect()
    }
}
