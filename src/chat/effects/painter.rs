//! Turns figures into files, off the async threads and a bounded number at a time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Attachment, Effect, Message};
use crate::{
    chat::words::markup,
    render::{
        AdvantageChart, Crosstable, Evaluation, Footer, LineReplay, RatingChart, Replay, Scene,
    },
};

/// A message whose picture is still to be drawn.
pub type Draft = Message<Figure>;

const LONGEST_ALT: usize = 1024;
/// A board that nobody has asked for by then belongs to a turn that was refused.
const SKETCH_LIFETIME: Duration = Duration::from_secs(3);

/// A file's name and bytes.
type Drawn = anyhow::Result<(String, Vec<u8>)>;

pub struct Figure {
    pub content: Content,
    pub alt: String,
}

pub enum Content {
    Board(Box<Scene>),
    Evaluation(Box<Evaluation>),
    /// So few frames that it is drawn among the boards, and waits for no replay.
    Line(Box<LineReplay>),
    Replay(Box<Replay>),
    Advantage(AdvantageChart),
    Ratings(RatingChart),
    Crosstable(Box<Crosstable>),
    File {
        name: String,
        text: String,
    },
}

/// A board that was begun before it was asked for.
struct Sketch {
    scene: Scene,
    begun: Instant,
    drawing: oneshot::Receiver<Drawn>,
}

pub struct Painter {
    /// Always the same few, as the allocator keeps megabytes for each thread that has ever drawn.
    threads: ThreadPool,
    pictures: Arc<Semaphore>,
    /// Apart, so that a long animation never holds up a board.
    animations: Semaphore,
    sketches: Mutex<Vec<Sketch>>,
}

impl Painter {
    pub fn new() -> Result<Self, ThreadPoolBuildError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = ThreadPoolBuilder::new()
            .num_threads(cores)
            .thread_name(|_| "painter".into())
            .panic_handler(|_| tracing::error!("drawing panicked"))
            .build()?;
        let (pictures, animations) = (Arc::new(Semaphore::new(cores)), Semaphore::new(1));
        Ok(Self {
            threads,
            pictures,
            animations,
            sketches: Mutex::default(),
        })
    }

    /// Begins a board that is about to be asked for, unless other pictures are waiting. Only an equal scene gets it.
    pub fn draw_ahead(&self, scene: Scene) {
        let Ok(permit) = self.pictures.clone().try_acquire_owned() else {
            return;
        };
        let drawing = self.begin(Content::Board(Box::new(scene.clone())), permit);
        let mut sketches = self.sketches.lock();
        sketches.retain(|sketch| sketch.begun.elapsed() < SKETCH_LIFETIME);
        sketches.push(Sketch {
            scene,
            begun: Instant::now(),
            drawing,
        });
    }

    pub async fn finish(&self, effect: Effect<Figure>, upload_limit: usize) -> Effect {
        match effect {
            Effect::Reply(draft) => Effect::Reply(self.paint(draft, upload_limit).await),
            Effect::Update(draft) => Effect::Update(self.paint(draft, upload_limit).await),
            Effect::Post {
                channel,
                message,
                nonce,
            } => Effect::Post {
                channel,
                message: self.paint(message, upload_limit).await,
                nonce,
            },
            Effect::Dismiss => Effect::Dismiss,
            Effect::Suggest(suggestions) => Effect::Suggest(suggestions),
        }
    }

    /// If the picture fails, the message goes with its description instead.
    pub async fn paint(&self, draft: Draft, upload_limit: usize) -> Message {
        let mut message = Message {
            text: draft.text,
            pings: draft.pings,
            file: None,
            rows: draft.rows,
        };
        let Some(Figure { content, alt }) = draft.file else {
            return message;
        };
        let alt: String = alt.chars().take(LONGEST_ALT).collect();
        let board = match &content {
            Content::Board(scene) => Some(scene.clone()),
            Content::Evaluation(picture) => Some(Box::new(picture.scene.clone())),
            Content::Line(line) => Some(Box::new(Scene {
                suggestion: line
                    .turns
                    .first()
                    .map(|&(turn, _)| turn)
                    .filter(|_| !line.opens_with_mistake),
                flipped: line.flipped,
                ..Scene::new(line.start, line.players.clone(), Footer::default())
            })),
            _ => None,
        };
        match self.drawn(content, upload_limit).await {
            Ok((name, bytes)) => {
                message.file = Some(Attachment {
                    name,
                    bytes,
                    alt,
                    board,
                });
            }
            Err(error) => {
                tracing::error!(%error, "a picture could not be drawn");
                message.describe(&alt);
            }
        }
        message
    }

    async fn drawn(&self, content: Content, upload_limit: usize) -> Drawn {
        if let Some(sketch) = self.take_sketch(&content) {
            return sketch.drawing.await?;
        }
        if matches!(content, Content::Replay(_)) {
            let _permit = self.animations.acquire().await;
            return tokio::task::spawn_blocking(move || draw(content, upload_limit)).await?;
        }
        self.begin(content, self.pictures.clone().acquire_owned().await?)
            .await?
    }

    fn begin(&self, quick: Content, permit: OwnedSemaphorePermit) -> oneshot::Receiver<Drawn> {
        let (done, drawing) = oneshot::channel();
        self.threads.spawn(move || {
            let drawn = draw(quick, usize::MAX);
            drop(permit);
            done.send(drawn).ok();
        });
        drawing
    }

    fn take_sketch(&self, content: &Content) -> Option<Sketch> {
        let Content::Board(scene) = content else {
            return None;
        };
        self.sketches
            .lock()
            .extract_if(.., |sketch| sketch.scene == **scene)
            .next()
    }
}

impl Message {
    /// Puts words where a picture cannot go.
    pub(in crate::chat) fn describe(&mut self, alt: &str) {
        self.text = format!("{}\n{}", self.text, markup::escape(alt));
    }
}

fn draw(content: Content, upload_limit: usize) -> Drawn {
    Ok(match content {
        Content::Board(scene) => ("board.png".into(), scene.png()?),
        Content::Evaluation(picture) => ("board.png".into(), picture.png()?),
        Content::Line(line) => ("line.gif".into(), line.gif()?),
        Content::Replay(replay) => ("replay.gif".into(), replay.gif(upload_limit)?),
        Content::Advantage(chart) => ("analysis.png".into(), chart.png()?),
        Content::Ratings(chart) => ("rating.png".into(), chart.png()?),
        Content::Crosstable(table) => ("standings.png".into(), table.png()?),
        Content::File { name, text } => (name, text.into_bytes()),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{ByColor, Variant};

    #[tokio::test]
    async fn a_board_drawn_ahead_serves_only_an_equal_scene() {
        let expected = Scene::new(
            Variant::Standard.start(),
            ByColor::default(),
            Footer::default(),
        );
        let (other, painter) = (
            Scene {
                flipped: true,
                ..expected.clone()
            },
            Painter::new().unwrap(),
        );
        painter.draw_ahead(expected.clone());
        for (scene, sketches_left) in [(other, 1), (expected, 0)] {
            let (_, bytes) = painter
                .drawn(Content::Board(Box::new(scene.clone())), usize::MAX)
                .await
                .unwrap();
            assert_eq!(bytes, scene.png().unwrap());
            assert_eq!(painter.sketches.lock().len(), sketches_left);
        }
    }
}
