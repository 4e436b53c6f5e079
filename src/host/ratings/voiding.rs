//! Taking a game out of a pool, and leaving its ratings as if the game had never been played.

use std::collections::BTreeMap;

use super::ranking;
use crate::{
    host::Result,
    model::{MatchId, Month, PlayerId, Rating, ServerId, Timestamp},
    store::{LedgerEntry, LedgerGame, Session},
};

/// With no tallies. Someone whose only game was the void one has none.
type Changed = BTreeMap<PlayerId, Option<Rating>>;

/// In that server's pool, or in the global one. Returns how many players' ratings were worked out again, unless the
/// game does not count there.
pub async fn void(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
    now: Timestamp,
) -> Result<Option<usize>> {
    tx.lock_ratings().await?;
    let Some(game) = counted_in(tx, id, server).await? else {
        return Ok(None);
    };
    tx.delete_from_ledger(&game).await?;
    let changed = replay_after(tx, &game).await?;
    let players = game.entries.map(|entry| entry.player);
    for (&player, &rating) in &changed {
        // The erased have rows in the ledger, and no rating.
        let Some(mut own) = tx.pool_rating(player, game.pool).await? else {
            continue;
        };
        let rivals = tx.rivals(player, game.pool, Month::of(now)).await?;
        let tally = rivals.iter().map(|rival| rival.ever).sum();
        let established = own.rating.established && !players.contains(&player);
        own.rating = Rating {
            tally,
            established,
            ..rating.unwrap_or(own.rating)
        };
        ranking::rank_by_rating(tx, own, &rivals).await?;
    }
    for [player, opponent] in [players, [players[1], players[0]]] {
        let Some(own) = tx.pool_rating(player, game.pool).await? else {
            continue;
        };
        let is_last_months = Month::of(game.played_at()) == Month::of(now).previous();
        for month in is_last_months
            .then(|| Month::of(now).previous())
            .into_iter()
            .chain([Month::of(now)])
        {
            ranking::after_game(tx, own, opponent, month).await?;
        }
        if own.rating.tally.games() == 0 {
            tx.delete_rating(player, game.pool).await?;
        }
    }
    Ok(Some(changed.len()))
}

pub async fn counted_in(
    tx: &mut Session,
    id: MatchId,
    server: Option<ServerId>,
) -> Result<Option<LedgerGame>> {
    Ok(tx
        .ledger_games(id)
        .await?
        .into_iter()
        .find(|game| game.pool.server == server))
}

/// Rates again each later game of the two players, of those who then met them, and so on.
async fn replay_after(tx: &mut Session, void: &LedgerGame) -> Result<Changed> {
    let (mut changed, mut last) = (Changed::new(), *void);
    for entry in void.entries {
        changed.insert(entry.player, tx.rating_before(entry.player, void).await?);
    }
    loop {
        let (games, mut rows) = (tx.ledger_games_after(&last).await?, Vec::new());
        for game in &games {
            if game
                .entries
                .iter()
                .any(|entry| changed.contains_key(&entry.player))
            {
                rows.extend(std::iter::zip(
                    game.numbers,
                    replay(tx, game, &mut changed).await?,
                ));
            }
        }
        tx.rewrite_ledger(&rows).await?;
        match games.last() {
            Some(&game) => last = game,
            None => return Ok(changed),
        }
    }
}

async fn replay(
    tx: &mut Session,
    game: &LedgerGame,
    changed: &mut Changed,
) -> Result<[LedgerEntry; 2]> {
    let mut before = [Rating::newcomer(game.played_at()); 2];
    for (entry, before) in std::iter::zip(game.entries, &mut before) {
        let known = match changed.get(&entry.player) {
            Some(&rating) => rating,
            None => tx.rating_before(entry.player, game).await?,
        };
        *before = known.unwrap_or(*before);
    }
    Ok([0, 1].map(|index| {
        let (entry, own) = (game.entries[index], before[index]);
        let after = own.after_game(before[1 - index], entry.result, game.played_at());
        let after = after.unless_gained_on(own, entry.is_withheld);
        changed.insert(entry.player, Some(after));
        LedgerEntry {
            before: own.value,
            after,
            ..entry
        }
    }))
}
