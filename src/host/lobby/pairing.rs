//! Turns two seeks into a match.

use super::{
    seek_states::{check_seek, review, review_seeks_of},
    strangers::{self, Stranger},
};
use crate::{
    host::{
        matches::{assign_colors, check_not_blocked, passes},
        runtime::{Acted, Failure, Refusal, Result, Runtime},
    },
    model::{Seek, SeekId, Timestamp},
    store::Session,
};

/// Each try that fails means that someone else has found a game.
const MOST_TRIES: usize = 5;

/// Which of other people's seeks are wanted.
#[derive(Clone, Copy)]
pub enum SeekFilter {
    /// Those on the same terms, and near enough in rating.
    Fitting,
    Any,
}

/// The seek's job: it looks for an opponent again, and failing that reviews the seek.
pub async fn look_again(runtime: &Runtime, id: SeekId) -> Result<Option<Acted>> {
    let mut db = runtime.read().await?;
    let now = runtime.now();
    let Some(seek) = db.seek(id).await? else {
        drop(db);
        let mut tx = runtime.write().await?;
        tx.delete_seek(id).await?;
        tx.commit().await?;
        return Ok(None);
    };
    let could_pair = now < seek.expires_at() && passes(check_seek(&mut db, &seek, now).await)?;
    drop(db);

    if could_pair && let Some(acted) = find_opponent(runtime, &seek).await? {
        return Ok(Some(acted));
    }
    review(runtime, &seek).await?;
    Ok(None)
}

/// Begins a game against the seek that fits best, if there is one.
pub async fn find_opponent(runtime: &Runtime, own: &Seek) -> Result<Option<Acted>> {
    for _ in 0..MOST_TRIES {
        let mut db = runtime.read().await?;
        let best = available_seeks(&mut db, own, SeekFilter::Fitting, 1, runtime.now()).await?;
        drop(db);
        let Some(theirs) = best.first() else { break };
        if let Some(acted) = pair(runtime, own, theirs).await? {
            return Ok(Some(acted));
        }
    }
    Ok(None)
}

/// Up to `most` seeks whose owners could play the owner of `own` now, the nearest in rating first.
pub async fn available_seeks(
    db: &mut Session,
    own: &Seek,
    filter: SeekFilter,
    most: usize,
    now: Timestamp,
) -> Result<Vec<Seek>> {
    let mut available = Vec::new();
    let mut weighed = Vec::new();
    let mut limit = most;
    // The search widens, so that no number of seeks that must wait can hide one that need not.
    loop {
        let nearest = match filter {
            SeekFilter::Fitting => db.fitting_seeks(own, now, limit).await?,
            SeekFilter::Any => db.other_seeks(own, now, limit).await?,
        };
        let are_all_read = nearest.len() < limit;
        for seek in nearest {
            if available.len() == most || weighed.contains(&seek.id) {
                continue;
            }
            weighed.push(seek.id);
            if passes(check_not_blocked(db, &own.player, &seek.player).await)?
                && passes(check_seek(db, &seek, now).await)?
            {
                available.push(seek);
            }
        }
        if available.len() == most || are_all_read {
            return Ok(available);
        }
        limit *= 4;
    }
}

/// Begins the game on the terms of `theirs`, and uses up both seeks. Returns none if either can no
/// longer be had.
pub async fn pair(runtime: &Runtime, own: &Seek, theirs: &Seek) -> Result<Option<Acted>> {
    match try_pair(runtime, own, theirs).await {
        Ok(acted) => Ok(Some(acted)),
        Err(Failure::Refused(_)) => Ok(None),
        Err(fault) => Err(fault),
    }
}

async fn try_pair(runtime: &Runtime, own: &Seek, theirs: &Seek) -> Result<Acted> {
    // A button's id is untrusted, and may name two seeks of one person.
    if own.player.id == theirs.player.id {
        return Err(Refusal::SelfChallenge.into());
    }
    let one = Stranger::seeking(own)?;
    let other = Stranger::seeking(theirs)?;
    let strangers = assign_colors(one, other, theirs.terms);
    let mut tx = runtime.begin(strangers::locks(&strangers)).await?;
    for seek in [own, theirs] {
        if seek.expires_at() <= runtime.now() || !tx.delete_seek(seek.id).await? {
            return Err(Refusal::SeekClosed.into());
        }
    }
    let acted = strangers::begin(runtime, &mut tx, &strangers, theirs.terms).await?;
    review_seeks_of(&mut tx, &acted.state).await?;
    tx.commit().await?;
    Ok(acted)
}
