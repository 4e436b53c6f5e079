//! Commands on a large database against one a tenth of its size. Two bots run side by side and are
//! asked in turns.

use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use fanorona_bot::rules::ByColor;
use sqlx::{AnyConnection, Connection};

use crate::{
    figures::{Report, Times},
    seed,
    stage::Stage,
    standin::{Bot, User},
    table::{Table, check_contains},
};

const GAMES: u64 = 1_000_000;
const TABLES: u64 = seed::ASKERS / 2;
const ROUNDS: usize = 8;
const MOST_SLOWDOWN: f64 = 2.0;
const SLOWEST_99TH: Duration = Duration::from_millis(50);
/// Lets the bot note a delivery before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(5);
/// The game that is voided has this many later ones, all on the largest server.
const GAMES_AFTER_VOID: i64 = 90_000;
const MOST_SLOWDOWN_BY_VOID: f64 = 20.0;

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
    time_turns_during_void(&mut large, report).await
}

/// Plays turns without a break, from the tap on **Confirm** until the last game is rated again.
async fn time_turns_during_void(bot: &mut SeededBot, report: &mut Report) -> Result<()> {
    let mut quiet = Times::default();
    for table in (0..TABLES as usize).cycle().take(ROUNDS * TABLES as usize) {
        quiet.push(bot.time(table, Question::Move).await?);
    }

    let mut database = AnyConnection::connect(&bot.stage.setup.database_url()).await?;
    let game: i64 = sqlx::query_scalar(
        "SELECT id FROM matches WHERE server_id = 1 ORDER BY id DESC LIMIT 1 OFFSET $1",
    )
    .bind(GAMES_AFTER_VOID)
    .fetch_one(&mut database)
    .await?;
    let began = Instant::now();
    bot.begin_void(game).await;

    let mut during = Times::default();
    for table in (0..TABLES as usize).cycle() {
        during.push(bot.time(table, Question::Move).await?);
        if is_voided(&mut database, game).await? {
            break;
        }
        ensure!(
            began.elapsed() < Duration::from_mins(10),
            "the void did not end"
        );
    }

    let usual = quiet.percentile(99);
    // One long wait among many turns would not show in a percentile.
    let slowest = during.slowest();
    let ratio = slowest.div_duration_f64(usual);
    report.check(
        &format!(
            "/move during a void of {:.0?}: slowest {slowest:.2?} against a usual 99th of \
             {usual:.2?}, {ratio:.2} times; median {:.2?}",
            began.elapsed(),
            during.median(),
        ),
        &format!("at most {MOST_SLOWDOWN_BY_VOID} times"),
        ratio <= MOST_SLOWDOWN_BY_VOID,
    );
    Ok(())
}

/// Whether the game has left the largest server's ledger, and no later one is left to rate again.
async fn is_voided(database: &mut AnyConnection, game: i64) -> Result<bool> {
    let query = sqlx::query(
        "SELECT 1 FROM ledger WHERE match_id = $1 AND pool = 1 UNION ALL SELECT 1 FROM replays",
    );
    Ok(query.bind(game).fetch_all(database).await?.is_empty())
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
        // Only the text board tells on `/explore`'s first screen how often a turn was played.
        let settings_place = stage.discord.channel(seed::LARGEST_SERVER);
        let settings = stage
            .discord
            .slash(&seed::player(1), settings_place, "settings");
        settings.with("text-board", true).await;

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

    /// Has a moderator confirm the void, and waits for no answer to that.
    async fn begin_void(&self, game: i64) {
        let discord = &self.stage.discord;
        let moderator = User::moderator("Moderator");
        let place = discord.channel(seed::LARGEST_SERVER);
        let command = discord.slash(&moderator, place, "moderate void");
        let question = command.with("game", game.to_string()).send().reply().await;
        discord.press(&moderator, &question, "Confirm").send();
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
            Question::Explore => (discord.slash(&busiest, table.place, "explore"), "Played in"),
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
