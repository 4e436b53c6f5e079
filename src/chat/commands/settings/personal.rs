//! `/settings`: a person's own settings, changed by options or by tapping.

use super::blocked;
use crate::{
    chat::{
        commands::kit::{
            Access, Answer, Automatic, Command, Context, LANGUAGE, Opt, OptionChoice, Response,
            THEME,
        },
        controls::{SettingsButton, Switch},
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    host::Surface,
    model::PlayerSettings,
};

const FLIP: Opt<bool> = Opt::new("flip");
const PINGS: Opt<bool> = Opt::new("pings");
const TEXT_BOARD: Opt<bool> = Opt::new("text-board");
const CHALLENGES: Opt<bool> = Opt::new("challenges");
const GLOBAL_LEADERBOARD: Opt<bool> = Opt::new("global-leaderboard");
const DM: Opt<bool> = Opt::new("dm");
const FORCED_TURNS: Opt<bool> = Opt::new("forced-turns");

const SWITCHES: [(Switch, Opt<bool>); 7] = [
    (Switch::Flip, FLIP),
    (Switch::Pings, PINGS),
    (Switch::TextBoard, TEXT_BOARD),
    (Switch::Challenges, CHALLENGES),
    (Switch::GlobalLeaderboard, GLOBAL_LEADERBOARD),
    (Switch::Dm, DM),
    (Switch::ForcedTurns, FORCED_TURNS),
];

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
    run: |cx| Box::pin(change(cx, |settings| apply_options(cx, settings))),
};

/// One setting as it is shown. Its title is the Fluent message `setting-OPTION`.
struct SettingEntry {
    option: &'static str,
    value: String,
    /// The button that changes it.
    control: SettingsButton,
}

/// Makes the change, and shows all settings.
pub async fn change(cx: &Context<'_>, change: impl Fn(&mut PlayerSettings)) -> Answer {
    let before = cx.caller.settings();
    let mut settings = before;
    change(&mut settings);
    // Someone who only looks at their settings is not stored.
    if settings != before {
        settings = cx
            .host
            .people()
            .change_settings(&cx.caller, change)
            .await?
            .settings;
    }

    // The language may just have changed, so `cx.words` could be out of date.
    let words = Words::new(settings.language.unwrap_or(cx.request.locale));
    let lists_options = match cx.caller.surface {
        Surface::Chat => settings.text_board,
        surface => surface == Surface::Console,
    };
    let mut lines = vec![say!(words, "settings")];
    let mut buttons = Vec::new();
    for (entry, earlier) in std::iter::zip(entries(settings, words), entries(before, words)) {
        let title = words.lookup(&format!("setting-{}", entry.option));
        let stating = |value| say!(words, "setting-is", title = title.as_str(), value = value);
        if lists_options || (entry.value != earlier.value && !cx.caller.surface.is_page()) {
            let line = stating(format!("**{}**", entry.value));
            lines.push(format!("{} {line}", markup::code(entry.option)));
        }
        buttons.push(Button::new(
            Style::Plain,
            stating(entry.value),
            &entry.control,
        ));
    }
    if settings.global_leaderboard
        && cx
            .caller
            .player
            .as_ref()
            .is_some_and(|player| player.hidden)
    {
        lines.push(say!(words, "settings-hidden"));
    }

    if cx.page_url.is_some() {
        buttons.push(Button::new(
            Style::Plain,
            say!(words, "button-sign-out"),
            &SettingsButton::SignOut,
        ));
    }

    let blocked = cx.host.blocks().list(&cx.caller).await?;
    let draft = Draft::from_lines(lines)
        .with_buttons(buttons)
        .with_buttons(blocked::buttons(&blocked, words));
    Ok(cx.show(draft))
}

pub const fn value_of(switch: Switch, settings: &mut PlayerSettings) -> &mut bool {
    match switch {
        Switch::Flip => &mut settings.flip,
        Switch::Pings => &mut settings.pings,
        Switch::TextBoard => &mut settings.text_board,
        Switch::Challenges => &mut settings.challenges,
        Switch::GlobalLeaderboard => &mut settings.global_leaderboard,
        Switch::Dm => &mut settings.dm,
        Switch::ForcedTurns => &mut settings.forced_turns,
    }
}

fn apply_options(cx: &Context, settings: &mut PlayerSettings) {
    if let Some(theme) = THEME.get(cx) {
        settings.theme = theme.chosen;
    }
    if let Some(language) = LANGUAGE.get(cx) {
        settings.language = language.chosen;
    }
    for (switch, option) in SWITCHES {
        if let Some(is_on) = option.get(cx) {
            *value_of(switch, settings) = is_on;
        }
    }
}

fn entries(mut settings: PlayerSettings, words: Words) -> Vec<SettingEntry> {
    let mut entries = vec![
        SettingEntry {
            option: THEME.parameter.name,
            value: Automatic::label(settings.theme, words),
            control: SettingsButton::AskTheme,
        },
        SettingEntry {
            option: LANGUAGE.parameter.name,
            value: Automatic::label(settings.language, words),
            control: SettingsButton::AskLanguage,
        },
    ];
    for (switch, option) in SWITCHES {
        let is_on = *value_of(switch, &mut settings);
        entries.push(SettingEntry {
            option: option.parameter.name,
            value: words.on_off(is_on),
            control: SettingsButton::Turn(switch, !is_on),
        });
    }
    entries
}

pub fn ask_theme(cx: &Context) -> Response {
    ask(cx, &THEME, SettingsButton::Theme)
}

pub fn ask_language(cx: &Context) -> Response {
    ask(cx, &LANGUAGE, SettingsButton::Language)
}

/// Offers a button for each of the option's values.
fn ask<T: OptionChoice>(
    cx: &Context,
    option: &Opt<Automatic<T>>,
    control: fn(Option<T>) -> SettingsButton,
) -> Response {
    let words = cx.words;
    let choices = Automatic::all().into_iter().map(|Automatic { chosen }| {
        Button::new(
            Style::Primary,
            Automatic::label(chosen, words),
            &control(chosen),
        )
    });
    let back = Button::new(
        Style::Plain,
        say!(words, "button-back"),
        &SettingsButton::Show,
    );
    cx.show(
        Draft::new(option.parameter.description(words))
            .with_buttons(choices)
            .with_buttons([back]),
    )
}
