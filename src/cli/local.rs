//! The `play` and `web` commands, which need no Discord and share a database of their own.

use std::{
    collections::HashSet,
    fs,
    io::{self, IsTerminal},
    net::{Ipv4Addr, SocketAddr},
    sync::Arc,
};

use anyhow::{Context, Result};
use async_trait::async_trait;
use tokio::sync::watch;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    assembly::{assemble, bind_page, stop_on_signal},
    database::open_store,
    logging::{self, LogLevel},
    settings::Settings,
};
use crate::{
    chat::{Chat, ConsoleText, Effect, FrontEnd, Undelivered, Words},
    console::{self, Screen},
    host::{PlaceNews, PlainSight, Surface},
    model::{Language, MessageId, Shard, Visitor},
    store::Store,
    web::{self, PageAddress, Site},
};

const ANY_PORT: SocketAddr = SocketAddr::new(std::net::IpAddr::V4(Ipv4Addr::LOCALHOST), 0);

pub async fn play(settings: &Settings) -> Result<()> {
    let bot = LocalBot::open(settings, CancellationToken::new()).await?;
    let folder = settings.data.join("console");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {}", folder.display()))?;
    let screen = Arc::new(Screen::new(
        bot.chat.clone(),
        folder.clone(),
        Words::new(bot.visitor.locale),
    ));
    bot.start_worker(screen.clone()).await?;

    if io::stdin().is_terminal() && io::stdout().is_terminal() {
        // The page's address in the settings is the bot's, which may be running too.
        let link = bot.serve_page(ANY_PORT, screen.clone()).await?;
        screen.tell(&ConsoleText::PageLink(link));
    }
    let played = console::run(&bot.chat, &screen, &folder, bot.visitor.clone()).await;
    bot.close().await;
    played
}

pub async fn web(settings: &Settings, opens_browser: bool) -> Result<()> {
    let listen = settings.web_listen()?.unwrap_or(ANY_PORT);
    anyhow::ensure!(
        listen.ip().is_loopback(),
        "`web` serves this computer only; give --web-listen a loopback address, such as 127.0.0.1:8080"
    );
    let bot = LocalBot::open(settings, stop_on_signal()?).await?;
    bot.start_worker(Arc::new(NoChannel)).await?;

    let link = bot.serve_page(listen, Arc::new(NoChannel)).await?;
    println!(
        "{}",
        ConsoleText::PageLink(link.clone()).say(Words::new(bot.visitor.locale))
    );
    if opens_browser {
        // Where no browser opens, the printed link serves as well.
        open::that_detached(link).ok();
    }
    bot.stop.cancelled().await;
    bot.close().await;
    Ok(())
}

struct LocalBot {
    store: Store,
    chat: Arc<Chat>,
    visitor: Visitor,
    tasks: TaskTracker,
    stop: CancellationToken,
}

impl LocalBot {
    async fn open(settings: &Settings, stop: CancellationToken) -> Result<Self> {
        logging::start(LogLevel::Error, settings.log_format)?;
        settings.prepare_data()?;
        let store = open_store(&settings.console_database()?).await?;
        Ok(Self {
            chat: assemble(settings, store.clone(), None)?,
            store,
            visitor: Visitor::local(system_language().unwrap_or_default()),
            tasks: TaskTracker::new(),
            stop,
        })
    }

    async fn start_worker(&self, channel: Arc<dyn FrontEnd>) -> Result<()> {
        // The one shard counts as connected throughout.
        let (_, shards) = watch::channel(HashSet::from([Shard::ONLY]));
        let worker =
            self.chat
                .clone()
                .work(channel, Arc::new(PlainSight), shards, self.stop.clone());
        self.tasks.spawn(worker);
        if let Some(guild) = self.visitor.place.guild {
            self.chat.hear(&PlaceNews::Joined(guild)).await?;
        }
        Ok(self.chat.catch_up_with(Shard::ONLY).await?)
    }

    /// Returns a link to the page.
    async fn serve_page(&self, listen: SocketAddr, channel: Arc<dyn FrontEnd>) -> Result<String> {
        let listener = bind_page(listen).await?;
        let address = PageAddress::of(listener.local_addr()?)?;
        let link = self
            .chat
            .page_link(address.url(), &self.visitor, None)
            .await?;
        let site = Site::new(
            self.chat.clone(),
            address,
            Surface::LocalPage,
            channel,
            self.stop.clone(),
        );
        self.tasks.spawn(web::serve(listener, site));
        Ok(link)
    }

    async fn close(self) {
        self.stop.cancel();
        self.tasks.close();
        self.tasks.wait().await;
        self.chat.finish().await;
        self.store.close().await;
    }
}

/// Under `web` the page shows all there is, so public messages have no reader.
struct NoChannel;

#[async_trait]
impl FrontEnd for NoChannel {
    async fn deliver(&self, _effect: Effect) -> Result<Option<MessageId>, Undelivered> {
        Ok(None)
    }
}

/// The language of the first locale variable that is set, if the bot speaks it.
fn system_language() -> Option<Language> {
    let locale = ["LC_ALL", "LC_MESSAGES", "LANG"]
        .into_iter()
        .filter_map(|name| std::env::var(name).ok())
        .find(|value| !value.is_empty())?;
    Language::from_locale(&locale)
}
