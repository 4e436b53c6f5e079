//! What the card of `/play` gains on the page, which has no commands and needs buttons for more.

use super::{
    kit::{Answer, Context},
    lobby, matches,
};
use crate::{
    chat::{
        controls::{Control, ExploreButton, HomeButton, SettingsButton},
        effects::{Button, Draft, Style},
    },
    host::Surface,
    render::Footer,
    rules::{ByColor, Variant},
};

pub fn card(cx: &Context, plain_card: Draft) -> Draft {
    let words = cx.words;
    let mut card = under_start_of(cx, Variant::Standard, plain_card.text);
    card.rows = plain_card.rows;
    for row in &mut card.rows {
        row.retain(|button| button.id != HomeButton::Friend.id() || shares_device(cx));
    }

    let start = Variant::Standard.start();
    card.with_buttons([
        Button::new(
            Style::Plain,
            say!(words, "button-variants"),
            &HomeButton::Choose(Variant::Standard),
        ),
        Button::new(
            Style::Plain,
            say!(words, "button-explore"),
            &ExploreButton::Position(start.into()),
        ),
        Button::new(
            Style::Plain,
            say!(words, "button-settings"),
            &SettingsButton::Show,
        ),
    ])
}

pub fn choices(cx: &Context, chosen: Variant) -> Draft {
    let words = cx.words;
    let variants = Variant::ALL.iter().map(|&variant| {
        let style = if variant == chosen {
            Style::Primary
        } else {
            Style::Plain
        };
        Button::new(
            style,
            words.choice(variant.name()),
            &HomeButton::Choose(variant),
        )
    });
    let draft = under_start_of(cx, chosen, say!(words, "home-choose")).with_buttons(variants);
    let computer = Button::new(
        Style::Plain,
        say!(words, "button-computer"),
        &HomeButton::Opponents(chosen),
    );
    let friend = Button::new(
        Style::Plain,
        say!(words, "button-friend"),
        &HomeButton::SameDevice(chosen),
    );
    let friend = shares_device(cx).then_some(friend);
    draft.with_buttons([computer].into_iter().chain(friend))
}

pub async fn share_device(cx: &Context<'_>, variant: Variant) -> Answer {
    if !shares_device(cx) {
        return Err(cx.unknown_button());
    }
    matches::open(cx, &lobby::share_device(cx, variant).await?).await
}

fn shares_device(cx: &Context) -> bool {
    cx.caller.surface == Surface::LocalPage
}

fn under_start_of(cx: &Context, variant: Variant, text: String) -> Draft {
    let audience = cx.audience(None);
    let scene = audience.scene(variant.start(), ByColor::default(), Footer::default());
    audience.draft(scene, [text])
}
