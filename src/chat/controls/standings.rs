use super::field::named_field;
use crate::{model::UserId, rules::Variant};

buttons!(StandingsButton {
    Leaderboard(scope: Scope, variant: Variant, page: i64) = "ranks",
    Games(of: UserId, page: i64) = "games",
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
