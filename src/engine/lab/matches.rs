//! Matches between levels and programs.

use anyhow::Context;
use fastrand::Rng;

use super::{
    player::{Allowance, Player},
    tally::Tally,
};
use crate::{
    engine::{
        search::{Engine, Root},
        tables::Tables,
    },
    rules::{Color, Game, Variant},
};

/// The terms of a match.
pub struct Contest<'a> {
    /// Each is `level:N`, `greedy` or a command. Results are the first one's.
    pub players: [&'a str; 2],
    /// Without it, each opening is played with both colours.
    pub games: Option<u32>,
    pub opening_turns: u8,
    pub allowance: Allowance,
    /// Whether a dead position ends a game.
    pub adjudicate: bool,
    pub variant: Variant,
    pub seed: u64,
}

impl Contest<'_> {
    /// Plays the match, and calls `tell` with each game and the first player's colour in it.
    pub fn play(
        &self,
        tables: &Tables,
        mut tell: impl FnMut(&Game, Color) -> anyhow::Result<()>,
    ) -> anyhow::Result<Tally> {
        let seat = |name| Player::new(name, self.variant, tables);
        let mut players = [seat(self.players[0])?, seat(self.players[1])?];
        let mut random = Rng::with_seed(self.seed);
        let mut openings = openings(self.variant, self.opening_turns);
        random.shuffle(&mut openings);
        let games = self
            .games
            .map_or(2 * openings.len(), |games| games as usize);
        let pairings = openings
            .iter()
            .cycle()
            .flat_map(|opening| Color::ALL.map(|color| (opening, color)));

        let mut tally = Tally::default();
        for (opening, color) in pairings.take(games) {
            let mut game = opening.clone();
            self.finish(&mut game, &mut players, color, tables, &mut random)?;
            match game.outcome().and_then(|outcome| outcome.winner) {
                None => tally.draws += 1,
                Some(winner) if winner == color => tally.wins += 1,
                Some(_) => tally.losses += 1,
            }
            tell(&game, color)?;
        }
        Ok(tally)
    }

    /// Plays `game` to its end, with the first player as `color`.
    fn finish(
        &self,
        game: &mut Game,
        players: &mut [Player; 2],
        color: Color,
        tables: &Tables,
        random: &mut Rng,
    ) -> anyhow::Result<()> {
        let blame = |seat: usize| format!("{:?} failed", self.players[seat]);
        for (seat, player) in players.iter_mut().enumerate() {
            player.new_game().with_context(|| blame(seat))?;
        }
        let mut referee = Engine::new(tables.clone());
        while game.outcome().is_none() && !(self.adjudicate && referee.is_dead(&Root::latest(game)))
        {
            let seat = usize::from(game.position().side_to_move() != color);
            game.try_play(
                players[seat]
                    .choose(game, self.allowance, random)
                    .with_context(|| blame(seat))?,
            )?;
        }
        Ok(())
    }
}

fn openings(variant: Variant, turns: u8) -> Vec<Game> {
    let longer = |game: &Game| {
        let game = game.clone();
        game.position().turns().into_iter().filter_map(move |turn| {
            let mut longer = game.clone();
            longer.try_play(turn).is_ok().then_some(longer)
        })
    };
    (0..turns).fold(vec![Game::new(variant.start())], |games, _| {
        games.iter().flat_map(longer).collect()
    })
}
