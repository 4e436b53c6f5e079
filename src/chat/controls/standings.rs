//! The buttons under leaderboards, profiles and a player's games.

use super::field::{Field, Parts, named_field};
use crate::{
    model::{Month, UserId},
    rules::Variant,
};

buttons!(StandingsButton {
    Leaderboard(scope: Scope, variant: Variant, page: i64) = "ranks",
    Season(scope: Scope, variant: Variant, month: Month, page: i64) = "season",
    Champions(scope: Scope, variant: Variant, page: i64) = "champions",
    Games(of: UserId, page: i64) = "games",
    Details(of: UserId) = "profile-details",
    Live(page: i64) = "live-games",
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Server,
    Global,
}

impl Scope {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Server => "server",
            Self::Global => "global",
        }
    }
}

named_field!(Scope { "server" = Scope::Server, "global" = Scope::Global });

impl Field for Month {
    fn read(parts: &mut Parts) -> Option<Self> {
        i64::read(parts).map(Self)
    }

    fn write(&self) -> String {
        let Self(months) = self;
        months.write()
    }
}
