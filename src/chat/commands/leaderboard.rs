use super::paged;
use crate::{
    chat::{
        Access, Command, Parameter, ParameterKind, Words,
        command::VARIANT,
        context::{Context, Outcome},
        control::Control,
        markup,
        painter::Draft,
    },
    model::{Rating, Standing},
    rules::Variant,
};

pub const LEADERBOARD: Command = Command {
    name: "leaderboard",
    access: Access::Anywhere,
    parameters: &[Parameter::new("scope", ParameterKind::Choice(|| vec!["server", "global"])), VARIANT],
    run: |cx| Box::pin(first_page(cx)),
};

async fn first_page(cx: &Context<'_>) -> Outcome {
    let global = cx.text("scope") == Some("global") || cx.request.place.guild.is_none();
    Ok(cx.post(page(cx, cx.public_words(), global, cx.variant(), 0).await?))
}

/// In private, so that nobody turns the page under another reader.
pub async fn turn_page(cx: &Context<'_>, global: bool, variant: Variant, number: i64) -> Outcome {
    Ok(cx.show(page(cx, cx.words, global, variant, number).await?))
}

async fn page(cx: &Context<'_>, words: Words, global: bool, variant: Variant, number: i64) -> Outcome<Draft> {
    let board = cx.host.leaderboard(&cx.caller, global, variant, number).await?;
    let (rows, scope) = (&board.page.rows, if global { "global" } else { "server" });
    let mut lines = vec![say!(words, "leaderboard-title", scope = scope, variant = words.variant(variant))];
    lines.extend(rows.iter().map(|standing| line(words, standing)));
    let player = markup::name(&cx.caller.identity.name);
    lines.push(match board.own {
        Some(Standing { rank: Some(rank), rating: own, .. }) => {
            say!(words, "leaderboard-own", player = player, rank = rank, rating = rating(own))
        }
        Some(_) => say!(words, "leaderboard-unlisted", player = player),
        None if rows.is_empty() => say!(words, "leaderboard-empty"),
        None => say!(words, "leaderboard-unrated", player = player),
    });
    if rows.iter().any(|standing| !standing.rating.established) {
        lines.push(say!(words, "leaderboard-provisional", scope = scope));
    }
    Ok(paged(words, lines, &board.page, |page| Control::Leaderboard { global, variant, page }))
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
