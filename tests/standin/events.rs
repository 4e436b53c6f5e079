//! What a test makes happen to servers and channels.

use serde_json::{Value, json};

use super::{
    ChannelId, Discord, Permissions, Place, ServerId, Shard, User,
    ids::{BOT, TIMESTAMP, TIMESTAMP_SHIFT, snowflake},
    world::{ChannelKind, Server, World},
};

impl World {
    pub(super) fn server_payload(&self, id: ServerId) -> Value {
        json!({
            "id": id.to_string(),
            "owner_id": BOT.to_string(),
            "preferred_locale": self.servers[&id].locale,
            "name": "Club", "joined_at": TIMESTAMP, "unavailable": false, "large": false,
            "member_count": 3, "verification_level": 0, "default_message_notifications": 0,
            "explicit_content_filter": 0, "mfa_level": 0, "system_channel_flags": 0,
            "premium_tier": 0, "nsfw_level": 0, "premium_progress_bar_enabled": false,
            "roles": [], "emojis": [], "stickers": [], "features": [], "members": [],
            "channels": [], "threads": [], "presences": [], "voice_states": [],
            "stage_instances": [], "guild_scheduled_events": [],
        })
    }
}

impl Discord {
    /// A new server, which the bot joins.
    pub fn server(&self) -> ServerId {
        self.server_on(Shard { index: 0, count: 1 })
    }

    /// A new server whose events go to `shard`.
    pub fn server_on(&self, shard: Shard) -> ServerId {
        let id = snowflake();
        // The shard follows from the time in the id, so that is moved back until it fits.
        let excess = ((id >> TIMESTAMP_SHIFT) - shard.index) % shard.count;
        let server = ServerId(id - (excess << TIMESTAMP_SHIFT));
        self.join_server(server);
        server
    }

    /// A new server adds the bot. Gives its channel for welcomes, and one other.
    pub fn server_with_channels(
        &self,
        locale: &'static str,
        in_welcome: Permissions,
    ) -> [Place; 2] {
        let server = self.add_server(Server {
            locale,
            ..Server::default()
        });
        let places = [self.channel(server), self.channel(server)];
        self.set_app_permissions(places[0], in_welcome);

        let mut world = self.shared.lock();
        let mut payload = world.server_payload(server);
        payload["system_channel_id"] = json!(places[0].channel.to_string());
        payload["channels"] = places
            .iter()
            .rev()
            .map(|&place| world.channel(place).payload())
            .collect();
        // It comes twice, as it does again after every outage.
        for _ in 0..2 {
            world
                .gateway
                .dispatch(Some(server), "GUILD_CREATE", &payload);
        }
        places
    }

    /// A new server that has added only the commands. It is never in READY, and cannot be posted
    /// to.
    pub fn server_without_bot(&self) -> ServerId {
        self.add_server(Server {
            has_bot: false,
            ..Server::default()
        })
    }

    /// A new server that has not added the app. Only users who [have it](User::with_app) have its
    /// commands there.
    pub fn server_without_app(&self) -> ServerId {
        self.add_server(Server {
            has_bot: false,
            has_commands: false,
            ..Server::default()
        })
    }

    fn add_server(&self, server: Server) -> ServerId {
        let id = ServerId(snowflake());
        self.shared.lock().servers.insert(id, server);
        id
    }

    /// Takes Use External Apps from all members, so that their own installs answer in private.
    pub fn deny_external_apps(&self, server: ServerId) {
        self.shared
            .lock()
            .servers
            .entry(server)
            .or_default()
            .allows_external_apps = false;
    }

    /// Lets the user use a command without its default permissions, as under Integrations.
    pub fn allow_command(&self, server: ServerId, user: &User, command: &str) {
        let mut world = self.shared.lock();
        let overrides = &mut world.servers.entry(server).or_default().command_overrides;
        overrides.insert((user.id, command.to_owned()));
    }

    /// Invites the bot, perhaps again. This also ends the server's outage.
    pub fn join_server(&self, server: ServerId) {
        let mut world = self.shared.lock();
        let joined = world.servers.entry(server).or_default();
        joined.has_bot = true;
        joined.has_commands = true;
        let payload = world.server_payload(server);
        world
            .gateway
            .dispatch(Some(server), "GUILD_CREATE", &payload);
    }

    /// Removes the bot. If that is offline, it finds out only from the next READY.
    pub fn leave_server(&self, server: ServerId) {
        self.shared
            .lock()
            .servers
            .entry(server)
            .or_default()
            .has_bot = false;
        self.dispatch(
            Some(server),
            "GUILD_DELETE",
            &json!({"id": server.to_string()}),
        );
    }

    pub fn server_outage(&self, server: ServerId) {
        self.dispatch(
            Some(server),
            "GUILD_DELETE",
            &json!({"id": server.to_string(), "unavailable": true}),
        );
    }

    pub fn set_server_locale(&self, server: ServerId, locale: &'static str) {
        self.shared.lock().servers.entry(server).or_default().locale = locale;
    }

    /// A new text channel.
    pub fn channel(&self, server: ServerId) -> Place {
        self.open(Place {
            server: Some(server),
            channel: ChannelId(snowflake()),
        })
    }

    /// Makes a channel with given ids exist, such as one that a prepared database names.
    pub fn open(&self, place: Place) -> Place {
        self.shared.lock().channel(place).place
    }

    /// The user's DM with the bot.
    pub fn dm(&self, user: &User) -> Place {
        self.shared.lock().direct_channel(user.id)
    }

    /// Makes the bot's messages to the user's DM fail with 50007. Answers there still work.
    pub fn close_dms(&self, user: &User) {
        self.shared.lock().closed_dms.insert(user.id);
    }

    /// A new chat between people. Only those who [have the app](User::with_app) have its commands
    /// there.
    pub fn group_dm(&self) -> Place {
        let place = self.open(Place {
            server: None,
            channel: ChannelId(snowflake()),
        });
        self.set_kind(place, ChannelKind::GroupDm);
        place
    }

    /// A new public thread, opened by a user.
    pub fn thread(&self, parent: Place) -> Place {
        self.shared
            .lock()
            .add_thread(parent, ChannelId(snowflake()), "chat", true)
    }

    pub fn private_thread(&self, parent: Place) -> Place {
        self.shared
            .lock()
            .add_thread(parent, ChannelId(snowflake()), "chat", false)
    }

    /// Sets what the bot may do in a channel and its threads. Interactions report it, and requests
    /// are held to it.
    pub fn set_app_permissions(&self, place: Place, permissions: Permissions) {
        self.shared.lock().channel(place).permissions = permissions;
    }

    pub fn set_kind(&self, place: Place, kind: ChannelKind) {
        self.shared.lock().channel(place).kind = kind;
    }

    pub fn set_thread_locked(&self, thread: Place, locked: bool) {
        let mut world = self.shared.lock();
        world.thread_at(thread).unwrap().locked = locked;
        let payload = world.channel(thread).payload();
        world
            .gateway
            .dispatch(thread.server, "THREAD_UPDATE", &payload);
    }

    /// Deletes a thread, or a channel with its threads. As on Discord, one event tells of it.
    pub fn delete_channel(&self, place: Place) {
        let mut world = self.shared.lock();
        for channel in world.channels.values_mut() {
            if channel.place == place || channel.parent() == Some(place) {
                channel.deleted = true;
            }
        }

        let channel = world.channel(place);
        let event = if channel.thread.is_some() {
            "THREAD_DELETE"
        } else {
            "CHANNEL_DELETE"
        };
        let payload = channel.payload();
        world.gateway.dispatch(place.server, event, &payload);
    }
}
