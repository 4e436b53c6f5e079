//! `/replay` and `/export`.

use super::subject::{PARAMETERS, Subject};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Response},
        controls::{GameRef, RecordButton},
        effects::{Button, Content, Draft, Figure, Style},
        views::{Audience, board},
        words::{Words, markup, replay_of},
    },
    render::Replay,
};

pub const REPLAY: Command =
    Command { name: "replay", access: Access::Anywhere, parameters: PARAMETERS, run: |cx| Box::pin(replay(cx, None)) };
pub const EXPORT: Command =
    Command { name: "export", access: Access::Anywhere, parameters: PARAMETERS, run: |cx| Box::pin(export(cx)) };

/// The command shares the animation, unless the game belongs to another server. The button keeps it private.
pub async fn replay(cx: &Context<'_>, button: Option<GameRef>) -> Answer {
    let (permit, subject) = (cx.host.coach().permit(&cx.caller)?, Subject::find(cx, button).await?);
    let belongs_here = subject.stored.as_ref().is_none_or(|state| {
        state.server.is_some() && state.server == cx.caller.server_id()
            || state.shown_in(cx.caller.place.channel).is_some()
    });
    let public = button.is_none() && belongs_here && cx.caller.is_in_allowed_channel();
    let Audience { words, theme, .. } = if public { Audience::around(&cx.caller) } else { cx.audience(None) };
    let animation = Replay { players: subject.nameplates(words), ..replay_of(&subject.record, words, theme) };
    let (white, black) = (markup::name(&animation.players.white.name), markup::name(&animation.players.black.name));
    let turns = subject.record.game.turns().len();
    let result = animation.result.as_ref().map(|footer| footer.text.clone()).unwrap_or_default();
    // Its names and result are whatever the paste claims.
    let pasted = subject
        .stored
        .is_none()
        .then(|| say!(words, "replay-pasted", player = markup::name(cx.caller.identity.shown_name())));
    let draft = Draft::from_lines([
        say!(words, "replay-title", white = white, black = black, turns = turns),
        result,
        pasted.or_else(|| subject.damage(words)).unwrap_or_default(),
    ])
    .with_file(Figure { content: Content::Replay(Box::new(animation)), alt: say!(words, "alt-replay", turns = turns) })
    .with_buttons([step_button(words, subject.reference, 0)]);
    let response = if public { cx.post(draft) } else { Response::reply(draft) };
    Ok(Response { permit: Some(permit), ..response })
}

pub fn step_button(words: Words, game: GameRef, turns: usize) -> Button {
    Button::new(Style::Plain, say!(words, "button-step-through"), &RecordButton::Step(game, turns))
}

pub async fn step(cx: &Context<'_>, reference: GameRef, turns: usize) -> Answer {
    let (subject, words) = (Subject::find(cx, Some(reference)).await?, cx.words);
    let (game, players) = (&subject.record.game, subject.nameplates(words));
    let last = game.turns().len();
    let shown = turns.min(last);
    let position = game.positions()[shown];
    let played = shown
        .checked_sub(1)
        .map(|index| board::played(markup::name(&players[!position.side_to_move()].name), game.turns()[index], words));
    let footer =
        words.record_result(&subject.record).filter(|_| shown == last).unwrap_or_else(|| words.footer(position, None));
    let audience = cx.audience(subject.color_of_asker(cx));
    let lines = [say!(words, "replay-turn", number = shown, turns = last), played.unwrap_or_default()];
    let button =
        |style, label, to: usize| Button::new(style, label, &RecordButton::Step(reference, to)).enabled_if(to != shown);
    Ok(cx.show(audience.draft(audience.scene_after(game, shown, players, footer), lines).with_buttons([
        button(Style::Plain, say!(words, "button-first"), 0),
        button(Style::Plain, say!(words, "button-previous"), shown.saturating_sub(1)),
        button(Style::Primary, say!(words, "button-next"), last.min(shown + 1)),
        button(Style::Plain, say!(words, "button-last"), last),
    ])))
}

async fn export(cx: &Context<'_>) -> Answer {
    let subject = Subject::find(cx, None).await?;
    let lines = [say!(cx.words, "exported")].into_iter().chain(subject.damage(cx.words));
    let name = subject.stored.map_or_else(|| "fanorona.txt".into(), |state| format!("fanorona-{}.txt", state.id));
    let file =
        Figure { content: Content::File { name, text: subject.record.to_string() }, alt: say!(cx.words, "alt-record") };
    Ok(Response::reply(Draft::from_lines(lines).with_file(file)))
}
