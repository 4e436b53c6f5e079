//! Profiles and lists of games.

use std::cmp::Reverse;

use crate::{
    host::runtime::{Caller, Page, Result, Runtime},
    model::{
        Match, Month, Player, PuzzleProgress, Rating, RatingPool, Standing, Statistics, UserId,
    },
    rules::{ByColor, Color, Variant},
};

const GAMES_IN_CHART: i64 = 100;
const LIVE_GAMES_PER_PAGE: i64 = 8;

#[derive(Default)]
pub struct Profile {
    /// The player's standing in each of this server's pools, and then in the global ones.
    pub standings: Vec<(RatingPool, Standing)>,
    /// Whether the player stays off the global leaderboard, by their choice or the operator's.
    pub is_hidden: bool,
    /// The player's recent ratings in the first of those pools.
    pub history: Vec<f64>,
    pub statistics: Statistics,
    pub puzzles: PuzzleProgress,
    /// The months of which the player is a champion, the latest first.
    pub months_won: Vec<(Month, Variant)>,
}

pub struct Standings<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

impl Standings<'_> {
    /// Those of the person's games that the caller may see: live ones first, then the newest. The
    /// caller's own live games come in the order of their urgency.
    pub async fn games_of(
        &self,
        caller: &Caller,
        user: UserId,
        number: i64,
        length: i64,
    ) -> Result<Page<Match>> {
        let mut db = self.runtime.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(Page::empty());
        };
        let viewer = caller.viewer();
        let total = db.count_matches_of(player.id, viewer).await?;
        let mut page = Page::nearest(number, total, length);

        let mut games = db
            .matches_of(player.id, viewer, page.skipped, length)
            .await?;
        if user == caller.user() && games.iter().any(Match::is_live) {
            let mut live = db.live_matches_of(player.id).await?;
            live.sort_by_key(|state| state.urgency_for(user));
            games.retain(|state| !state.is_live());
            let on_page = live.into_iter().skip(page.skipped as usize);
            games.splice(..0, on_page.take(length as usize - games.len()));
        }
        page.rows = games
            .into_iter()
            .map(|state| state.seen_from(caller.server_id()).timed_at(caller.arrived))
            .collect();
        Ok(page)
    }

    /// A page of the live games of the caller's server, the newest first.
    pub async fn live_games(&self, caller: &Caller, number: i64) -> Result<Page<Match>> {
        let Some(server) = caller.server_id() else {
            return Ok(Page::empty());
        };
        let mut db = self.runtime.read().await?;
        let total = db.count_live_matches_on(server).await?;
        let mut page = Page::nearest(number, total, LIVE_GAMES_PER_PAGE);
        page.rows = db
            .live_matches_on(server, page.skipped, LIVE_GAMES_PER_PAGE)
            .await?;
        Ok(page)
    }

    /// The ratings of a rated game's players in its pool, as far as the caller may see them.
    pub async fn ratings_in(
        &self,
        caller: &Caller,
        state: &Match,
    ) -> Result<ByColor<Option<Rating>>> {
        let mut ratings = ByColor::default();
        let pool = RatingPool {
            server: state.server,
            variant: state.game.start().variant(),
        };
        let mut db = self.runtime.read().await?;
        for color in Color::ALL {
            if state.rated
                && let Some(player) = state.seats[color].player()
                && (pool.server.is_some()
                    || player.is_listed_globally()
                    || player.user() == Some(caller.user()))
            {
                ratings[color] = Some(db.rating_in(player.id, pool, self.runtime.now()).await?);
            }
        }
        Ok(ratings)
    }

    /// The player's global rating, unless they stay off that leaderboard.
    pub async fn listed_rating(&self, player: &Player, variant: Variant) -> Result<Option<Rating>> {
        if !player.is_listed_globally() {
            return Ok(None);
        }
        let mut db = self.runtime.read().await?;
        Ok(Some(
            db.global_rating(player.id, variant, self.runtime.now())
                .await?,
        ))
    }

    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        let mut db = self.runtime.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(Profile::default());
        };
        let viewer = caller.viewer();
        let shows_global = player.is_listed_globally() || viewer.player == Some(player.id);
        let mut ratings = db.ratings_of(player.id).await?;
        ratings.retain(|(pool, _)| match pool.server {
            Some(server) => Some(server) == viewer.server,
            None => shows_global,
        });
        // The server's pools come first, and among those the one with the most games.
        ratings.sort_by_key(|(pool, rating)| {
            let is_global = pool.server.is_none();
            (
                is_global,
                Reverse(rating.tally.games()),
                pool.variant.name(),
            )
        });

        let mut standings = Vec::new();
        for &(pool, _) in &ratings {
            if let Some(standing) = db.standing(player.id, pool).await? {
                standings.push((pool, standing));
            }
        }
        let history = match ratings.first() {
            Some(&(pool, _)) => db.rating_history(player.id, pool, GAMES_IN_CHART).await?,
            None => Vec::new(),
        };
        let results = db.results_of(player.id, viewer).await?;
        Ok(Profile {
            standings,
            is_hidden: !player.is_listed_globally(),
            history,
            statistics: Statistics::new(&results, viewer.player),
            puzzles: db.puzzle_progress(player.id).await?,
            months_won: db
                .months_won(player.id, viewer, Month::of(self.runtime.now()))
                .await?,
        })
    }
}
