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

// In hundredths of a second.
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

/// What one frame shows: so many steps of the turn with this index. The start is no steps of the first.
#[derive(Clone, Copy, Default)]
struct Moment {
    turn: usize,
    steps: usize,
    is_paika: bool,
    is_mid_chain: bool,
}

impl Replay {
    /// Shows every step, holds the last frame, and loops. To fit `max_bytes` it leaves frames out, paikas first.
    ///
    /// # Errors
    /// If the last frame alone is over `max_bytes`.
    pub fn gif(&self, max_bytes: usize) -> Result<Vec<u8>, RenderError> {
        let moments = self.moments();
        let mut count = moments.len().min(MAX_FRAMES);
        while count > 0 {
            if let Some(bytes) = self.encode(&thinned(&moments, count), max_bytes)? {
                return Ok(bytes);
            }
            count = count * 2 / 3;
        }
        Err(RenderError::TooLarge(max_bytes))
    }

    fn moments(&self) -> Vec<Moment> {
        let mut moments = vec![Moment::default()];
        for (index, turn) in self.game.turns().iter().enumerate() {
            let (length, is_paika) = (turn.steps().len(), turn.taken().is_empty());
            moments.extend((1..=length).map(|steps| Moment {
                turn: index,
                steps,
                is_paika,
                is_mid_chain: steps < length,
            }));
        }
        moments
    }

    fn draw(&self, moment: Moment, is_last: bool) -> Canvas {
        let position = self.game.positions()[moment.turn];
        let turn_is_over = moment.steps > 0 && !moment.is_mid_chain;
        let footer = match &self.result {
            Some(result) if is_last => result.clone(),
            _ => self
                .footers
                .get(moment.turn + usize::from(turn_is_over))
                .cloned()
                .unwrap_or_default(),
        };
        let steps = steps_of(self.game.turns().get(moment.turn).copied());
        Scene {
            theme: self.theme,
            ..Scene::new(position, self.players.clone(), footer)
        }
        .draw(&steps[..moment.steps])
    }

    /// Gives up as soon as the file outgrows `max_bytes`.
    fn encode(&self, moments: &[Moment], max_bytes: usize) -> Result<Option<Vec<u8>>, RenderError> {
        let mut frames = moments.iter().enumerate().map(|(index, &moment)| {
            let is_last = index + 1 == moments.len();
            let delay = match moment {
                _ if is_last => END_DELAY,
                Moment {
                    is_mid_chain: true, ..
                } => STEP_DELAY,
                Moment { is_paika: true, .. } => PAIKA_DELAY,
                _ => TURN_DELAY,
            };
            (self.draw(moment, is_last), delay)
        });
        let Some((first, delay)) = frames.next() else {
            return Ok(None);
        };
        let mut animation = Animation::starting_with(first, delay)?;
        while animation.size() <= max_bytes {
            let Some((next, delay)) = frames.next() else {
                return animation.finish().map(Some);
            };
            animation.show(next, delay)?;
        }
        Ok(None)
    }
}

/// Picks `count` moments, the last among them. While there is room, that is all but an even spread of the paikas.
fn thinned(moments: &[Moment], count: usize) -> Vec<Moment> {
    let Some((&last, earlier)) = moments.split_last() else {
        return Vec::new();
    };
    let (room, paikas) = (
        count - 1,
        earlier.iter().filter(|moment| moment.is_paika).count(),
    );
    let others = earlier.len() - paikas;
    let (mut keep_paika, mut keep_other) = (
        spread(room.saturating_sub(others), paikas),
        spread(room, others),
    );
    let kept = earlier.iter().filter(|moment| {
        if moment.is_paika {
            keep_paika()
        } else {
            keep_other()
        }
    });
    kept.copied().chain([last]).collect()
}

/// Says yes to `wanted` of `total` calls, evenly and beginning with the first.
fn spread(wanted: usize, total: usize) -> impl FnMut() -> bool {
    let mut calls = 0;
    move || {
        calls += 1;
        (calls - 1) * wanted % total < wanted
    }
}
