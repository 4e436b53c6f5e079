//! `/server` changes those of a server's settings that are given, and shows them all.

use crate::{
    chat::{
        commands::{
            kit::{Access, Answer, Automatic, Command, Context, LANGUAGE, Opt, THEME},
            lobby::{TIME, ThreadReason, thread_forbidden, time_control},
        },
        controls::SettingsButton,
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{ChannelId, ServerSettings, TimeControl},
};

const ALLOW_CHANNEL: Opt<ChannelId> = Opt::new("allow-channel");
const REMOVE_CHANNEL: Opt<ChannelId> = Opt::new("remove-channel");
const ALL_CHANNELS: Opt<bool> = Opt::new("all-channels");
const THREADS: Opt<bool> = Opt::new("threads");
const KEEP_BOARDS: Opt<bool> = Opt::new("keep-boards");
const STRANGERS: Opt<bool> = Opt::new("strangers");
const NEWS_CHANNEL: Opt<ChannelId> = Opt::new("news-channel");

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
    run: |cx| Box::pin(change_and_show(cx)),
};

pub async fn change_and_show(cx: &Context<'_>) -> Answer {
    let words = cx.words;
    // The time is read first, so that nothing changes if it is refused.
    let time_control = time_control(cx)?;

    let newsroom = cx.host.newsroom();
    let news_channel = match NEWS_CHANNEL.get(cx) {
        Some(channel) => {
            newsroom.set_channel(&cx.caller, Some(channel)).await?;
            Some(channel)
        }
        None => newsroom.channel(&cx.caller).await?,
    };
    let change = |settings: &mut ServerSettings| apply_options(cx, time_control, settings);
    let settings = cx.host.places().change_settings(&cx.caller, change).await?;

    let mut lines = vec![summary(&settings, news_channel, words)];
    if settings.always_threads {
        lines.extend(thread_forbidden(cx, ThreadReason::ServerSetting, true));
    }
    let mut draft = Draft::from_lines(lines);
    if news_channel.is_some() {
        let label = say!(words, "button-stop-news");
        draft = draft.with_buttons([Button::new(Style::Plain, label, &SettingsButton::StopNews)]);
    }
    Ok(cx.show(draft))
}

fn apply_options(cx: &Context, time_control: Option<TimeControl>, settings: &mut ServerSettings) {
    // An empty list allows every channel.
    if ALL_CHANNELS.get(cx) == Some(true) {
        settings.channels.clear();
    }
    if let Some(removed) = REMOVE_CHANNEL.get(cx) {
        settings.channels.retain(|&channel| channel != removed);
    }
    if let Some(allowed) = ALLOW_CHANNEL.get(cx) {
        settings.channels.retain(|&channel| channel != allowed);
        settings.channels.push(allowed);
    }

    if let Some(theme) = THEME.get(cx) {
        settings.theme = theme.chosen;
    }
    if let Some(language) = LANGUAGE.get(cx) {
        settings.language = language.chosen;
    }
    settings.time_control = time_control.or(settings.time_control);
    settings.always_threads = THREADS.get(cx).unwrap_or(settings.always_threads);
    settings.keep_boards = KEEP_BOARDS.get(cx).unwrap_or(settings.keep_boards);
    settings.strangers = STRANGERS.get(cx).unwrap_or(settings.strangers);
}

fn summary(settings: &ServerSettings, news_channel: Option<ChannelId>, words: Words) -> String {
    let channels = if settings.channels.is_empty() {
        say!(words, "every-channel")
    } else {
        markup::channels(&settings.channels)
    };
    let news = match news_channel {
        Some(channel) => markup::channels(&[channel]),
        None => format!("**{}**", words.on_off(false)),
    };

    say!(
        words,
        "server-settings",
        channels = channels,
        threads = words.on_off(settings.always_threads),
        time = words.time_control(settings.time_control.unwrap_or_default()),
        theme = Automatic::label(settings.theme, words),
        language = Automatic::label(settings.language, words),
        boards = words.on_off(settings.keep_boards),
        strangers = words.on_off(settings.strangers),
        news = news,
    )
}
