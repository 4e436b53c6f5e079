//! The buttons of tournaments.

use super::field::{named_field, plain_fields};
use crate::{
    model::{FixtureResult, MatchId, Stamped, TournamentId, UserId},
    rules::Color,
};

plain_fields!(MatchId);
named_field!(FixtureResult {
    "white" = FixtureResult::Won(Color::White),
    "black" = FixtureResult::Won(Color::Black),
    "draw" = FixtureResult::Drawn,
    "neither" = FixtureResult::Neither,
});

buttons!(TournamentButton {
    /// A press on the poster also brings the poster up to date.
    Join(event: Stamped<TournamentId>, on_poster: bool) = "event:join",
    Withdraw(event: Stamped<TournamentId>, on_poster: bool) = "event:withdraw",
    Ready(event: Stamped<TournamentId>) = "event:ready",
    Standings(event: Stamped<TournamentId>, page: i64) = "event:standings",
    TieBreaks(event: Stamped<TournamentId>) = "event:ties",
    Remove(event: Stamped<TournamentId>, player: UserId) = "event:remove",
    Disqualify(event: Stamped<TournamentId>, player: UserId) = "event:disqualify",
    Correct(event: Stamped<TournamentId>, game: MatchId, result: FixtureResult) = "event:result",
    Cancel(event: Stamped<TournamentId>) = "event:cancel",
});
