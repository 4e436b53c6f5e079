use std::io::{self, Write};

use anyhow::Context;
use fastrand::Rng;

use super::{
    player::{Allowance, Player},
    tally::Tally,
};
use crate::{
    engine::{Engine, Tables, search::Root},
    rules::{Color, Game, Variant},
};

#[derive(clap::Args)]
pub struct Options {
    /// `level:1` to `level:6`, `greedy`, or a command that speaks the engine protocol. Results are this player's
    first: String,
    /// The opponent, in the same form
    second: String,
    /// How many games, with colours alternating [default: each opening with both colours]
    #[arg(long, value_parser = clap::value_parser!(u32).range(1..))]
    games: Option<u32>,
    /// Start from every sequence of this many turns; 0 is the start position
    #[arg(long, default_value_t = 2, value_parser = clap::value_parser!(u8).range(0..=4))]
    opening_turns: u8,
    /// Milliseconds a turn, for commands
    #[arg(long, default_value_t = 100)]
    movetime: u32,
    /// Nodes a turn, instead of time
    #[arg(long, conflicts_with = "movetime")]
    nodes: Option<u64>,
    /// Call a game drawn where the computer would offer a draw. Wins are always played out
    #[arg(long)]
    adjudicate: bool,
    /// The rules
    #[arg(long, default_value_t)]
    variant: Variant,
    /// Decides the order of the openings and the levels' choices
    #[arg(long, default_value_t = 1)]
    seed: u64,
}

pub fn run(options: &Options, tables: &Tables) -> anyhow::Result<()> {
    let seat = |name| Player::new(name, options.variant, tables);
    let mut players = [seat(&options.first)?, seat(&options.second)?];
    let mut random = Rng::with_seed(options.seed);
    let mut openings = openings(options.variant, options.opening_turns);
    random.shuffle(&mut openings);
    let games = options.games.map_or(2 * openings.len(), |games| games as usize);
    let pairings = openings.iter().cycle().flat_map(|opening| Color::ALL.map(|color| (opening, color)));

    let (mut tally, mut output) = (Tally::default(), io::stdout());
    for (number, (opening, color)) in (1..=games).zip(pairings) {
        let mut game = opening.clone();
        play(&mut game, &mut players, color, options, tables, &mut random)?;
        let (count, result) = match game.outcome().and_then(|outcome| outcome.winner) {
            None => (&mut tally.draws, "draw"),
            Some(winner) if winner == color => (&mut tally.wins, "win"),
            Some(_) => (&mut tally.losses, "loss"),
        };
        *count += 1;
        let ending = game.outcome().map_or("adjudicated", |outcome| outcome.termination.name());
        let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        writeln!(output, "{number}\t{color:?}\t{result}\t{ending}\t{}", turns.join(" "))?;
    }
    Ok(writeln!(output, "{tally}")?)
}

fn openings(variant: Variant, turns: u8) -> Vec<Game> {
    let longer = |game: &Game| {
        let game = game.clone();
        game.position().turns().into_iter().filter_map(move |turn| {
            let mut longer = game.clone();
            longer.try_play(turn).is_ok().then_some(longer)
        })
    };
    (0..turns).fold(vec![Game::new(variant.start())], |games, _| games.iter().flat_map(longer).collect())
}

/// Plays `game` to its end, with the first player as `color`.
fn play(
    game: &mut Game,
    players: &mut [Player; 2],
    color: Color,
    options: &Options,
    tables: &Tables,
    random: &mut Rng,
) -> anyhow::Result<()> {
    let allowance = options.nodes.map_or(Allowance::Milliseconds(options.movetime), Allowance::Nodes);
    let blame = |seat: usize| format!("{:?} failed", [&options.first, &options.second][seat]);
    for (seat, player) in players.iter_mut().enumerate() {
        player.new_game().with_context(|| blame(seat))?;
    }
    let mut referee = Engine::new(tables.clone());
    while game.outcome().is_none() && !(options.adjudicate && referee.is_dead(&Root::latest(game))) {
        let seat = usize::from(game.position().side_to_move() != color);
        game.try_play(players[seat].choose(game, allowance, random).with_context(|| blame(seat))?)?;
    }
    Ok(())
}
