//! Commands on a large database against one a tenth of its size. Two bots run side by side and are asked in turns.

use std::time::Duration;

use anyhow::{Result, ensure};
use fanorona_bot::rules::ByColor;

use crate::{
    figures::{Report, Times},
    seed, stage,
    standin::{Bot, Discord},
    table::Table,
};

const GAMES: u64 = 1_000_000;
const ROUNDS: usize = 8;
const MOST_SLOWDOWN: f64 = 2.0;
const SLOWEST: Duration = Duration::from_millis(50);
/// Lets the bot note a delivery before the next thing is timed.
const PAUSE: Duration = Duration::from_millis(5);

#[derive(Clone, Copy)]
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
    let mut sites = [Site::new(GAMES / 10).await?, Site::new(GAMES).await?];
    for (name, question) in QUESTIONS {
        let mut times = <[Times; 2]>::default();
        for table in (0..sites[0].tables.len())
            .cycle()
            .take(ROUNDS * sites[0].tables.len())
        {
            for (site, times) in sites.iter_mut().zip(&mut times) {
                tokio::time::sleep(PAUSE).await;
                times.push(site.ask(table, question).await?);
            }
        }
        let (small, large, high) = (
            times[0].median(),
            times[1].median(),
            times[1].percentile(99),
        );
        let ratio = large.div_duration_f64(small);
        let figure = format!("{name}: median {large:.2?} against {small:.2?}, {ratio:.2} times");
        if matches!(question, Question::BusiestPlayerExplores) {
            // It counts the player's own games, of which there are ten times as many too.
            println!("  {figure}");
        } else {
            report.check(
                &figure,
                &format!("at most {MOST_SLOWDOWN} times"),
                ratio <= MOST_SLOWDOWN,
            );
        }
        if !matches!(question, Question::OwnGames | Question::BusiestPlayersGames) {
            report.check(
                &format!("{name}: 99th {high:.2?}"),
                &format!("under {SLOWEST:?}"),
                high < SLOWEST,
            );
        }
    }
    Ok(())
}

/// A bot on a seeded database, and some of its players at tables.
struct Site {
    discord: Discord,
    tables: Vec<Table>,
    _bot: Bot,
}

impl Site {
    async fn new(games: u64) -> Result<Self> {
        let (discord, setup) = stage().await;
        seed::fill(&discord, &setup, games).await?;
        let bot = setup.launch().await;
        let mut tables = Vec::new();
        for pair in 0..seed::ASKERS / 2 {
            let players = ByColor {
                white: seed::player(2 * pair + 2),
                black: seed::player(2 * pair + 3),
            };
            tables.push(
                Table::open(
                    &discord,
                    discord.channel(seed::LARGEST_SERVER),
                    players,
                    pair,
                )
                .await?,
            );
        }
        Ok(Self {
            discord,
            tables,
            _bot: bot,
        })
    }

    /// Fails unless the answer shows the seeded data.
    async fn ask(&mut self, table: usize, question: Question) -> Result<Duration> {
        let table = &mut self.tables[table];
        let slash = |command| {
            self.discord
                .slash(&table.players.white, table.place, command)
        };
        let (action, expected) = match question {
            Question::Move => {
                let took = table.play().await?.took();
                return table.carry_on().await.and(took);
            }
            Question::Leaderboard(scope) => {
                (slash("leaderboard").with("scope", scope), "your rank is")
            }
            Question::Season => (
                slash("leaderboard")
                    .with("scope", "global")
                    .with("period", "month"),
                "your rank is",
            ),
            Question::Explore => (slash("explore"), "Played in"),
            Question::BusiestPlayerExplores => {
                let pending = self
                    .discord
                    .slash(
                        &seed::player(1),
                        self.discord.dm(&seed::player(1)),
                        "explore",
                    )
                    .send();
                let answer = pending.reply().await;
                ensure!(
                    answer.content.contains("Played in"),
                    "the answer {:?} counts no games",
                    answer.content
                );
                return Ok(answer.changed - pending.sent);
            }
            // Only a finished game has a date.
            Question::OwnGames => (slash("games"), "<t:"),
            Question::BusiestPlayersGames => {
                (slash("games").with("player", &seed::player(1)), "<t:")
            }
        };
        let answer = table.ask(action).await?;
        let text = answer
            .message
            .as_ref()
            .map(|message| message.content.as_str())
            .unwrap_or_default();
        ensure!(
            text.contains(expected),
            "the answer {text:?} lacks {expected:?}"
        );
        answer.took()
    }
}
