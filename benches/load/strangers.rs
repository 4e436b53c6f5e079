//! Blitz games between strangers, each of whom plays from a server of their own.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fanorona_bot::rules::{ByColor, Game, Variant};
use futures_util::{StreamExt, future::try_join_all, stream};
use tokio::time::sleep;

use crate::{
    figures::Times,
    standin::{Discord, Mark, Place, User},
    table::{AT_ONCE, BUSY, random_turn, typed},
};

pub struct Strangers {
    pub sides: ByColor<(User, Place)>,
}

#[derive(Default)]
pub struct Play {
    /// For each turn that was played, the time until the opponent had its board.
    pub times: Times,
    pub busy: usize,
}

impl Strangers {
    pub async fn pair(discord: &Discord, games: usize, time: &str) -> Result<Vec<Self>> {
        let seekers: Vec<_> = (0..2 * games)
            .map(|number| {
                let place = discord.channel(discord.server());
                (User::new(&format!("Seeker {number}")), place)
            })
            .collect();
        stream::iter(&seekers)
            .for_each_concurrent(AT_ONCE, async |(user, place)| {
                discord.slash(user, *place, "seek").with("time", time).await;
            })
            .await;

        let mut whites = HashMap::new();
        let mut blacks = HashMap::new();
        for (user, place) in seekers {
            let board = discord.board_after(place, Mark::START).await;
            let button = board.button("Move").context("a first board has Move")?;
            // The button's id is like `move:7~stamp`.
            let game = button.custom_id.split([':', '~']).nth(1).map(str::to_owned);
            if board.content.contains(&format!("⚪ {}", user.mention())) {
                whites.insert(game, (user, place));
            } else {
                blacks.insert(game, (user, place));
            }
        }
        let seat = |(game, white)| {
            let black = blacks.remove(&game).context("a game has two sides")?;
            let sides = ByColor { white, black };
            Ok(Self { sides })
        };
        whites.into_iter().map(seat).collect()
    }

    /// Plays all games for `length`. A turn takes `pace` on average, or as long as its board does.
    pub async fn play_all(
        discord: &Discord,
        games: &[Self],
        pace: Duration,
        length: Duration,
    ) -> Result<Play> {
        let end = Instant::now() + length;
        let playing = (0..)
            .zip(games)
            .map(|(seed, game)| game.play(discord, seed, pace, end));

        let mut play = Play::default();
        for time in try_join_all(playing).await?.into_iter().flatten() {
            match time {
                Some(time) => play.times.push(time),
                None => play.busy += 1,
            }
        }
        Ok(play)
    }

    /// Gives the time of each turn, or none where the bot said that it was busy.
    async fn play(
        &self,
        discord: &Discord,
        seed: u64,
        pace: Duration,
        end: Instant,
    ) -> Result<Vec<Option<Duration>>> {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut game = Game::new(Variant::Standard.start());
        let mut times = Vec::new();
        let mut due = Instant::now() + pace.mul_f64(random.f64());
        while due.max(Instant::now()) < end && game.outcome().is_none() {
            sleep(due.saturating_duration_since(Instant::now())).await;
            due = Instant::now() + pace.mul_f64(0.5 + random.f64());

            let side = game.position().side_to_move();
            let (user, home) = &self.sides[side];
            let turn = random_turn(&game, &mut random)?;
            let since = discord.mark();
            let action = discord.slash(user, *home, "move");
            let pending = action.with("turn", typed(&game, turn)).send();
            if pending.reply().await.content.contains(BUSY) {
                times.push(None);
                continue;
            }
            let (_, opponents_place) = self.sides[!side];
            let board = discord.board_after(opponents_place, since).await;
            times.push(Some(board.created - pending.sent));
            game.try_play(turn)?;
        }
        Ok(times)
    }
}
