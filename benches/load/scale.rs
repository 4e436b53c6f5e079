//! Commands on a large database against one a tenth of its size. Two bots run side by side and are
//! asked in turns.

use std::time::Duration;

use anyhow::Result;
use fanorona_bot::rules::ByColor;

use crate::{
    figures::{Report, Times},
    seed,
    stage::Stage,
    standin::Bot,
    table::{Table, check_contains},
};

const GAMES: u64 = 1_000_000;
const TABLES: u64 = seed::ASKERS / 2;
const ROUNDS: usize = 8;
const MOST_SLOWDOWN: f64 = 2.0;
const SLOWEST_99TH: Duration = Duration::from_millis(50);
/// Lets the bot note a delivery before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Move,
    Leaderboard(&'static str),
    Season,
    Explore,
    BusiestPlayerExplores,
    OwnGames,
    BusiestPlayersGames,
}

const QUESTIONS: [(&str, Question); 8] = [
    ("/move", Question::Move),
    (
        "/leaderboard, largest server",
        Question::Leaderboard("server"),
    ),
    ("/leaderboard, global", Question::Leaderboard("global")),
    ("/leaderboard, global month", Question::Season),
    ("/explore, largest server", Question::Explore),
    (
        "/explore, busiest player in a DM",
        Question::BusiestPlayerExplores,
    ),
    ("/games", Question::OwnGames),
    ("/games, busiest player", Question::BusiestPlayersGames),
];

pub async fn run(report: &mut Report) -> Result<()> {
    let mut small = SeededBot::start(GAMES / 10).await?;
    let mut large = SeededBot::start(GAMES).await?;
    for (name, question) in QUESTIONS {
        let mut small_times = Times::default();
        let mut large_times = Times::default();
        for _ in 0..ROUNDS {
            for table in 0..TABLES as usize {
                small_times.push(small.time(table, question).await?);
                large_times.push(large.time(table, question).await?);
            }
        }

        let small_median = small_times.median();
        let median = large_times.median();
        let ratio = median.div_duration_f64(small_median);
        let figure =
            format!("{name}: median {median:.2?} against {small_median:.2?}, {ratio:.2} times");
        if question == Question::BusiestPlayerExplores {
            // It counts the player's own games, of which there are ten times as many too.
            println!("  {figure}");
        } else {
            let target = format!("at most {MOST_SLOWDOWN} times");
            report.check(&figure, &target, ratio <= MOST_SLOWDOWN);
        }
        if !matches!(question, Question::OwnGames | Question::BusiestPlayersGames) {
            let high = large_times.percentile(99);
            report.check(
                &format!("{name}: 99th {high:.2?}"),
                &format!("under {SLOWEST_99TH:?}"),
                high < SLOWEST_99TH,
            );
        }
    }
    Ok(())
}

/// A bot on a seeded database, and some of its players at tables.
struct SeededBot {
    tables: Vec<Table>,
    _bot: Bot,
    stage: Stage,
}

impl SeededBot {
    async fn start(games: u64) -> Result<Self> {
        let stage = Stage::new().await;
        seed::fill(&stage, games).await?;
        let bot = stage.setup.launch().await;
        let mut tables = Vec::new();
        for pair in 0..TABLES {
            let players = ByColor {
                white: seed::player(2 * pair + 2),
                black: seed::player(2 * pair + 3),
            };
            let place = stage.discord.channel(seed::LARGEST_SERVER);
            tables.push(Table::open(&stage.discord, place, players, pair).await?);
        }
        Ok(Self {
            tables,
            _bot: bot,
            stage,
        })
    }

    /// Times the answer to a question, and fails unless that answer shows the seeded data.
    async fn time(&mut self, table: usize, question: Question) -> Result<Duration> {
        tokio::time::sleep(PAUSE).await;
        let discord = &self.stage.discord;
        let table = &mut self.tables[table];
        let busiest = seed::player(1);
        let slash = |command| discord.slash(&table.players.white, table.place, command);
        let (action, expected) = match question {
            Question::Move => {
                let took = table.play().await?.took()?;
                table.carry_on().await?;
                return Ok(took);
            }
            Question::BusiestPlayerExplores => {
                let pending = discord
                    .slash(&busiest, discord.dm(&busiest), "explore")
                    .send();
                let answer = pending.reply().await;
                check_contains(&answer.content, "Played in")?;
                return Ok(answer.changed - pending.sent);
            }
            Question::Leaderboard(scope) => {
                (slash("leaderboard").with("scope", scope), "your rank is")
            }
            Question::Season => {
                let global = slash("leaderboard").with("scope", "global");
                (global.with("period", "month"), "your rank is")
            }
            Question::Explore => (slash("explore"), "Played in"),
            // Only a finished game has a date.
            Question::OwnGames => (slash("games"), "<t:"),
            Question::BusiestPlayersGames => (slash("games").with("player", &busiest), "<t:"),
        };
        let answer = table.ask(action).await?;
        if let Some(message) = &answer.message {
            check_contains(&message.content, expected)?;
        }
        answer.took()
    }
}
