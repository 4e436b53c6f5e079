//! What users do. Whatever Discord's own client would not let them do fails the test.

use std::{pin::Pin, time::Instant};

use serde_json::{Value, json};

use super::{
    APPLICATION, Choice, Discord, Message, Pending, Permissions, Place, TOKEN_PREFIX, User, UserId,
    commands,
    ids::snowflake,
    interactions::{Interaction, Kind},
    limits,
    refusal::{list, plain, text},
    world::World,
};

/// The value of a command's option. A fixed choice may be given by its name or its value.
pub enum Argument {
    Plain(Value),
    User(User),
    Channel(Place),
}

macro_rules! plain_arguments {
    ($($type:ty),*) => {$(
        impl From<$type> for Argument {
            fn from(value: $type) -> Self {
                Self::Plain(json!(value))
            }
        }
    )*};
}

plain_arguments!(&str, &String, String, bool, i32, i64, u64, usize);

impl From<&User> for Argument {
    fn from(user: &User) -> Self {
        Self::User(user.clone())
    }
}

impl From<Place> for Argument {
    fn from(place: Place) -> Self {
        Self::Channel(place)
    }
}

/// Something that a user is about to do. Await it for the first message that they see in answer.
#[must_use = "nothing happens until it is awaited or sent"]
pub struct Action {
    discord: Discord,
    kind: Kind,
    user: User,
    place: Place,
    data: Value,
    source: Option<Message>,
    /// The options that the command or subcommand declares.
    declared: Vec<Value>,
    options: Vec<Value>,
    subcommand: Option<String>,
}

impl Discord {
    /// A slash command, such as `move` or, with a subcommand, `server theme`.
    pub fn slash(&self, user: &User, place: Place, command: &str) -> Action {
        let (name, subcommand) = command
            .split_once(' ')
            .map_or((command, None), |(name, sub)| (name, Some(sub)));
        let named = |entries: &[Value], name: &str| {
            entries.iter().find(|entry| entry["name"] == name).cloned()
        };
        let top = named(&self.shared.lock().commands, name)
            .unwrap_or_else(|| panic!("/{name} is not registered"));
        let has_commands = self.shared.lock().has_commands(place);
        if !has_commands {
            let context = if place.server.is_some() { 0 } else { 2 };
            let lists = |field: &str, number: u8| list(&top[field]).contains(&json!(number));
            let is_offered = lists("integration_types", 1)
                && (top["contexts"].is_null() || lists("contexts", context));
            assert!(
                user.has_app && is_offered,
                "{} is not offered /{name} there",
                user.name
            );
        }
        let data = json!({"id": top["id"], "name": name, "type": 1, "resolved": {}});
        let entry = match subcommand {
            Some(sub) => named(list(&top["options"]), sub)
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

    /// Presses the live button with this label or emoji, on `message` as it is given, which may be stale.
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
        self.use_control(
            user,
            message,
            json!({"custom_id": custom_id, "component_type": 2}),
        )
    }

    /// Picks the option with this label or value from one of the message's selects.
    pub fn choose(&self, user: &User, message: &Message, option: &str) -> Action {
        let data = list(&message.components).iter().map(|row| &row["components"][0]).find_map(|select| {
            let found = list(&select["options"]).iter().find(|own| own["label"] == option || own["value"] == option)?;
            Some(json!({"custom_id": select["custom_id"], "component_type": 3, "values": [found["value"]]}))
        });
        self.use_control(
            user,
            message,
            data.unwrap_or_else(|| panic!("no select offers {option:?}")),
        )
    }

    fn use_control(&self, user: &User, message: &Message, data: Value) -> Action {
        assert!(
            message.viewer.is_none_or(|viewer| viewer == user.id),
            "{} cannot see that message",
            user.name
        );
        Action {
            source: Some(message.clone()),
            ..self.action(Kind::Component, user, message.place, data)
        }
    }

    fn action(&self, kind: Kind, user: &User, place: Place, data: Value) -> Action {
        let (discord, user) = (self.clone(), user.clone());
        Action {
            discord,
            kind,
            user,
            place,
            data,
            source: None,
            declared: vec![],
            options: vec![],
            subcommand: None,
        }
    }
}

impl Action {
    /// Fills in an option.
    pub fn with(mut self, name: &str, value: impl Into<Argument>) -> Self {
        let declared = self.declared.iter().find(|option| option["name"] == name);
        let declared = declared
            .unwrap_or_else(|| panic!("/{} has no option {name}", text(&self.data["name"])));
        let value = match value.into() {
            Argument::Plain(value) => accepted(declared, value),
            Argument::User(user) => {
                assert!(declared["type"] == 6, "{name} takes no user");
                let id = user.id.to_string();
                self.data["resolved"]["users"][&id] = user.payload();
                if self.place.server.is_some() {
                    self.data["resolved"]["members"][&id] = user.member_payload();
                }
                json!(id)
            }
            Argument::Channel(place) => {
                let (id, channel) = (
                    place.channel.to_string(),
                    self.discord.shared.lock().channel(place).payload(),
                );
                let kinds = list(&declared["channel_types"]);
                let is_offered =
                    declared["type"] == 7 && (kinds.is_empty() || kinds.contains(&channel["type"]));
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
        let pending = Self {
            kind: Kind::Autocomplete,
            ..self
        }
        .send();
        let choices = pending
            .watch(pending.discord.options.patience, |interaction| {
                interaction.choices.clone()
            })
            .await;
        choices.unwrap_or_else(|| pending.give_up())
    }

    /// Sends it without waiting, for races, crashes and load. It is lost if its shard has no session.
    pub fn send(mut self) -> Pending {
        self.add_options();
        let (id, sent, place) = (snowflake(), Instant::now(), self.place);
        let mut world = self.discord.shared.lock();
        let channel = world.channel(place);
        let archived = channel
            .thread
            .as_ref()
            .is_some_and(|thread| thread.archived);
        assert!(
            !channel.deleted && !archived,
            "a deleted channel or an archived thread takes no commands"
        );
        channel.interactions.push_back(id);
        let installer =
            (!world.has_commands(place)).then(|| self.installer().expect("someone has the app"));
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

    /// Whose own install of the app it can come by.
    fn installer(&self) -> Option<UserId> {
        self.source
            .as_ref()
            .and_then(|source| source.installer)
            .or(self.user.has_app.then_some(self.user.id))
    }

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
                self.data["options"] = json!([{"name": name, "type": 1, "options": self.options}]);
            }
            None if self.kind == Kind::Component => {}
            None => self.data["options"] = json!(self.options),
        }
    }

    fn payload(&self, id: u64, world: &mut World) -> Value {
        let (place, user, has_commands) = (self.place, &self.user, world.has_commands(self.place));
        let context = match place.server {
            Some(_) => 0,
            None if has_commands => 1,
            None => 2,
        };
        let permissions = if has_commands {
            world.app_permissions(place)
        } else {
            Permissions::EMBED_LINKS | Permissions::ATTACH_FILES
        };
        let mut payload = json!({
            "id": id.to_string(), "token": format!("{TOKEN_PREFIX}{id}"), "type": self.kind as u8, "version": 1,
            "application_id": APPLICATION.to_string(), "data": self.data, "locale": user.locale, "entitlements": [],
            "channel_id": place.channel.to_string(), "channel": world.channel(place).payload(),
            "app_permissions": permissions.0.to_string(), "attachment_size_limit": limits::FILE_SIZE,
            "context": context, "authorizing_integration_owners": {}, "entitlement_sku_ids": [],
        });
        if has_commands {
            payload["authorizing_integration_owners"]["0"] =
                json!(place.server.map_or(0, |server| server.0).to_string());
        }
        if let Some(installer) = self.installer() {
            payload["authorizing_integration_owners"]["1"] = json!(installer.to_string());
        }
        if let Some(id) = place.server {
            let server = &world.servers[&id];
            payload["guild_id"] = json!(id.to_string());
            payload["guild"] =
                json!({"id": id.to_string(), "locale": server.locale, "features": []});
            payload["guild_locale"] = json!(server.locale);
            payload["member"] = user.member_payload();
            payload["member"]["user"] = user.payload();
            if server.allows_external_apps {
                payload["member"]["permissions"] = json!(
                    (user.permissions | Permissions::USE_EXTERNAL_APPS)
                        .0
                        .to_string()
                );
            }
        } else {
            payload["user"] = user.payload();
        }
        if let Some(source) = &self.source {
            payload["message"] = world
                .channel(place)
                .message(source.id)
                .unwrap_or(source)
                .payload();
        }
        payload
    }
}

/// The value that Discord's client would send for an option.
fn accepted(option: &Value, value: Value) -> Value {
    let (name, choices) = (&option["name"], list(&option["choices"]));
    if !choices.is_empty() {
        let is_given = |field: &Value| plain(field).eq_ignore_ascii_case(&plain(&value));
        let choice = choices
            .iter()
            .find(|choice| is_given(&choice["value"]) || is_given(&choice["name"]));
        return choice.unwrap_or_else(|| panic!("{name} offers no {value}"))["value"].clone();
    }
    let within = |size: i64, least, most, ceiling| {
        (option[least].as_i64().unwrap_or(i64::MIN)..=option[most].as_i64().unwrap_or(ceiling))
            .contains(&size)
    };
    let fits = match (option["type"].as_u64(), &value) {
        (Some(3), Value::String(text)) => within(
            text.chars().count() as i64,
            "min_length",
            "max_length",
            6000,
        ),
        (Some(4), Value::Number(number)) => {
            within(number.as_i64().unwrap(), "min_value", "max_value", 1 << 53)
        }
        // A channel or a role, by its id, and a number that is still being typed.
        (Some(7 | 8), Value::String(_)) | (Some(5), Value::Bool(_)) => true,
        (Some(4), Value::String(_)) => option["autocomplete"] == true,
        _ => false,
    };
    assert!(fits, "{name} does not take {value}");
    // An option is one line, so a paste loses its line breaks.
    value
        .as_str()
        .map(|text| json!(text.replace('\n', " ")))
        .unwrap_or(value)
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
