//! Puts a pad's picture, text and buttons together.

use super::{menu::Menu, stage::PadStage, view::Pad};
use crate::{
    chat::{effects::Draft, views::Audience},
    render::Scene,
    rules::{Step, Turn},
};

impl Pad {
    /// The pad's message, once the player's taps have led to `tapped`.
    pub fn draft(&self, tapped: PadStage) -> Draft {
        let words = self.audience.words;
        // Someone who uses a screen reader has heard the heading and board on the first screen.
        let is_brief = self.audience.text_board && tapped != PadStage::Stone;
        let has_tapped_a_step = tapped.turn_so_far().is_some();
        let stage = self.shown_stage(tapped);
        let menu = self.menu(&stage);
        let steps = offered_steps(&stage, menu.as_ref());

        let mut lines = Vec::new();
        if !is_brief || self.is_lesson() {
            lines.push(self.heading.clone());
        }
        if !has_tapped_a_step && let Some(forced) = stage.turn_so_far() {
            lines.push(say!(
                words,
                "pad-forced",
                point = forced.origin().to_string()
            ));
        }
        lines.push(self.question(&stage, menu.as_ref()));
        match &menu {
            Some(menu) => lines.extend(self.describe_menu(menu)),
            None => lines.extend(self.describe_steps(&stage, &steps)),
        }

        let audience = Audience {
            text_board: self.audience.text_board && !is_brief,
            ..self.audience
        };
        let mut draft = audience.draft(self.scene(&stage, steps), lines);
        for row in self.rows(&stage, menu.as_ref()) {
            draft = draft.with_buttons(row);
        }
        draft
    }

    fn scene(&self, stage: &PadStage, offered_steps: Vec<Step>) -> Scene {
        let footer = self.audience.words.footer(self.position, None);
        let mut scene = self
            .audience
            .scene(self.position, self.players.clone(), footer);
        scene.options = offered_steps;
        scene.strong_points = self.strong_points;

        if let Some(turn) = stage.turn_so_far() {
            scene.path = Some(turn);
        } else if let Some((before, turn)) = self.last_turn {
            scene.position = before;
            scene.path = Some(turn);
        }
        match stage.chain() {
            Some(chain) => scene.selected = Some(chain.at()),
            None => scene.movable = self.offered_stones(),
        }
        scene
    }
}

/// The next steps that the keys offer. Before a stone is picked up, these are the menu's turns of
/// one step.
fn offered_steps(stage: &PadStage, menu: Option<&Menu>) -> Vec<Step> {
    match stage {
        PadStage::Stone => {
            let Some(menu) = menu else {
                return Vec::new();
            };
            let single_steps = menu.turns.iter().filter(|turn| turn.steps().len() == 1);
            single_steps.flat_map(Turn::steps).collect()
        }
        PadStage::Direction(chain) => chain.next_steps().collect(),
        PadStage::Capture(_, ways) => ways.iter().map(|&(step, _)| step).collect(),
    }
}
