//! Opens a match on the page, with what only an opening looks up.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        views::{private, ranks},
    },
    model::{Match, Sequel, Timestamp},
    rules::ByColor,
};

/// Shows the match as it stands or, under its result, a sequel that has begun since then.
pub async fn follow(cx: &Context<'_>, state: &Match, since: Timestamp) -> Answer {
    if let Some(outcome) = state.outcome
        && let Some(next) = cx
            .host
            .rematches()
            .begun_after(&cx.caller, state, since)
            .await?
    {
        return open(
            cx,
            &next,
            private::board(&cx.caller, state).verdict(outcome),
        )
        .await;
    }
    open(cx, state, String::new()).await
}

pub async fn open(cx: &Context<'_>, state: &Match, news: String) -> Answer {
    let words = cx.words;
    let mut draft = private::message(&cx.caller, state, news);
    let Some(shown) = &mut draft.game else {
        return Ok(cx.show(draft));
    };

    let ratings = cx.host.standings().ratings_in(&cx.caller, state).await?;
    shown.ratings = Some(ByColor::from_fn(|color| ratings[color].map(ranks::rating)));

    if !state.is_live()
        && let Some((by, sequel)) = cx.host.rematches().asked_by(state).await?
    {
        shown.awaited = state.seats[!by]
            .player()
            .and_then(|player| player.identity.clone());
        let player = words.bold_name(&state.seats[by]);
        let opponent = words.bold_name(&state.seats[!by]);
        let request = match sequel {
            Sequel::Rematch => say!(
                words,
                "challenge-rematch",
                player = player,
                opponent = opponent
            ),
            Sequel::Vela => say!(
                words,
                "challenge-vela",
                player = player,
                opponent = opponent
            ),
        };
        draft.text = format!("{request}\n{}", draft.text);
    }
    Ok(cx.show(draft))
}
