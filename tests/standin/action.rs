//! What users do. Whatever Discord's own client would not let them do fails the test.

use std::{pin::Pin, time::Instant};

use serde_json::{Value, json};

use super::{
    APPLICATION, Argument, Choice, Discord, Message, Pending, Permissions, Place, ServerId,
    TOKEN_PREFIX, User, UserId,
    arguments::value_to_send,
    codes::{USER_INSTALL, command_type, component_type, context, option_type},
    commands,
    ids::snowflake,
    interactions::{Interaction, Kind},
    limits,
    refusal::{list, text},
    world::World,
};

/// Something that a user is about to do. Await it for the first message that they see in answer.
#[must_use = "nothing happens until it is awaited or sent"]
pub struct Action {
    discord: Discord,
    kind: Kind,
    user: User,
    place: Place,
    data: Value,
    /// The message whose button is pressed.
    source: Option<Message>,
    /// The options that the command or subcommand declares.
    declared: Vec<Value>,
    /// The options that have been filled in.
    options: Vec<Value>,
    subcommand: Option<String>,
}

impl Discord {
    /// A slash command, such as `move` or, with a subcommand, `server theme`.
    pub fn slash(&self, user: &User, place: Place, command: &str) -> Action {
        let (name, subcommand) = match command.split_once(' ') {
            Some((name, subcommand)) => (name, Some(subcommand)),
            None => (command, None),
        };
        let top = find_named(&self.commands(), name)
            .unwrap_or_else(|| panic!("/{name} is not registered"));
        let has_commands = self.shared.lock().has_commands(place);
        assert!(
            has_commands || (user.has_app && is_offered_by_user_install(&top, place)),
            "{} is not offered /{name} there",
            user.name
        );
        assert!(
            self.shared.lock().may_use(user, place, &top),
            "the server does not let {} use /{name}",
            user.name
        );

        let data =
            json!({"id": top["id"], "name": name, "type": command_type::SLASH, "resolved": {}});
        let entry = match subcommand {
            Some(subcommand) => find_named(list(&top["options"]), subcommand)
                .unwrap_or_else(|| panic!("/{command} is not registered")),
            None => top,
        };
        let declared = list(&entry["options"]).to_vec();
        assert!(
            !declared.iter().any(commands::is_subcommand),
            "/{command} needs a subcommand"
        );
        Action {
            declared,
            subcommand: subcommand.map(str::to_owned),
            ..self.action(Kind::Command, user, place, data)
        }
    }

    /// An entry of the Apps menu of `target`.
    pub fn menu(&self, user: &User, place: Place, name: &str, target: &User) -> Action {
        let entry = find_named(&self.commands(), name)
            .filter(|entry| entry["type"] == command_type::USER)
            .unwrap_or_else(|| panic!("{name} is in no Apps menu"));
        let data = json!({"id": entry["id"], "name": name, "type": command_type::USER, "target_id": target.id.to_string()});
        let mut action = self.action(Kind::Command, user, place, data);
        action.resolve(target);
        action
    }

    /// Picks a person from the message's list of people.
    pub fn pick(&self, user: &User, message: &Message, picked: &User) -> Action {
        let mut controls = list(&message.components)
            .iter()
            .map(|row| &row["components"][0]);
        let select = controls
            .find(|control| control["type"] == component_type::USER_SELECT)
            .expect("the message has a list of people");
        let mut action = self.press_id(user, message, text(&select["custom_id"]));
        action.data["component_type"] = json!(component_type::USER_SELECT);
        action.data["values"] = json!([picked.id.to_string()]);
        action.resolve(picked);
        action
    }

    /// The suggestions for `option` while `typed` stands in it.
    pub async fn suggest(
        &self,
        user: &User,
        place: Place,
        command: &str,
        option: &str,
        typed: &str,
    ) -> Vec<Choice> {
        self.slash(user, place, command)
            .with(option, typed)
            .suggestions()
            .await
    }

    /// Presses the live button with this label or emoji, on `message` as it is given, which may be
    /// stale.
    pub fn press(&self, user: &User, message: &Message, label: &str) -> Action {
        let button = message
            .button(label)
            .filter(|button| !button.disabled && button.url.is_none());
        let button = button.unwrap_or_else(|| {
            panic!(
                "no live button {label:?} in {:?}: {:#?}",
                message.text(),
                message.rows()
            )
        });
        self.press_id(user, message, &button.custom_id)
    }

    /// Sends any `custom_id` as if it were a button's on `message`.
    pub fn press_id(&self, user: &User, message: &Message, custom_id: &str) -> Action {
        assert!(
            message.viewer.is_none_or(|viewer| viewer == user.id),
            "{} cannot see that message",
            user.name
        );
        let data = json!({"custom_id": custom_id, "component_type": component_type::BUTTON});
        Action {
            source: Some(message.clone()),
            ..self.action(Kind::Component, user, message.place, data)
        }
    }

    fn action(&self, kind: Kind, user: &User, place: Place, data: Value) -> Action {
        Action {
            discord: self.clone(),
            kind,
            user: user.clone(),
            place,
            data,
            source: None,
            declared: vec![],
            options: vec![],
            subcommand: None,
        }
    }
}

fn find_named(entries: &[Value], name: &str) -> Option<Value> {
    entries.iter().find(|entry| entry["name"] == name).cloned()
}

/// Whether a user's own install offers the command in a place that has not added the app.
fn is_offered_by_user_install(command: &Value, place: Place) -> bool {
    let context = match place.server {
        Some(_) => context::SERVER,
        None => context::OTHER_DM,
    };
    let lists = |field: &str, number: u64| list(&command[field]).contains(&json!(number));
    lists("integration_types", USER_INSTALL)
        && (command["contexts"].is_null() || lists("contexts", context))
}

impl Action {
    /// Fills in an option.
    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        let declared = self.declared.iter().find(|option| option["name"] == name);
        let declared = declared
            .unwrap_or_else(|| panic!("/{} has no option {name}", text(&self.data["name"])))
            .clone();
        let value = match value.into() {
            Argument::Plain(value) => value_to_send(&declared, value),
            Argument::User(user) => {
                assert!(
                    declared["type"] == option_type::USER,
                    "{name} takes no user"
                );
                self.resolve(&user);
                json!(user.id.to_string())
            }
            Argument::Channel(place) => {
                let id = place.channel.to_string();
                let channel = self.discord.shared.lock().channel(place).payload();
                let kinds = list(&declared["channel_types"]);
                let is_offered = declared["type"] == option_type::CHANNEL
                    && (kinds.is_empty() || kinds.contains(&channel["type"]));
                assert!(
                    is_offered,
                    "{name} takes no channel of type {}",
                    channel["type"]
                );
                self.data["resolved"]["channels"][&id] = channel;
                json!(id)
            }
        };
        self.options
            .push(json!({"name": name, "type": declared["type"], "value": value}));
        self
    }

    fn resolve(&mut self, user: &User) {
        let id = user.id.to_string();
        self.data["resolved"]["users"][&id] = user.payload();
        if self.place.server.is_some() {
            self.data["resolved"]["members"][&id] = user.member_payload();
        }
    }

    /// Asks for suggestions for the option that was filled in last.
    pub async fn suggestions(mut self) -> Vec<Choice> {
        let focused = self.options.last_mut().expect("an option is being typed");
        let suggests =
            |option: &Value| option["name"] == focused["name"] && option["autocomplete"] == true;
        assert!(
            self.declared.iter().any(suggests),
            "{} has no autocomplete",
            focused["name"]
        );
        focused["focused"] = json!(true);

        self.kind = Kind::Autocomplete;
        let pending = self.send();
        let choices = pending
            .watch(pending.discord.options.patience, |interaction| {
                interaction.choices.clone()
            })
            .await;
        choices.unwrap_or_else(|| pending.give_up())
    }

    /// Sends it without waiting, for races, crashes and load. It is lost if its shard has no
    /// session.
    pub fn send(mut self) -> Pending {
        self.add_options();
        let id = snowflake();
        let sent = Instant::now();
        let place = self.place;

        let mut world = self.discord.shared.lock();
        // With `text-board`, the words tell it all, however long they are.
        world.allows_tall_messages |= self.data.to_string().contains("text-board");
        let channel = world.channel(place);

        assert!(
            !channel.deleted && !channel.is_archived(),
            "a deleted channel or an archived thread takes no commands"
        );
        channel.interactions.push_back(id);

        let installer = if world.has_commands(place) {
            None
        } else {
            Some(self.installer().expect("someone has the app"))
        };
        let payload = self.payload(id, &mut world);
        let delivered = !world.application.has_interactions_endpoint
            && world
                .gateway
                .dispatch(place.server, "INTERACTION_CREATE", &payload);

        let denies_external_apps = place
            .server
            .is_some_and(|server| !world.servers[&server].allows_external_apps);
        let interaction = Interaction {
            kind: self.kind,
            place,
            user: self.user.id,
            command: self.as_answered_command(id),
            sent,
            installer,
            only_private: installer.is_some() && denies_external_apps,
            follow_ups: Vec::new(),
            original: self.source.as_ref().map(|source| source.id),
            first_response: None,
            choices: None,
            shown: None,
            silent: false,
            in_doubt: !delivered,
        };
        world.interactions.insert(id, interaction);

        let name = text(self.data.get("name").unwrap_or(&self.data["custom_id"])).to_owned();
        Pending {
            discord: self.discord.clone(),
            name,
            place,
            id,
            sent,
            delivered,
        }
    }

    fn as_answered_command(&self, id: u64) -> Option<Value> {
        let mut name = self.data["name"].as_str()?.to_owned();
        if let Some(subcommand) = &self.subcommand {
            name = format!("{name} {subcommand}");
        }
        Some(json!({
            "id": id.to_string(),
            "type": self.kind as u8,
            "name": name,
            "user": self.user.payload(),
        }))
    }

    /// The user whose own install of the app can carry the interaction, if there is one.
    fn installer(&self) -> Option<UserId> {
        self.source
            .as_ref()
            .and_then(|source| source.installer)
            .or(self.user.has_app.then_some(self.user.id))
    }

    /// Checks that no required option is missing, and puts the options in `data`.
    fn add_options(&mut self) {
        if self.kind == Kind::Command {
            for required in self
                .declared
                .iter()
                .filter(|option| option["required"] == true)
            {
                let name = &required["name"];
                assert!(
                    self.options.iter().any(|given| given["name"] == *name),
                    "the option {name} is required"
                );
            }
        }
        match &self.subcommand {
            Some(name) => {
                self.data["options"] = json!([{
                    "name": name,
                    "type": option_type::SUBCOMMAND,
                    "options": self.options,
                }]);
            }
            None if self.kind == Kind::Component => {}
            None => self.data["options"] = json!(self.options),
        }
    }

    fn payload(&self, id: u64, world: &mut World) -> Value {
        let place = self.place;
        let has_commands = world.has_commands(place);
        let context = match place.server {
            Some(_) => context::SERVER,
            None if has_commands => context::BOT_DM,
            None => context::OTHER_DM,
        };
        let has_bot = place
            .server
            .is_none_or(|server| world.servers[&server].has_bot);
        let permissions = if has_commands && has_bot {
            world.app_permissions(place)
        } else {
            Permissions::EMBED_LINKS | Permissions::ATTACH_FILES
        };

        let mut owners = json!({});
        if has_commands {
            owners["0"] = json!(place.server.map_or(0, |server| server.0).to_string());
        }
        if let Some(installer) = self.installer() {
            owners["1"] = json!(installer.to_string());
        }

        let mut payload = json!({
            "id": id.to_string(),
            "token": format!("{TOKEN_PREFIX}{id}"),
            "type": self.kind as u8,
            "version": 1,
            "application_id": APPLICATION.to_string(),
            "data": self.data,
            "locale": self.user.locale,
            "entitlements": [],
            "entitlement_sku_ids": [],
            "channel_id": place.channel.to_string(),
            "channel": world.channel(place).payload(),
            "app_permissions": permissions.0.to_string(),
            "attachment_size_limit": limits::FILE_SIZE,
            "context": context,
            "authorizing_integration_owners": owners,
        });
        match place.server {
            Some(server) => self.add_server_fields(&mut payload, server, world),
            None => payload["user"] = self.user.payload(),
        }
        if let Some(source) = &self.source {
            let current = world.channel(place).message(source.id);
            payload["message"] = current.unwrap_or(source).payload();
        }
        payload
    }

    fn add_server_fields(&self, payload: &mut Value, id: ServerId, world: &World) {
        let server = &world.servers[&id];
        payload["guild_id"] = json!(id.to_string());
        payload["guild"] = json!({"id": id.to_string(), "locale": server.locale, "features": []});
        payload["guild_locale"] = json!(server.locale);

        let mut member = self.user.member_payload();
        member["user"] = self.user.payload();
        if server.allows_external_apps {
            let permissions = self.user.permissions | Permissions::USE_EXTERNAL_APPS;
            member["permissions"] = json!(permissions.0.to_string());
        }
        payload["member"] = member;
    }
}

impl IntoFuture for Action {
    type Output = Message;
    type IntoFuture = Pin<Box<dyn Future<Output = Message> + Send>>;

    fn into_future(self) -> Self::IntoFuture {
        let pending = self.send();
        assert!(
            pending.delivered,
            "no shard is connected for {:?}",
            pending.place
        );
        Box::pin(async move { pending.reply().await })
    }
}
