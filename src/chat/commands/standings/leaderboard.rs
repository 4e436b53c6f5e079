//! `/leaderboard`.

use super::ranking;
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
    Champions,
}

choices!(Scope, [Scope::Server, Scope::Global], Scope::name);
choices!(
    Period,
    [
        Period::All,
        Period::Month,
        Period::LastMonth,
        Period::Champions
    ],
    |period| match period {
        Period::All => "all",
        Period::Month => "month",
        Period::LastMonth => "last-month",
        Period::Champions => "champions",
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
    let variant = VARIANT.get(cx).unwrap_or_default();
    if variant == Variant::Vela {
        return Err(Rejection::Because(say!(cx.words, "vela-no-leaderboard")));
    }

    let scope = if cx.request.place.guild.is_some() {
        SCOPE.get(cx).unwrap_or(Scope::Server)
    } else {
        Scope::Global
    };
    let audience = cx.audience_of_post();
    let this_month = Month::of(cx.host.now());
    let by_month = |month| ranking::by_month(cx, audience, scope, variant, month, 0);
    let draft = match PERIOD.get(cx).unwrap_or(Period::All) {
        Period::All => ranking::by_rating(cx, audience, scope, variant, 0).await?,
        Period::Month => by_month(this_month).await?,
        Period::LastMonth => by_month(this_month.previous()).await?,
        Period::Champions => ranking::champions(cx, audience.words, scope, variant, 0).await?,
    };
    Ok(cx.post(draft))
}
