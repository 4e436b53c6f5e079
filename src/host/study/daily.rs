//! What solving a puzzle of the day adds to: the solver's streak, and their server's count.

use crate::{
    engine::{DailyPuzzles, Puzzle},
    host::runtime::{Caller, Result},
    model::{News, PlayerId, Timestamp},
    store::Session,
};

/// The easy one, unless that is solved and the hard one is not.
pub async fn next_daily(
    db: &mut Session,
    caller: &Caller,
    today: i64,
) -> Result<Option<&'static Puzzle>> {
    let Some(DailyPuzzles { easy, hard }) = DailyPuzzles::of(today) else {
        return Ok(None);
    };
    let solved = match &caller.player {
        Some(player) => db.dailies_solved(player.id, today).await?,
        None => Vec::new(),
    };
    let is_hard_left = solved.contains(&easy.id) && !solved.contains(&hard.id);
    Ok(Some(if is_hard_left { hard } else { easy }))
}

/// Counts one of today's puzzles as solved, at whichever try. Returns the streak of days.
pub async fn count_solved(
    tx: &mut Session,
    caller: &Caller,
    player: PlayerId,
    puzzle: &Puzzle,
    now: Timestamp,
) -> Result<i64> {
    let today = now.days();
    let streak = tx.day_streak(player).await?.after_solving(today);
    tx.save_day_streak(player, streak).await?;

    let is_new = tx
        .note_daily_solved(player, today, puzzle.id, caller.server_id())
        .await?;
    if is_new
        && let Some(server) = &caller.server
        && let Some(news) = tx.news_channel(server.id).await?
        && !tx
            .is_news_waiting(server.id, news.channel, News::Solvers(today))
            .await?
    {
        tx.queue_news(server, news.channel, News::Solvers(today), now)
            .await?;
    }
    Ok(streak.length)
}
