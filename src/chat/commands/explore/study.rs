//! An analysis board, at the spot that a button names.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{ExploreButton, Path, Spot},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{ball, markup},
    },
    model::Exploration,
    rules::{Color, Game, Position, Turn, record::TurnNumber},
};

/// How many of the turns that led here the heading names.
const TURNS_RECALLED: usize = 3;

pub struct Study {
    pub spot: Spot,
    pub tree: Exploration,
    /// Up to the spot.
    pub game: Game,
    /// The rest of its line.
    pub ahead: Vec<Turn>,
    pub audience: Audience,
}

impl Study {
    pub async fn find(cx: &Context<'_>, spot: Spot) -> Answer<Self> {
        Self::new(
            cx,
            spot,
            cx.host.explorer().find(&cx.caller, spot.board).await?,
        )
    }

    pub fn new(cx: &Context, spot: Spot, tree: Exploration) -> Answer<Self> {
        let (game, ahead) = tree.at(spot.cursor).ok_or_else(|| cx.unknown_button())?;
        Ok(Self {
            spot,
            tree,
            game,
            ahead,
            audience: Audience {
                flipped: spot.flipped,
                ..cx.audience(None)
            },
        })
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    pub fn heading(&self) -> String {
        let (words, turns) = (self.audience.words, self.game.turns());
        let first = turns.len().saturating_sub(TURNS_RECALLED);
        let recalled = turns.iter().enumerate().skip(first).map(|(index, turn)| {
            if index == first || self.game.positions()[index].side_to_move() == Color::White {
                format!(
                    "{}\u{a0}{}",
                    TurnNumber::of(&self.game, index),
                    markup::code(turn)
                )
            } else {
                markup::code(turn)
            }
        });
        let recalled = recalled.collect::<Vec<_>>().join(" ");
        match self.tree.way_back(self.spot.cursor) {
            _ if turns.is_empty() => say!(words, "explore-title"),
            Some(fork) if fork.turns < turns.len() => {
                say!(words, "explore-title-branch", turns = recalled)
            }
            _ => say!(words, "explore-title-line", turns = recalled),
        }
    }

    /// The picture under `lines`, with the last turn on it.
    pub fn draft(&self, audience: Audience, lines: impl IntoIterator<Item = String>) -> Draft {
        let (words, game) = (audience.words, &self.game);
        let footer = words.footer(game.position(), game.outcome());
        audience.draft(
            audience.scene_after(game, game.turns().len(), words.side_nameplates(), footer),
            lines,
        )
    }

    /// For a page beside the board. Someone who listens has heard the board already.
    pub fn page(&self, lines: impl IntoIterator<Item = String>) -> Draft {
        self.draft(
            Audience {
                text_board: false,
                ..self.audience
            },
            lines,
        )
    }

    /// Plays the turn, as a key of the pad would. The console tells such keys from **End turn** by their emoji.
    pub fn key(&self, style: Style, label: String, turn: Turn) -> Button {
        let tap = ExploreButton::Tap(
            self.spot,
            Path {
                ends: true,
                ..Path::new(turn.origin(), turn.steps())
            },
        );
        Button::new(style, label, &tap).with_emoji(ball(self.position().side_to_move()))
    }

    /// From a page to the board.
    pub fn back_button(&self) -> Button {
        Button::new(
            Style::Plain,
            say!(self.audience.words, "button-back"),
            &ExploreButton::Show(self.spot),
        )
    }
}
