//! Leaderboards, profiles and lists of games.

use super::{Caller, Result, shared::Shared};
use crate::{
    model::{Match, PuzzleProgress, RatingPool, Standing, Statistics, UserId},
    rules::Variant,
};

const PAGE_LENGTH: i64 = 10;
const GAMES_IN_CHART: i64 = 100;

pub struct Page<T> {
    pub rows: Vec<T>,
    /// From 0.
    pub number: i64,
    pub pages: i64,
}

impl<T> Page<T> {
    /// The page nearest to `number`, with its rows still to be read.
    fn nearest(number: i64, rows: i64) -> Self {
        let pages = ((rows + PAGE_LENGTH - 1) / PAGE_LENGTH).max(1);
        Self { rows: Vec::new(), number: number.clamp(0, pages - 1), pages }
    }
}

pub struct Leaderboard {
    pub page: Page<Standing>,
    pub own: Option<Standing>,
}

#[derive(Default)]
pub struct Profile {
    /// In this server's pools and the global ones.
    pub standings: Vec<(RatingPool, Standing)>,
    /// In the first of those pools.
    pub history: Vec<f64>,
    pub statistics: Statistics,
    pub puzzles: PuzzleProgress,
}

pub struct Standings<'a>(pub(super) &'a Shared);

impl Standings<'_> {
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        number: i64,
    ) -> Result<Leaderboard> {
        let viewer = caller.viewer();
        if !global && viewer.server.is_none() {
            return Ok(Leaderboard { page: Page::nearest(0, 0), own: None });
        }
        let pool = RatingPool { server: viewer.server.filter(|_| !global), variant };
        let mut db = self.0.store.read().await?;
        let mut page = Page::nearest(number, db.count_listed(pool).await?);
        page.rows = db.standings(pool, page.number * PAGE_LENGTH, PAGE_LENGTH).await?;
        let own = match viewer.player {
            Some(player) => db.standing(player, pool).await?,
            None => None,
        };
        Ok(Leaderboard { page, own })
    }

    /// Those of the person's games that the caller may see: live ones first, then the newest.
    pub async fn games_of(&self, caller: &Caller, user: UserId, number: i64) -> Result<Page<Match>> {
        let mut db = self.0.store.read().await?;
        let Some(player) = db.player(user, None).await? else { return Ok(Page::nearest(0, 0)) };
        let mut page = Page::nearest(number, db.count_matches_of(player.id, caller.viewer()).await?);
        let rows = db.matches_of(player.id, caller.viewer(), page.number * PAGE_LENGTH, PAGE_LENGTH).await?;
        page.rows = rows.into_iter().map(|state| state.seen_from(caller.server_id())).collect();
        Ok(page)
    }

    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        let (mut db, viewer) = (self.0.store.read().await?, caller.viewer());
        let Some(player) = db.player(user, None).await? else { return Ok(Profile::default()) };
        let shows_global = player.is_listed_globally() || user == caller.user();
        let mut ratings = db.ratings_of(player.id).await?;
        ratings.retain(|(pool, _)| if pool.server.is_some() { pool.server == viewer.server } else { shows_global });
        ratings.sort_by_key(|(pool, rating)| (pool.server.is_none(), -rating.tally.games(), pool.variant.name()));
        let mut standings = Vec::new();
        for &(pool, _) in &ratings {
            standings.extend(db.standing(player.id, pool).await?.map(|standing| (pool, standing)));
        }
        let history = match ratings.first() {
            Some(&(pool, _)) => db.rating_history(player.id, pool, GAMES_IN_CHART).await?,
            None => Vec::new(),
        };
        let statistics = Statistics::new(&db.results_of(player.id, viewer).await?, viewer.player);
        Ok(Profile { standings, history, statistics, puzzles: db.puzzle_progress(player.id).await? })
    }
}
