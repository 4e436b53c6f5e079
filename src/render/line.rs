//! A few turns as a short animation, to show what follows from the first.

use super::{
    animation::Animation,
    error::RenderError,
    nameplate::Nameplate,
    scene::{Footer, Scene, steps_of},
};
use crate::{
    model::Theme,
    rules::{ByColor, Position, Turn},
};

// In hundredths of a second. Each caption stays long enough to be read.
const PLAN_DELAY: u16 = 250;
const STEP_DELAY: u16 = 70;
const TURN_DELAY: u16 = 200;
const END_DELAY: u16 = 400;

/// The line that follows a hint, a mistake or a puzzle's answer.
#[derive(Clone, Debug)]
pub struct LineReplay {
    /// The position before the first turn.
    pub start: Position,
    /// Under the first frame, which is all that some phones show, so it should tell what the line comes to.
    pub caption: String,
    /// Whether the first turn is the bad one, so that the first frame must not seem to recommend it.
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
        let first = self.turns.first().map(|&(turn, _)| turn);
        let (suggestion, mistake) = if self.opens_with_mistake {
            (None, first)
        } else {
            (first, None)
        };
        let mut plan = Scene {
            suggestion,
            mistake,
            ..self.scene(self.start, &self.caption)
        };
        // A mistake's caption may be about either side.
        plan.footer.ball.take_if(|_| self.opens_with_mistake);
        let (mut animation, mut position) = (
            Animation::starting_with(plan.draw(&[]), PLAN_DELAY)?,
            self.start,
        );
        for (index, (turn, caption)) in self.turns.iter().enumerate() {
            let (scene, steps) = (self.scene(position, caption), steps_of(Some(*turn)));
            position = position
                .try_play(*turn)
                .map_err(|_| RenderError::IllegalTurn)?;
            let pause = if index + 1 == self.turns.len() {
                END_DELAY
            } else {
                TURN_DELAY
            };
            for count in 1..=steps.len() {
                animation.show(
                    scene.draw(&steps[..count]),
                    if count == steps.len() {
                        pause
                    } else {
                        STEP_DELAY
                    },
                )?;
            }
        }
        animation.finish()
    }

    /// The ball beside a caption is that of the side whose turn it describes.
    fn scene(&self, position: Position, caption: &str) -> Scene {
        let footer = Footer {
            ball: Some(position.side_to_move()),
            text: caption.to_owned(),
        };
        Scene {
            theme: self.theme,
            flipped: self.flipped,
            ..Scene::new(position, self.players.clone(), footer)
        }
    }
}
