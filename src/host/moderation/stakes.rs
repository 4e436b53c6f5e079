//! Where a moderator's act reaches into a tournament, in which they may play themselves.

use crate::{
    host::runtime::{Caller, Result},
    model::{Match, MatchId, ServerId, Timestamp, UserId},
    store::Session,
};

/// Refuses a ruling on a live tournament game of the caller's rival.
pub(super) async fn check_no_stake(db: &mut Session, caller: &Caller, state: &Match) -> Result<()> {
    if let Some(event) = &state.event
        && state.is_live()
        && !state.is_damaged
        && let Some(tournament) = db.tournament(event.id).await?
    {
        tournament.check_no_rival_in(state.id, caller.user())?;
    }
    Ok(())
}

/// Takes someone who is banned out of the server's tournaments. Returns the games that this has
/// decided, which their tournament's job then aborts. `tx` must hold the person's lock.
pub(super) async fn ban_from_tournaments(
    tx: &mut Session,
    caller: &Caller,
    server: ServerId,
    banned: UserId,
    now: Timestamp,
) -> Result<Vec<MatchId>> {
    let under_way = tx.tournaments_under_way(server).await?;
    // All are held before anything is written, as their locks come before those of jobs.
    for &(id, _) in &under_way {
        tx.hold_tournament(id).await?;
    }

    let mut decided = Vec::new();
    for (id, _) in under_way {
        let Some(before) = tx.tournament(id).await? else {
            continue;
        };
        let mut after = before.clone();
        let news = after.note_ban(banned, caller.user());
        tx.change_tournament(&before, &after, news, now).await?;
        let settled = after
            .fixtures
            .iter()
            .filter(|fixture| fixture.is_live && fixture.result.is_some());
        decided.extend(settled.filter_map(|fixture| fixture.game));
    }
    Ok(decided)
}
