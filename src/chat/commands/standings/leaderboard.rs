//! `/leaderboard`.

use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, VARIANT, choices},
        controls::{Scope, StandingsButton},
        effects::Draft,
        views::dialogs::paged,
        words::{Words, markup},
    },
    model::{Rating, Standing},
    rules::Variant,
};

const SCOPE: Opt<Scope> = Opt::new("scope");

choices!(Scope, [Scope::Server, Scope::Global], Scope::name);

pub const LEADERBOARD: Command = Command {
    name: "leaderboard",
    access: Access::Anywhere,
    parameters: &[SCOPE.parameter, VARIANT.parameter],
    run: |cx| Box::pin(first_page(cx)),
};

async fn first_page(cx: &Context<'_>) -> Answer {
    let scope = if cx.request.place.guild.is_some() { SCOPE.get(cx).unwrap_or(Scope::Server) } else { Scope::Global };
    let words = if cx.caller.is_in_allowed_channel() { cx.public_words() } else { cx.words };
    Ok(cx.post(page(cx, words, scope, VARIANT.get(cx).unwrap_or_default(), 0).await?))
}

/// In private, so that nobody turns the page under another reader.
pub async fn turn_page(cx: &Context<'_>, scope: Scope, variant: Variant, number: i64) -> Answer {
    Ok(cx.show(page(cx, cx.words, scope, variant, number).await?))
}

async fn page(cx: &Context<'_>, words: Words, scope: Scope, variant: Variant, number: i64) -> Answer<Draft> {
    let board = cx.host.standings().leaderboard(&cx.caller, scope == Scope::Global, variant, number).await?;
    let rows = &board.page.rows;
    let mut lines = vec![say!(words, "leaderboard-title", scope = scope.name(), variant = words.variant(variant))];
    lines.extend(rows.iter().map(|standing| line(words, standing)));
    let player = markup::name(cx.caller.identity.shown_name());
    lines.push(match board.own {
        Some(Standing { rank: Some(rank), rating: own, .. }) => {
            say!(words, "leaderboard-own", player = player, rank = rank, rating = rating(own))
        }
        Some(_) => say!(words, "leaderboard-unlisted", player = player),
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = player),
    });
    if rows.iter().any(|standing| !standing.rating.established) {
        lines.push(say!(words, "leaderboard-provisional", scope = scope.name()));
    }
    Ok(paged(words, lines, &board.page, |page| StandingsButton::Leaderboard(scope, variant, page)))
}

fn line(words: Words, standing: &Standing) -> String {
    // In code, as Discord would renumber a Markdown list.
    let rank = markup::code(format!("{:>2}.", standing.rank.unwrap_or_default()));
    format!(
        "{rank} {} · {} · {}",
        markup::name(&standing.name),
        rating(standing.rating),
        words.tally(standing.rating.tally)
    )
}

pub fn rating(rating: Rating) -> String {
    format!("{}{}", rating.value.round(), if rating.established { "" } else { "?" })
}
