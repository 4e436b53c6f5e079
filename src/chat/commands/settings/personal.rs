//! `/settings` changes those of a person's settings that are given, and shows them all.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Automatic, Command, Context, LANGUAGE, Opt, THEME},
        controls::SettingsButton,
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{PlayerId, PlayerSettings, Stamped},
};

/// A message holds no more buttons than this.
const MOST_UNBLOCK_BUTTONS: usize = 25;

const FLIP: Opt<bool> = Opt::new("flip");
const PINGS: Opt<bool> = Opt::new("pings");
const TEXT_BOARD: Opt<bool> = Opt::new("text-board");
const CHALLENGES: Opt<bool> = Opt::new("challenges");
const GLOBAL_LEADERBOARD: Opt<bool> = Opt::new("global-leaderboard");
const DM: Opt<bool> = Opt::new("dm");
const FORCED_TURNS: Opt<bool> = Opt::new("forced-turns");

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
    run: |cx| Box::pin(change_and_show(cx)),
};

pub async fn change_and_show(cx: &Context<'_>) -> Answer {
    let mut settings = cx.caller.settings();
    // Someone who only looks at their settings is not stored.
    if with_options(cx, settings) != settings {
        let change = |stored: &mut PlayerSettings| *stored = with_options(cx, *stored);
        let player = cx.host.people().change_settings(&cx.caller, change).await?;
        settings = player.settings;
    }
    // The language may just have changed, so `cx.words` could be out of date.
    let words = Words::new(settings.language.unwrap_or(cx.request.locale));

    let blocked = cx.host.blocks().list(&cx.caller).await?;
    let mut lines = vec![summary(cx, settings, words)];
    if !blocked.is_empty() {
        lines.push(say!(words, "settings-blocked", count = blocked.len()));
    }
    let buttons = blocked
        .iter()
        .take(MOST_UNBLOCK_BUTTONS)
        .map(|(player, name)| unblock_button(*player, name, words));
    Ok(cx.show(Draft::from_lines(lines).with_buttons(buttons)))
}

/// The `old` settings, with the command's options applied.
fn with_options(cx: &Context, old: PlayerSettings) -> PlayerSettings {
    PlayerSettings {
        theme: THEME.get(cx).map_or(old.theme, |new| new.chosen),
        language: LANGUAGE.get(cx).map_or(old.language, |new| new.chosen),
        flip: FLIP.get(cx).unwrap_or(old.flip),
        pings: PINGS.get(cx).unwrap_or(old.pings),
        text_board: TEXT_BOARD.get(cx).unwrap_or(old.text_board),
        challenges: CHALLENGES.get(cx).unwrap_or(old.challenges),
        global_leaderboard: GLOBAL_LEADERBOARD.get(cx).unwrap_or(old.global_leaderboard),
        dm: DM.get(cx).unwrap_or(old.dm),
        forced_turns: FORCED_TURNS.get(cx).unwrap_or(old.forced_turns),
    }
}

fn summary(cx: &Context, settings: PlayerSettings, words: Words) -> String {
    let player = cx.caller.player.as_ref();
    let is_hidden = player.is_some_and(|player| player.hidden);
    let global = if settings.global_leaderboard && is_hidden {
        say!(words, "settings-hidden")
    } else {
        words.on_off(settings.global_leaderboard)
    };

    say!(
        words,
        "settings",
        theme = Automatic::label(settings.theme, words),
        language = Automatic::label(settings.language, words),
        flip = words.on_off(settings.flip),
        pings = words.on_off(settings.pings),
        text = words.on_off(settings.text_board),
        challenges = words.on_off(settings.challenges),
        global = global,
        dm = words.on_off(settings.dm),
        forced = words.on_off(settings.forced_turns),
    )
}

fn unblock_button(player: Stamped<PlayerId>, name: &str, words: Words) -> Button {
    let name = if name.is_empty() {
        say!(words, "former-player")
    } else {
        markup::plain_name(name)
    };
    let label = say!(words, "button-unblock", name = name);
    Button::new(Style::Plain, label, &SettingsButton::Unblock(player))
}
