//! A message's picture or file, before it is drawn.

use crate::render::{
    AdvantageChart, Crosstable, Evaluation, Footer, LadderChart, LineReplay, RatingChart, Replay,
    Scene,
};

pub struct Figure {
    pub content: Content,
    pub alt: String,
}

#[derive(Clone, Debug)]
pub enum Content {
    Board(Box<Scene>),
    Evaluation(Box<Evaluation>),
    /// A line has so few frames that it is drawn among the boards, and waits for no replay.
    Line(Box<LineReplay>),
    Replay(Box<Replay>),
    Advantage(AdvantageChart),
    Ratings(RatingChart),
    Ladder(LadderChart),
    Crosstable(Box<Crosstable>),
    File {
        name: String,
        text: String,
    },
}

pub(super) struct DrawnFile {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Content {
    /// Only a replay can grow large enough to need `upload_limit`.
    pub(super) fn draw(self, upload_limit: usize) -> anyhow::Result<DrawnFile> {
        let (name, bytes) = match self {
            Self::Board(scene) => ("board.png".into(), scene.png()?),
            Self::Evaluation(picture) => ("board.png".into(), picture.png()?),
            Self::Line(line) => ("line.gif".into(), line.gif()?),
            Self::Replay(replay) => ("replay.gif".into(), replay.gif(upload_limit)?),
            Self::Advantage(chart) => ("analysis.png".into(), chart.png()?),
            Self::Ratings(chart) => ("rating.png".into(), chart.png()?),
            Self::Ladder(chart) => ("opponents.png".into(), chart.png()?),
            Self::Crosstable(table) => ("standings.png".into(), table.png()?),
            Self::File { name, text } => (name, text.into_bytes()),
        };
        Ok(DrawnFile { name, bytes })
    }

    pub(super) const fn is_of_a_board(&self) -> bool {
        matches!(
            self,
            Self::Board(_) | Self::Evaluation(_) | Self::Line(_) | Self::Replay(_)
        )
    }

    /// The board that stands for this content on a front end that cannot show pictures.
    pub(super) fn board(&self) -> Option<Scene> {
        match self {
            Self::Board(scene) => Some(Scene::clone(scene)),
            Self::Evaluation(picture) => Some(picture.scene.clone()),
            Self::Line(line) => Some(start_of(line)),
            _ => None,
        }
    }
}

/// The line's first position. Its first turn is suggested there, unless that is a mistake.
fn start_of(line: &LineReplay) -> Scene {
    let mut scene = Scene::new(line.start, line.players.clone(), Footer::default());
    scene.flipped = line.flipped;
    if !line.opens_with_mistake {
        scene.suggestion = line.turns.first().map(|&(turn, _)| turn);
    }
    scene
}
