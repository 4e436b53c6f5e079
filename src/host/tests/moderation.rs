//! Voiding a game takes it out of the ratings.

use super::*;
use crate::{
    host::ratings::{rate_slices, settle, void},
    model::{SeasonStanding, Standing},
    rules::ByColor,
    store::testing::Meter,
};

const GAMES: usize = 16;
const PLAYERS: i64 = 5;

impl World {
    /// Both leaderboards, with equals sorted by name. The host sorts them by their ids, which a
    /// game that was never played changes.
    async fn boards(&self, global: bool) -> (Vec<Standing>, Vec<SeasonStanding>) {
        let mut ratings = self.leaderboard(global).await;
        if global {
            // So few players are all short of the global threshold.
            for user in (1..=PLAYERS).map(UserId) {
                ratings.push(self.global_standing(user).await);
            }
        }
        ratings.sort_by_key(|row| (row.rank, row.name.clone()));
        let mut season = self.current_season(global).await;
        season.sort_by_key(|row| (row.rank, row.name.clone()));
        (ratings, season)
    }

    /// Has each player meet the next, and returns the games, from which others can be made up.
    async fn first_games(&self) -> Vec<Match> {
        let mut games = Vec::new();
        for number in 1..=PLAYERS {
            let id = self
                .beat([UserId(number), UserId(number % PLAYERS + 1)])
                .await;
            games.push(self.state(id).await);
        }
        games
    }

    /// Rates a global game for each number, without the cost of playing it. The number decides who
    /// beats whom.
    async fn rate_games(&self, first_games: &[Match], numbers: impl Iterator<Item = i64>) {
        let mut tx = self.write().await;
        for number in numbers {
            let mut random = fastrand::Rng::with_seed(number as u64);
            let [white, black] = random_pair(&mut random, PLAYERS)
                .map(|UserId(user)| first_games[user as usize - 1].seats.white.clone());
            let mut game = Match {
                id: MatchId(number),
                server: None,
                seats: ByColor { white, black },
                ..first_games[0].clone()
            };
            settle(&mut tx, &mut game, self.host.now()).await.unwrap();
        }
        tx.commit().await.unwrap();
    }

    /// Voids the games globally in one transaction, and rates nothing again.
    async fn void_together(&self, numbers: &[i64]) {
        let mut tx = self.write().await;
        for &number in numbers {
            let counted = void(&mut tx, MatchId(number), None, self.host.now()).await;
            assert!(counted.unwrap());
        }
        tx.commit().await.unwrap();
    }

    async fn rating_changes(&self) -> Vec<(MatchId, f64, f64)> {
        let ledger = self.database.ledger().await;
        ledger
            .iter()
            .map(|row| (row.game, row.before, row.after))
            .collect()
    }
}

#[tokio::test]
async fn a_void_leaves_a_pool_as_if_the_game_had_never_been_played() {
    for seed in 0..4 {
        let mut random = fastrand::Rng::with_seed(seed);
        let world = World::new().await;
        let without = World::new().await;

        let number_of_void = random.usize(..GAMES);
        let mut games = Vec::new();
        for number in 0..GAMES {
            let pair = random_pair(&mut random, PLAYERS);
            games.push(world.beat(pair).await);
            if number == number_of_void {
                without.pass(seconds(60)).await;
            } else {
                without.beat(pair).await;
            }
        }
        let void = games[number_of_void];

        let moderation = world.host.moderation();
        let moderator = world.moderator().await;
        let global = world.boards(true).await;
        let (ruling, _) = moderation
            .propose(&moderator, void, None, None)
            .await
            .unwrap();
        moderation
            .confirm(&moderator, ruling.reference())
            .await
            .unwrap();
        assert_eq!(
            world.boards(false).await,
            without.boards(false).await,
            "seed {seed}"
        );
        assert_eq!(
            world.boards(true).await,
            global,
            "a server changes no other pool"
        );

        moderation.void_globally(void).await.unwrap();
        assert_eq!(
            world.boards(true).await,
            without.boards(true).await,
            "seed {seed}"
        );
    }
}

#[tokio::test]
async fn voids_are_worked_off_in_slices_through_results_further_voids_and_a_crash() {
    const VOID: [i64; 4] = [120, 101, 215, 229];
    let without = World::new().await;
    let first_games = without.first_games().await;
    let counted = (100..240).filter(|number| !VOID.contains(number));
    without.rate_games(&first_games, counted).await;

    let mut world = World::new().await;
    let first_games = world.first_games().await;
    world.rate_games(&first_games, 100..220).await;
    Meter::take();
    world.void_together(&VOID[..1]).await;
    assert!(!rate_slices(&world.host.runtime, 1).await.unwrap());
    assert!(Meter::take().largest_change <= 100, "a slice is 50 games");

    // The replay has passed one of these games, and has yet to reach the others.
    world.rate_games(&first_games, 220..230).await;
    world.void_together(&VOID[1..]).await;
    assert!(!rate_slices(&world.host.runtime, 1).await.unwrap());
    world.rate_games(&first_games, 230..240).await;
    assert_ne!(world.boards(true).await, without.boards(true).await);

    world.restart_after(seconds(5));
    world.work().await;
    assert_eq!(world.rating_changes().await, without.rating_changes().await);
    assert_eq!(world.boards(true).await, without.boards(true).await);
    assert!(!world.has_rows_in("replays").await);
    assert!(!world.has_rows_in("jobs").await);
}

#[tokio::test]
async fn void_all_strikes_out_every_game_but_the_moderators_and_tells_each_opponent_once() {
    let world = World::new().await;
    let cheat = UserId(3);
    world.beat([WHITE, BLACK]).await;
    for opponent in [WHITE; 11].into_iter().chain([BLACK]) {
        world.beat([cheat, opponent]).await;
    }
    let own = world.beat([cheat, MODERATOR]).await;
    let live = world.start([cheat, BLACK], "3d").await;

    let moderation = world.host.moderation();
    let moderator = world.moderator().await;
    let proposal = moderation
        .propose_void_all(&moderator, cheat, None)
        .await
        .unwrap();
    assert_eq!((proposal.games, proposal.own_games), (13, 1));
    moderation
        .confirm(&moderator, proposal.ruling.reference())
        .await
        .unwrap();

    let mut told = Vec::new();
    for _ in 0..3 {
        told.extend(world.work().await);
    }
    told.retain(|&notice| notice == Notice::AllVoided(Color::White));
    assert_eq!(told.len(), 2);
    assert!(!world.state(live).await.is_live() && world.state(own).await.has_result());
    let board = world.leaderboard(false).await;
    let rows: Vec<_> = board
        .iter()
        .map(|row| (row.rating.value.round() as i64, row.rating.tally.games()))
        .collect();
    assert_eq!(rows, [(1662, 1), (1662, 1), (1338, 1), (1338, 1)]);

    let white = world.caller(WHITE).await;
    let profile = world.host.standings().profile(&white, cheat).await.unwrap();
    assert_eq!(
        (
            profile.statistics.best_win_streak,
            profile.statistics.against_asker.games()
        ),
        (1, 0)
    );
    let played = world
        .read()
        .await
        .turns_played(Variant::Standard.start(), white.viewer())
        .await
        .unwrap();
    assert_eq!(played[0].1.games(), 2);
    assert!(!world.has_rows_in("jobs").await);
}
