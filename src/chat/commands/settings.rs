//! `/settings` and `/server`. Each changes what is given, and shows all of it.

use super::{
    start,
    terms::{self, TIME},
};
use crate::{
    chat::{
        Access, Command, Parameter, ParameterKind, Words,
        command::{AUTOMATIC, LANGUAGE, THEME},
        context::{Context, Outcome, Response},
        markup,
        painter::Draft,
    },
    host::Refusal,
    model::{Language, PlayerSettings, ServerSettings, Theme},
};

pub const SETTINGS: Command = Command {
    name: "settings",
    access: Access::Anywhere,
    parameters: &[
        THEME,
        LANGUAGE,
        Parameter::new("flip", ParameterKind::Switch),
        Parameter::new("pings", ParameterKind::Switch),
        Parameter::new("text-board", ParameterKind::Switch),
        Parameter::new("challenges", ParameterKind::Switch),
        Parameter::new("global-leaderboard", ParameterKind::Switch),
    ],
    run: |cx| Box::pin(player(cx)),
};

pub const SERVER: Command = Command {
    name: "server",
    access: Access::Managers,
    parameters: &[
        Parameter::new("allow-channel", ParameterKind::Channel),
        Parameter::new("remove-channel", ParameterKind::Channel),
        Parameter::new("all-channels", ParameterKind::Switch),
        Parameter::new("threads", ParameterKind::Switch),
        TIME.about("server-time"),
        THEME.about("server-theme"),
        LANGUAGE.about("server-language"),
    ],
    run: |cx| Box::pin(server(cx)),
};

async fn player(cx: &Context<'_>) -> Outcome {
    let changed = |old: PlayerSettings| PlayerSettings {
        theme: cx.text("theme").map_or(old.theme, Theme::from_name),
        language: cx.text("language").map_or(old.language, Language::from_locale),
        flip: cx.switch("flip").unwrap_or(old.flip),
        pings: cx.switch("pings").unwrap_or(old.pings),
        text_board: cx.switch("text-board").unwrap_or(old.text_board),
        challenges: cx.switch("challenges").unwrap_or(old.challenges),
        global_leaderboard: cx.switch("global-leaderboard").unwrap_or(old.global_leaderboard),
    };
    let mut settings = cx.caller.settings();
    if changed(settings) != settings {
        settings = cx.host.change_settings(&cx.caller, |settings| *settings = changed(*settings)).await?.settings;
    }
    let words = Words::new(settings.language.unwrap_or(cx.request.locale));
    Ok(Response::reply(Draft::new(say!(
        words,
        "settings",
        theme = choice(words, settings.theme.map(Theme::name)),
        language = choice(words, settings.language.map(Language::code)),
        flip = words.on_off(settings.flip),
        pings = words.on_off(settings.pings),
        text = words.on_off(settings.text_board),
        challenges = words.on_off(settings.challenges),
        global = words.on_off(settings.global_leaderboard)
    ))))
}

async fn server(cx: &Context<'_>) -> Outcome {
    let (guild, time_control) = (cx.request.place.guild.ok_or(Refusal::NeedsServer)?, terms::time_control(cx)?);
    let change = |settings: &mut ServerSettings| {
        let (allowed, removed) = (cx.channel("allow-channel"), cx.channel("remove-channel"));
        let cleared = cx.switch("all-channels") == Some(true);
        settings.channels.retain(|&channel| !cleared && ![allowed, removed].contains(&Some(channel)));
        settings.channels.extend(allowed);
        settings.always_threads = cx.switch("threads").unwrap_or(settings.always_threads);
        settings.time_control = time_control.or(settings.time_control);
        settings.theme = cx.text("theme").map_or(settings.theme, Theme::from_name);
        settings.language = cx.text("language").map_or(settings.language, Language::from_locale);
    };
    let (settings, words) = (cx.host.change_server(guild, change).await?, cx.words);
    let channels =
        if settings.channels.is_empty() { say!(words, "every-channel") } else { markup::channels(&settings.channels) };
    let warning = start::thread_forbidden(cx, false, true).filter(|_| settings.always_threads);
    let summary = say!(
        words,
        "server-settings",
        channels = channels,
        threads = words.on_off(settings.always_threads),
        time = words.time_control(settings.time_control.unwrap_or_default()),
        theme = choice(words, settings.theme.map(Theme::name)),
        language = choice(words, settings.language.map(Language::code))
    );
    Ok(Response::reply(Draft::from_lines([summary].into_iter().chain(warning))))
}

fn choice(words: Words, value: Option<&str>) -> String {
    Parameter::choice_label(value.unwrap_or(AUTOMATIC), words)
}
