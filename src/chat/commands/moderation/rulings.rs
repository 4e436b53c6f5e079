//! `/moderate forfeit`, `void`, `ban` and `unban`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response},
        controls::{MatchButton, ModerationButton},
        effects::{Draft, Person},
        views::dialogs::confirmation,
        words::markup,
    },
    host::{Refusal, RulingOutcome},
    model::{MatchId, RulingId, Sanction, Stamped, UserId},
};

const GAME: Opt<String> = Opt::new("game").about("ruled-game").required();
const LOSER: Opt<Person> = Opt::new("player").about("loser").required();
const MEMBER: Opt<Person> = Opt::new("player").about("member").required();
const REASON: Opt<String> = Opt::new("reason");

/// As many as one message can list.
const MOST_GAMES_NAMED: usize = 20;

pub const FORFEIT: Command = Command {
    name: "moderate forfeit",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[GAME.parameter, LOSER.parameter, REASON.parameter],
    run: |cx| {
        Box::pin(async {
            ask(
                cx,
                Some(LOSER.get(cx).ok_or(Refusal::NotInThatGame)?.identity.user),
            )
            .await
        })
    },
};

pub const VOID: Command = Command {
    name: "moderate void",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[GAME.parameter, REASON.parameter],
    run: |cx| Box::pin(ask(cx, None)),
};

pub const BAN: Command = Command {
    name: "moderate ban",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[MEMBER.parameter, REASON.parameter],
    run: |cx| Box::pin(set_banned(cx, true)),
};

pub const UNBAN: Command = Command {
    name: "moderate unban",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[MEMBER.parameter, REASON.parameter],
    run: |cx| Box::pin(set_banned(cx, false)),
};

fn reason(cx: &Context) -> Option<String> {
    REASON
        .get(cx)
        .map(|typed| markup::one_line(&typed))
        .filter(|reason| !reason.is_empty())
}

async fn ask(cx: &Context<'_>, loser: Option<UserId>) -> Answer {
    let game = GAME
        .get(cx)
        .and_then(|typed| MatchId::from_typed(&typed))
        .ok_or(Refusal::NoSuchGame)?;
    let (ruling, state) = cx
        .host
        .moderation()
        .propose(&cx.caller, game, loser, reason(cx))
        .await?;
    let (words, id) = (cx.words, game.0);
    let (white, black) = (
        words.bold_name(&state.seats.white),
        words.bold_name(&state.seats.black),
    );
    let question = match loser.map(markup::mention) {
        Some(player) => say!(
            words,
            "forfeit-question",
            id = id,
            white = white,
            black = black,
            player = player
        ),
        None if state.is_live() => say!(words, "abort-question", white = white, black = black),
        None => say!(
            words,
            "void-question",
            id = id,
            white = white,
            black = black
        ),
    };
    Ok(Response::reply(confirmation(
        words,
        question,
        &ModerationButton::Confirm(ruling.reference()),
        &MatchButton::Cancel,
    )))
}

pub async fn confirm(cx: &Context<'_>, ruling: Stamped<RulingId>) -> Answer {
    Ok(
        match cx.host.moderation().confirm(&cx.caller, ruling).await? {
            RulingOutcome::Ended(Sanction::Forfeit, acted) => {
                cx.confirm(say!(cx.words, "forfeit-done", id = acted.state.id.0), acted)
            }
            RulingOutcome::Ended(_, acted) => cx.confirm(say!(cx.words, "aborted"), acted),
            RulingOutcome::Voided(game, players) => cx.show(Draft::new(say!(
                cx.words,
                "void-done",
                id = game.0,
                players = players
            ))),
        },
    )
}

async fn set_banned(cx: &Context<'_>, banned: bool) -> Answer {
    let (words, person) = (cx.words, MEMBER.get(cx).ok_or(Refusal::NotBanned)?.identity);
    let live = cx
        .host
        .moderation()
        .set_banned(&cx.caller, &person, banned, reason(cx))
        .await?;
    let player = markup::mention(person.user);
    if !banned {
        return Ok(Response::reply(Draft::new(say!(
            words,
            "unban-done",
            player = player
        ))));
    }
    let games: Vec<_> = live
        .iter()
        .take(MOST_GAMES_NAMED)
        .map(markup::code)
        .collect();
    let going_on =
        (!games.is_empty()).then(|| say!(words, "ban-games-go-on", games = games.join(", ")));
    Ok(Response::reply(Draft::from_lines(
        [say!(words, "ban-done", player = player)]
            .into_iter()
            .chain(going_on),
    )))
}
