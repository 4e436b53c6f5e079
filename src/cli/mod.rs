//! Flags, start-up and shutdown.

mod assembly;
mod board;
mod database;
mod doctor;
mod environment;
mod find;
mod health;
mod lab;
mod local;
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
    command: Option<CliCommand>,
    #[command(flatten)]
    settings: Settings,
}

#[derive(Subcommand)]
enum CliCommand {
    /// Run the Discord bot
    Serve,
    /// Play in this terminal, with the bot's commands and a database of its own
    Play,
    /// Play on a board in your browser, with the same games as `play`
    Web {
        /// Only print the link
        #[arg(long)]
        no_open: bool,
    },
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
        /// Export the games of `play` instead of the bot's, as happens anyway where the bot has
        /// never run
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
    Doctor {
        /// First set the application's install settings, so that Add App brings the bot with its
        /// permissions
        #[arg(long)]
        fix: bool,
    },
    /// Ask the running bot whether it is ready, and fail if it is not
    Health,
    /// Copy the SQLite database to a new file, even while the bot runs
    Backup { file: PathBuf },
    /// Replace the SQLite database with a backup, and keep the file that it replaces
    Restore { file: PathBuf },
    /// Copy the SQLite database into an empty PostgreSQL one, and verify it
    CopyTo { url: String },
    /// Give the user ids of the players with a name, and the numbers of their rated games
    Find {
        /// A display name, account name or nickname, or a part of one
        name: String,
    },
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

impl CliCommand {
    const fn uses_data_folder(&self) -> bool {
        !matches!(
            self,
            Self::Turns(_)
                | Self::Perft { .. }
                | Self::Render(_)
                | Self::Check { .. }
                | Self::Replay(_)
                | Self::Health
        )
    }
}

/// Runs the `fanorona` command line with this process's arguments, environment and `.env` file.
pub fn main() -> ExitCode {
    match environment::load_env_file().and_then(|()| Cli::from_environment()?.run()) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has had all that it wanted.
        Err(error) if is_broken_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            let one_line = format!("{error:#}").replace('\n', " ");
            eprintln!("fanorona: {one_line}");
            ExitCode::FAILURE
        }
    }
}

fn is_broken_pipe(error: &anyhow::Error) -> bool {
    let io_error = error.downcast_ref::<io::Error>();
    io_error.is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
}

impl Cli {
    fn from_environment() -> anyhow::Result<Self> {
        let mut parser = Self::command().mut_args(ignore_empty_variable);
        let parsed = parser
            .try_get_matches_from_mut(std::env::args_os())
            .and_then(|matches| Self::from_arg_matches(&matches));
        match parsed {
            Ok(cli) => Ok(cli),
            Err(error) => {
                check_refused_variable(&parser, &error)?;
                error.exit()
            }
        }
    }

    fn run(self) -> anyhow::Result<()> {
        let settings = &self.settings;
        let command = match self.command {
            Some(command) => command,
            None if environment::token()?.is_some() => CliCommand::Serve,
            None => {
                println!("{}\n", environment::NO_TOKEN);
                CliCommand::Play
            }
        };
        if command.uses_data_folder() {
            settings.check_data()?;
        }

        match command {
            CliCommand::Serve => block_on(serve::serve(settings)),
            CliCommand::Play => block_on(local::play(settings)),
            CliCommand::Web { no_open } => block_on(local::web(settings, !no_open)),
            CliCommand::Turns(setup) => board::turns(&setup),
            CliCommand::Perft { depth, setup } => board::count_sequences(&setup, depth),
            CliCommand::Render(render) => render.run(),
            CliCommand::Export { console } => block_on(operator::export(settings, console)),
            CliCommand::Check { file } => records::check(&file),
            CliCommand::Replay(animate) => animate.run(),
            CliCommand::Doctor { fix } => block_on(doctor::examine(settings, fix)),
            CliCommand::Health => health::probe(settings.listen()?),
            CliCommand::Backup { file } => block_on(operator::back_up(settings, &file)),
            CliCommand::Restore { file } => block_on(operator::restore(settings, &file)),
            CliCommand::CopyTo { url } => block_on(operator::copy_to(settings, &url)),
            CliCommand::Find { name } => block_on(find::find(settings, &name)),
            CliCommand::Hide { user, undo } => block_on(operator::hide(settings, user, !undo)),
            CliCommand::Void { game } => block_on(operator::void(settings, &game)),
            CliCommand::Lab(command) => command.run(&settings.tables_folder()),
        }
    }
}

/// An empty variable counts as unset, as templates and compose files leave many so.
fn ignore_empty_variable(setting: clap::Arg) -> clap::Arg {
    let value = setting.get_env().and_then(std::env::var_os);
    if value.is_some_and(|value| value.is_empty()) {
        setting.env(None)
    } else {
        setting
    }
}

/// Explains a value that clap refused, if it came from a variable and needed a shell. Clap's own
/// message would name the flag instead, and not say what is wrong.
fn check_refused_variable(parser: &clap::Command, error: &clap::Error) -> anyhow::Result<()> {
    let Some(ContextValue::String(refused)) = error.get(ContextKind::InvalidValue) else {
        return Ok(());
    };
    let mut variables = parser.get_arguments().filter_map(clap::Arg::get_env);
    match variables.find(|name| std::env::var(name).as_ref() == Ok(refused)) {
        Some(name) => environment::check_literal(&name.to_string_lossy(), refused),
        None => Ok(()),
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

    /// For each row of the table under the manual's `heading`, the text that is set as code in its
    /// first `cells` cells.
    fn documented(heading: &str, cells: usize) -> Vec<Vec<&'static str>> {
        let section = include_str!("../../docs/hosting.md")
            .split("\n## ")
            .find(|section| section.starts_with(heading))
            .unwrap();

        let mut rows = Vec::new();
        for line in section.lines().filter(|line| line.starts_with("| `")) {
            let cells = line.split("| ").skip(1).take(cells);
            rows.push(cells.flat_map(code_spans).collect());
        }
        rows
    }

    fn code_spans(markdown: &str) -> impl Iterator<Item = &str> {
        markdown.split('`').skip(1).step_by(2)
    }

    #[test]
    fn the_manual_lists_just_these_settings() {
        Cli::command().debug_assert();

        // The token has no flag, so clap does not know of it.
        let mut settings = vec![
            vec!["DISCORD_TOKEN".to_owned()],
            vec!["DISCORD_TOKEN_FILE".to_owned()],
        ];
        for setting in Cli::command().get_arguments() {
            if let Some(variable) = setting.get_env()
                && let Some(flag) = setting.get_long()
            {
                settings.push(vec![
                    variable.to_string_lossy().into_owned(),
                    format!("--{flag}"),
                ]);
            }
        }
        assert_eq!(documented("Settings", 2), settings);
    }

    #[test]
    fn the_manual_lists_just_these_commands() {
        let documented: Vec<_> = documented("Command line", 1)
            .iter()
            .map(|row| row[0].split(' ').next().unwrap())
            .collect();
        let cli = Cli::command();
        let commands: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
        assert_eq!(documented, commands);
    }
}
