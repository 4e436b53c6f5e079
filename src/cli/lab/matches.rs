//! `fanorona match`: plays two engines or levels against each other.

use std::io::{self, Write};

use crate::{
    engine::{
        Tables,
        lab::{MatchTerms, TurnLimit},
    },
    rules::Variant,
};

#[derive(clap::Args)]
pub struct MatchOptions {
    /// `level:1` to `level:6`, `rung:1` to `rung:15`, `greedy`, or a command that speaks the engine
    /// protocol. Results are this player's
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

pub fn run(options: &MatchOptions, tables: &Tables) -> anyhow::Result<()> {
    let limit = match options.nodes {
        Some(nodes) => TurnLimit::Nodes(nodes),
        None => TurnLimit::Milliseconds(options.movetime),
    };
    let terms = MatchTerms {
        players: [&options.first, &options.second],
        games: options.games,
        opening_turns: options.opening_turns,
        limit,
        adjudicate: options.adjudicate,
        variant: options.variant,
        seed: options.seed,
    };

    let mut number = 0;
    let mut output = io::stdout();
    let score = terms.play(tables, |game, color| {
        number += 1;
        let result = match game.outcome().and_then(|outcome| outcome.winner) {
            None => "draw",
            Some(winner) if winner == color => "win",
            Some(_) => "loss",
        };
        let ending = game
            .outcome()
            .map_or("adjudicated", |outcome| outcome.termination.name());
        let turns: Vec<_> = game.turns().iter().map(ToString::to_string).collect();
        let turns = turns.join(" ");
        writeln!(output, "{number}\t{color:?}\t{result}\t{ending}\t{turns}")?;
        Ok(())
    })?;
    writeln!(output, "{score}")?;
    Ok(())
}
