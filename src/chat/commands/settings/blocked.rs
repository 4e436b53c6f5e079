//! The buttons that undo a block.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::SettingsButton,
        effects::{Button, Style},
        views::dialogs::paged,
        words::{Words, markup},
    },
    host::Page,
    model::{PlayerId, Stamped},
};

/// The settings have room for this many, and else for a button that lists them.
const MOST_AMONG_SETTINGS: usize = 2;
const PAGE_LENGTH: i64 = 10;

pub fn buttons(blocked: &[(Stamped<PlayerId>, String)], words: Words) -> Vec<Button> {
    if blocked.len() > MOST_AMONG_SETTINGS {
        let label = say!(words, "settings-blocked", count = blocked.len());
        return vec![Button::new(
            Style::Plain,
            label,
            &SettingsButton::Blocked(0),
        )];
    }
    blocked
        .iter()
        .map(|person| unblock_button(person, words))
        .collect()
}

pub async fn list(cx: &Context<'_>, number: i64) -> Answer {
    let words = cx.words;
    let blocked = cx.host.blocks().list(&cx.caller).await?;
    let title = say!(words, "settings-blocked", count = blocked.len());
    let page = Page::of(blocked, number, PAGE_LENGTH);

    let back = Button::new(
        Style::Plain,
        say!(words, "button-back"),
        &SettingsButton::Show,
    );
    let draft = paged(words, vec![title], &page, SettingsButton::Blocked)
        .with_buttons(page.rows.iter().map(|person| unblock_button(person, words)))
        .with_buttons([back]);
    Ok(cx.show(draft))
}

fn unblock_button((player, name): &(Stamped<PlayerId>, String), words: Words) -> Button {
    let name = if name.is_empty() {
        say!(words, "former-player")
    } else {
        markup::plain_name(name)
    };
    let label = say!(words, "button-unblock", name = name);
    Button::new(Style::Plain, label, &SettingsButton::Unblock(*player))
}
