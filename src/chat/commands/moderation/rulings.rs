//! `/moderate forfeit`, `void`, `void-all`, `ban` and `unban`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Response},
        controls::ModerationButton,
        effects::{Draft, Person},
        words::markup,
    },
    host::{Refusal, RulingOutcome},
    model::{MatchId, RulingId, Sanction, Stamped, UserId},
};

const GAME: Opt<String> = Opt::new("game").about("ruled-game").required();
const LOSER: Opt<Person> = Opt::new("player").about("loser").required();
const MEMBER: Opt<Person> = Opt::new("player").about("member").required();
const REASON: Opt<String> = Opt::new("reason");

/// How many of a banned player's live games the answer lists, so that it fits in one message.
const MOST_GAMES_NAMED: usize = 20;

pub const FORFEIT: Command = Command {
    name: "moderate forfeit",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[GAME.parameter, LOSER.parameter, REASON.parameter],
    run: |cx| Box::pin(forfeit(cx)),
};

pub const VOID: Command = Command {
    name: "moderate void",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[GAME.parameter, REASON.parameter],
    run: |cx| Box::pin(propose(cx, None)),
};

pub const VOID_ALL: Command = Command {
    name: "moderate void-all",
    access: Access::Moderators,
    acts_on_match: false,
    parameters: &[MEMBER.parameter, REASON.parameter],
    run: |cx| Box::pin(propose_void_all(cx)),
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

async fn forfeit(cx: &Context<'_>) -> Answer {
    let loser = LOSER.get(cx).ok_or(Refusal::NotInThatGame)?;
    propose(cx, Some(loser.identity.user)).await
}

/// Asks the moderator to confirm a ruling: a forfeit by `loser`, or else voiding the game.
async fn propose(cx: &Context<'_>, loser: Option<UserId>) -> Answer {
    let words = cx.words;
    let game = GAME
        .get(cx)
        .and_then(|typed| MatchId::from_typed(&typed))
        .ok_or(Refusal::NoSuchGame)?;
    let moderation = cx.host.moderation();
    let (ruling, state) = moderation
        .propose(&cx.caller, game, loser, reason(cx))
        .await?;

    let id = game.0;
    let white = words.bold_name(&state.seats.white);
    let black = words.bold_name(&state.seats.black);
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
    Ok(cx.ask_to_confirm(question, &ModerationButton::Confirm(ruling.reference())))
}

async fn propose_void_all(cx: &Context<'_>) -> Answer {
    let words = cx.words;
    let user = MEMBER.get(cx).ok_or(Refusal::NoGamesToVoid)?.identity.user;
    let moderation = cx.host.moderation();
    let proposal = moderation
        .propose_void_all(&cx.caller, user, reason(cx))
        .await?;

    let player = markup::mention(user);
    let mut lines = vec![say!(
        words,
        "void-all-question",
        player = player,
        count = proposal.games
    )];
    if proposal.own_games > 0 {
        lines.push(say!(words, "void-all-own", count = proposal.own_games));
    }
    let confirmed = ModerationButton::Confirm(proposal.ruling.reference());
    Ok(cx.ask_to_confirm(lines.join("\n"), &confirmed))
}

pub async fn confirm(cx: &Context<'_>, ruling: Stamped<RulingId>) -> Answer {
    let words = cx.words;
    match cx.host.moderation().confirm(&cx.caller, ruling).await? {
        RulingOutcome::Ended(Sanction::Forfeit, acted) => {
            let done = say!(words, "forfeit-done", id = acted.state.id.0);
            Ok(cx.acknowledge(done, acted))
        }
        RulingOutcome::Ended(_, acted) => Ok(cx.acknowledge(say!(words, "aborted"), acted)),
        RulingOutcome::AllVoided => Ok(cx.show(Draft::new(say!(words, "void-all-done")))),
        RulingOutcome::Voided(game) => {
            let done = say!(words, "void-done", id = game.0);
            Ok(cx.show(Draft::new(done)))
        }
    }
}

async fn set_banned(cx: &Context<'_>, banned: bool) -> Answer {
    let words = cx.words;
    let person = MEMBER.get(cx).ok_or(Refusal::NotBanned)?.identity;
    let moderation = cx.host.moderation();
    let live_games = moderation
        .set_banned(&cx.caller, &person, banned, reason(cx))
        .await?;

    let player = markup::mention(person.user);
    if !banned {
        let done = say!(words, "unban-done", player = player);
        return Ok(Response::reply(Draft::new(done)));
    }

    let mut lines = vec![say!(words, "ban-done", player = player)];
    if !live_games.is_empty() {
        let named = live_games.iter().take(MOST_GAMES_NAMED);
        let games: Vec<_> = named.map(markup::code).collect();
        lines.push(say!(words, "ban-games-go-on", games = games.join(", ")));
    }
    Ok(Response::reply(Draft::from_lines(lines)))
}
