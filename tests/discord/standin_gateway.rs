//! Twilight and serenity's models understand the stand-in's gateway. A small echo bot shows what reached it.

use futures_util::StreamExt;
use serenity::all::{
    CommandOptionType, CreateAutocompleteResponse, CreateButton, CreateCommand,
    CreateCommandOption, CreateInteractionResponse as Response, CreateInteractionResponseMessage,
    Event, GatewayEvent, Http, Interaction,
};
use tokio::{sync::mpsc, task::JoinHandle};
use twilight_gateway::{ConfigBuilder, Intents, Message, ShardId};

use super::standin_rest::serenity_http;
use crate::standin::{APPLICATION, Discord, SERVER, Shard, TOKEN, User};

/// What there is to tell of an event.
async fn hear(http: &Http, event: Event) -> Option<String> {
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

struct Running {
    events: mpsc::UnboundedReceiver<String>,
    /// Ends at a fatal close.
    client: JoinHandle<()>,
}

impl Running {
    async fn start(discord: &Discord, intents: Intents) -> Self {
        let ((sender, events), http) = (mpsc::unbounded_channel(), serenity_http(discord));
        http.set_application_id(APPLICATION.0.into());
        let config = ConfigBuilder::new(TOKEN.into(), intents)
            .proxy_url(http.get_gateway().await.unwrap().url);
        let mut shard = twilight_gateway::Shard::with_config(ShardId::ONE, config.build());
        let client = tokio::spawn(async move {
            while let Some(message) = shard.next().await {
                if let Message::Text(packet) = message.unwrap()
                    && let Ok(GatewayEvent::Dispatch(_, event)) = serde_json::from_str(&packet)
                    && let Some(heard) = hear(&http, event).await
                {
                    let _ = sender.send(heard);
                }
            }
        });
        Self { events, client }
    }

    async fn connected(discord: &Discord) -> Self {
        let mut running = Self::start(discord, Intents::GUILDS).await;
        let mut first = [running.hears().await, running.hears().await];
        first.sort();
        assert_eq!(first, ["GUILD_CREATE", "ready in 1"]);
        running
    }

    async fn hears(&mut self) -> String {
        tokio::time::timeout(std::time::Duration::from_secs(30), self.events.recv())
            .await
            .unwrap()
            .unwrap()
    }
}

#[tokio::test]
async fn users_act_in_channels_threads_and_dms() {
    let discord = Discord::start().await;
    let _bot = Running::connected(&discord).await;
    let (ann, bo, place) = (
        User::new("Ann").speaking("fr"),
        User::new("Bo"),
        discord.channel(SERVER),
    );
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
    let mut bot = Running::connected(&discord).await;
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
    let mut bot = Running::connected(&discord).await;
    discord.drop_gateway();
    assert_eq!(discord.connected_shards(), []);
    discord.delete_channel(discord.channel(SERVER));
    assert_eq!(
        [bot.hears().await, bot.hears().await],
        ["CHANNEL_DELETE", "RESUMED"]
    );
    assert_eq!((discord.identifies().len(), discord.resumes()), (1, 1));
    discord.close_gateway(4004);
    bot.client.await.unwrap();
}

#[tokio::test]
async fn a_privileged_intent_is_refused() {
    let discord = Discord::start().await;
    Running::start(&discord, Intents::MESSAGE_CONTENT)
        .await
        .client
        .await
        .unwrap();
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
