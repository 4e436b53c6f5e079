//! The page: its size, how soon a tap is answered and a turn reaches the opponent, and what open
//! pages cost. It needs Chromium and `chromedriver`.

use std::{
    fs,
    path::Path,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use fanorona_bot::rules::{ByColor, Color, Game, Variant};
use futures_util::{StreamExt, TryStreamExt, stream};
use reqwest::header::ACCEPT_ENCODING;
use tokio::time::sleep;
use url::Url;

use crate::{
    figures::{Report, Times},
    process::resident_megabytes,
    stage::Stage,
    standin::{Browser, Discord, PageSocket, page_link},
    table::{AT_ONCE, LIVE_GAMES, Table, random_turn},
};

const MOST_BYTES: usize = 100_000;
const MOST_TIMES_A_TYPED_TURN: f64 = 2.0;
const MOST_MEGABYTES: f64 = 100.0;
const FRAME: Duration = Duration::from_micros(16_667);
const TIMED_TAPS: usize = 200;
const TIMED_GAMES: usize = 30;
const TURNS_A_GAME: usize = 10;
/// Lets the bot finish with one turn before the next is timed.
const PAUSE: Duration = Duration::from_millis(30);

pub async fn run(report: &mut Report) -> Result<()> {
    let Stage { discord, setup } = Stage::new().await;
    let bot = setup.with_page().launch().await;
    let mut tables = Table::open_many(&discord, LIVE_GAMES + 2 * TIMED_GAMES).await?;
    let (timed, watched) = tables.split_at_mut(2 * TIMED_GAMES);

    check_size(report, &link(&discord, &timed[0], Color::White).await?).await?;
    check_taps(report, &link(&discord, &timed[0], Color::White).await?).await?;
    check_turns(report, &discord, timed).await?;

    let before = resident_megabytes(&bot)?;
    let opening = stream::iter(&*watched).map(|table| open_pages(&discord, table));
    let pages: Vec<_> = opening.buffer_unordered(AT_ONCE).try_collect().await?;
    let growth = resident_megabytes(&bot)? - before;
    report.check(
        &format!("{} open pages take {growth:.0} MB more", 2 * pages.len()),
        &format!("under {MOST_MEGABYTES} MB"),
        growth < MOST_MEGABYTES,
    );
    Ok(())
}

async fn check_size(report: &mut Report, link: &Url) -> Result<()> {
    let mut bytes = 0;
    for file in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/web"))? {
        let url = link.join(&file?.file_name().to_string_lossy())?;
        let request = reqwest::Client::new()
            .get(url)
            .header(ACCEPT_ENCODING, "gzip");
        bytes += request
            .send()
            .await?
            .error_for_status()?
            .bytes()
            .await?
            .len();
    }
    report.check(
        &format!("all its files take {bytes} bytes as they are sent"),
        &format!("at most {MOST_BYTES}"),
        bytes <= MOST_BYTES,
    );
    Ok(())
}

/// Chooses a stone, steps with it and takes that back, over and over. Each tap is timed until the
/// board has been laid out anew, after which a frame can show it.
async fn check_taps(report: &mut Report, link: &Url) -> Result<()> {
    let browser = Browser::open(link).await;
    browser.has(".movable").await;
    let mut times = Times::default();
    let taps = ["[data-point=d3]", "[data-point=e3]", "#undo", "#undo"];
    for selector in taps.iter().cycle().take(TIMED_TAPS) {
        let script = format!(
            "new Promise((done) => requestAnimationFrame(() => {{
                const board = document.querySelector('#board');
                const before = board.innerHTML;
                const start = performance.now();
                document.querySelector('{selector}').click();
                board.getBoundingClientRect();
                const took = performance.now() - start;
                done(board.innerHTML === before ? null : took);
            }}))"
        );
        let took = browser
            .evaluate(&script)
            .await
            .as_f64()
            .context("a tap was not answered at once")?;
        times.push(Duration::from_secs_f64(took / 1000.0));
    }
    report.check(
        &format!(
            "a tap is answered after a median of {:.1?}, 99th {:.1?}",
            times.median(),
            times.percentile(99)
        ),
        &format!("within a frame of {FRAME:.1?}"),
        times.percentile(99) <= FRAME,
    );
    Ok(())
}

/// Turns on the page and typed turns alternate, so that a slow moment slows both alike.
async fn check_turns(report: &mut Report, discord: &Discord, tables: &mut [Table]) -> Result<()> {
    let (mut touched, mut typed) = (Times::default(), Times::default());
    let mut random = fastrand::Rng::with_seed(1);
    for [on_page, typing] in tables.as_chunks_mut().0 {
        let mut pages = open_pages(discord, on_page).await?;
        let mut game = Game::new(Variant::Standard.start());
        while game.turns().len() < TURNS_A_GAME && game.outcome().is_none() {
            let mover = game.position().side_to_move();
            let turn = random_turn(&game, &mut random)?;
            game.try_play(turn)?;

            sleep(PAUSE).await;
            let sent = Instant::now();
            pages[mover].play(turn).await;
            pages[!mover].until_turns(game.turns().len()).await;
            touched.push(sent.elapsed());

            sleep(PAUSE).await;
            typed.push(typing.play().await?.took()?);
            typing.carry_on().await?;
        }
    }

    let ratio = touched.median().div_duration_f64(typed.median());
    report.check(
        &format!(
            "the opponent's page has a turn after {:.2?}, {ratio:.2} times a typed turn's {:.2?}",
            touched.median(),
            typed.median()
        ),
        &format!("at most {MOST_TIMES_A_TYPED_TURN} times"),
        ratio <= MOST_TIMES_A_TYPED_TURN,
    );
    Ok(())
}

async fn open_pages(discord: &Discord, table: &Table) -> Result<ByColor<PageSocket>> {
    Ok(ByColor {
        white: PageSocket::following(&link(discord, table, Color::White).await?).await,
        black: PageSocket::following(&link(discord, table, Color::Black).await?).await,
    })
}

async fn link(discord: &Discord, table: &Table, color: Color) -> Result<Url> {
    let board = table.first_board.as_ref().context("a game has a board")?;
    Ok(page_link(
        &discord.press(&table.players[color], board, "Move").await,
    ))
}
