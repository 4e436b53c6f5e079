//! `/leaderboard`.

use super::{by_month, by_rating};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Rejection, VARIANT, choices},
        controls::Scope,
    },
    model::Month,
    rules::Variant,
};

const SCOPE: Opt<Scope> = Opt::new("scope");
const PERIOD: Opt<Period> = Opt::new("period");

#[derive(Clone, Copy)]
enum Period {
    All,
    Month,
    LastMonth,
}

choices!(Scope, [Scope::Server, Scope::Global], Scope::name);
choices!(
    Period,
    [Period::All, Period::Month, Period::LastMonth],
    |period| match period {
        Period::All => "all",
        Period::Month => "month",
        Period::LastMonth => "last-month",
    }
);

pub const LEADERBOARD: Command = Command {
    name: "leaderboard",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[SCOPE.parameter, VARIANT.parameter, PERIOD.parameter],
    run: |cx| Box::pin(first_page(cx)),
};

async fn first_page(cx: &Context<'_>) -> Answer {
    let (variant, month) = (
        VARIANT.get(cx).unwrap_or_default(),
        Month::of(cx.host.now()),
    );
    if variant == Variant::Vela {
        return Err(Rejection::Because(say!(cx.words, "vela-no-leaderboard")));
    }
    let scope = if cx.request.place.guild.is_some() {
        SCOPE.get(cx).unwrap_or(Scope::Server)
    } else {
        Scope::Global
    };
    let words = if cx.caller.is_in_allowed_channel() {
        cx.public_words()
    } else {
        cx.words
    };
    Ok(cx.post(match PERIOD.get(cx).unwrap_or(Period::All) {
        Period::All => by_rating::page(cx, words, scope, variant, 0).await?,
        Period::Month => by_month::page(cx, words, (scope, variant, month), 0).await?,
        Period::LastMonth => {
            by_month::page(cx, words, (scope, variant, month.previous()), 0).await?
        }
    }))
}
