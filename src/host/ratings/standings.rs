//! Leaderboards, profiles and lists of games.

use crate::{
    host::{Caller, Result, runtime::Shared},
    model::{
        Match, Month, PuzzleProgress, RatingPool, SeasonStanding, Standing, Statistics, UserId,
    },
    rules::Variant,
};

const GAMES_IN_CHART: i64 = 100;

pub struct Page<T> {
    pub rows: Vec<T>,
    /// From 0.
    pub number: i64,
    pub pages: i64,
}

impl<T> Page<T> {
    pub(in crate::host) const LENGTH: i64 = 10;

    /// The page nearest to `number`, with its rows still to be read.
    pub(in crate::host) fn nearest(number: i64, rows: i64) -> Self {
        let pages = ((rows + Self::LENGTH - 1) / Self::LENGTH).max(1);
        Self {
            rows: Vec::new(),
            number: number.clamp(0, pages - 1),
            pages,
        }
    }

    /// How many rows come before it.
    pub(in crate::host) const fn skipped(&self) -> i64 {
        self.number * Self::LENGTH
    }
}

pub struct Leaderboard<Line> {
    pub page: Page<Line>,
    pub own: Option<Line>,
}

impl<Line> Default for Leaderboard<Line> {
    fn default() -> Self {
        Self {
            page: Page::nearest(0, 0),
            own: None,
        }
    }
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

pub struct Standings<'a>(pub(in crate::host) &'a Shared);

impl Standings<'_> {
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        number: i64,
    ) -> Result<Leaderboard<Standing>> {
        let Some(pool) = pool_of(caller, global, variant) else {
            return Ok(Leaderboard::default());
        };
        let mut db = self.0.store.read().await?;
        let mut page = Page::nearest(number, db.count_listed(pool).await?);
        page.rows = db
            .standings(pool, page.skipped(), Page::<Standing>::LENGTH)
            .await?;
        let own = match &caller.player {
            Some(player) => db.standing(player.id, pool).await?,
            None => None,
        };
        Ok(Leaderboard { page, own })
    }

    /// None for a month that is no longer kept, or is still to come.
    pub async fn season(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        month: Month,
        number: i64,
    ) -> Result<Option<Leaderboard<SeasonStanding>>> {
        let present = Month::of(self.0.now());
        if month != present && month != present.previous() {
            return Ok(None);
        }
        let Some(pool) = pool_of(caller, global, variant) else {
            return Ok(Some(Leaderboard::default()));
        };
        let mut db = self.0.store.read().await?;
        let mut page = Page::nearest(number, db.count_in_season(pool, month).await?);
        page.rows = db
            .season_standings(pool, month, page.skipped(), Page::<SeasonStanding>::LENGTH)
            .await?;
        let own = match &caller.player {
            Some(player) => db.season_standing(player.id, pool, month).await?,
            None => None,
        };
        Ok(Some(Leaderboard { page, own }))
    }

    /// Those of the person's games that the caller may see: live ones first, then the newest.
    pub async fn games_of(
        &self,
        caller: &Caller,
        user: UserId,
        number: i64,
    ) -> Result<Page<Match>> {
        let mut db = self.0.store.read().await?;
        let Some(player) = db.player(user, None).await? else {
            return Ok(Page::nearest(0, 0));
        };
        let mut page = Page::nearest(
            number,
            db.count_matches_of(player.id, caller.viewer()).await?,
        );
        let rows = db
            .matches_of(
                player.id,
                caller.viewer(),
                page.skipped(),
                Page::<Match>::LENGTH,
            )
            .await?;
        page.rows = rows
            .into_iter()
            .map(|state| state.seen_from(caller.server_id()))
            .collect();
        Ok(page)
    }

    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        let (mut db, viewer) = (self.0.store.read().await?, caller.viewer());
        let Some(player) = db.player(user, None).await? else {
            return Ok(Profile::default());
        };
        let shows_global = player.is_listed_globally() || user == caller.user();
        let mut ratings = db.ratings_of(player.id).await?;
        ratings.retain(|(pool, _)| {
            if pool.server.is_some() {
                pool.server == viewer.server
            } else {
                shows_global
            }
        });
        ratings.sort_by_key(|(pool, rating)| {
            (
                pool.server.is_none(),
                -rating.tally.games(),
                pool.variant.name(),
            )
        });
        let mut standings = Vec::new();
        for &(pool, _) in &ratings {
            standings.extend(
                db.standing(player.id, pool)
                    .await?
                    .map(|standing| (pool, standing)),
            );
        }
        let history = match ratings.first() {
            Some(&(pool, _)) => db.rating_history(player.id, pool, GAMES_IN_CHART).await?,
            None => Vec::new(),
        };
        let statistics = Statistics::new(&db.results_of(player.id, viewer).await?, viewer.player);
        Ok(Profile {
            standings,
            history,
            statistics,
            puzzles: db.puzzle_progress(player.id).await?,
        })
    }
}

/// None for a server of which nothing is stored.
fn pool_of(caller: &Caller, global: bool, variant: Variant) -> Option<RatingPool> {
    Some(RatingPool {
        server: if global {
            None
        } else {
            Some(caller.server_id()?)
        },
        variant,
    })
}
