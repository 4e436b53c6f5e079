//! The public message of a challenge: who asks whom, on what terms, and the buttons to answer.

use crate::{
    chat::{
        commands::kit::Context,
        controls::LobbyButton,
        effects::{Button, Draft, Style},
        views::{Audience, board, score},
        words::{Words, markup, side},
    },
    model::{Challenge, Player},
    rules::Variant,
};

pub fn draft(cx: &Context, challenge: &Challenge) -> Draft {
    let words = cx.public_words();
    let lines = lines(challenge, &cx.caller_name(), words);

    // Only a position other than the usual start needs a picture.
    let start = challenge.terms.start;
    let draft = if start == start.variant().start() {
        Draft::from_lines(lines)
    } else {
        let audience = Audience::around(&cx.caller);
        let scene = audience.scene(start, words.side_nameplates(), words.footer(start, None));
        audience.draft(scene, lines)
    };

    let pinged = match &challenge.opponent {
        Some(opponent) if opponent.settings.pings => opponent.user(),
        _ => None,
    };
    draft
        .with_buttons(buttons(challenge, words))
        .pinging(pinged)
}

fn lines(challenge: &Challenge, player: &str, words: Words) -> Vec<String> {
    let terms = challenge.terms;
    let details = say!(
        words,
        "challenge-details",
        player = player,
        side = terms.color.map_or("random", side),
        expiry = markup::countdown(challenge.expires_at())
    );
    let mut lines = vec![
        headline(challenge, player, words),
        words.terms(terms.start, terms.rated, terms.time_control),
        details,
    ];

    let has_set_openings = terms.series.first_turn(terms.start).is_some();
    lines.extend(score::length(terms.series, has_set_openings, words));
    lines
}

fn headline(challenge: &Challenge, player: &str, words: Words) -> String {
    let Some(user) = challenge.opponent.as_ref().and_then(Player::user) else {
        return say!(words, "challenge-open", player = player);
    };

    let opponent = markup::mention(user);
    if challenge.rematch_of.is_none() {
        say!(
            words,
            "challenge-direct",
            player = player,
            opponent = opponent
        )
    } else if challenge.terms.start.variant() == Variant::Vela {
        say!(
            words,
            "challenge-vela",
            player = player,
            opponent = opponent
        )
    } else {
        say!(
            words,
            "challenge-rematch",
            player = player,
            opponent = opponent
        )
    }
}

fn buttons(challenge: &Challenge, words: Words) -> Vec<Button> {
    let accept = LobbyButton::Accept(challenge.reference());
    // Declining and withdrawing are one action, which the host tells apart by who presses.
    let close = LobbyButton::Decline(challenge.reference());

    let mut buttons = vec![Button::new(
        Style::Success,
        say!(words, "button-accept"),
        &accept,
    )];
    if challenge.opponent.is_some() {
        buttons.push(Button::new(
            Style::Plain,
            say!(words, "button-decline"),
            &close,
        ));
    }
    buttons.push(Button::new(
        Style::Plain,
        say!(words, "button-withdraw"),
        &close,
    ));
    buttons.push(board::learn_button(challenge.terms.start.variant(), words));
    buttons
}
