//! Turns two seeks into a match.

use super::strangers::{self, Stranger};
use crate::{
    host::{
        matches::assign_colors,
        runtime::{Acted, Result, Runtime},
    },
    model::{Seek, SeekId},
};

/// Each try that fails means that someone else has found a game.
const MOST_TRIES: usize = 5;

/// The seek's job: it looks for an opponent again, or deletes the seek if its time is up.
pub async fn look_again(runtime: &Runtime, id: SeekId) -> Result<Option<Acted>> {
    let stored = runtime.read().await?.seek(id).await?;
    let open = stored.filter(|seek| seek.expires_at() > runtime.now());
    if let Some(seek) = &open
        && let Some(acted) = find_opponent(runtime, seek).await?
    {
        return Ok(Some(acted));
    }

    let mut tx = runtime.write().await?;
    if let Some(seek) = open {
        tx.schedule(seek.appointment(runtime.now())).await?;
    } else {
        tx.delete_seek(id).await?;
    }
    tx.commit().await?;
    Ok(None)
}

/// Begins a game against the seek that fits best, if there is one.
pub async fn find_opponent(runtime: &Runtime, own: &Seek) -> Result<Option<Acted>> {
    for _ in 0..MOST_TRIES {
        let best = runtime
            .read()
            .await?
            .best_seek_for(own, runtime.now())
            .await?;
        let Some(theirs) = best else { break };
        if let Some(acted) = pair(runtime, own, &theirs).await? {
            return Ok(Some(acted));
        }
    }
    Ok(None)
}

/// Begins the game on the terms of `theirs`, and uses up both seeks. Returns none if either can no
/// longer be had.
pub async fn pair(runtime: &Runtime, own: &Seek, theirs: &Seek) -> Result<Option<Acted>> {
    let (Some(one), Some(other)) = (seeker(own), seeker(theirs)) else {
        return Ok(None);
    };
    let strangers = assign_colors(one, other, theirs.terms);
    let mut tx = runtime.begin(strangers::locks(&strangers)).await?;
    let now = runtime.now();
    for (asker, wanted) in [(own, theirs), (theirs, own)] {
        let within_reach = tx.seek_within_reach(asker, wanted.id, now).await?;
        if within_reach.is_none() || !tx.delete_seek(wanted.id).await? {
            return Ok(None);
        }
    }
    let Some(acted) = strangers::begin(runtime, &mut tx, &strangers, theirs.terms).await? else {
        return Ok(None);
    };
    tx.commit().await?;
    Ok(Some(acted))
}

fn seeker(seek: &Seek) -> Option<Stranger<'_>> {
    Some(Stranger {
        user: seek.player.user()?,
        place: &seek.place,
        may_open_thread: seek.may_open_thread,
    })
}
