//! The commands about one position: `turns`, `perft` and `render`.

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
    rules::{Game, Position, Variant, perft},
};

#[derive(clap::Args)]
pub struct Setup {
    /// Ranks from 5 down to 1 and the side to move, such as "9/9/1BW2B3/9/9 w"
    /// [default: the start]
    #[arg(long)]
    position: Option<String>,
    /// standard, dimy, simple or vela
    #[arg(long, default_value_t)]
    variant: Variant,
}

#[derive(clap::Args)]
pub struct PictureOptions {
    /// light, dark or contrast
    #[arg(long, default_value = "light", value_parser = parse_theme)]
    pub theme: Theme,
    /// en, fr, es or mg
    #[arg(long, default_value = "en", value_parser = parse_language)]
    language: Language,
}

fn parse_theme(name: &str) -> Result<Theme, &'static str> {
    Theme::from_name(name).ok_or("no such theme")
}

fn parse_language(code: &str) -> Result<Language, &'static str> {
    Language::from_locale(code).ok_or("no such language")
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
    look: PictureOptions,
}

impl Setup {
    pub fn position(&self) -> Result<Position> {
        let Some(text) = &self.position else {
            return Ok(self.variant.start());
        };
        Position::parse(text, self.variant)
            .with_context(|| format!("that is no {} position", self.variant))
    }
}

impl PictureOptions {
    pub const fn words(&self) -> Words {
        Words::new(self.language)
    }
}

pub fn turns(setup: &Setup) -> Result<()> {
    let mut out = stdout().lock();
    for turn in setup.position()?.turns() {
        writeln!(out, "{turn}")?;
    }
    Ok(())
}

pub fn count_sequences(setup: &Setup, depth: u8) -> Result<()> {
    let count = perft(setup.position()?, depth);
    writeln!(stdout(), "{count}")?;
    Ok(())
}

impl Render {
    pub fn run(self) -> Result<()> {
        let mut game = Game::new(self.setup.position()?);
        if let Some(text) = &self.turn {
            let turn = game
                .position()
                .parse_turn(text)
                .context("that turn cannot be played")?;
            game.try_play(turn)?;
        }

        let words = self.look.words();
        let mut players = words.side_nameplates();
        if let Some(name) = self.white {
            players.white.name = name;
        }
        if let Some(name) = self.black {
            players.black.name = name;
        }
        let footer = words
            .footer(game.position(), game.outcome())
            .naming(game.opening());
        let scene = Scene {
            path: game.turns().last().copied(),
            theme: self.look.theme,
            ..Scene::new(game.start(), players, footer)
        };

        fs::write(&self.output, scene.png()?)
            .with_context(|| format!("cannot write {}", self.output.display()))
    }
}
