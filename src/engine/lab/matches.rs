//! Matches between levels and programs.

use anyhow::Context;
use fastrand::Rng;

use super::{contestant::Contestant, match_score::MatchScore, program::TurnLimit};
use crate::{
    engine::{
        search::{Engine, Root},
        tables::Tables,
    },
    rules::{Color, Game, Variant},
};

/// The terms of a match.
pub struct MatchTerms<'a> {
    /// Each is `level:N`, `rung:N`, `greedy` or a command. Results are the first one's.
    pub players: [&'a str; 2],
    /// How many games to play. Without a number, each opening is played with both colours.
    pub games: Option<u32>,
    pub opening_turns: u8,
    pub limit: TurnLimit,
    /// Whether a dead position ends a game.
    pub adjudicate: bool,
    pub variant: Variant,
    pub seed: u64,
}

impl MatchTerms<'_> {
    /// Plays the match, and calls `tell` with each game and the first player's colour in it.
    pub fn play(
        &self,
        tables: &Tables,
        mut tell: impl FnMut(&Game, Color) -> anyhow::Result<()>,
    ) -> anyhow::Result<MatchScore> {
        let seat = |name| Contestant::new(name, self.variant, tables);
        let mut players = [seat(self.players[0])?, seat(self.players[1])?];
        let mut random = Rng::with_seed(self.seed);
        let mut openings = openings(self.variant, self.opening_turns);
        random.shuffle(&mut openings);
        let games = match self.games {
            Some(games) => games as usize,
            None => 2 * openings.len(),
        };
        let pairings = openings
            .iter()
            .cycle()
            .flat_map(|opening| Color::ALL.map(|color| (opening, color)));

        let mut score = MatchScore::default();
        for (opening, color) in pairings.take(games) {
            let mut game = opening.clone();
            self.finish(&mut game, &mut players, color, tables, &mut random)?;
            match game.outcome().and_then(|outcome| outcome.winner) {
                None => score.draws += 1,
                Some(winner) if winner == color => score.wins += 1,
                Some(_) => score.losses += 1,
            }
            tell(&game, color)?;
        }
        Ok(score)
    }

    /// Plays `game` to its end, with the first player as `color`.
    fn finish(
        &self,
        game: &mut Game,
        players: &mut [Contestant; 2],
        color: Color,
        tables: &Tables,
        random: &mut Rng,
    ) -> anyhow::Result<()> {
        let blame = |seat: usize| format!("{:?} failed", self.players[seat]);
        for (seat, player) in players.iter_mut().enumerate() {
            player.new_game().with_context(|| blame(seat))?;
        }
        let mut referee = Engine::new(tables.clone());
        while game.outcome().is_none() {
            if self.adjudicate && referee.is_dead(&Root::latest(game)) {
                break;
            }
            let is_second_players_turn = game.position().side_to_move() != color;
            let seat = usize::from(is_second_players_turn);
            let turn = players[seat]
                .choose(game, self.limit, random)
                .with_context(|| blame(seat))?;
            game.try_play(turn)?;
        }
        Ok(())
    }
}

/// Every game of `turns` turns.
fn openings(variant: Variant, turns: u8) -> Vec<Game> {
    let mut games = vec![Game::new(variant.start())];
    for _ in 0..turns {
        let mut longer_games = Vec::new();
        for game in &games {
            for turn in game.position().turns() {
                let mut longer = game.clone();
                if longer.try_play(turn).is_ok() {
                    longer_games.push(longer);
                }
            }
        }
        games = longer_games;
    }
    games
}
