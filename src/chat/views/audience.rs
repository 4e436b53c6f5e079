//! The language, theme and orientation in which a board is shown, and the message that shows it.

use crate::{
    chat::{
        effects::{Content, Draft, Figure},
        words::{Words, points},
    },
    host::{Caller, Surface},
    model::{Match, Showing, Theme},
    render::{Footer, Nameplate, Scene},
    rules::{ByColor, Color, Game, Point, Position, Turn},
};

#[derive(Clone, Copy)]
pub struct Audience {
    pub words: Words,
    pub theme: Theme,
    pub flipped: bool,
    /// Whether the message also tells the board in words, for a screen reader.
    pub text_board: bool,
    pub manner: Manner,
}

/// How turns are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Manner {
    Tapping,
    /// In notation, as everyone does at the console.
    Typing,
    /// On the board itself, on the page.
    Touching,
}

impl Manner {
    const fn on(surface: Surface) -> Self {
        match surface {
            Surface::Chat => Self::Tapping,
            Surface::Console => Self::Typing,
            Surface::Page | Surface::LocalPage => Self::Touching,
        }
    }
}

impl Audience {
    /// Everyone who sees this showing of the match.
    pub fn public(state: &Match, showing: &Showing) -> Self {
        let text_board = state
            .players_at(showing)
            .any(|player| player.settings.text_board);
        Self {
            words: Words::new(state.language(showing)),
            theme: state.theme(showing),
            flipped: false,
            text_board,
            manner: Manner::Tapping,
        }
    }

    /// Everyone in the place where the caller asks.
    pub fn around(caller: &Caller) -> Self {
        let theme = caller.server_settings().theme.unwrap_or_default();
        Self {
            words: Words::new(caller.public_language()),
            theme,
            flipped: false,
            text_board: caller.settings().text_board,
            manner: if caller.surface == Surface::Console {
                Manner::Typing
            } else {
                Manner::Tapping
            },
        }
    }

    /// The caller alone, who plays `color` on this board.
    pub fn private(caller: &Caller, color: Option<Color>) -> Self {
        let settings = caller.settings();
        Self {
            words: Words::new(caller.language()),
            theme: settings.theme.unwrap_or(Self::around(caller).theme),
            flipped: settings.flip && color == Some(Color::Black),
            // The page's own board can be read aloud.
            text_board: settings.text_board && !caller.surface.is_page(),
            manner: Manner::on(caller.surface),
        }
    }

    /// Whether they go by words, because they type or do not see the picture.
    pub const fn uses_notation(self) -> bool {
        matches!(self.manner, Manner::Typing) || self.text_board
    }

    pub const fn is_touching(self) -> bool {
        matches!(self.manner, Manner::Touching)
    }

    pub const fn typing_if(self, has_typed: bool) -> Self {
        if has_typed {
            Self {
                manner: Manner::Typing,
                ..self
            }
        } else {
            self
        }
    }

    pub fn scene(self, position: Position, players: ByColor<Nameplate>, footer: Footer) -> Scene {
        Scene {
            theme: self.theme,
            flipped: self.flipped,
            ..Scene::new(position, players, footer)
        }
    }

    /// The board after the first `turns` of the game, with the last of them drawn on it.
    pub fn scene_after(
        self,
        game: &Game,
        turns: usize,
        players: ByColor<Nameplate>,
        footer: Footer,
    ) -> Scene {
        let Some(last) = turns.checked_sub(1) else {
            return self.scene(game.start(), players, footer);
        };
        let footer = footer.naming(game.opening());
        Scene {
            path: Some(game.turns()[last]),
            ..self.scene(game.positions()[last], players, footer)
        }
    }

    /// A message of these lines, with the scene as its picture. For `text_board` it goes on to tell
    /// the board in words.
    pub fn draft(self, scene: Scene, lines: impl IntoIterator<Item = String>) -> Draft {
        let position = scene.shown();
        let status = scene.footer.text.as_str();
        let last_turn = scene.path.map(|turn| self.describe_turn(turn));
        let stones = Color::ALL.map(|color| self.describe_stones(position, color));

        let mut alt = vec![say!(self.words, "alt-board", status = status)];
        alt.extend(last_turn.clone());
        alt.extend(stones.clone());

        let mut lines: Vec<_> = lines.into_iter().collect();
        if self.text_board {
            lines.extend(last_turn);
            lines.push(format!("{status}."));
            lines.extend(stones);
            lines.push(self.describe_strong_points(position));
            lines.push(grid(position));
        }

        Draft::from_lines(lines).with_file(Figure {
            content: Content::Board(Box::new(scene)),
            alt: alt.join(" "),
        })
    }

    fn describe_turn(self, turn: Turn) -> String {
        let takes = self.words.takes(turn.taken());
        say!(
            self.words,
            "alt-turn",
            turn = turn.to_string(),
            takes = takes
        )
    }

    fn describe_stones(self, position: Position, color: Color) -> String {
        let stones = position.stones(color);
        say!(
            self.words,
            "alt-stones",
            side = self.words.color(color),
            count = stones.len(),
            points = points(stones)
        )
    }

    fn describe_strong_points(self, position: Position) -> String {
        let all = position.variant().points();
        let strong = all.iter().filter(|point| point.is_strong());
        let names: Vec<_> = strong.map(|point| point.to_string()).collect();
        say!(self.words, "strong-points", points = names.join(" "))
    }
}

/// The board as letters, in a block of code.
fn grid(position: Position) -> String {
    let files = position.variant().files();
    let mut lines = Vec::new();
    for rank in (0..Point::RANKS).rev() {
        let mut line = (rank + 1).to_string();
        for file in 0..files {
            let stone = Point::new(file, rank).and_then(|point| position.stone_at(point));
            line.push_str(match stone {
                Some(Color::White) => " W",
                Some(Color::Black) => " B",
                None => " .",
            });
        }
        lines.push(line);
    }

    let letters: Vec<_> = (0..files)
        .map(|file| char::from(b'a' + file).to_string())
        .collect();
    lines.push(format!("  {}", letters.join(" ")));
    format!("```\n{}\n```", lines.join("\n"))
}
