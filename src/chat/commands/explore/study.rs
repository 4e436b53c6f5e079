//! An analysis board, at the spot that a button names.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{ExploreButton, ExplorerSpot, Path},
        effects::{Button, Draft, Style},
        views::Audience,
        words::{markup, stone_emoji},
    },
    host::PositionReport,
    model::Exploration,
    render::{Scene, TURN_LETTERS},
    rules::{Color, Game, Position, Turn, record::TurnNumber},
};

/// How many of the turns that led here the heading names.
const TURNS_RECALLED: usize = 3;

/// An analysis board as one message shows it.
pub struct Study {
    pub spot: ExplorerSpot,
    /// Every line that has been tried on this board.
    pub tree: Exploration,
    /// The turns that lead to the spot.
    pub game: Game,
    /// The turns that follow the spot in its line.
    pub ahead: Vec<Turn>,
    pub audience: Audience,
}

impl Study {
    pub async fn find(cx: &Context<'_>, spot: ExplorerSpot) -> Answer<Self> {
        let tree = cx.host.explorer().find(&cx.caller, spot.board).await?;
        Self::new(cx, spot, tree)
    }

    pub fn new(cx: &Context, spot: ExplorerSpot, tree: Exploration) -> Answer<Self> {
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

    /// What is known of the position, which on a silent board is nothing.
    pub async fn examine(&self, cx: &Context<'_>) -> Answer<PositionReport> {
        examine(cx, &self.game, self.spot.is_silent).await
    }

    pub fn position(&self) -> Position {
        self.game.position()
    }

    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    /// The title, which names the latest turns and says whether they are on a branch.
    pub fn heading(&self) -> String {
        let words = self.audience.words;
        let played = self.game.turns().len();
        if self.spot.is_silent {
            return say!(words, "explore-title-silent");
        }
        if played == 0 {
            return say!(words, "explore-title");
        }

        let fork = self.tree.way_back(self.spot.cursor);
        if fork.is_some_and(|fork| fork.turns < played) {
            say!(words, "explore-title-branch", turns = self.latest_turns())
        } else {
            say!(words, "explore-title-line", turns = self.latest_turns())
        }
    }

    /// The last few turns. The first of them is numbered, and so is each of White's. For those who
    /// play by eye it is only the last one's number, and the opening.
    fn latest_turns(&self) -> String {
        let turns = self.game.turns();
        if !self.audience.uses_notation() {
            let number = TurnNumber::of(&self.game, turns.len() - 1).to_string();
            let mut parts = vec![say!(self.audience.words, "record-turn", number = number)];
            parts.extend(self.game.opening().map(|opening| opening.to_string()));
            return parts.join(" · ");
        }
        let first = turns.len().saturating_sub(TURNS_RECALLED);

        let mut parts = Vec::new();
        for (index, turn) in turns.iter().enumerate().skip(first) {
            let is_whites = self.game.positions()[index].side_to_move() == Color::White;
            if index == first || is_whites {
                let number = TurnNumber::of(&self.game, index);
                parts.push(format!("{number}\u{a0}{}", markup::code(turn)));
            } else {
                parts.push(markup::code(turn));
            }
        }
        parts.join(" ")
    }

    /// The picture under `lines`, with the last turn drawn on it.
    pub fn draft(&self, audience: Audience, lines: impl IntoIterator<Item = String>) -> Draft {
        let words = audience.words;
        let game = &self.game;
        let footer = words.footer(game.position(), game.outcome());
        let scene = audience.scene_after(game, game.turns().len(), words.side_nameplates(), footer);
        audience.draft(scene, lines)
    }

    /// The picture under `lines`, with these turns lettered on it. The last turn is only dashed there.
    pub fn with_lettered(
        &self,
        turns: Vec<Turn>,
        lines: impl IntoIterator<Item = String>,
    ) -> Draft {
        let audience = self.audience;
        let words = audience.words;
        let told: Vec<_> = std::iter::zip(TURN_LETTERS, &turns)
            .map(|(letter, turn)| format!("{letter}: {turn}"))
            .collect();

        let footer = words.footer(self.position(), None);
        let scene = Scene {
            earlier: self.game.turns().last().copied(),
            lettered: turns,
            ..audience.scene(self.position(), words.side_nameplates(), footer)
        };
        let mut draft = audience.draft(scene, lines);
        if let Some(picture) = &mut draft.file {
            picture.alt = format!(
                "{} {}",
                picture.alt,
                say!(words, "alt-lettered", turns = told.join(", "))
            );
        }
        draft
    }

    /// A menu or list under the picture. It leaves out the board in words, which someone with a
    /// screen reader has just heard.
    pub fn page(&self, lines: impl IntoIterator<Item = String>) -> Draft {
        let audience = Audience {
            text_board: false,
            ..self.audience
        };
        self.draft(audience, lines)
    }

    /// A button that plays the whole turn, as a key of the pad would. The console needs its emoji
    /// to tell it from **End turn**.
    pub fn turn_button(&self, style: Style, label: String, turn: Turn) -> Button {
        let path = Path {
            ends: true,
            ..Path::new(turn.origin(), turn.steps())
        };
        let tap = ExploreButton::Tap(self.spot, path);
        Button::new(style, label, &tap).with_emoji(stone_emoji(self.position().side_to_move()))
    }

    /// A button that leads from a page back to the board.
    pub fn back_button(&self) -> Button {
        Button::new(
            Style::Plain,
            say!(self.audience.words, "button-back"),
            &ExploreButton::Show(self.spot),
        )
    }
}

pub async fn examine(cx: &Context<'_>, game: &Game, is_silent: bool) -> Answer<PositionReport> {
    if is_silent {
        return Ok(PositionReport::default());
    }
    Ok(cx.host.explorer().examine(&cx.caller, game).await?)
}
