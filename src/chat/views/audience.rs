//! How any board is shown to those who will see it.

use crate::{
    chat::{
        effects::{Content, Draft, Figure},
        words::{Words, points},
    },
    host::Caller,
    model::{Match, Showing, Theme},
    render::{Footer, Nameplate, Scene},
    rules::{ByColor, Color, Game, Point, Position},
};

#[derive(Clone, Copy)]
pub struct Audience {
    pub words: Words,
    pub theme: Theme,
    pub flipped: bool,
    pub text_board: bool,
}

impl Audience {
    pub fn public(state: &Match, showing: &Showing) -> Self {
        let text_board = state
            .players_at(showing)
            .any(|player| player.settings.text_board);
        Self {
            words: Words::new(state.language(showing)),
            theme: state.theme(showing),
            flipped: false,
            text_board,
        }
    }

    /// Everyone where the caller asks.
    pub fn around(caller: &Caller) -> Self {
        let theme = caller.server_settings().theme.unwrap_or_default();
        Self {
            words: Words::new(caller.public_language()),
            theme,
            flipped: false,
            text_board: false,
        }
    }

    /// The caller alone, who plays `color` on this board.
    pub fn private(caller: &Caller, color: Option<Color>) -> Self {
        let settings = caller.settings();
        Self {
            words: Words::new(caller.language()),
            theme: settings.theme.unwrap_or(Self::around(caller).theme),
            flipped: settings.flip && color == Some(Color::Black),
            text_board: settings.text_board,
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
        let last = turns.checked_sub(1);
        let (before, footer) = (
            game.positions()[last.unwrap_or(0)],
            footer.naming(last.and(game.opening())),
        );
        Scene {
            path: last.map(|index| game.turns()[index]),
            ..self.scene(before, players, footer)
        }
    }

    /// The lines with the picture, its alt text, and the board in words for those who asked for it.
    pub fn draft(self, scene: Scene, lines: impl IntoIterator<Item = String>) -> Draft {
        let shown = scene.shown();
        let stones = Color::ALL.map(|color| {
            let (side, stones) = (self.words.color(color), shown.stones(color));
            say!(
                self.words,
                "alt-stones",
                side = side,
                count = stones.len(),
                points = points(stones)
            )
        });
        let last_turn = scene.path.map(|turn| {
            say!(
                self.words,
                "alt-turn",
                turn = turn.to_string(),
                takes = self.words.takes(turn.taken())
            )
        });
        let alt = [say!(
            self.words,
            "alt-board",
            status = scene.footer.text.as_str()
        )]
        .into_iter()
        .chain(last_turn.clone())
        .chain(stones.clone());
        let status = format!("{}.", scene.footer.text);
        let figure = Figure {
            alt: alt.collect::<Vec<_>>().join(" "),
            content: Content::Board(Box::new(scene)),
        };
        let in_words = last_turn
            .into_iter()
            .chain([status])
            .chain(stones)
            .chain([self.strong_points(shown), grid(shown)]);
        Draft::from_lines(
            lines
                .into_iter()
                .chain(in_words.filter(|_| self.text_board)),
        )
        .with_file(figure)
    }

    fn strong_points(self, position: Position) -> String {
        let strong = position
            .variant()
            .points()
            .iter()
            .filter(|point| point.is_strong())
            .map(|point| point.to_string());
        say!(
            self.words,
            "strong-points",
            points = strong.collect::<Vec<_>>().join(" ")
        )
    }
}

fn grid(position: Position) -> String {
    let files = || 0..position.variant().files();
    let ranks = (0..Point::RANKS).rev().map(|rank| {
        let stones = files().map(|file| {
            match Point::new(file, rank).and_then(|point| position.stone_at(point)) {
                Some(Color::White) => " W",
                Some(Color::Black) => " B",
                None => " .",
            }
        });
        format!("{}{}", rank + 1, stones.collect::<String>())
    });
    let letters: String = files()
        .flat_map(|file| [' ', char::from(b'a' + file)])
        .collect();
    format!(
        "```\n{}\n {letters}\n```",
        ranks.collect::<Vec<_>>().join("\n")
    )
}
