//! `/replay` and `/export`.

use super::subject::{PARAMETERS, Subject};
use crate::{
    chat::{
        Access, Button, Command, Style, Words,
        board::{self, Audience},
        context::{Context, Outcome, Response},
        control::{Control, GameRef},
        markup,
        painter::{Content, Draft, Figure},
        replay_of,
    },
    render::Replay,
};

pub const REPLAY: Command =
    Command { name: "replay", access: Access::Anywhere, parameters: PARAMETERS, run: |cx| Box::pin(replay(cx, None)) };
pub const EXPORT: Command =
    Command { name: "export", access: Access::Anywhere, parameters: PARAMETERS, run: |cx| Box::pin(export(cx)) };

/// The command shares the animation, unless the game belongs to another server. The button keeps it private.
pub async fn replay(cx: &Context<'_>, button: Option<GameRef>) -> Outcome {
    let (ticket, subject) = (cx.host.ticket(cx.caller.user())?, Subject::find(cx, button).await?);
    let public =
        button.is_none() && subject.stored.as_ref().is_none_or(|state| state.place().guild == cx.request.place.guild);
    let (words, theme) = if public { (cx.public_words(), cx.public_theme()) } else { (cx.words, cx.theme()) };
    let animation = Replay { players: subject.nameplates(words), ..replay_of(&subject.record, words, theme) };
    let (white, black) = (markup::name(&animation.players.white.name), markup::name(&animation.players.black.name));
    let turns = subject.record.game.turns().len();
    let result = animation.result.as_ref().map(|footer| footer.text.clone()).unwrap_or_default();
    // Its names and result are whatever the paste claims.
    let pasted =
        subject.stored.is_none().then(|| say!(words, "replay-pasted", player = markup::name(&cx.caller.identity.name)));
    let draft = Draft::from_lines([
        say!(words, "replay-title", white = white, black = black, turns = turns),
        result,
        pasted.unwrap_or_default(),
    ])
    .with_file(Figure { content: Content::Replay(Box::new(animation)), alt: say!(words, "alt-replay", turns = turns) })
    .with_buttons([step_button(words, subject.reference, 0)]);
    let response = if public { cx.post(draft) } else { Response::reply(draft) };
    Ok(Response { ticket: Some(ticket), ..response })
}

pub fn step_button(words: Words, game: GameRef, turns: usize) -> Button {
    Button::new(Style::Plain, say!(words, "button-step-through"), &Control::Step(game, turns))
}

pub async fn step(cx: &Context<'_>, reference: GameRef, turns: usize) -> Outcome {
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
    let audience = Audience::private(cx, subject.color_of_asker(cx));
    let lines = [say!(words, "replay-turn", number = shown, turns = last), played.unwrap_or_default()];
    let button =
        |style, label, to: usize| Button::new(style, label, &Control::Step(reference, to)).enabled_if(to != shown);
    Ok(cx.show(audience.draft(audience.scene_after(game, shown, players, footer), lines).with_buttons([
        button(Style::Plain, say!(words, "button-first"), 0),
        button(Style::Plain, say!(words, "button-previous"), shown.saturating_sub(1)),
        button(Style::Primary, say!(words, "button-next"), last.min(shown + 1)),
        button(Style::Plain, say!(words, "button-last"), last),
    ])))
}

async fn export(cx: &Context<'_>) -> Outcome {
    let subject = Subject::find(cx, None).await?;
    let name = subject.stored.map_or_else(|| "fanorona.txt".into(), |state| format!("fanorona-{}.txt", state.id));
    let file =
        Figure { content: Content::File { name, text: subject.record.to_string() }, alt: say!(cx.words, "alt-record") };
    Ok(Response::reply(Draft::new(say!(cx.words, "exported")).with_file(file)))
}
