//! Turns figures into files, off the async threads and a bounded number at a time.

use tokio::sync::Semaphore;

use super::{Attachment, Effect, Message};
use crate::render::{AdvantageChart, RatingChart, Replay, Scene};

/// A message whose picture is still to be drawn.
pub type Draft = Message<Figure>;

const LONGEST_ALT: usize = 1024;

pub struct Figure {
    pub content: Content,
    pub alt: String,
}

pub enum Content {
    Board(Box<Scene>),
    Replay(Box<Replay>),
    Advantage(AdvantageChart),
    Ratings(RatingChart),
    File { name: String, text: String },
}

pub struct Painter {
    pictures: Semaphore,
    /// Apart, so that a long animation never holds up a board.
    animations: Semaphore,
}

impl Painter {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        Self { pictures: Semaphore::new(cores), animations: Semaphore::new(1) }
    }

    pub async fn finish(&self, effect: Effect<Figure>, upload_limit: usize) -> Effect {
        match effect {
            Effect::Reply(draft) => Effect::Reply(self.paint(draft, upload_limit).await),
            Effect::Update(draft) => Effect::Update(self.paint(draft, upload_limit).await),
            Effect::Post { channel, message, nonce } => {
                Effect::Post { channel, message: self.paint(message, upload_limit).await, nonce }
            }
            Effect::Suggest(suggestions) => Effect::Suggest(suggestions),
        }
    }

    /// If the picture fails, the message goes with its description instead.
    pub async fn paint(&self, draft: Draft, upload_limit: usize) -> Message {
        let mut message = Message { text: draft.text, pings: draft.pings, file: None, rows: draft.rows };
        let Some(Figure { content, alt }) = draft.file else { return message };
        let alt: String = alt.chars().take(LONGEST_ALT).collect();
        let (queue, board) = match &content {
            Content::Board(scene) => {
                (&self.pictures, Some(scene.path.map_or(scene.position, |turn| scene.position.play_unchecked(turn))))
            }
            Content::Replay(_) => (&self.animations, None),
            _ => (&self.pictures, None),
        };
        let _permit = queue.acquire().await;
        match tokio::task::spawn_blocking(move || draw(content, upload_limit))
            .await
            .unwrap_or_else(|panic| Err(panic.into()))
        {
            Ok((name, bytes)) => message.file = Some(Attachment { name, bytes, alt, board }),
            Err(error) => {
                tracing::error!(%error, "a picture could not be drawn");
                message.describe(&alt);
            }
        }
        message
    }
}

impl Message {
    /// Puts words where a picture cannot go.
    pub(super) fn describe(&mut self, alt: &str) {
        self.text = format!("{}\n{}", self.text, super::markup::escape(alt));
    }
}

fn draw(content: Content, upload_limit: usize) -> anyhow::Result<(String, Vec<u8>)> {
    Ok(match content {
        Content::Board(scene) => ("board.png".into(), scene.png()?),
        Content::Replay(replay) => ("replay.gif".into(), replay.gif(upload_limit)?),
        Content::Advantage(chart) => ("analysis.png".into(), chart.png()?),
        Content::Ratings(chart) => ("rating.png".into(), chart.png()?),
        Content::File { name, text } => (name, text.into_bytes()),
    })
}
