//! A whole game as an animated GIF.

use super::{
    animation::Animation,
    canvas::Canvas,
    error::RenderError,
    nameplate::Nameplate,
    scene::{Footer, Scene, steps_of},
};
use crate::{
    model::Theme,
    rules::{ByColor, Game},
};

/// Bounds the time that a replay takes to make. Watching this many takes a quarter of an hour.
const MAX_FRAMES: usize = 1000;

// Delays are in hundredths of a second.
const STEP_DELAY: u16 = 70;
const PAIKA_DELAY: u16 = 80;
const TURN_DELAY: u16 = 130;
const END_DELAY: u16 = 500;

/// A game to animate.
#[derive(Clone, Debug)]
pub struct Replay {
    /// The turns.
    pub game: Game,
    /// Shown above the board.
    pub players: ByColor<Nameplate>,
    /// One for each of the game's positions.
    pub footers: Vec<Footer>,
    /// The footer of the last frame, if the game is over.
    pub result: Option<Footer>,
    /// The colours.
    pub theme: Theme,
}

/// What one frame shows. The default is the start of the game.
#[derive(Clone, Copy, Default)]
struct ReplayFrame {
    /// The index of the turn.
    turn: usize,
    /// How many of that turn's steps have been made.
    steps: usize,
    is_paika: bool,
    is_mid_chain: bool,
}

impl ReplayFrame {
    fn delay(self, is_last: bool) -> u16 {
        if is_last {
            END_DELAY
        } else if self.is_mid_chain {
            STEP_DELAY
        } else if self.is_paika {
            PAIKA_DELAY
        } else {
            TURN_DELAY
        }
    }
}

impl Replay {
    /// Shows every step, holds the last frame, and loops. To fit `max_bytes` it leaves frames out,
    /// paikas first.
    ///
    /// # Errors
    /// If the last frame alone is over `max_bytes`.
    pub fn gif(&self, max_bytes: usize) -> Result<Vec<u8>, RenderError> {
        let frames = self.frames();
        let mut count = frames.len().min(MAX_FRAMES);
        while count > 0 {
            if let Some(bytes) = self.encode(&thinned(&frames, count), max_bytes)? {
                return Ok(bytes);
            }
            count = count * 2 / 3;
        }
        Err(RenderError::TooLarge(max_bytes))
    }

    fn frames(&self) -> Vec<ReplayFrame> {
        let mut frames = vec![ReplayFrame::default()];
        for (index, turn) in self.game.turns().iter().enumerate() {
            let length = turn.steps().len();
            let is_paika = turn.taken().is_empty();
            frames.extend((1..=length).map(|steps| ReplayFrame {
                turn: index,
                steps,
                is_paika,
                is_mid_chain: steps < length,
            }));
        }
        frames
    }

    fn draw(&self, frame: ReplayFrame, is_last: bool) -> Canvas {
        let position = self.game.positions()[frame.turn];
        let mut scene = Scene::new(position, self.players.clone(), self.footer(frame, is_last));
        scene.theme = self.theme;

        let steps = steps_of(self.game.turns().get(frame.turn).copied());
        scene.draw(&steps[..frame.steps])
    }

    fn footer(&self, frame: ReplayFrame, is_last: bool) -> Footer {
        if is_last && let Some(result) = &self.result {
            return result.clone();
        }
        let turn_is_over = frame.steps > 0 && !frame.is_mid_chain;
        let index = if turn_is_over {
            frame.turn + 1
        } else {
            frame.turn
        };
        self.footers.get(index).cloned().unwrap_or_default()
    }

    /// Gives up, with no file, as soon as the file outgrows `max_bytes`.
    fn encode(
        &self,
        frames: &[ReplayFrame],
        max_bytes: usize,
    ) -> Result<Option<Vec<u8>>, RenderError> {
        let mut pictures = frames.iter().enumerate().map(|(index, &frame)| {
            let is_last = index + 1 == frames.len();
            (self.draw(frame, is_last), frame.delay(is_last))
        });
        let Some((first, delay)) = pictures.next() else {
            return Ok(None);
        };

        let mut animation = Animation::starting_with(first, delay)?;
        while animation.size() <= max_bytes {
            let Some((next, delay)) = pictures.next() else {
                return animation.finish().map(Some);
            };
            animation.show(next, delay)?;
        }
        Ok(None)
    }
}

/// Picks `count` frames, the last among them. Other frames are left out only once no paika is left.
fn thinned(frames: &[ReplayFrame], count: usize) -> Vec<ReplayFrame> {
    let Some((&last, earlier)) = frames.split_last() else {
        return Vec::new();
    };
    let room = count - 1;
    let paika_count = earlier.iter().filter(|frame| frame.is_paika).count();
    let other_count = earlier.len() - paika_count;
    let mut paikas = EvenSample::new(room.saturating_sub(other_count), paika_count);
    let mut others = EvenSample::new(room, other_count);

    let mut kept = Vec::new();
    for &frame in earlier {
        let sample = if frame.is_paika {
            &mut paikas
        } else {
            &mut others
        };
        if sample.keeps_next() {
            kept.push(frame);
        }
    }
    kept.push(last);
    kept
}

/// Keeps `wanted` of `total` items, evenly spread and beginning with the first.
struct EvenSample {
    wanted: usize,
    total: usize,
    seen: usize,
}

impl EvenSample {
    fn new(wanted: usize, total: usize) -> Self {
        Self {
            wanted,
            total,
            seen: 0,
        }
    }

    fn keeps_next(&mut self) -> bool {
        let keeps = self.seen * self.wanted % self.total < self.wanted;
        self.seen += 1;
        keeps
    }
}
