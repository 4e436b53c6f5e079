//! The picture of a board.

use super::{
    backdrop::empty_board,
    canvas::{Area, Canvas},
    choice::BoardChoice,
    error::RenderError,
    ink::Ink,
    layout::{BoardLayout, FOOTER_Y, HEADER_Y, MARGIN},
    marks::MarkPainter,
    nameplate::Nameplate,
    portrait::{Portrait, SMALL_RADIUS},
    stone::{BALL_RADIUS, Stone},
    text::Label,
};
use crate::{
    model::Theme,
    rules::{ByColor, Color, Opening, PointSet, Position, Step, Turn},
};

/// The line under the board.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Footer {
    /// The colour of the small stone before the text: the side to move, or the winner.
    pub stone_color: Option<Color>,
    /// The text, which shrinks to fit.
    pub text: String,
}

impl Footer {
    /// Adds the opening's name, which is the same in every language.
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
    /// The turn that led to `position`. It is drawn dashed, under the rest.
    pub earlier: Option<Turn>,
    /// What can be chosen next, numbered from 1.
    pub choices: Vec<BoardChoice>,
    /// A turn from `position`, drawn as a plan. It goes without a `path`.
    pub suggestion: Option<Turn>,
    /// The turn that was played in place of `suggestion`. It is drawn beside that, dashed and
    /// ending in a question mark.
    pub mistake: Option<Turn>,
    /// Turns from `position`, lettered from A. They go without a `path`.
    pub lettered: Vec<Turn>,
    /// Whether the strong points are marked.
    pub strong_points: bool,
    /// Shown above the board, with their stone counts.
    pub players: ByColor<Nameplate>,
    /// Shown below the board.
    pub footer: Footer,
    /// The time that each side has, shown in the corner under its name.
    pub clocks: ByColor<Option<String>>,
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
            earlier: None,
            choices: Vec::new(),
            suggestion: None,
            mistake: None,
            lettered: Vec::new(),
            strong_points: false,
            players,
            footer,
            clocks: ByColor::default(),
            theme: Theme::default(),
            flipped: false,
        }
    }

    /// The position after `path`.
    pub fn shown(&self) -> Position {
        match self.path {
            Some(turn) => self.position.play_unchecked(turn),
            None => self.position,
        }
    }

    /// Draws the picture.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        self.draw(&steps_of(self.path)).png()
    }

    /// Draws with `played` in place of `path`, so that a replay can stop in the middle of a chain.
    pub(super) fn draw(&self, played: &[Step]) -> Canvas {
        let layout = BoardLayout {
            variant: self.position.variant(),
            flipped: self.flipped,
        };
        let stones = self.stones_after(played);
        let mut canvas = empty_board(self.theme, layout);

        let mut painter = MarkPainter {
            canvas: &mut canvas,
            layout,
            stones,
        };
        self.draw_stones_and_marks(&mut painter, played);

        let mut widest_clock = 0;
        for color in Color::ALL {
            self.draw_player(&mut canvas, color, stones[color].len());
            widest_clock = widest_clock.max(self.draw_clock(&mut canvas, color));
        }
        self.draw_footer(&mut canvas, widest_clock);
        canvas
    }

    /// The order matters, since each layer covers those before it.
    fn draw_stones_and_marks(&self, painter: &mut MarkPainter, played: &[Step]) {
        let all_points = self.position.variant().points();
        let is_choosing = !self.choices.is_empty();
        let mut labelled = PointSet::EMPTY;
        for choice in &self.choices {
            labelled = labelled | choice.marked_points();
        }
        if !is_choosing && let Some(last) = played.last() {
            labelled = last.to.into();
        }

        let mover = self.position.side_to_move();
        let earlier = steps_of(self.earlier);
        let offered: Vec<_> = self
            .choices
            .iter()
            .filter_map(|choice| choice.step())
            .collect();
        painter.taken(&earlier, &offered, mover, true);
        painter.taken(played, &offered, !mover, is_choosing);
        painter.earlier_path(&earlier);
        painter.stones(all_points);
        if self.strong_points {
            painter.strong_points(all_points - labelled);
        }

        // While there is something to choose, only the choices may bear numbers.
        if is_choosing {
            painter.plain_path(played);
        } else {
            painter.path(played);
            painter.arrival(played);
            painter.tag_victims(played);
        }

        let planned = steps_of(self.suggestion);
        painter.plan(&planned);
        painter.mistake(&steps_of(self.mistake), &planned);
        painter.tag_victims(&planned);

        painter.lettered(&self.lettered);
        painter.choices(&self.choices);
        if self.strong_points {
            painter.strong_points_above(labelled);
        }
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

    /// White's name is on the left and Black's on the right, beside a stone that bears the count.
    fn draw_player(&self, canvas: &mut Canvas, color: Color, count: usize) {
        const STONE_X: i32 = MARGIN + 34;
        const PAST_THE_STONE: i32 = STONE_X + 42;
        const GAP: i32 = 10;
        let width = canvas.width;
        let from_own_side = |x| match color {
            Color::White => (x, HEADER_Y),
            Color::Black => (width - x, HEADER_Y),
        };

        let mut name_x = PAST_THE_STONE;
        if let Some(rung) = self.players[color].portrait {
            Portrait::small(rung).draw(canvas, from_own_side(name_x + SMALL_RADIUS));
            name_x += 2 * SMALL_RADIUS + GAP;
        }
        let room = width / 2 - name_x - MARGIN;
        let name = Label::new(&self.players[color].shown(), 32).fitted(room, 24);
        match color {
            Color::White => name.draw(canvas, from_own_side(name_x), Ink::Text),
            Color::Black => name.draw_ending_at(canvas, from_own_side(name_x), Ink::Text),
        }

        let at = from_own_side(STONE_X);
        Stone::large(self.theme).draw_on_page(canvas, at, color);
        Label::new(&count.to_string(), 30).draw_centered(canvas, at, Ink::stone(!color));
    }

    /// Draws it on a plate of the side's colour. Returns the room that this takes.
    fn draw_clock(&self, canvas: &mut Canvas, color: Color) -> i32 {
        const PADDING: i32 = 14;
        const HALF_HEIGHT: i32 = 24;
        const RADIUS: i32 = 12;
        const RIM: i32 = 2;
        let Some(face) = &self.clocks[color] else {
            return 0;
        };
        let label = Label::new(face, 36);
        let width = label.width() + 2 * PADDING;
        let left = match color {
            Color::White => MARGIN,
            Color::Black => canvas.width - MARGIN - width,
        };
        let plate = Area {
            left,
            top: FOOTER_Y - HALF_HEIGHT,
            right: left + width,
            bottom: FOOTER_Y + HALF_HEIGHT,
        };
        canvas.fill_rounded(plate, RADIUS, Ink::rim(color));
        canvas.fill_rounded(plate.inset(RIM), RADIUS - RIM, Ink::stone(color));
        label.draw(canvas, (left + PADDING, FOOTER_Y), Ink::stone(!color));
        width + MARGIN
    }

    /// The text leaves `corner` free on each side.
    fn draw_footer(&self, canvas: &mut Canvas, corner: i32) {
        const BALL_AND_GAP: i32 = 46;
        let stone_room = if self.footer.stone_color.is_some() {
            BALL_AND_GAP
        } else {
            0
        };
        let text_room = canvas.width - 2 * (MARGIN + corner) - stone_room;
        let text = Label::new(&self.footer.text, 32).fitted(text_room, 16);

        let left = (canvas.width - stone_room - text.width()) / 2;
        if let Some(color) = self.footer.stone_color {
            let at = (left + BALL_RADIUS as i32, FOOTER_Y);
            Stone::small(self.theme).draw_on_page(canvas, at, color);
        }
        text.draw(canvas, (left + stone_room, FOOTER_Y), Ink::Text);
    }
}

pub(super) fn steps_of(turn: Option<Turn>) -> Vec<Step> {
    turn.iter().flat_map(Turn::steps).collect()
}
