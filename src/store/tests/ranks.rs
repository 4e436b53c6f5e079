//! Ranks that are summed from bands, against those from sorting everyone.

use std::{cmp::Reverse, collections::BTreeMap};

use super::{NOW, enroll};
use crate::{
    model::{PlayerId, RankKey, Rating, RatingPool, ServerId, Tally},
    rules::Variant,
    store::{PoolRating, Session, testing::TestStore},
};

/// One pool's ratings, by each player's index in the list of players.
type ExpectedRatings = BTreeMap<usize, ExpectedRating>;

#[derive(Clone, Copy)]
struct ExpectedRating {
    established: bool,
    half_points: u32,
    listed: bool,
}

impl ExpectedRating {
    fn random(random: &mut fastrand::Rng) -> Self {
        Self {
            established: random.bool(),
            // So narrow a range makes for ties, and for ratings on the very edge of a band.
            half_points: random.u32(2980..3020),
            listed: random.u8(..5) > 0,
        }
    }

    /// Half a point is shown as a whole one.
    fn order(self) -> impl Ord {
        Reverse((self.established, self.half_points.div_ceil(2)))
    }

    async fn save(self, tx: &mut Session, player: PlayerId, pool: RatingPool) {
        let rating = Rating {
            value: f64::from(self.half_points) / 2.0,
            tally: Tally {
                wins: 8,
                ..Tally::default()
            },
            opponents: if self.established { 8 } else { 1 },
            ..Rating::newcomer(NOW)
        };
        let own = PoolRating {
            player,
            pool,
            rating,
            listed: self.listed,
        };
        tx.save_ratings(&[own]).await.unwrap();
    }
}

async fn assert_ranks(
    tx: &mut Session,
    pool: RatingPool,
    players: &[PlayerId],
    ratings: &ExpectedRatings,
) {
    let mut sorted: Vec<usize> = ratings.keys().copied().collect();
    sorted.retain(|index| {
        ratings[index].listed && (ratings[index].established || pool.server.is_some())
    });
    sorted.sort_by_key(|index| ratings[index].order());
    let listed = tx.count_from(pool, RankKey::lowest_in(pool)).await.unwrap();
    assert_eq!(listed, sorted.len() as i64);
    let rank_of = |index: &usize| {
        let is_ahead = |other: &&usize| ratings[other].order() < ratings[index].order();
        sorted
            .contains(index)
            .then(|| 1 + sorted.iter().filter(is_ahead).count() as i64)
    };

    for (index, &player) in players.iter().enumerate() {
        let rank = rank_of(&index);
        let standing = tx.standing(player, pool).await.unwrap();
        assert_eq!(standing.is_some(), ratings.contains_key(&index));
        assert_eq!(standing.and_then(|standing| standing.rank), rank);
    }

    let page = tx.standings(pool, 5, 10).await.unwrap();
    let names: Vec<_> = page
        .into_iter()
        .map(|standing| (standing.rank, standing.name))
        .collect();
    let expected_names: Vec<_> = sorted
        .iter()
        .skip(5)
        .take(10)
        .map(|index| (rank_of(index), format!("player {}", index + 1)))
        .collect();
    assert_eq!(names, expected_names);
}

#[tokio::test]
async fn ranks_from_bands_equal_a_plain_sort() {
    let test = TestStore::new().await;
    let mut random = fastrand::Rng::with_seed(6);
    let mut tx = test.store.write().await.unwrap();
    let mut players = Vec::new();
    for number in 1..=40 {
        players.push(enroll(&mut tx, number).await.id);
    }
    let pools = [
        (None, Variant::Standard),
        (None, Variant::Dimy),
        (Some(ServerId(1)), Variant::Standard),
    ]
    .map(|(server, variant)| RatingPool { server, variant });
    let mut expected = pools.map(|_| ExpectedRatings::new());

    tx.lock_ratings().await.unwrap();
    for _ in 0..5 {
        for _ in 0..150 {
            let player = random.usize(..players.len());
            let pool = random.usize(..pools.len());
            if random.u8(..20) == 0 {
                tx.delete_ratings_of(players[player]).await.unwrap();
                for ratings in &mut expected {
                    ratings.remove(&player);
                }
            } else {
                let rating = ExpectedRating::random(&mut random);
                rating.save(&mut tx, players[player], pools[pool]).await;
                expected[pool].insert(player, rating);
            }
        }
        for (&pool, ratings) in pools.iter().zip(&expected) {
            assert_ranks(&mut tx, pool, &players, ratings).await;
        }
    }
}
