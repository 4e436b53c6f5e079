//! Turns figures into files, off the async threads and a bounded number at a time.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use rayon::{ThreadPool, ThreadPoolBuildError, ThreadPoolBuilder};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, oneshot};

use super::{Attachment, Content, Draft, Effect, Figure, Message, figure::DrawnFile};
use crate::render::Scene;

/// Discord's limit on alt text, in characters.
const LONGEST_ALT: usize = 1024;
/// An early board that nobody has asked for within this time belongs to a turn that was refused.
const EARLY_BOARD_LIFETIME: Duration = Duration::from_secs(3);

/// This many pictures take one thread about 50 ms.
const LONG_QUEUE: usize = 32;

/// A picture that one of the painter's threads is working on.
type PendingFile = oneshot::Receiver<anyhow::Result<DrawnFile>>;

/// A board whose drawing began before it was asked for.
struct EarlyBoard {
    scene: Scene,
    begun: Instant,
    file: PendingFile,
}

pub struct Painter {
    /// The pool is small and fixed, as the allocator keeps megabytes for each thread that has ever
    /// drawn.
    threads: ThreadPool,
    picture_permits: Arc<Semaphore>,
    /// Replays have a queue of their own, so that a long one never holds up a board.
    replay_permits: Semaphore,
    early_boards: Mutex<Vec<EarlyBoard>>,
}

impl Painter {
    pub fn new() -> Result<Self, ThreadPoolBuildError> {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let threads = ThreadPoolBuilder::new()
            .num_threads(cores)
            .thread_name(|_| "painter".into())
            .panic_handler(|_| tracing::error!("drawing panicked"))
            .build()?;
        Ok(Self {
            threads,
            picture_permits: Arc::new(Semaphore::new(cores)),
            replay_permits: Semaphore::new(1),
            early_boards: Mutex::default(),
        })
    }

    /// Begins a board that is about to be asked for, unless other pictures are waiting. The result
    /// is used only for an equal scene.
    pub fn draw_ahead(&self, scene: Scene) {
        let Ok(permit) = self.picture_permits.clone().try_acquire_owned() else {
            return;
        };
        let file = self.begin(Content::Board(Box::new(scene.clone())), permit);

        let mut early_boards = self.early_boards.lock();
        early_boards.retain(|board| board.begun.elapsed() < EARLY_BOARD_LIFETIME);
        early_boards.push(EarlyBoard {
            scene,
            begun: Instant::now(),
            file,
        });
    }

    /// Whether a picture would have to wait for many others.
    pub fn is_behind(&self) -> bool {
        // Each picture holds the semaphore, from when it waits for a permit until it is drawn.
        Arc::strong_count(&self.picture_permits) > LONG_QUEUE * self.threads.current_num_threads()
    }

    /// Paints the effect's message, if it has one.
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

    /// The same for the page, which draws boards by itself.
    pub async fn finish_for_page(&self, effect: Effect<Figure>, upload_limit: usize) -> Effect {
        let is_of_a_board = |draft: &Draft| {
            draft
                .file
                .as_ref()
                .is_some_and(|figure| figure.content.is_of_a_board())
        };
        match effect {
            Effect::Reply(draft) if is_of_a_board(&draft) => Effect::Reply(leave_undrawn(draft)),
            Effect::Update(draft) if is_of_a_board(&draft) => Effect::Update(leave_undrawn(draft)),
            other => self.finish(other, upload_limit).await,
        }
    }

    /// Draws the draft's figure. If that fails, the message goes with the alt text instead.
    pub async fn paint(&self, draft: Draft, upload_limit: usize) -> Message {
        let (mut message, figure) = draft.without_file();
        let Some(Figure { content, alt }) = figure else {
            return message;
        };

        let alt: String = alt.chars().take(LONGEST_ALT).collect();
        let board = content.board().map(Box::new);
        match self.draw(content, upload_limit).await {
            Ok(DrawnFile { name, bytes }) => {
                message.file = Some(Attachment {
                    name,
                    bytes,
                    alt,
                    board,
                    undrawn: None,
                });
            }
            Err(error) => {
                tracing::error!(%error, "a picture could not be drawn");
                message.describe(&alt);
            }
        }
        message
    }

    async fn draw(&self, content: Content, upload_limit: usize) -> anyhow::Result<DrawnFile> {
        if let Some(board) = self.take_early_board(&content) {
            return board.file.await?;
        }
        if matches!(content, Content::Replay(_)) {
            let _permit = self.replay_permits.acquire().await;
            return tokio::task::spawn_blocking(move || content.draw(upload_limit)).await?;
        }

        let permit = self.picture_permits.clone().acquire_owned().await?;
        self.begin(content, permit).await?
    }

    /// Hands anything but a replay to the painter's threads.
    fn begin(&self, content: Content, permit: OwnedSemaphorePermit) -> PendingFile {
        let (sender, receiver) = oneshot::channel();
        self.threads.spawn(move || {
            let file = content.draw(usize::MAX);
            drop(permit);
            sender.send(file).ok();
        });
        receiver
    }

    fn take_early_board(&self, content: &Content) -> Option<EarlyBoard> {
        let Content::Board(scene) = content else {
            return None;
        };
        let mut early_boards = self.early_boards.lock();
        let index = early_boards
            .iter()
            .position(|board| board.scene == **scene)?;
        Some(early_boards.remove(index))
    }
}

fn leave_undrawn(draft: Draft) -> Message {
    let (mut message, figure) = draft.without_file();
    message.file = figure.map(|Figure { content, alt }| Attachment {
        name: String::new(),
        bytes: Vec::new(),
        alt,
        board: None,
        undrawn: Some(content),
    });
    message
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        render::Footer,
        rules::{ByColor, Variant},
    };

    #[tokio::test]
    async fn a_board_drawn_ahead_serves_only_an_equal_scene() {
        let expected = Scene::new(
            Variant::Standard.start(),
            ByColor::default(),
            Footer::default(),
        );
        let other = Scene {
            flipped: true,
            ..expected.clone()
        };
        let painter = Painter::new().unwrap();
        painter.draw_ahead(expected.clone());

        for (scene, early_boards_left) in [(other, 1), (expected, 0)] {
            let content = Content::Board(Box::new(scene.clone()));
            let file = painter.draw(content, usize::MAX).await.unwrap();
            assert_eq!(file.bytes, scene.png().unwrap());
            assert_eq!(painter.early_boards.lock().len(), early_boards_left);
        }
    }
}
