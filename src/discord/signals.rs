//! What serenity tells only its log: that a shard has dropped, and which closes were fatal.
//!
//! Its own stage events miss a resume altogether, and after a close of 4010 to 4012 it identifies
//! again for ever. Its version is pinned, and tests drive each of these lines through the binary.
//!
//! A shard's own task writes these lines, so this is also the one place where it can be held back.

use std::{
    collections::HashMap,
    fmt::Debug,
    thread,
    time::{Duration, Instant},
};

use parking_lot::Mutex;
use tokio::{sync::mpsc, task::block_in_place};
use tracing::{Event, Subscriber, field::Field};
use tracing_subscriber::{Layer, filter::filter_fn, layer::Context, registry::LookupSpan};

use crate::model::Shard;

/// Serenity would resume as fast as Discord can turn it away.
const RESUME_GAP: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Signal {
    Connected(Shard),
    Resuming(Shard),
    Lost(Shard),
    /// Lost, and serenity will not notice until its next heartbeat.
    Stuck(Shard),
    Identifying,
    Fatal(&'static str),
}

pub struct Signals(pub(super) mpsc::UnboundedReceiver<Signal>);

struct Listener {
    sender: mpsc::UnboundedSender<Signal>,
    last_resumes: Mutex<HashMap<Shard, Instant>>,
}

/// A layer for the process's subscriber, and what it hears.
pub fn watch_gateway<S: Subscriber + for<'a> LookupSpan<'a>>() -> (impl Layer<S>, Signals) {
    let (sender, receiver) = mpsc::unbounded_channel();
    let gateway_events = filter_fn(|metadata| {
        metadata.is_event()
            && *metadata.level() <= tracing::Level::DEBUG
            && metadata.target().starts_with("serenity::gateway")
    });
    (Listener { sender, last_resumes: Mutex::default() }.with_filter(gateway_events), Signals(receiver))
}

impl<S: Subscriber> Layer<S> for Listener {
    fn on_event(&self, event: &Event<'_>, _: Context<'_, S>) {
        event.record(&mut |field: &Field, value: &dyn Debug| {
            if let Some(signal) = (field.name() == "message").then(|| signal(&format!("{value:?}"))).flatten() {
                // Nobody listens once the bot is shutting down.
                self.sender.send(signal).ok();
                self.hold_back(signal);
            }
        });
    }
}

impl Listener {
    fn hold_back(&self, signal: Signal) {
        let pause = match signal {
            // It would poll its closed socket without ever yielding, and so starve the whole runtime.
            Signal::Stuck(_) | Signal::Fatal(_) => Duration::MAX,
            Signal::Resuming(shard) => {
                let last = self.last_resumes.lock().insert(shard, Instant::now());
                if last.is_none_or(|last| last.elapsed() > 2 * RESUME_GAP) {
                    return;
                }
                RESUME_GAP
            }
            _ => return,
        };
        block_in_place(|| thread::sleep(pause));
    }
}

/// Reads a line such as `[ShardInfo { id: ShardId(0), total: 1 }] Resumed`. Only the start of the
/// text after the bracket counts, as other lines quote what users wrote.
fn signal(line: &str) -> Option<Signal> {
    let (source, text) = line.strip_prefix('[')?.split_once("] ")?;
    let mut numbers =
        source.split(|character: char| !character.is_ascii_digit()).filter_map(|number| number.parse().ok());
    let shard = Shard { index: numbers.next()?, count: numbers.next()? };
    let meanings = [
        ("Received Ready", Signal::Connected(shard)),
        ("Resumed", Signal::Connected(shard)),
        ("Attempting to resume", Signal::Resuming(shard)),
        ("Sent no authentication", Signal::Stuck(shard)),
        ("Requesting restart", Signal::Lost(shard)),
        ("Identifying", Signal::Identifying),
        ("Sent invalid shard data", Signal::Fatal("4010: the shards are invalid; check FANORONA_SHARDS")),
        ("Shard has too many guilds", Signal::Fatal("4011: the bot needs more shards; raise or unset FANORONA_SHARDS")),
        ("Unknown unclean close 4012", Signal::Fatal("4012: this API version is no longer served; upgrade the bot")),
        ("Invalid gateway intents", Signal::Fatal("4013: the intents are invalid; upgrade the bot")),
        ("Disallowed gateway intents", Signal::Fatal("4014: the intents are not allowed; upgrade the bot")),
    ];
    meanings.into_iter().find(|(start, _)| text.starts_with(start)).map(|(_, signal)| signal)
}
