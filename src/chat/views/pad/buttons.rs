//! A pad's buttons, row by row.

use super::{
    menu::{Menu, TURNS_PER_ROW},
    stage::{PadStage, TurnProgress},
    view::Pad,
};
use crate::{
    chat::{
        controls::Path,
        effects::{Button, Style},
        words::stone_emoji,
    },
    rules::{Capture, Chain, Direction, Point, Step, Turn},
};

/// The arrow keys as they lie on the screen, round the stone in the middle.
const ARROW_KEYS: [[Option<Direction>; 3]; 3] = {
    use Direction::{East, North, NorthEast, NorthWest, South, SouthEast, SouthWest, West};
    [
        [Some(NorthWest), Some(North), Some(NorthEast)],
        [Some(West), None, Some(East)],
        [Some(SouthWest), Some(South), Some(SouthEast)],
    ]
};
/// This label is as wide as a point's name, so that the keys stay in line.
const OFF_BOARD: &str = "––";

impl Pad {
    /// The last row may be too long for Discord. `Message::with_buttons` wraps it.
    pub(super) fn rows(&self, stage: &PadStage, menu: Option<&Menu>) -> Vec<Vec<Button>> {
        let mut rows = Vec::new();
        let mut stones = Vec::new();
        if let Some(menu) = menu {
            rows = self.menu_rows(stage, menu);
            stones.clone_from(&menu.stones);
        } else {
            match stage {
                PadStage::Stone => stones.extend(self.offered_stones().iter()),
                PadStage::Direction(chain) => rows = self.arrow_rows(chain),
                PadStage::Capture(_, ways) => {
                    let buttons = ways
                        .iter()
                        .map(|(step, path)| self.capture_button(*step, path));
                    rows.push(buttons.collect());
                }
            }
        }
        rows.push(self.last_row(stage, stones));
        rows
    }

    fn menu_rows(&self, stage: &PadStage, menu: &Menu) -> Vec<Vec<Button>> {
        let steps_made = stage.chain().map_or(0, |chain| chain.steps().len());
        let mut rows = Vec::new();
        for turns in menu.turns.chunks(TURNS_PER_ROW) {
            let buttons = turns.iter().map(|&turn| self.turn_button(turn, steps_made));
            rows.push(buttons.collect());
        }
        rows
    }

    fn arrow_rows(&self, chain: &Chain) -> Vec<Vec<Button>> {
        let mut rows = Vec::new();
        for keys in ARROW_KEYS {
            let buttons = keys.map(|key| match key {
                Some(on_screen) => self.arrow_button(chain, self.oriented(on_screen)),
                None => self.held_stone_button(chain),
            });
            rows.push(buttons.to_vec());
        }
        rows
    }

    /// The stones to pick up, then **Back**, **End turn** and the extra buttons.
    fn last_row(&self, stage: &PadStage, mut stones: Vec<Point>) -> Vec<Button> {
        let words = self.audience.words;
        let mut row = Vec::new();

        stones.sort_by_key(|&stone| self.screen_order(stone));
        for stone in stones {
            row.push(self.button(Style::Primary, stone.to_string(), &Path::new(stone, [])));
        }
        if let Some(path) = stage.back(self.position, |stage| self.shown_stage(stage)) {
            row.push(self.button(Style::Plain, say!(words, "button-back"), &path));
        }
        if let Some(turn) = stage.turn_so_far() {
            let label = say!(words, "button-end-turn");
            row.push(self.button(Style::Success, label, &path_that_plays(turn)));
        }
        row.extend_from_slice(&self.extra_buttons);
        row
    }

    /// A button that plays a whole turn. Its label starts where the stone stands, after the steps
    /// that have been made.
    fn turn_button(&self, turn: Turn, steps_made: usize) -> Button {
        let next_step = turn.steps().nth(steps_made);
        let from = next_step.map_or(turn.origin(), |step| step.from);
        let notation = turn.to_string();
        let remaining: Vec<_> = notation.split('-').skip(steps_made + 1).collect();
        let steps = format!("{from}-{}", remaining.join("-"));

        let words = self.audience.words;
        let label = match turn.taken().len() {
            0 => steps,
            count => say!(words, "button-turn", steps = steps, count = count),
        };
        Button {
            emoji: next_step.map(|step| self.arrow(step.direction)),
            ..self.button(Style::Success, label, &path_that_plays(turn))
        }
    }

    /// The key between the arrows, which only shows the stone.
    fn held_stone_button(&self, chain: &Chain) -> Button {
        self.button(Style::Plain, chain.at().to_string(), &Path::of(chain))
            .with_emoji(stone_emoji(self.position.side_to_move()))
            .enabled_if(false)
    }

    fn arrow_button(&self, chain: &Chain, direction: Direction) -> Button {
        let board = self.position.variant().points();
        let target = chain
            .at()
            .neighbor(direction)
            .filter(|&point| board.contains(point));
        let label = match target {
            Some(point) => point.to_string(),
            None => OFF_BOARD.into(),
        };
        let is_legal = chain.next_steps().any(|step| step.direction == direction);
        let may_be_tried = self.is_lesson() && target.is_some();

        let path = Path::of(chain).towards(direction);
        self.button(self.style(&path), label, &path)
            .with_emoji(self.arrow(direction))
            .enabled_if(is_legal || may_be_tried)
    }

    fn capture_button(&self, step: Step, path: &Path) -> Button {
        let words = self.audience.words;
        let count = step.taken.len();
        let label = match step.capture {
            Some(Capture::Withdrawal) => say!(words, "button-withdrawal", count = count),
            _ => say!(words, "button-approach", count = count),
        };
        self.button(self.style(path), label, path)
    }

    /// Green is for the keys that play the turn, and for no other.
    fn style(&self, path: &Path) -> Style {
        match TurnProgress::along(self.position, path) {
            Ok(TurnProgress::Whole(_)) => Style::Success,
            Ok(TurnProgress::Asking(_)) => Style::Primary,
            Err(_) => Style::Plain,
        }
    }

    fn button(&self, style: Style, label: String, path: &Path) -> Button {
        Button {
            id: format!("{}{path}", self.id),
            label,
            emoji: None,
            style,
            enabled: true,
        }
    }
}

fn path_that_plays(turn: Turn) -> Path {
    Path {
        ends: true,
        ..Path::new(turn.origin(), turn.steps())
    }
}
