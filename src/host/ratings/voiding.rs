//! Takes a game out of a pool, and leaves the ratings as if it had never been played.

use std::collections::BTreeMap;

use super::ranking::{rank_after_game, rank_by_rating};
use crate::{
    host::runtime::Result,
    model::{MatchId, Month, PlayerId, Rating, ServerId, Timestamp},
    store::{LedgerEntry, LedgerGame, Session},
};

/// The new rating of each player whom the void reaches. Their tallies are not yet right. A player
/// whose only game was the void one has no rating.
type ChangedRatings = BTreeMap<PlayerId, Option<Rating>>;

/// Voids the game in a server's pool, or with no server in the global one. Returns how many
/// players' ratings were worked out again, or none if the game does not count there.
pub async fn void(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
    now: Timestamp,
) -> Result<Option<usize>> {
    tx.lock_ratings().await?;
    let Some(game) = ledger_game(tx, id, server).await? else {
        return Ok(None);
    };
    tx.delete_from_ledger(&game).await?;
    let changed = replay_after(tx, &game).await?;
    store_ratings(tx, &game, &changed, now).await?;

    let [first, second] = game.entries;
    rank_without(tx, &game, first.player, second.player, now).await?;
    rank_without(tx, &game, second.player, first.player, now).await?;
    Ok(Some(changed.len()))
}

/// Whether the game counts in a server's pool, or with no server in the global one.
pub async fn counts_in(tx: &mut Session, id: MatchId, server: Option<ServerId>) -> Result<bool> {
    Ok(ledger_game(tx, id, server).await?.is_some())
}

async fn ledger_game(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
) -> Result<Option<LedgerGame>> {
    let in_each_pool = tx.ledger_games(id).await?;
    Ok(in_each_pool
        .into_iter()
        .find(|game| game.pool.server == server))
}

async fn store_ratings(
    tx: &mut Session,
    void: &LedgerGame,
    changed: &ChangedRatings,
    now: Timestamp,
) -> Result<()> {
    for (&player, &new_rating) in changed {
        // Erased players have rows in the ledger, but no rating.
        let Some(mut own) = tx.pool_rating(player, void.pool).await? else {
            continue;
        };
        let rivals = tx.rivals(player, void.pool, Month::of(now)).await?;
        // The game's own players may have too few games left to be established.
        let played_in_it = void.entries.iter().any(|entry| entry.player == player);
        own.rating = Rating {
            tally: rivals.iter().map(|rival| rival.ever).sum(),
            established: own.rating.established && !played_in_it,
            ..new_rating.unwrap_or(own.rating)
        };
        rank_by_rating(tx, own, &rivals).await?;
    }
    Ok(())
}

/// Ranks one of the void game's own players again, in each kept season that the game touched.
async fn rank_without(
    tx: &mut Session,
    void: &LedgerGame,
    player: PlayerId,
    opponent: PlayerId,
    now: Timestamp,
) -> Result<()> {
    let Some(own) = tx.pool_rating(player, void.pool).await? else {
        return Ok(());
    };
    let this_month = Month::of(now);
    let last_month = this_month.previous();
    if Month::of(void.played_at()) == last_month {
        rank_after_game(tx, own, opponent, last_month).await?;
    }
    rank_after_game(tx, own, opponent, this_month).await?;
    if own.rating.tally.games() == 0 {
        tx.delete_rating(player, void.pool).await?;
    }
    Ok(())
}

/// Rates again each later game of the two players, of those who then met them, and so on.
async fn replay_after(tx: &mut Session, void: &LedgerGame) -> Result<ChangedRatings> {
    let mut changed = ChangedRatings::new();
    for entry in void.entries {
        changed.insert(entry.player, tx.rating_before(entry.player, void).await?);
    }

    let mut last_read = *void;
    loop {
        let batch = tx.ledger_games_after(&last_read).await?;
        let Some(&last_of_batch) = batch.last() else {
            return Ok(changed);
        };
        let mut rewritten = Vec::new();
        for game in &batch {
            let is_reached = game
                .entries
                .iter()
                .any(|entry| changed.contains_key(&entry.player));
            if is_reached {
                let entries = replay(tx, game, &mut changed).await?;
                rewritten.extend(std::iter::zip(game.numbers, entries));
            }
        }
        tx.rewrite_ledger(&rewritten).await?;
        last_read = last_of_batch;
    }
}

/// Rates one game again. Returns its new entries, and notes the new ratings in `changed`.
async fn replay(
    tx: &mut Session,
    game: &LedgerGame,
    changed: &mut ChangedRatings,
) -> Result<[LedgerEntry; 2]> {
    let [first, second] = game.entries;
    let first_before = rating_before(tx, game, first.player, changed).await?;
    let second_before = rating_before(tx, game, second.player, changed).await?;
    let entries = [
        rate_again(first, first_before, second_before, game.played_at()),
        rate_again(second, second_before, first_before, game.played_at()),
    ];
    for entry in entries {
        changed.insert(entry.player, Some(entry.after));
    }
    Ok(entries)
}

async fn rating_before(
    tx: &mut Session,
    game: &LedgerGame,
    player: PlayerId,
    changed: &ChangedRatings,
) -> Result<Rating> {
    let known = match changed.get(&player) {
        Some(&rating) => rating,
        None => tx.rating_before(player, game).await?,
    };
    Ok(known.unwrap_or(Rating::newcomer(game.played_at())))
}

fn rate_again(
    entry: LedgerEntry,
    own: Rating,
    opponents: Rating,
    played_at: Timestamp,
) -> LedgerEntry {
    let after = own.after_game(opponents, entry.result, played_at);
    LedgerEntry {
        before: own.value,
        after: after.without_withheld_gain(own, entry.is_withheld),
        ..entry
    }
}
