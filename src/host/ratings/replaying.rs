//! Rates again the games that follow a void, a slice at a time.
//!
//! The ledger is right up to its pool's place in `replays`, and a stored rating is always what its
//! player's last row says. A game that ends meanwhile joins the end of the ledger, and is rated
//! again in its turn. So a slice needs nothing but the database, and anyone can do the next.

use std::collections::HashMap;

use tokio::time::Instant;

use crate::{
    host::runtime::{Result, Runtime},
    model::{Appointment, Job, LEASE, PlayerId, Rating, RatingPool, ShardKey, Tally, Timestamp},
    store::{LedgerEntry, LedgerGame, PoolRating, Session},
};

/// These take about half a second, so that neither an answer nor a shutdown waits long.
const SLICES_PER_RUN: usize = 40;

pub(super) async fn schedule_replay(tx: &mut Session, due_at: Timestamp) -> Result<()> {
    let appointment = Appointment {
        job: Job::RateAgain,
        due_at,
        shard: ShardKey::of(None),
        server: None,
    };
    Ok(tx.schedule(appointment).await?)
}

/// Does one run of the job, and leaves the rest to the worker's next round.
pub async fn rate_again(runtime: &Runtime) -> Result<()> {
    if rate_slices(runtime, SLICES_PER_RUN).await? {
        return Ok(());
    }
    let mut tx = runtime.write().await?;
    schedule_replay(&mut tx, runtime.now()).await?;
    Ok(tx.commit().await?)
}

/// Does up to `most` slices, each of which renews the job's lease. Returns whether all are done.
pub async fn rate_slices(runtime: &Runtime, most: usize) -> Result<bool> {
    for _ in 0..most {
        let began = Instant::now();
        let mut tx = runtime.write().await?;
        tx.lock_ratings().await?;
        let Some(games) = tx.take_replay_slice().await? else {
            tx.cancel_job(Job::RateAgain).await?;
            tx.commit().await?;
            return Ok(true);
        };
        let changed = replay(&mut tx, &games).await?;
        follow_ledger(&mut tx, &changed).await?;
        schedule_replay(&mut tx, runtime.now() + LEASE).await?;
        tx.commit_slice(began).await?;
    }
    Ok(false)
}

/// Rates one pool's games again. Returns the players whose rows that changed.
async fn replay(tx: &mut Session, games: &[LedgerGame]) -> Result<Vec<(PlayerId, RatingPool)>> {
    let mut latest = HashMap::new();
    let mut rewritten = Vec::new();
    let mut changed = Vec::new();
    for game in games {
        let before = [0, 1].map(|side| {
            let in_this_slice = latest.get(&game.entries[side].player).copied();
            let known = in_this_slice.or(game.earlier[side]);
            known.unwrap_or(Rating::newcomer(game.played_at()))
        });
        for (side, other) in [(0, 1), (1, 0)] {
            let entry = rate_entry(game.entries[side], before[side], before[other]);
            latest.insert(entry.player, entry.after);
            if entry == game.entries[side] {
                continue;
            }
            rewritten.push((game.numbers[side], entry));
            if !changed.contains(&(entry.player, game.pool)) {
                changed.push((entry.player, game.pool));
            }
        }
    }
    tx.rewrite_ledger(&rewritten).await?;
    Ok(changed)
}

fn rate_entry(entry: LedgerEntry, own: Rating, opponents: Rating) -> LedgerEntry {
    let after = own.after_game(opponents, entry.result, entry.after.played_at);
    LedgerEntry {
        before: own.value,
        after: Rating {
            tally: Tally::default(),
            ..after.without_withheld_gain(own, entry.is_withheld)
        },
        ..entry
    }
}

/// Stores and ranks the ratings of those of the players whose last row has changed. An erased
/// player has rows, but no rating.
async fn follow_ledger(tx: &mut Session, players: &[(PlayerId, RatingPool)]) -> Result<()> {
    let latest = tx.latest_in_ledger(players).await?;
    let mut changed = Vec::new();
    for own in tx.pool_ratings(players).await? {
        let rating = Rating {
            tally: own.rating.tally,
            opponents: own.rating.opponents,
            ..*latest.get(&own.member()).unwrap_or(&own.rating)
        };
        if rating != own.rating {
            changed.push(PoolRating { rating, ..own });
        }
    }
    Ok(tx.save_ratings(&changed).await?)
}
