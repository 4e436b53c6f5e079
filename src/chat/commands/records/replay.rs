//! `/replay` and `/export`.

use super::subject::{PARAMETERS, Subject};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::{GameRef, RecordButton, ShareButton},
        effects::{Button, Content, Draft, Figure, Style},
        views::Audience,
        words::{Words, markup, replay_of},
    },
    render::Replay,
    rules::record::TurnNumber,
};

pub const REPLAY: Command = Command {
    name: "replay",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: PARAMETERS,
    run: |cx| Box::pin(replay(cx, None)),
};

pub const EXPORT: Command = Command {
    name: "export",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: PARAMETERS,
    run: |cx| Box::pin(export(cx)),
};

/// The command posts the animation in public, unless the game belongs to another server. The
/// button always answers in private.
pub async fn replay(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    let permit = cx.host.coach().permit(&cx.caller)?;
    let subject = Subject::find(cx, button).await?;

    let is_public =
        button.is_none() && belongs_here(cx, &subject) && cx.caller.is_in_allowed_channel();
    let mut response = if is_public {
        let audience = Audience::around(&cx.caller);
        let buttons = study_buttons(&subject, audience.words);
        cx.post(replay_draft(cx, &subject, audience).with_buttons(buttons))
    } else {
        let mut buttons = Vec::from(study_buttons(&subject, cx.words));
        if may_be_shared(cx, &subject) {
            buttons.extend(cx.share_button(&ShareButton::Game(subject.reference)));
        }
        Response::reply(replay_draft(cx, &subject, cx.audience(None)).with_buttons(buttons))
    };
    response.permit = Some(permit);
    Ok(response)
}

/// Whether the game was pasted, or played on this server or in this channel.
fn belongs_here(cx: &Context, subject: &Subject) -> bool {
    let Some(state) = &subject.stored else {
        return true;
    };
    let is_from_this_server = state.server.is_some() && state.server == cx.caller.server_id();
    is_from_this_server || state.shown_in(cx.caller.place.channel).is_some()
}

/// A game from elsewhere would show its other player to people whom they never met.
pub fn may_be_shared(cx: &Context, subject: &Subject) -> bool {
    let state = subject.stored.as_ref();
    belongs_here(cx, subject) || state.is_some_and(|state| state.computer().is_some())
}

/// **Step through** and **Explore**, if the whole channel may look at the game.
pub fn shared_study_buttons(cx: &Context, subject: &Subject, words: Words) -> Vec<Button> {
    if belongs_here(cx, subject) {
        study_buttons(subject, words).into()
    } else {
        Vec::new()
    }
}

fn study_buttons(subject: &Subject, words: Words) -> [Button; 2] {
    let first_step = RecordButton::Step(subject.reference, 0);
    [
        Button::new(
            Style::Plain,
            say!(words, "button-step-through"),
            &first_step,
        ),
        subject.explore_button(0, words),
    ]
}

pub fn replay_draft(cx: &Context, subject: &Subject, audience: Audience) -> Draft {
    let words = audience.words;
    let animation = Replay {
        players: subject.nameplates(words),
        ..replay_of(&subject.record, words, audience.theme)
    };

    let mut lines = vec![title(&animation, words)];
    if let Some(result) = &animation.result {
        lines.push(result.text.clone());
    }
    if subject.stored.is_none() {
        // A pasted record can claim any names and result, so the message says who pasted it.
        lines.push(say!(words, "replay-pasted", player = cx.caller_name()));
    }
    lines.extend(subject.warning(words));

    let figure = Figure {
        content: Content::Replay(Box::new(animation)),
        alt: say!(words, "alt-replay"),
    };
    Draft::from_lines(lines).with_file(figure)
}

fn title(animation: &Replay, words: Words) -> String {
    let game = &animation.game;
    let last = match game.turns().len().checked_sub(1) {
        Some(index) => TurnNumber::of(game, index).to_string(),
        None => "none".to_owned(),
    };
    let white = markup::name(&animation.players.white.name);
    let black = markup::name(&animation.players.black.name);
    say!(
        words,
        "replay-title",
        white = white,
        black = black,
        last = last
    )
}

async fn export(cx: &Context<'_>) -> Answer {
    let subject = Subject::find(cx, None).await?;

    let mut lines = vec![say!(cx.words, "exported")];
    lines.extend(subject.warning(cx.words));

    let name = match &subject.stored {
        Some(state) => format!("fanorona-{}.txt", state.id),
        None => "fanorona.txt".to_owned(),
    };
    let text = subject.record.to_string();
    let file = Figure {
        content: Content::File { name, text },
        alt: say!(cx.words, "alt-record"),
    };
    Ok(Response::reply(Draft::from_lines(lines).with_file(file)))
}
