//! The engine's command-line tools.

mod files;
mod fit;
mod hunt;
mod ladder;
mod matches;
mod mine;
mod openings;
mod protocol;
mod prove;
mod self_play;
mod tablebase;

use std::path::Path;

use crate::engine::{Tables, tables::MemoryBudget};

/// The commands that run, measure and improve the engine.
#[derive(clap::Subcommand)]
pub enum LabCommand {
    /// Speak the engine protocol (UCI with Fanorona's notation) on standard input and output
    Engine(protocol::EngineOptions),
    /// Build and consult the endgame tables
    Tablebase(tablebase::TablebaseOptions),
    /// Prove how a position ends with best play, or check such a proof
    Prove(prove::ProveOptions),
    /// Play two engines, levels or rungs against each other
    Match(matches::MatchOptions),
    /// Train the evaluation on self-play, make the opening book, and measure the ladder
    #[command(subcommand)]
    Tune(Tune),
    /// Find puzzles in the weaker rungs' games, and add them to a file
    MinePuzzles(mine::MineOptions),
}

/// The two halves of a round of training, and the book and the ladder that follow from it.
#[derive(clap::Subcommand)]
pub enum Tune {
    /// Play games and write their positions, with scores and results
    Play(self_play::SelfPlayOptions),
    /// Fit a network to such positions
    Fit(fit::FitOptions),
    /// Search the openings deeply, and write a book of the best turns
    Book(openings::BookOptions),
    /// Play the book against a search of ten times the nodes, and mend it where it loses
    Hunt(hunt::HuntOptions),
    /// Play each rung of the ladder against the one below, and give the steps in Elo
    Ladder(ladder::LadderOptions),
}

impl LabCommand {
    /// Runs the command. Those that search use the tables in `tables_folder`, and build none.
    ///
    /// # Errors
    /// Names the input or file that is at fault.
    pub fn run(self, tables_folder: &Path) -> anyhow::Result<()> {
        match self {
            Self::Engine(options) => protocol::run(&options, load_tables(tables_folder)),
            Self::Tablebase(options) => {
                tablebase::run(options, load_tables(tables_folder), tables_folder)
            }
            Self::Prove(options) => prove::run(
                &options,
                &load_tables_within(MemoryBudget::Ample, tables_folder),
            ),
            Self::Match(options) => matches::run(&options, &load_tables(tables_folder)),
            Self::Tune(Tune::Play(options)) => {
                self_play::run(&options, &load_tables(tables_folder))
            }
            Self::Tune(Tune::Fit(options)) => fit::run(&options),
            Self::Tune(Tune::Book(options)) => openings::run(&options, &load_tables(tables_folder)),
            Self::Tune(Tune::Hunt(options)) => hunt::run(&options, &load_tables(tables_folder)),
            Self::Tune(Tune::Ladder(options)) => ladder::run(&options, &load_tables(tables_folder)),
            Self::MinePuzzles(options) => mine::run(
                &options,
                &load_tables_within(MemoryBudget::Ample, tables_folder),
            ),
        }
    }
}

fn load_tables(folder: &Path) -> Tables {
    load_tables_within(MemoryBudget::Modest, folder)
}

fn load_tables_within(budget: MemoryBudget, folder: &Path) -> Tables {
    let tables = Tables::default();
    for (path, damage) in tables.load(folder, budget) {
        eprintln!("ignoring {}: {damage}", path.display());
    }
    tables
}
