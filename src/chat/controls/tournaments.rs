use crate::model::{Stamped, TournamentId, UserId};

buttons!(TournamentButton {
    /// One that is on the poster brings that up to date.
    Join(event: Stamped<TournamentId>, on_poster: bool) = "event:join",
    Withdraw(event: Stamped<TournamentId>, on_poster: bool) = "event:withdraw",
    Standings(event: Stamped<TournamentId>, page: i64) = "event:standings",
    Remove(event: Stamped<TournamentId>, player: UserId) = "event:remove",
    Cancel(event: Stamped<TournamentId>) = "event:cancel",
});
