//! `/settings` and `/server`. Each changes what is given, and shows all of it.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Automatic, Choice, Command, Context, LANGUAGE, Opt, THEME},
            lobby::{TIME, thread_forbidden, time_control},
        },
        controls::SettingsButton,
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{ChannelId, PlayerSettings, ServerSettings},
};

const MOST_UNBLOCK_BUTTONS: usize = 25;

const FLIP: Opt<bool> = Opt::new("flip");
const PINGS: Opt<bool> = Opt::new("pings");
const TEXT_BOARD: Opt<bool> = Opt::new("text-board");
const CHALLENGES: Opt<bool> = Opt::new("challenges");
const GLOBAL_LEADERBOARD: Opt<bool> = Opt::new("global-leaderboard");
const DM: Opt<bool> = Opt::new("dm");
const FORCED_TURNS: Opt<bool> = Opt::new("forced-turns");

const ALLOW_CHANNEL: Opt<ChannelId> = Opt::new("allow-channel");
const REMOVE_CHANNEL: Opt<ChannelId> = Opt::new("remove-channel");
const ALL_CHANNELS: Opt<bool> = Opt::new("all-channels");
const THREADS: Opt<bool> = Opt::new("threads");
const KEEP_BOARDS: Opt<bool> = Opt::new("keep-boards");
const STRANGERS: Opt<bool> = Opt::new("strangers");
const NEWS_CHANNEL: Opt<ChannelId> = Opt::new("news-channel");

pub const SETTINGS: Command = Command {
    name: "settings",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[
        THEME.parameter,
        LANGUAGE.parameter,
        FLIP.parameter,
        PINGS.parameter,
        TEXT_BOARD.parameter,
        CHALLENGES.parameter,
        GLOBAL_LEADERBOARD.parameter,
        DM.parameter,
        FORCED_TURNS.parameter,
    ],
    run: |cx| Box::pin(player(cx)),
};

pub const SERVER: Command = Command {
    name: "server",
    access: Access::Managers,
    acts_on_match: false,
    parameters: &[
        ALLOW_CHANNEL.parameter,
        REMOVE_CHANNEL.parameter,
        ALL_CHANNELS.parameter,
        THREADS.parameter,
        TIME.about("server-time").parameter,
        THEME.about("server-theme").parameter,
        LANGUAGE.about("server-language").parameter,
        KEEP_BOARDS.parameter,
        STRANGERS.parameter,
        NEWS_CHANNEL.parameter,
    ],
    run: |cx| Box::pin(server(cx)),
};

pub async fn player(cx: &Context<'_>) -> Answer {
    let changed = |old: PlayerSettings| PlayerSettings {
        theme: THEME.get(cx).map_or(old.theme, |theme| theme.0),
        language: LANGUAGE.get(cx).map_or(old.language, |language| language.0),
        flip: FLIP.get(cx).unwrap_or(old.flip),
        pings: PINGS.get(cx).unwrap_or(old.pings),
        text_board: TEXT_BOARD.get(cx).unwrap_or(old.text_board),
        challenges: CHALLENGES.get(cx).unwrap_or(old.challenges),
        global_leaderboard: GLOBAL_LEADERBOARD.get(cx).unwrap_or(old.global_leaderboard),
        dm: DM.get(cx).unwrap_or(old.dm),
        forced_turns: FORCED_TURNS.get(cx).unwrap_or(old.forced_turns),
    };
    let mut settings = cx.caller.settings();
    if changed(settings) != settings {
        settings = cx
            .host
            .people()
            .change_settings(&cx.caller, |settings| *settings = changed(*settings))
            .await?
            .settings;
    }
    let words = Words::new(settings.language.unwrap_or(cx.request.locale));
    let is_hidden = settings.global_leaderboard
        && cx
            .caller
            .player
            .as_ref()
            .is_some_and(|player| player.hidden);
    let summary = say!(
        words,
        "settings",
        theme = words.choice(Automatic(settings.theme).value()),
        language = words.choice(Automatic(settings.language).value()),
        flip = words.on_off(settings.flip),
        pings = words.on_off(settings.pings),
        text = words.on_off(settings.text_board),
        challenges = words.on_off(settings.challenges),
        global = if is_hidden {
            say!(words, "settings-hidden")
        } else {
            words.on_off(settings.global_leaderboard)
        },
        dm = words.on_off(settings.dm),
        forced = words.on_off(settings.forced_turns),
    );
    let blocked = cx.host.blocks().list(&cx.caller).await?;
    let unblock = blocked
        .iter()
        .take(MOST_UNBLOCK_BUTTONS)
        .map(|(player, name)| {
            let name = if name.is_empty() {
                say!(words, "former-player")
            } else {
                markup::plain_name(name)
            };
            let label = say!(words, "button-unblock", name = name);
            Button::new(Style::Plain, label, &SettingsButton::Unblock(*player))
        });
    let count =
        (!blocked.is_empty()).then(|| say!(words, "settings-blocked", count = blocked.len()));
    Ok(cx.show(Draft::from_lines([summary].into_iter().chain(count)).with_buttons(unblock)))
}

pub async fn server(cx: &Context<'_>) -> Answer {
    let time_control = time_control(cx)?;
    let mut news = NEWS_CHANNEL.get(cx);
    match news {
        Some(_) => cx.host.newsroom().set_channel(&cx.caller, news).await?,
        None => news = cx.host.newsroom().channel(&cx.caller).await?,
    }
    let change = |settings: &mut ServerSettings| {
        let (allowed, removed) = (ALLOW_CHANNEL.get(cx), REMOVE_CHANNEL.get(cx));
        let cleared = ALL_CHANNELS.get(cx) == Some(true);
        settings
            .channels
            .retain(|&channel| !cleared && ![allowed, removed].contains(&Some(channel)));
        settings.channels.extend(allowed);
        settings.always_threads = THREADS.get(cx).unwrap_or(settings.always_threads);
        settings.time_control = time_control.or(settings.time_control);
        settings.theme = THEME.get(cx).map_or(settings.theme, |theme| theme.0);
        settings.language = LANGUAGE
            .get(cx)
            .map_or(settings.language, |language| language.0);
        settings.keep_boards = KEEP_BOARDS.get(cx).unwrap_or(settings.keep_boards);
        settings.strangers = STRANGERS.get(cx).unwrap_or(settings.strangers);
    };
    let (settings, words) = (
        cx.host.places().change_settings(&cx.caller, change).await?,
        cx.words,
    );
    let channels = if settings.channels.is_empty() {
        say!(words, "every-channel")
    } else {
        markup::channels(&settings.channels)
    };
    let warning = thread_forbidden(cx, false, true).filter(|_| settings.always_threads);
    let summary = say!(
        words,
        "server-settings",
        channels = channels,
        threads = words.on_off(settings.always_threads),
        time = words.time_control(settings.time_control.unwrap_or_default()),
        theme = words.choice(Automatic(settings.theme).value()),
        language = words.choice(Automatic(settings.language).value()),
        boards = words.on_off(settings.keep_boards),
        strangers = words.on_off(settings.strangers),
        news = news.map_or_else(
            || format!("**{}**", words.on_off(false)),
            |channel| markup::channels(&[channel])
        ),
    );
    let stop = news.map(|_| {
        Button::new(
            Style::Plain,
            say!(words, "button-stop-news"),
            &SettingsButton::StopNews,
        )
    });
    Ok(cx.show(Draft::from_lines([summary].into_iter().chain(warning)).with_buttons(stop)))
}
