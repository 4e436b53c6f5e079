use super::Result;
use crate::{
    model::{Match, Player, Pool, Rating, RatingChange, Score, Timestamp},
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// Rates a finished game in its server's pool and in the global one. Returns the changes in the first.
pub(super) async fn settle(
    tx: &mut Session,
    state: &Match,
    winner: Option<Color>,
    now: Timestamp,
) -> Result<Option<ByColor<RatingChange>>> {
    tx.lock(Lock::Ratings).await?;
    // Read under the lock, as either may just have left the global leaderboard.
    let mut players = Vec::new();
    for user in state.humans().filter_map(Player::user) {
        players.extend(tx.player(user).await?);
    }
    let (Some(server), [white, black]) = (&state.server, &players[..]) else { return Ok(None) };
    let (players, variant) = (ByColor { white, black }, state.game.start().variant());
    rate_in(tx, Pool { server: None, variant }, state, players, winner, now).await?;
    rate_in(tx, Pool { server: Some(server.id), variant }, state, players, winner, now).await.map(Some)
}

async fn rate_in(
    tx: &mut Session,
    pool: Pool,
    state: &Match,
    players: ByColor<&Player>,
    winner: Option<Color>,
    now: Timestamp,
) -> Result<ByColor<RatingChange>> {
    let before = ByColor {
        white: tx.rating(players.white.id, pool).await?.unwrap_or(Rating::newcomer(now)),
        black: tx.rating(players.black.id, pool).await?.unwrap_or(Rating::newcomer(now)),
    };
    let mut after = ByColor::from_fn(|color| before[color].after_game(before[!color], Score::of(color, winner), now));
    for color in Color::ALL {
        let (player, rating) = (players[color], &mut after[color]);
        let pair = [player.id, players[!color].id];
        tx.append_to_ledger(state.id, pool, pair, Score::of(color, winner), [before[color], *rating]).await?;
        if !rating.established && rating.tally.games() >= Pool::GAMES_TO_ESTABLISH {
            rating.established = tx.count_opponents(player.id, pool).await? >= pool.opponents_to_establish();
        }
        tx.save_rating(player.id, pool, *rating, pool.server.is_some() || player.is_listed_globally()).await?;
    }
    Ok(ByColor::from_fn(|color| RatingChange { before: before[color].value, after: after[color].value }))
}
