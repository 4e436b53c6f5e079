//! A ranked table: a leaderboard, or a tournament's standings with their crosstable and podium.

use super::{
    canvas::{Area, Canvas, Pixel},
    error::RenderError,
    ink::Ink,
    layout::MARGIN,
    nameplate::Nameplate,
    text::Label,
};
use crate::model::Theme;

const MIN_WIDTH: i32 = 720;
const EDGE: i32 = MARGIN + 12;
const TITLE_HEIGHT: i32 = 104;
const PODIUM_HEIGHT: i32 = 270;
const ROW_HEIGHT: i32 = 50;
const NUMBER_WIDTH: i32 = 62;
const MIN_NAME_WIDTH: i32 = 200;
const TOTAL_WIDTH: i32 = 80;
/// Without cells, there is room for a score, and for a tally or a remark.
const WIDE_TOTAL_WIDTHS: [i32; 2] = [130, 240];
/// A chip is the coloured box behind a score.
const CHIP_WIDTH: i32 = 42;
const CHIP_HEIGHT: i32 = 38;
const OPPONENT_WIDTH: i32 = 34;
const THIRD_DIGIT_WIDTH: i32 = 12;
/// If more players share a place, the rest appear only in the table.
const MAX_NAMES_ON_A_STEP: usize = 3;

/// A page of the standings.
#[derive(Clone, Debug)]
pub struct Crosstable {
    /// The tournament's name.
    pub title: Nameplate,
    /// How far the tournament has come.
    pub caption: String,
    /// Who stands first, second and third. The podium is left out while it is empty.
    pub podium: [Vec<Nameplate>; 3],
    /// The heads of the rounds, or of the opponents.
    pub columns: Vec<String>,
    /// The heads of the score and the tie-breaks. A table without heads has no row for them.
    pub totals: Vec<String>,
    /// The rows, with the leaders first.
    pub rows: Vec<CrosstableRow>,
    /// A line across the table.
    pub divider: Option<Divider>,
    /// The colours.
    pub theme: Theme,
}

/// A line that parts the rows, with what those below it have in common.
#[derive(Clone, Debug)]
pub struct Divider {
    /// How many rows stand above it.
    pub after: usize,
    /// The words under the line.
    pub caption: String,
}

/// One player's row.
#[derive(Clone, Debug)]
pub struct CrosstableRow {
    /// The number by which the other rows refer to this one.
    pub number: String,
    /// The player's name.
    pub name: Nameplate,
    /// Whether the player has left the tournament.
    pub is_out: bool,
    /// One for each column.
    pub cells: Vec<CrosstableCell>,
    /// The score, then the tie-breaks.
    pub totals: Vec<String>,
}

/// A player's result in one round, or against one opponent.
#[derive(Clone, Debug, Default)]
pub struct CrosstableCell {
    /// What was scored.
    pub score: String,
    /// The colour behind the score, if it has one.
    pub tone: Option<Tone>,
    /// The number of the opponent's row, where the column does not tell it.
    pub opponent: Option<usize>,
}

/// The colour behind a score, which only repeats what the score says.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// More than half.
    Won,
    /// Half.
    Drawn,
    /// Less than half.
    Lost,
}

/// Where the columns lie.
struct Columns {
    cells_left: i32,
    cell_width: i32,
    totals_left: i32,
    total_widths: Vec<i32>,
    /// The width of the whole picture.
    width: i32,
}

impl Crosstable {
    /// Draws the table.
    ///
    /// # Errors
    /// If the encoder fails.
    pub fn png(&self) -> Result<Vec<u8>, RenderError> {
        let has_podium = self.podium.iter().any(|step| !step.is_empty());
        let podium_height = if has_podium { PODIUM_HEIGHT } else { 0 };
        let table_top = TITLE_HEIGHT + podium_height;
        let first_row = i32::from(!self.totals.is_empty());
        let lines = first_row + self.rows.len() as i32 + i32::from(self.divider.is_some());
        let height = table_top + ROW_HEIGHT * lines + MARGIN;
        let columns = self.columns();
        let mut canvas = Canvas::new(self.theme, columns.width, height);

        self.draw_title(&mut canvas);
        if has_podium {
            self.draw_podium(&mut canvas, table_top - 10);
        }
        self.draw_heads(&mut canvas, &columns, table_top);
        let mut top = table_top + first_row * ROW_HEIGHT;
        for (index, row) in self.rows.iter().enumerate() {
            if let Some(divider) = &self.divider
                && divider.after == index
            {
                divider.draw(&mut canvas, top);
                top += ROW_HEIGHT;
            }
            row.draw(&mut canvas, &columns, top);
            top += ROW_HEIGHT;
        }
        canvas.png()
    }

    fn columns(&self) -> Columns {
        let cells = self.rows.iter().flat_map(|row| &row.cells);
        let opponent_width = match cells.filter_map(|cell| cell.opponent).max() {
            None => 0,
            Some(..100) => OPPONENT_WIDTH,
            Some(100..) => OPPONENT_WIDTH + THIRD_DIGIT_WIDTH,
        };
        let cell_width = CHIP_WIDTH + 4 + opponent_width;
        let all_cells = cell_width * self.columns.len() as i32;
        let total_widths = if self.columns.is_empty() && self.totals.is_empty() {
            WIDE_TOTAL_WIDTHS.to_vec()
        } else {
            vec![TOTAL_WIDTH; self.totals.len()]
        };
        let all_totals: i32 = total_widths.iter().sum();

        let needed = 2 * EDGE + NUMBER_WIDTH + MIN_NAME_WIDTH + all_cells + all_totals;
        let width = needed.max(MIN_WIDTH);
        let totals_left = width - EDGE - all_totals;
        Columns {
            cells_left: totals_left - all_cells,
            cell_width,
            totals_left,
            total_widths,
            width,
        }
    }

    fn draw_title(&self, canvas: &mut Canvas) {
        let room = canvas.width - 2 * EDGE;
        let title = Label::new(&self.title.shown(), 36).fitted(room, 24);
        title.draw(canvas, (EDGE, 38), Ink::Text);
        let caption = Label::new(&self.caption, 26).fitted(room, 20);
        caption.draw(canvas, (EDGE, 80), Ink::Muted);
    }

    fn draw_heads(&self, canvas: &mut Canvas, columns: &Columns, top: i32) {
        let middle = top + ROW_HEIGHT / 2;
        for (head, index) in self.columns.iter().zip(0..) {
            Label::new(head, 22).draw_centered(canvas, (columns.chip(index), middle), Ink::Muted);
        }
        for (head, (right, width)) in self.totals.iter().zip(columns.totals()) {
            let head = Label::new(head, 22).fitted(width - 8, 16);
            head.draw_ending_at(canvas, (right, middle), Ink::Muted);
        }
    }

    fn draw_podium(&self, canvas: &mut Canvas, floor: i32) {
        const MAX_STEP_WIDTH: i32 = 260;
        const STEP_HEIGHTS: [i32; 3] = [140, 104, 72];
        let step_width = ((canvas.width - 2 * EDGE) / 3).min(MAX_STEP_WIDTH);
        let center = canvas.width / 2;
        let step_centers = [center, center - step_width, center + step_width];

        for (index, names) in self.podium.iter().enumerate() {
            let x = step_centers[index];
            let height = STEP_HEIGHTS[index];
            let top = floor - height;
            let step = Area {
                left: x - step_width / 2 + 3,
                top,
                right: x + step_width / 2 - 3,
                bottom: floor,
            };
            canvas.fill_rounded(step, 12, Ink::Frame);
            canvas.fill_rounded(step.inset(3), 9, Ink::Board);

            let place = Label::new(&(index + 1).to_string(), 36);
            place.draw_centered(canvas, (x, top + height / 2), Ink::Line);
            for (name, line) in names.iter().take(MAX_NAMES_ON_A_STEP).rev().zip(0..) {
                let name = Label::new(&name.shown(), 32).fitted(step_width - 12, 22);
                name.draw_centered(canvas, (x, top - 24 - 36 * line), Ink::Text);
            }
        }
    }
}

impl Columns {
    /// The middle of a cell's chip.
    const fn chip(&self, index: i32) -> i32 {
        self.cells_left + index * self.cell_width + CHIP_WIDTH / 2
    }

    /// The right end and the width of each total.
    fn totals(&self) -> impl Iterator<Item = (i32, i32)> {
        let mut right = self.totals_left;
        self.total_widths.iter().map(move |&width| {
            right += width;
            (right, width)
        })
    }
}

impl Divider {
    fn draw(&self, canvas: &mut Canvas, top: i32) {
        let line = Area {
            left: MARGIN,
            top,
            right: canvas.width - MARGIN,
            bottom: top + 6,
        };
        canvas.fill(line, Ink::Text);
        let caption = Label::new(&self.caption, 26).fitted(canvas.width - 2 * EDGE, 18);
        caption.draw(canvas, (EDGE, top + ROW_HEIGHT / 2 + 4), Ink::Muted);
    }
}

impl CrosstableRow {
    fn draw(&self, canvas: &mut Canvas, columns: &Columns, top: i32) {
        let rule = Area {
            left: MARGIN,
            top,
            right: columns.width - MARGIN,
            bottom: top + 2,
        };
        canvas.fill(rule, Ink::Board);

        let middle = top + ROW_HEIGHT / 2 + 1;
        let number = Label::new(&self.number, 26).fitted(NUMBER_WIDTH - 6, 18);
        number.draw(canvas, (EDGE, middle), Ink::Muted);

        let name_left = EDGE + NUMBER_WIDTH;
        let name_room = columns.cells_left - name_left - 12;
        let name_ink = if self.is_out { Ink::Muted } else { Ink::Text };
        let name = Label::new(&self.name.shown(), 30).fitted(name_room, 22);
        name.draw(canvas, (name_left, middle), name_ink);

        for (cell, index) in self.cells.iter().zip(0..) {
            cell.draw(canvas, (columns.chip(index), middle));
        }
        for (index, (total, (right, width))) in self.totals.iter().zip(columns.totals()).enumerate()
        {
            // The score stands out from the tie-breaks.
            let (size, ink) = if index == 0 {
                (32, Ink::Text)
            } else {
                (24, Ink::Muted)
            };
            Label::new(total, size)
                .fitted(width - 12, 16)
                .draw_ending_at(canvas, (right, middle), ink);
        }
    }
}

impl CrosstableCell {
    fn draw(&self, canvas: &mut Canvas, (x, y): Pixel) {
        let chip = Area {
            left: x - CHIP_WIDTH / 2,
            top: y - CHIP_HEIGHT / 2,
            right: x + CHIP_WIDTH / 2,
            bottom: y + CHIP_HEIGHT / 2,
        };
        let (background, ink) = match self.tone {
            Some(Tone::Won) => (Ink::Choice, Ink::Halo),
            Some(Tone::Drawn) => (Ink::Board, Ink::Line),
            Some(Tone::Lost) => (Ink::Taken, Ink::Halo),
            None => (Ink::Page, Ink::Muted),
        };
        canvas.fill_rounded(chip, 8, background);
        Label::new(&self.score, 28)
            .fitted(CHIP_WIDTH - 4, 18)
            .draw_centered(canvas, (x, y), ink);
        if let Some(opponent) = self.opponent {
            Label::new(&opponent.to_string(), 20).draw(canvas, (chip.right + 4, y + 4), Ink::Muted);
        }
    }
}
