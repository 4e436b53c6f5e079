//! Commands about one position.

use std::{
    fs,
    io::{Write, stdout},
    path::PathBuf,
};

use anyhow::{Context, Result};

use crate::{
    chat::Words,
    model::{Language, Theme},
    render::Scene,
    rules::{Color, Game, Position, Variant, perft},
};

#[derive(clap::Args)]
pub struct Setup {
    /// Ranks from 5 down to 1 and the side to move, such as "9/9/1BW2B3/9/9 w" [default: the start]
    #[arg(long)]
    position: Option<String>,
    /// standard, dimy, simple or vela
    #[arg(long, default_value_t)]
    variant: Variant,
}

#[derive(clap::Args)]
pub struct Look {
    /// light, dark or contrast
    #[arg(long, default_value = "light", value_parser = |name: &str| Theme::from_name(name).ok_or("no such theme"))]
    pub theme: Theme,
    /// en, fr, es or mg
    #[arg(long, default_value = "en", value_parser = |code: &str| Language::from_locale(code).ok_or("no such language"))]
    language: Language,
}

#[derive(clap::Args)]
pub struct Render {
    /// Where to write the PNG
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    #[command(flatten)]
    setup: Setup,
    /// A turn to play and draw, such as e2-e3A
    #[arg(long)]
    turn: Option<String>,
    /// White's name
    #[arg(long, value_name = "NAME")]
    white: Option<String>,
    /// Black's name
    #[arg(long, value_name = "NAME")]
    black: Option<String>,
    #[command(flatten)]
    look: Look,
}

impl Setup {
    pub fn position(&self) -> Result<Position> {
        let parse = |text| {
            Position::parse(text, self.variant)
                .with_context(|| format!("that is no {} position", self.variant))
        };
        self.position
            .as_deref()
            .map_or(Ok(self.variant.start()), parse)
    }
}

impl Look {
    pub const fn words(&self) -> Words {
        Words::new(self.language)
    }
}

pub fn turns(setup: &Setup) -> Result<()> {
    let mut out = stdout().lock();
    setup
        .position()?
        .turns()
        .iter()
        .try_for_each(|turn| Ok(writeln!(out, "{turn}")?))
}

pub fn count(setup: &Setup, depth: u8) -> Result<()> {
    Ok(writeln!(stdout(), "{}", perft(setup.position()?, depth))?)
}

impl Render {
    pub fn run(self) -> Result<()> {
        let (mut game, words) = (Game::new(self.setup.position()?), self.look.words());
        if let Some(text) = &self.turn {
            game.try_play(
                game.position()
                    .parse_turn(text)
                    .context("that turn cannot be played")?,
            )?;
        }
        let mut players = words.side_nameplates();
        for (color, name) in Color::ALL.into_iter().zip([self.white, self.black]) {
            if let Some(name) = name {
                players[color].name = name;
            }
        }
        let scene = Scene::new(
            game.start(),
            players,
            words
                .footer(game.position(), game.outcome())
                .naming(game.opening()),
        );
        let png = Scene {
            path: game.turns().last().copied(),
            theme: self.look.theme,
            ..scene
        }
        .png()?;
        fs::write(&self.output, png)
            .with_context(|| format!("cannot write {}", self.output.display()))
    }
}
