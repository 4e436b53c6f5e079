//! Serenity's models understand the stand-in's gateway. A small echo bot shows what reached it.

use std::time::Duration;

use futures_util::{SinkExt, StreamExt};
use serde_json::{Value, json};
use serenity::all::{
    CommandOptionType, CreateAutocompleteResponse, CreateButton, CreateCommand,
    CreateCommandOption, CreateInteractionResponse as Response, CreateInteractionResponseMessage,
    Event, GatewayEvent, Http, Interaction,
};
use tokio::{sync::mpsc, task::JoinHandle, time::timeout};
use tokio_websockets::{ClientBuilder, Message};

use super::standin_rest::serenity_http;
use crate::standin::{APPLICATION, Discord, SERVER, Shard, TOKEN, User};

const GUILDS_INTENT: u64 = 1;
const MESSAGE_CONTENT_INTENT: u64 = 1 << 15;

/// Acts on an event, and gives the words in which tests hear of it.
async fn handle_event(http: &Http, event: Event) -> Option<String> {
    match event {
        Event::InteractionCreate(event) => {
            answer(http, &event.interaction).await;
            None
        }
        Event::Ready(event) => {
            let turn = CreateCommandOption::new(CommandOptionType::String, "turn", "d")
                .set_autocomplete(true);
            let player = CreateCommandOption::new(CommandOptionType::User, "player", "d");
            let command = CreateCommand::new("echo")
                .description("d")
                .set_options(vec![turn, player]);
            http.create_global_commands(&[command]).await.unwrap();
            Some(format!("ready in {}", event.ready.guilds.len()))
        }
        Event::GuildDelete(event) => {
            Some(format!("server gone, outage {}", event.guild.unavailable))
        }
        Event::Unknown(event) => Some(format!("unreadable {}", event.kind)),
        other => other.name(),
    }
}

async fn answer(http: &Http, interaction: &Interaction) {
    let message = |text: String| CreateInteractionResponseMessage::new().content(text);
    let response = match interaction {
        Interaction::Command(command) => {
            let player = command
                .data
                .resolved
                .users
                .values()
                .next()
                .and_then(|user| user.global_name.as_ref());
            let channel = command.channel.as_ref().unwrap().kind.name();
            let text = format!(
                "{} {:?} {channel} {player:?}",
                command.locale, command.guild_locale
            );
            Response::Message(message(text).button(CreateButton::new("again").label("Again")))
        }
        Interaction::Component(press) => {
            Response::UpdateMessage(message(press.data.custom_id.clone()))
        }
        Interaction::Autocomplete(command) => {
            let typed = command.data.autocomplete().unwrap().value;
            Response::Autocomplete(
                CreateAutocompleteResponse::new().add_string_choice(typed, typed),
            )
        }
        other => panic!("{other:?}"),
    };
    http.create_interaction_response(interaction.id(), interaction.token(), &response, vec![])
        .await
        .unwrap();
}

/// The least that a client must do: it identifies, and resumes after a broken connection.
struct EchoClient {
    http: Http,
    intents: u64,
    heard: mpsc::UnboundedSender<String>,
    session_id: Option<Value>,
    sequence: Value,
}

impl EchoClient {
    /// Connects again and again, until the stand-in sends a close frame.
    async fn run(mut self) {
        let address = self.http.get_gateway().await.unwrap().url;
        let url = format!("{address}/?v=10&encoding=json");
        loop {
            let builder = ClientBuilder::new().uri(&url).unwrap();
            let (mut socket, _) = builder.connect().await.unwrap();
            while let Some(Ok(message)) = socket.next().await {
                if message.is_close() {
                    return;
                }
                if let Some(reply) = self.handle(message.as_text().unwrap()).await {
                    socket.send(Message::text(reply.to_string())).await.unwrap();
                }
            }
        }
    }

    /// Gives the packet to send back, if there is one.
    async fn handle(&mut self, text: &str) -> Option<Value> {
        match serde_json::from_str(text).unwrap() {
            GatewayEvent::Hello(_) => Some(self.resume_or_identify()),
            GatewayEvent::InvalidateSession(_) => {
                self.session_id = None;
                Some(self.resume_or_identify())
            }
            GatewayEvent::Dispatch(sequence, event) => {
                self.sequence = sequence.into();
                if let Event::Ready(event) = &event {
                    self.session_id = Some(event.ready.session_id.clone().into());
                }
                if let Some(heard) = handle_event(&self.http, event).await {
                    let _ = self.heard.send(heard);
                }
                None
            }
            _ => None,
        }
    }

    fn resume_or_identify(&self) -> Value {
        if let Some(id) = &self.session_id {
            json!({"op": 6, "d": {"token": TOKEN, "session_id": id, "seq": self.sequence}})
        } else {
            json!({"op": 2, "d": {"token": TOKEN, "intents": self.intents, "properties": {}}})
        }
    }
}

struct EchoBot {
    heard: mpsc::UnboundedReceiver<String>,
    client: JoinHandle<()>,
}

impl EchoBot {
    fn start(discord: &Discord, intents: u64) -> Self {
        let http = serenity_http(discord);
        http.set_application_id(APPLICATION.0.into());
        let (sender, heard) = mpsc::unbounded_channel();
        let client = EchoClient {
            http,
            intents,
            heard: sender,
            session_id: None,
            sequence: Value::Null,
        };
        Self {
            heard,
            client: tokio::spawn(client.run()),
        }
    }

    async fn connected(discord: &Discord) -> Self {
        let mut bot = Self::start(discord, GUILDS_INTENT);
        assert_eq!(bot.hears().await, "ready in 1");
        assert_eq!(bot.hears().await, "GUILD_CREATE");
        bot
    }

    async fn hears(&mut self) -> String {
        let next = timeout(Duration::from_secs(30), self.heard.recv());
        next.await.unwrap().unwrap()
    }
}

#[tokio::test]
async fn users_act_in_channels_threads_and_dms() {
    let discord = Discord::start().await;
    let _bot = EchoBot::connected(&discord).await;
    let ann = User::new("Ann").speaking("fr");
    let bo = User::new("Bo");
    let place = discord.channel(SERVER);
    discord.set_server_locale(SERVER, "es-ES");
    let since = discord.mark();
    let reply = discord.slash(&ann, place, "echo").with("player", &bo).await;
    assert_eq!(reply.text(), r#"fr Some("es-ES") text Some("Bo")"#);
    assert_eq!(
        discord.message_after(place, since, |_| true).await.id,
        reply.id
    );
    assert!(
        discord
            .slash(&bo, discord.thread(place), "echo")
            .await
            .text()
            .contains("public_thread")
    );
    assert_eq!(
        discord.slash(&bo, discord.dm(&bo), "echo").await.text(),
        "en-US None private None"
    );
    assert_eq!(
        discord.suggest(&ann, place, "echo", "turn", "e2").await[0].value,
        "e2"
    );
    assert_eq!(discord.press(&bo, &reply, "Again").await.text(), "again");
    assert_eq!(discord.press_id(&bo, &reply, "forged").await.edits, 2);
}

#[tokio::test]
async fn deletions_reach_the_bot() {
    let discord = Discord::start().await;
    let mut bot = EchoBot::connected(&discord).await;
    let place = discord.channel(SERVER);
    discord.delete_channel(discord.thread(place));
    assert_eq!(bot.hears().await, "THREAD_DELETE");
    discord.delete_channel(place);
    assert_eq!(bot.hears().await, "CHANNEL_DELETE");
    discord.server_outage(SERVER);
    assert_eq!(bot.hears().await, "server gone, outage true");
    discord.leave_server(SERVER);
    assert_eq!(bot.hears().await, "server gone, outage false");
    discord.expire_sessions();
    assert_eq!(bot.hears().await, "ready in 0");
    assert_eq!(discord.identifies().len(), 2);
}

#[tokio::test]
async fn a_resume_brings_what_was_missed() {
    let discord = Discord::start().await;
    let mut bot = EchoBot::connected(&discord).await;
    discord.drop_gateway();
    assert_eq!(discord.connected_shards(), []);
    discord.delete_channel(discord.channel(SERVER));
    assert_eq!(bot.hears().await, "CHANNEL_DELETE");
    assert_eq!(bot.hears().await, "RESUMED");
    assert_eq!(discord.identifies().len(), 1);
    assert_eq!(discord.resumes(), 1);

    discord.close_gateway(4004);
    bot.client.await.unwrap();
}

#[tokio::test]
async fn a_privileged_intent_is_refused() {
    let discord = Discord::start().await;
    let bot = EchoBot::start(&discord, MESSAGE_CONTENT_INTENT);
    bot.client.await.unwrap();
    assert_eq!(
        discord.take_faults(),
        ["gateway: a privileged intent (4014)"]
    );
}

#[tokio::test]
async fn a_server_can_be_put_on_any_shard() {
    let discord = Discord::start().await;
    for index in 0..3 {
        assert_eq!(
            (discord.server_on(Shard { index, count: 3 }).0 >> 22) % 3,
            index
        );
    }
}
