//! The leaderboards of all time and of each month, and the months' champions.

use super::Standings;
use crate::{
    host::runtime::{Caller, PAGE_LENGTH, Page, Result},
    model::{Month, RankKey, Rating, RatingPool, SeasonStanding, Shortfall, Standing},
    rules::Variant,
    store::Session,
};

const MONTHS_PER_PAGE: i64 = 6;
/// Those who share a month's first place are all named, up to this many.
const MOST_CHAMPIONS_NAMED: i64 = 3;

pub struct Leaderboard<T> {
    pub page: Page<T>,
    /// The caller's own line, on whichever page it stands.
    pub own: Option<T>,
    /// What the caller needs to reach the pool's threshold.
    pub own_shortfall: Shortfall,
    /// Whether a line parts those who have reached the threshold from the rest.
    pub has_line: bool,
}

impl<T> Leaderboard<T> {
    fn empty() -> Self {
        Self {
            page: Page::empty(),
            own: None,
            own_shortfall: Shortfall::default(),
            has_line: false,
        }
    }
}

pub struct Champions {
    pub month: Month,
    pub standings: Vec<SeasonStanding>,
}

impl Standings<'_> {
    pub async fn leaderboard(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        number: i64,
    ) -> Result<Leaderboard<Standing>> {
        let Some(pool) = pool_of(caller, global, variant) else {
            return Ok(Leaderboard::empty());
        };
        let mut db = self.runtime.read().await?;
        let listed = db.count_from(pool, RankKey::lowest_in(pool)).await?;
        let above_threshold = db.count_from(pool, RankKey::THRESHOLD).await?;
        let mut page = Page::nearest(number, listed, PAGE_LENGTH);
        page.rows = db.standings(pool, page.skipped, PAGE_LENGTH).await?;
        let own = match &caller.player {
            Some(player) => db.standing(player.id, pool).await?,
            None => None,
        };
        Ok(Leaderboard {
            page,
            own,
            own_shortfall: shortfall_of(&mut db, caller, pool).await?,
            has_line: above_threshold > 0 && above_threshold < listed,
        })
    }

    pub async fn season(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        month: Month,
        number: i64,
    ) -> Result<Leaderboard<SeasonStanding>> {
        let Some(pool) = pool_of(caller, global, variant) else {
            return Ok(Leaderboard::empty());
        };
        let mut db = self.runtime.read().await?;
        let mut page = Page::nearest(number, db.count_in_season(pool, month).await?, PAGE_LENGTH);
        page.rows = db
            .season_standings(pool, month, page.skipped, PAGE_LENGTH)
            .await?;
        let own = match &caller.player {
            Some(player) => db.season_standing(player.id, pool, month).await?,
            None => None,
        };
        Ok(Leaderboard {
            page,
            own,
            own_shortfall: shortfall_of(&mut db, caller, pool).await?,
            has_line: false,
        })
    }

    /// A page of the months that are over, the latest first.
    pub async fn champions(
        &self,
        caller: &Caller,
        global: bool,
        variant: Variant,
        number: i64,
    ) -> Result<Page<Champions>> {
        let Some(pool) = pool_of(caller, global, variant) else {
            return Ok(Page::empty());
        };
        let mut db = self.runtime.read().await?;
        let months = db
            .months_with_champions(pool, Month::of(self.runtime.now()))
            .await?;
        let mut page = Page::nearest(number, months.len() as i64, MONTHS_PER_PAGE);
        let on_page = months.into_iter().skip(page.skipped as usize);
        for month in on_page.take(MONTHS_PER_PAGE as usize) {
            let mut standings = db
                .season_standings(pool, month, 0, MOST_CHAMPIONS_NAMED)
                .await?;
            standings.retain(|standing| standing.rank == 1);
            page.rows.push(Champions { month, standings });
        }
        Ok(page)
    }
}

async fn shortfall_of(db: &mut Session, caller: &Caller, pool: RatingPool) -> Result<Shortfall> {
    let rating = match &caller.player {
        Some(player) => db.rating_in(player.id, pool, caller.arrived).await?,
        None => Rating::newcomer(caller.arrived),
    };
    Ok(pool.threshold().shortfall(rating))
}

/// A server of which nothing is stored has no pool.
fn pool_of(caller: &Caller, global: bool, variant: Variant) -> Option<RatingPool> {
    let server = if global {
        None
    } else {
        Some(caller.server_id()?)
    };
    Some(RatingPool { server, variant })
}
