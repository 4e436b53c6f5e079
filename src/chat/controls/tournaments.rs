//! The buttons of tournaments.

use crate::model::{Stamped, TournamentId, UserId};

buttons!(TournamentButton {
    /// A press on the poster also brings the poster up to date.
    Join(event: Stamped<TournamentId>, on_poster: bool) = "event:join",
    Withdraw(event: Stamped<TournamentId>, on_poster: bool) = "event:withdraw",
    Standings(event: Stamped<TournamentId>, page: i64) = "event:standings",
    TieBreaks(event: Stamped<TournamentId>) = "event:ties",
    Remove(event: Stamped<TournamentId>, player: UserId) = "event:remove",
    Cancel(event: Stamped<TournamentId>) = "event:cancel",
});
