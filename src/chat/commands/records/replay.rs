//! `/replay` and `/export`.

use super::subject::{PARAMETERS, Subject};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::{GameRef, RecordButton},
        effects::{Button, Content, Draft, Figure, Style},
        views::Audience,
        words::{markup, replay_of},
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

/// The command shares the animation, unless the game belongs to another server. The button keeps it private.
pub async fn replay(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    let (permit, subject) = (
        cx.host.coach().permit(&cx.caller)?,
        Subject::find(cx, button).await?,
    );
    let belongs_here = subject.stored.as_ref().is_none_or(|state| {
        state.server.is_some() && state.server == cx.caller.server_id()
            || state.shown_in(cx.caller.place.channel).is_some()
    });
    let public = button.is_none() && belongs_here && cx.caller.is_in_allowed_channel();
    let Audience { words, theme, .. } = if public {
        Audience::around(&cx.caller)
    } else {
        cx.audience(None)
    };
    let animation = Replay {
        players: subject.nameplates(words),
        ..replay_of(&subject.record, words, theme)
    };
    let (white, black) = (
        markup::name(&animation.players.white.name),
        markup::name(&animation.players.black.name),
    );
    let game = &subject.record.game;
    let last = game
        .turns()
        .len()
        .checked_sub(1)
        .map_or("none".into(), |last| TurnNumber::of(game, last).to_string());
    let result = animation
        .result
        .as_ref()
        .map(|footer| footer.text.clone())
        .unwrap_or_default();
    // Its names and result are whatever the paste claims.
    let pasted = subject.stored.is_none().then(|| {
        say!(
            words,
            "replay-pasted",
            player = markup::name(cx.caller.identity.shown_name())
        )
    });
    let draft = Draft::from_lines([
        say!(
            words,
            "replay-title",
            white = white,
            black = black,
            last = last
        ),
        result,
        pasted.or_else(|| subject.damage(words)).unwrap_or_default(),
    ])
    .with_file(Figure {
        content: Content::Replay(Box::new(animation)),
        alt: say!(words, "alt-replay"),
    })
    .with_buttons([
        Button::new(
            Style::Plain,
            say!(words, "button-step-through"),
            &RecordButton::Step(subject.reference, 0),
        ),
        subject.explore_button(0, words),
    ]);
    let response = if public {
        cx.post(draft)
    } else {
        Response::reply(draft)
    };
    Ok(Response {
        permit: Some(permit),
        ..response
    })
}

async fn export(cx: &Context<'_>) -> Answer {
    let subject = Subject::find(cx, None).await?;
    let lines = [say!(cx.words, "exported")]
        .into_iter()
        .chain(subject.damage(cx.words));
    let name = subject.stored.map_or_else(
        || "fanorona.txt".into(),
        |state| format!("fanorona-{}.txt", state.id),
    );
    let file = Figure {
        content: Content::File {
            name,
            text: subject.record.to_string(),
        },
        alt: say!(cx.words, "alt-record"),
    };
    Ok(Response::reply(Draft::from_lines(lines).with_file(file)))
}
