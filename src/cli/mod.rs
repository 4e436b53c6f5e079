//! Flags, start-up and shutdown.

mod board;
mod doctor;
mod health;
mod lab;
mod logging;
mod operator;
mod records;
mod serve;
mod settings;

use std::{io, path::PathBuf, process::ExitCode};

use clap::{
    CommandFactory, FromArgMatches, Parser, Subcommand,
    error::{ContextKind, ContextValue},
};

use crate::model::UserId;
use settings::Settings;

/// Fanorona, the national board game of Madagascar, as a Discord bot and in the terminal.
///
/// With no command, it runs `serve` if DISCORD_TOKEN is set, and `play` if not.
#[derive(Parser)]
#[command(name = "fanorona", version)]
#[expect(clippy::doc_markdown, reason = "this is help text")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum Command {
    /// Run the Discord bot
    Serve,
    /// Play in this terminal, with the bot's commands and a database of its own
    Play,
    /// List a position's legal turns
    Turns(board::Setup),
    /// Count the sequences of DEPTH turns from a position
    Perft {
        depth: u8,
        #[command(flatten)]
        setup: board::Setup,
    },
    /// Draw a position as a PNG
    Render(board::Render),
    /// Print every stored game as a record, oldest first
    Export {
        /// Export the games of `play` instead of the bot's, as happens anyway where the bot has never run
        #[arg(long)]
        console: bool,
    },
    /// Read game records and print them in canonical form
    Check {
        /// A file of one game or many, or - for standard input
        file: PathBuf,
    },
    /// Animate a game record as a GIF
    Replay(records::Animate),
    /// Check the token, the database and the endgame tables, and print the invite link
    Doctor,
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Replace the SQLite database with a backup, and keep the file that it replaces
    Restore { file: PathBuf },
    /// Copy the SQLite database into an empty PostgreSQL one, and verify it
    CopyTo { url: String },
    /// Keep a player off the global leaderboard
    Hide {
        /// The player's Discord user id
        user: UserId,
        /// List them again
        #[arg(long)]
        undo: bool,
    },
    /// Take a finished game out of the global ratings, as if it had never been played
    Void {
        /// The game's number
        game: String,
    },
    #[command(flatten)]
    Lab(lab::LabCommand),
}

impl Command {
    const fn uses_data_folder(&self) -> bool {
        !matches!(
            self,
            Self::Turns(_)
                | Self::Perft { .. }
                | Self::Render(_)
                | Self::Check { .. }
                | Self::Replay(_)
        )
    }
}

/// Runs the `fanorona` command line with this process's arguments, environment and `.env` file.
pub fn main() -> ExitCode {
    match settings::load_env_file().and_then(|()| Cli::from_environment()?.run()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error)
            if error
                .downcast_ref::<io::Error>()
                .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("fanorona: {}", format!("{error:#}").replace('\n', " "));
            ExitCode::FAILURE
        }
    }
}

impl Cli {
    /// An empty variable counts as unset, as templates and compose files leave many so.
    fn from_environment() -> anyhow::Result<Self> {
        let is_empty = |name| std::env::var_os(name).is_some_and(|value| value.is_empty());
        let mut command = Self::command().mut_args(|setting| {
            if setting
                .get_env()
                .map(ToOwned::to_owned)
                .is_some_and(is_empty)
            {
                setting.env(None)
            } else {
                setting
            }
        });
        let matches = command.try_get_matches_from_mut(std::env::args_os());
        matches
            .and_then(|matches| Self::from_arg_matches(&matches))
            .or_else(|error| {
                // Clap would name the flag, though the value came from a variable, and not say what is wrong with it.
                if let Some(ContextValue::String(refused)) = error.get(ContextKind::InvalidValue) {
                    let mut variables = command.get_arguments().filter_map(clap::Arg::get_env);
                    if let Some(name) =
                        variables.find(|name| std::env::var(name).as_ref() == Ok(refused))
                    {
                        settings::check_literal(&name.to_string_lossy(), refused)?;
                    }
                }
                error.exit()
            })
    }

    fn run(self) -> anyhow::Result<()> {
        let settings = &self.settings;
        let command = match self.command {
            Some(command) => command,
            None if settings::token()?.is_some() => Command::Serve,
            None => {
                println!("{}\n", settings::NO_TOKEN);
                Command::Play
            }
        };
        if command.uses_data_folder() {
            settings.check_data()?;
        }
        match command {
            Command::Serve => block_on(serve::serve(settings)),
            Command::Play => block_on(serve::play(settings)),
            Command::Turns(setup) => board::turns(&setup),
            Command::Perft { depth, setup } => board::count(&setup, depth),
            Command::Render(render) => render.run(),
            Command::Export { console } => block_on(operator::export(settings, console)),
            Command::Check { file } => records::check(&file),
            Command::Replay(animate) => animate.run(),
            Command::Doctor => block_on(doctor::examine(settings)),
            Command::Backup { file } => block_on(operator::back_up(settings, &file)),
            Command::Restore { file } => block_on(operator::restore(settings, &file)),
            Command::CopyTo { url } => block_on(operator::copy_to(settings, &url)),
            Command::Hide { user, undo } => block_on(operator::hide(settings, user, !undo)),
            Command::Void { game } => block_on(operator::void(settings, &game)),
            Command::Lab(command) => command.run(&settings.tables_folder()),
        }
    }
}

fn block_on(work: impl Future<Output = anyhow::Result<()>>) -> anyhow::Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let result = runtime.block_on(work);
    // Whatever still runs has had its time to finish, and owes nothing that is not stored.
    runtime.shutdown_background();
    result
}

#[cfg(test)]
mod tests {
    use clap::CommandFactory;

    use super::Cli;

    /// What is quoted in the first `cells` cells of each row under the manual's `heading`.
    fn documented(heading: &str, cells: usize) -> Vec<Vec<&'static str>> {
        let section = include_str!("../../docs/hosting.md")
            .split("\n## ")
            .find(|section| section.starts_with(heading))
            .unwrap();
        let rows = section.lines().filter(|line| line.starts_with("| `"));
        rows.map(|row| {
            row.split("| ")
                .skip(1)
                .take(cells)
                .flat_map(|cell| cell.split('`').skip(1).step_by(2))
                .collect()
        })
        .collect()
    }

    #[test]
    fn the_manual_lists_just_these_settings() {
        Cli::command().debug_assert();
        let cli = Cli::command();
        let flagged = cli.get_arguments().filter_map(|setting| {
            Some(vec![
                setting.get_env()?.to_string_lossy().into_owned(),
                format!("--{}", setting.get_long()?),
            ])
        });
        let secret = ["DISCORD_TOKEN", "DISCORD_TOKEN_FILE"].map(|name| vec![name.to_owned()]);
        assert_eq!(
            documented("Settings", 2),
            secret.into_iter().chain(flagged).collect::<Vec<_>>()
        );
    }

    #[test]
    fn the_manual_lists_just_these_commands() {
        let (cli, rows) = (Cli::command(), documented("Command line", 1));
        let documented: Vec<_> = rows
            .iter()
            .map(|row| row[0].split(' ').next().unwrap())
            .collect();
        assert_eq!(
            documented,
            cli.get_subcommands()
                .map(clap::Command::get_name)
                .collect::<Vec<_>>()
        );
    }
}
