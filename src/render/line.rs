//! A few turns as a short animation, to show what follows from the first.

use super::{
    animation::Animation,
    error::RenderError,
    nameplate::Nameplate,
    scene::{Footer, Scene},
};
use crate::{
    model::Theme,
    rules::{ByColor, Position, Turn},
};

// Delays are in hundredths of a second. Each caption stays long enough to be read.
const PLAN_DELAY: u16 = 250;
const STEP_DELAY: u16 = 70;
const TURN_DELAY: u16 = 200;
const END_DELAY: u16 = 400;

/// The line that follows a hint, a mistake or a puzzle's answer.
#[derive(Clone, Debug)]
pub struct LineReplay {
    /// The position before the first turn.
    pub start: Position,
    /// The caption of the first frame. Some phones show only that frame, so it should tell what
    /// the line comes to.
    pub caption: String,
    /// Whether the first turn is a bad one, which the first frame must not seem to recommend.
    pub opens_with_mistake: bool,
    /// Each turn, and the caption while it is played.
    pub turns: Vec<(Turn, String)>,
    /// Shown above the board.
    pub players: ByColor<Nameplate>,
    /// The colours.
    pub theme: Theme,
    /// Whether the board is turned so that Black is at the bottom.
    pub flipped: bool,
}

impl LineReplay {
    /// Opens on the first turn drawn as a plan or a mistake, then plays every step, and loops.
    ///
    /// # Errors
    /// If a turn is not legal where it stands.
    pub fn gif(&self) -> Result<Vec<u8>, RenderError> {
        let mut animation = Animation::starting_with(self.first_scene().draw(&[]), PLAN_DELAY)?;
        let mut position = self.start;
        for (index, (turn, caption)) in self.turns.iter().enumerate() {
            let scene = self.scene(position, caption);
            position = position
                .try_play(*turn)
                .map_err(|_| RenderError::IllegalTurn)?;

            let is_last_turn = index + 1 == self.turns.len();
            let steps: Vec<_> = turn.steps().collect();
            for count in 1..=steps.len() {
                let delay = if count < steps.len() {
                    STEP_DELAY
                } else if is_last_turn {
                    END_DELAY
                } else {
                    TURN_DELAY
                };
                animation.show(scene.draw(&steps[..count]), delay)?;
            }
        }
        animation.finish()
    }

    /// The first position, with the first turn drawn as a plan or a mistake.
    pub fn first_scene(&self) -> Scene {
        let first_turn = self.turns.first().map(|&(turn, _)| turn);
        let mut scene = self.scene(self.start, &self.caption);
        if self.opens_with_mistake {
            scene.mistake = first_turn;
            // A mistake's caption may be about either side.
            scene.footer.stone_color = None;
        } else {
            scene.suggestion = first_turn;
        }
        scene
    }

    /// The small stone beside a caption is that of the side whose turn it describes.
    fn scene(&self, position: Position, caption: &str) -> Scene {
        let footer = Footer {
            stone_color: Some(position.side_to_move()),
            text: caption.to_owned(),
        };
        Scene {
            theme: self.theme,
            flipped: self.flipped,
            ..Scene::new(position, self.players.clone(), footer)
        }
    }
}
