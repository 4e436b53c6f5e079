//! Whether a seek could pair now, later or never, and what its owner is told of that.

use super::strangers::{Stranger, room_for};
use crate::{
    host::{
        matches::{Occasion, check_free, check_welcome},
        runtime::{Failure, Refusal, Result, Runtime},
    },
    model::{Appointment, Match, Seek, SeekNews, Timestamp},
    store::{Lock, Session},
};

/// Refuses a seek that could start no game now, against anybody.
pub async fn check_seek(db: &mut Session, seek: &Seek, now: Timestamp) -> Result<()> {
    check_welcome(db, &seek.player, &seek.place, Occasion::Strangers, now).await?;
    room_for(db, &Stranger::seeking(seek)?, seek.terms.time_control).await?;
    check_free(db, &seek.player, seek.terms.time_control, now).await
}

/// Closes the seek, suspends it or lets it go on, and tells its owner of a change for the worse.
pub async fn review(runtime: &Runtime, earlier: &Seek) -> Result<()> {
    let mut tx = runtime
        .begin(earlier.player.user().map(Lock::Person))
        .await?;
    let now = runtime.now();
    let Some(seek) = tx.seek(earlier.id).await? else {
        return Ok(());
    };

    let news = hindrance(&mut tx, &seek, now).await?;
    let has_changed = if news.is_some_and(SeekNews::ends_seek) {
        tx.delete_seek(seek.id).await?
    } else {
        tx.schedule(seek.appointment(now)).await?;
        tx.set_seek_suspended(seek.id, news.is_some()).await?
    };
    if has_changed && let Some(envelope) = news.and_then(|news| seek.envelope(news)) {
        tx.queue_message(envelope, now).await?;
    }
    Ok(tx.commit().await?)
}

async fn hindrance(db: &mut Session, seek: &Seek, now: Timestamp) -> Result<Option<SeekNews>> {
    if seek.expires_at() <= now {
        return Ok(Some(SeekNews::Lapsed));
    }
    match check_seek(db, seek, now).await {
        Ok(()) => Ok(None),
        Err(Failure::Refused(Refusal::NoRoomForGame)) => Ok(Some(SeekNews::PlaceBusy)),
        Err(Failure::Refused(Refusal::InFastGame(_))) => Ok(Some(SeekNews::OwnerBusy)),
        Err(Failure::Refused(_)) => Ok(Some(SeekNews::Closed)),
        Err(fault) => Err(fault),
    }
}

/// A new match may be in the way of its players' other seeks, so their jobs are made due.
pub async fn review_seeks_of(tx: &mut Session, begun: &Match) -> Result<()> {
    let now = begun.started_at;
    for player in begun.humans() {
        for seek in tx.seeks_of(player.id).await? {
            let at_once = Appointment {
                due_at: now,
                ..seek.appointment(now)
            };
            tx.schedule(at_once).await?;
        }
    }
    Ok(())
}
