//! **Share** posts a puzzle's result, a game or a profile, with a way for others to join in.

use super::{
    kit::{Answer, Context, Rejection, Response},
    lobby,
    records::{Subject, may_be_shared, replay_draft, shared_study_buttons},
    standings::profile_card,
};
use crate::{
    chat::{
        controls::{GameRef, ShareButton},
        effects::{Button, Draft, Effect, Person, PersonKind, Style},
        views::{Audience, sharing},
    },
    engine::{DailyPuzzles, Puzzle},
    host::Refusal,
    model::{PuzzleId, UserId},
};

pub(super) async fn press(cx: &Context<'_>, button: ShareButton) -> Answer {
    if cx.caller.rights.only_reads {
        return Err(Rejection::Because(say!(cx.words, "shared-read-only")));
    }
    cx.host.moderation().check_not_banned(&cx.caller).await?;

    let audience = Audience::around(&cx.caller);
    match button {
        ShareButton::Challenge(sharer) => challenge(cx, sharer).await,
        _ if !cx.caller.is_in_allowed_channel() => {
            Err(Refusal::ChannelNotAllowed(cx.caller.server_settings().channels).into())
        }
        ShareButton::Puzzle(id) => puzzle(cx, id, audience).await,
        ShareButton::Game(reference) => game(cx, reference, audience).await,
        ShareButton::Profile => {
            let bystander = cx.caller.as_bystander();
            let card = profile_card(cx, &bystander, &cx.caller.identity, audience).await?;
            Ok(post(
                cx,
                card.draft
                    .with_buttons([challenge_button(cx, audience).await?]),
            ))
        }
    }
}

/// The picture is the question, and nothing tells of the answer.
async fn puzzle(cx: &Context<'_>, id: PuzzleId, audience: Audience) -> Answer {
    let words = audience.words;
    let puzzles = cx.host.puzzles();
    let puzzle = Puzzle::find(id).ok_or_else(|| cx.unknown_button())?;
    let is_solved = puzzles.first_try(&cx.caller, id).await?;
    let mut lines = vec![if is_solved.ok_or_else(|| cx.unknown_button())? {
        say!(words, "shared-solved", player = cx.caller_name())
    } else {
        say!(words, "shared-missed", player = cx.caller_name())
    }];

    let today = cx.host.now().days();
    let is_daily = DailyPuzzles::of(today).is_some_and(|daily| daily.other_than(puzzle).is_some());
    let days = puzzles.day_streak(&cx.caller).await?.length_on(today);
    if is_daily && days > 0 {
        lines.push(say!(words, "puzzle-day-streak", count = days));
    }
    Ok(post(
        cx,
        sharing::puzzle(puzzle, lines.join("\n"), audience),
    ))
}

async fn game(cx: &Context<'_>, reference: GameRef, audience: Audience) -> Answer {
    let permit = cx.host.coach().permit(&cx.caller)?;
    let subject = Subject::find(cx, Some(reference)).await?;
    if !may_be_shared(cx, &subject) {
        return Err(Rejection::Because(say!(cx.words, "shared-from-elsewhere")));
    }

    let mut draft = replay_draft(cx, &subject, audience);
    let heading = say!(audience.words, "shared-game", player = cx.caller_name());
    draft.text = format!("{heading}\n{}", draft.text);
    let mut buttons = vec![challenge_button(cx, audience).await?];
    buttons.extend(shared_study_buttons(cx, &subject, audience.words));

    let mut response = post(cx, draft.with_buttons(buttons));
    response.permit = Some(permit);
    Ok(response)
}

async fn challenge_button(cx: &Context<'_>, audience: Audience) -> Answer<Button> {
    cx.host.people().enroll(&cx.caller).await?;
    let control = ShareButton::Challenge(cx.caller.user());
    Ok(Button::new(
        Style::Primary,
        say!(audience.words, "button-challenge"),
        &control,
    ))
}

async fn challenge(cx: &Context<'_>, sharer: UserId) -> Answer {
    let identity = cx.host.people().identity_of(&cx.caller, sharer).await?;
    let person = Person {
        identity: identity.ok_or(Refusal::OpponentGone)?,
        kind: PersonKind::Human,
    };
    lobby::challenge_on(cx, Some(person), lobby::terms(cx)?).await
}

fn post(cx: &Context, draft: Draft) -> Response {
    let mut response = cx.post(draft);
    // A public answer to a private message would stand under "Original message was deleted".
    if cx.is_on_private_message() {
        response
            .effects
            .insert(0, Effect::Reply(Draft::new(say!(cx.words, "shared"))));
    }
    response
}
