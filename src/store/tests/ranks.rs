use std::{cmp::Reverse, collections::BTreeMap};

use super::{NOW, enroll};
use crate::{
    model::{RankKey, Rating, RatingPool, ServerId},
    rules::Variant,
    store::{PoolRating, testing::TestStore},
};

#[tokio::test]
async fn ranks_from_bands_equal_a_plain_sort() {
    let (test, mut random) = (TestStore::new().await, fastrand::Rng::with_seed(6));
    let mut tx = test.store.write().await.unwrap();
    let pools = [
        (None, Variant::Standard),
        (None, Variant::Dimy),
        (Some(ServerId(1)), Variant::Standard),
    ];
    let pools = pools.map(|(server, variant)| RatingPool { server, variant });
    let mut players = Vec::new();
    for number in 1..=40 {
        players.push(enroll(&mut tx, number).await.id);
    }
    // For each pool and player: established, half points, and listed.
    let mut expected = pools.map(|_| BTreeMap::new());

    tx.lock_ratings().await.unwrap();
    for _ in 0..5 {
        for _ in 0..150 {
            let (seat, pool) = (random.usize(..players.len()), random.usize(..pools.len()));
            if random.u8(..20) == 0 {
                tx.delete_ratings_of(players[seat]).await.unwrap();
                for ratings in &mut expected {
                    ratings.remove(&seat);
                }
                continue;
            }
            // So narrow a range makes for ties, and for ratings on the very edge of a band.
            let (established, halves, listed) =
                (random.bool(), random.u32(2980..3020), random.u8(..5) > 0);
            let rating = Rating {
                value: f64::from(halves) / 2.0,
                established,
                ..Rating::newcomer(NOW)
            };
            let own = PoolRating {
                player: players[seat],
                pool: pools[pool],
                rating,
                listed,
            };
            tx.save_rating(own, RankKey::plain(rating)).await.unwrap();
            expected[pool].insert(seat, (established, halves, listed));
        }
        for (&pool, ratings) in pools.iter().zip(&expected) {
            let mut sorted: Vec<usize> = ratings
                .keys()
                .copied()
                .filter(|seat| ratings[seat].2)
                .collect();
            sorted.sort_by_key(|seat| Reverse(ratings[seat]));
            assert_eq!(tx.count_listed(pool).await.unwrap(), sorted.len() as i64);
            for (seat, &player) in players.iter().enumerate() {
                let rank = sorted
                    .iter()
                    .position(|&other| other == seat)
                    .map(|index| index as i64 + 1);
                let found = tx
                    .standing(player, pool)
                    .await
                    .unwrap()
                    .map(|standing| standing.rank);
                assert_eq!(found, ratings.contains_key(&seat).then_some(rank));
            }
            let page = tx
                .standings(pool, 5, 10)
                .await
                .unwrap()
                .into_iter()
                .map(|standing| standing.name);
            let names = sorted
                .iter()
                .skip(5)
                .take(10)
                .map(|seat| format!("player {}", seat + 1));
            assert_eq!(page.collect::<Vec<_>>(), names.collect::<Vec<_>>());
        }
    }
}
