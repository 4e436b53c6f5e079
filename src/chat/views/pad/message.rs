//! Puts a pad's picture, text and buttons together.

use super::{choices::PadKey, stage::PadStage, view::Pad};
use crate::{
    chat::{
        effects::{Draft, TurnRequest},
        views::Audience,
    },
    render::Scene,
};

impl Pad {
    /// The pad's message, once the player's taps have led to `stage`.
    pub fn draft(&self, stage: &PadStage) -> Draft {
        if self.audience.is_touching() {
            return self.without_keys();
        }
        // Someone who uses a screen reader has heard the heading and board on the first screen.
        let is_brief = self.audience.text_board && *stage != PadStage::Start;
        let keys = self.keys(stage);

        let mut lines = Vec::new();
        if !is_brief {
            lines.push(self.heading.clone());
        }
        lines.push(self.warning.clone());
        lines.push(self.question(stage, &keys));
        if self.uses_notation(stage) {
            lines.extend(self.describe_captures(stage, &keys));
        }

        let audience = Audience {
            text_board: self.audience.text_board && !is_brief,
            ..self.audience
        };
        let mut draft = audience.draft(self.scene(stage, &keys), lines);
        if let Some(picture) = &mut draft.file {
            picture.alt = format!("{} {}", picture.alt, self.describe_numbers(&keys));
        }
        for row in self.rows(stage, &keys) {
            draft = draft.with_buttons(row);
        }
        draft
    }

    /// On the page the board itself is the pad.
    fn without_keys(&self) -> Draft {
        let stage = PadStage::Start;
        let lines = [self.heading.clone(), self.warning.clone()];
        let mut draft = self.audience.draft(self.scene(&stage, &[]), lines);
        draft.asks = Some(self.request());
        draft.with_buttons(self.other_buttons(&stage))
    }

    pub fn request(&self) -> TurnRequest {
        TurnRequest {
            position: self.position,
            id: self.id.clone(),
        }
    }

    fn scene(&self, stage: &PadStage, keys: &[PadKey]) -> Scene {
        let footer = self.audience.words.footer(self.position, None);
        let mut scene = self
            .audience
            .scene(self.position, self.players.clone(), footer);
        scene.choices = keys.iter().map(|key| key.choice).collect();
        scene.strong_points = self.strong_points;
        scene.clocks = self.clocks.clone();

        if let Some(turn) = stage.turn_so_far() {
            scene.path = Some(turn);
        } else if let Some((before, turn)) = self.last_turn {
            scene.position = before;
            scene.path = Some(turn);
            scene.earlier = self.turn_before_last;
        }
        scene
    }
}
