//! What a tournament does about games that are due and may not start.

use std::time::Duration;

use crate::{
    host::runtime::{Failure, Refusal, Result},
    model::{Fixture, PlayerId, Timestamp, Tournament, TournamentNews, UserId},
    store::Session,
};

const PAUSE_FOR_PLAYER: Duration = Duration::from_secs(5);
const PAUSE_FOR_CHANNEL: Duration = Duration::from_mins(1);

/// A channel that is not allowed holds the round until it is. A busy player holds their own game
/// for a while, and is then left out as one who is banned is at once. That forfeits the game.
///
/// `stored` must be saved and held. Returns when to try again, if anything was `refused`.
pub async fn hold_back(
    tx: &mut Session,
    stored: &Tournament,
    refused: Vec<(Fixture, Refusal)>,
    now: Timestamp,
) -> Result<Option<Timestamp>> {
    if refused.is_empty() {
        return Ok(None);
    }

    let mut next = stored.clone();
    for (fixture, refusal) in refused {
        match refusal {
            Refusal::ChannelNotAllowed(_) => {
                if tx
                    .hold_fixture(stored.id, &fixture, None, now)
                    .await?
                    .is_none()
                {
                    let news = TournamentNews::ChannelNotAllowed;
                    tx.announce_tournament(stored, news, (now, now)).await?;
                }
                // Every other game has the same channel.
                return Ok(Some(now + PAUSE_FOR_CHANNEL));
            }
            Refusal::InFastGame(user) => {
                let player = player_of(stored, user)?;
                let held_since = tx
                    .hold_fixture(stored.id, &fixture, Some(player), now)
                    .await?;
                match held_since {
                    None => {
                        let news = TournamentNews::Busy(player);
                        tx.announce_tournament(stored, news, (now, now)).await?;
                    }
                    Some(since) if now.since(since) >= Fixture::WAIT_FOR_BUSY_PLAYER => {
                        next.withdraw(user)?;
                    }
                    Some(_) => {}
                }
            }
            Refusal::Banned(user) => {
                next.withdraw(user)?;
            }
            // An entrant was erased, which has changed the tournament.
            _ => return Err(Failure::Contended),
        }
    }
    tx.save_tournament(stored, &next).await?;
    Ok(Some(now + PAUSE_FOR_PLAYER))
}

fn player_of(tournament: &Tournament, user: UserId) -> Result<PlayerId> {
    let entrant = tournament.entrant_of(user).ok_or(Failure::Contended)?;
    Ok(entrant.player.id)
}
