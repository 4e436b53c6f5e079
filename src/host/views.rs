//! What can be looked at, and by whom.

use super::{Caller, Host, Refusal, Result};
use crate::{
    model::{ChannelId, Match, MatchId, Pool, PuzzleProgress, Standing, Statistics, UserId},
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
    pub standings: Vec<(Pool, Standing)>,
    /// In the first of those pools.
    pub history: Vec<f64>,
    pub statistics: Statistics,
    pub puzzles: PuzzleProgress,
}

impl Host {
    /// The live match in the caller's channel.
    pub async fn match_here(&self, caller: &Caller) -> Result<Match> {
        let state = self.latest_here(caller).await?;
        if state.is_live() {
            return Ok(state);
        }
        let elsewhere = self.live_channels(caller).await?;
        // They may not have seen it end.
        if elsewhere.is_empty() && state.color_of(caller.user()).is_some() {
            return Err(Refusal::Stale(Box::new(state)).into());
        }
        Err(Refusal::NoMatchHere(elsewhere).into())
    }

    /// The live match in the caller's channel, or else the last one played there.
    pub async fn latest_here(&self, caller: &Caller) -> Result<Match> {
        if let Some(state) = &caller.latest {
            return Ok(state.clone());
        }
        let latest = self.store.read().await?.latest_match(caller.place.channel).await?;
        match latest {
            Some(state) => Ok(state),
            None => Err(Refusal::NoMatchHere(self.live_channels(caller).await?).into()),
        }
    }

    /// A game that the caller may not see is refused just as one that does not exist.
    pub async fn visible_match(&self, caller: &Caller, id: MatchId) -> Result<Match> {
        let state = match &caller.latest {
            Some(state) if state.id == id => Some(state.clone()),
            _ => self.store.read().await?.find_match(id).await?,
        };
        Ok(state.filter(|state| state.is_visible(caller.user(), caller.place)).ok_or(Refusal::NoSuchGame)?)
    }

    /// Where the caller is playing, as far as one message can list.
    pub async fn live_channels(&self, caller: &Caller) -> Result<Vec<ChannelId>> {
        let elsewhere = match &caller.player {
            Some(player) => self.store.read().await?.live_matches_of(player.id).await?,
            None => Vec::new(),
        };
        Ok(elsewhere.iter().take(PAGE_LENGTH as usize).map(|state| state.channel).collect())
    }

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
        let pool = Pool { server: viewer.server.filter(|_| !global), variant };
        let mut db = self.store.read().await?;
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
        let mut db = self.store.read().await?;
        let Some(player) = db.player(user).await? else { return Ok(Page::nearest(0, 0)) };
        let mut page = Page::nearest(number, db.count_matches_of(player.id, caller.viewer()).await?);
        page.rows = db.matches_of(player.id, caller.viewer(), page.number * PAGE_LENGTH, PAGE_LENGTH).await?;
        Ok(page)
    }

    pub async fn profile(&self, caller: &Caller, user: UserId) -> Result<Profile> {
        let (mut db, viewer) = (self.store.read().await?, caller.viewer());
        let Some(player) = db.player(user).await? else { return Ok(Profile::default()) };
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

    pub async fn name_of(&self, user: UserId) -> Result<Option<String>> {
        Ok(self
            .store
            .read()
            .await?
            .player(user)
            .await?
            .and_then(|player| player.identity)
            .map(|identity| identity.name))
    }

    /// How many matches are live, and how many messages and computer turns are owed.
    pub async fn backlog(&self) -> Result<(i64, i64)> {
        let mut db = self.store.read().await?;
        Ok((db.count_live_matches().await?, db.count_owed().await?))
    }
}
