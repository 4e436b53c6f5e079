//! The picture of a board.

use super::{
    backdrop::empty_board,
    canvas::Canvas,
    error::RenderError,
    ink::Ink,
    layout::{FOOTER_Y, HEADER_Y, Layout, MARGIN},
    marks::Painter,
    nameplate::Nameplate,
    stone::Stone,
    text::Label,
};
use crate::{
    model::Theme,
    rules::{ByColor, Color, Opening, Point, PointSet, Position, Step, Turn},
};

/// The line under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footer {
    /// The side to move, or the winner.
    pub ball: Option<Color>,
    /// It shrinks to fit.
    pub text: String,
}

impl Footer {
    /// With the opening's name at its end, which is the same in every language.
    pub fn naming(self, opening: Option<Opening>) -> Self {
        match opening {
            Some(opening) => Self {
                text: format!("{} · {opening}", self.text),
                ..self
            },
            None => self,
        }
    }
}

/// All that the picture of a board shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scene {
    /// The position before `path`. The stones are drawn as they stand after it.
    pub position: Position,
    /// The last turn, or a chain so far.
    pub path: Option<Turn>,
    /// Stones that can be picked up. Each is ringed and bears its coordinate.
    pub movable: PointSet,
    /// The stone in hand, where it stands now.
    pub selected: Option<Point>,
    /// Next steps, each shown with what it would take.
    pub options: Vec<Step>,
    /// A turn from `position`, drawn as a plan. It goes without a `path`.
    pub suggestion: Option<Turn>,
    /// The turn that was played in place of `suggestion`, drawn beside it: dashed, and ending in a question mark.
    pub mistake: Option<Turn>,
    /// Whether the strong points are marked.
    pub strong_points: bool,
    /// Shown above the board, with their stone counts.
    pub players: ByColor<Nameplate>,
    /// Shown below the board.
    pub footer: Footer,
    /// The colours.
    pub theme: Theme,
    /// Whether the board is turned so that Black is at the bottom.
    pub flipped: bool,
}

impl Scene {
    /// A position with no marks, in the default theme.
    pub fn new(position: Position, players: ByColor<Nameplate>, footer: Footer) -> Self {
        Self {
            position,
            path: None,
            movable: PointSet::EMPTY,
            selected: None,
            options: Vec::new(),
            suggestion: None,
            mistake: None,
            strong_points: false,
            players,
            footer,
            theme: Theme::default(),
            flipped: false,
        }
    }

    /// The position after `path`.
    pub fn shown(&self) -> Position {
        self.path
            .map_or(self.position, |turn| self.position.play_unchecked(turn))
    }

    /// Draws the picture.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        self.draw(&steps_of(self.path)).png()
    }

    /// Draws with `played` in place of `path`, so that a replay can stop part of the way along a chain.
    pub(super) fn draw(&self, played: &[Step]) -> Canvas {
        let layout = Layout {
            variant: self.position.variant(),
            flipped: self.flipped,
        };
        let (stones, planned) = (self.stones_after(played), steps_of(self.suggestion));
        let choosing = !self.options.is_empty() || !self.movable.is_empty();
        let mut canvas = empty_board(self.theme, layout);

        let mut painter = Painter {
            canvas: &mut canvas,
            layout,
            stones,
        };
        painter.taken(
            played,
            &self.options,
            !self.position.side_to_move(),
            choosing,
        );
        painter.stones(layout.variant.points());
        let labelled = played
            .last()
            .map_or(self.movable, |step| self.movable | step.to.into());
        if self.strong_points {
            painter.strong_points(layout.variant.points() - labelled);
        }
        painter.path(played);
        // Among stones to pick from, only those may have a ring and a label.
        if self.movable.is_empty() {
            painter.arrival(played);
        }
        if !choosing {
            painter.tag_victims(played);
        }
        painter.plan(&planned);
        painter.mistake(&steps_of(self.mistake), &planned);
        painter.tag_victims(&planned);
        painter.movable(self.movable);
        if let Some(point) = self.selected {
            painter.collar(point, Ink::Choice);
        }
        if self.strong_points {
            painter.strong_points_above(labelled);
        }
        painter.options(&self.options);

        for color in Color::ALL {
            self.draw_player(&mut canvas, color, stones[color].len());
        }
        self.draw_footer(&mut canvas);
        canvas
    }

    fn stones_after(&self, played: &[Step]) -> ByColor<PointSet> {
        let mover = self.position.side_to_move();
        let mut stones = ByColor::from_fn(|color| self.position.stones(color));
        for step in played {
            stones[mover] = (stones[mover] - step.from.into()) | step.to.into();
            stones[!mover] = stones[!mover] - step.taken;
        }
        stones
    }

    /// White on the left and Black on the right, each beside a stone that bears the count.
    fn draw_player(&self, canvas: &mut Canvas, color: Color, count: usize) {
        const STONE_X: i32 = MARGIN + 34;
        const NAME_X: i32 = STONE_X + 42;
        let name = Label::new(&self.players[color].shown(), 32)
            .fitted(canvas.width / 2 - NAME_X - MARGIN, 24);
        let stone_x = match color {
            Color::White => {
                name.draw(canvas, (NAME_X, HEADER_Y), Ink::Text);
                STONE_X
            }
            Color::Black => {
                name.draw_ending_at(canvas, (canvas.width - NAME_X, HEADER_Y), Ink::Text);
                canvas.width - STONE_X
            }
        };
        Stone::large(self.theme).draw_on_page(canvas, (stone_x, HEADER_Y), color);
        Label::new(&count.to_string(), 30).draw_centered(
            canvas,
            (stone_x, HEADER_Y),
            Ink::stone(!color),
        );
    }

    fn draw_footer(&self, canvas: &mut Canvas) {
        let ball_room = if self.footer.ball.is_some() { 46 } else { 0 };
        let text =
            Label::new(&self.footer.text, 32).fitted(canvas.width - 2 * MARGIN - ball_room, 16);
        let left = (canvas.width - ball_room - text.width()) / 2;
        if let Some(color) = self.footer.ball {
            Stone::small(self.theme).draw_on_page(canvas, (left + 17, FOOTER_Y), color);
        }
        text.draw(canvas, (left + ball_room, FOOTER_Y), Ink::Text);
    }
}

pub(super) fn steps_of(turn: Option<Turn>) -> Vec<Step> {
    turn.iter().flat_map(Turn::steps).collect()
}
