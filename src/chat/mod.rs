//! Commands, controls and wording: a request or an event goes in, and effects come out.

/// The Fluent message with this key. The key and the arguments are checked at compile time.
macro_rules! say {
    ($words:expr, $key:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(checked_key!($key $(, $name)*), [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*])
    };
}
include!(concat!(env!("OUT_DIR"), "/checked_key.rs"));

mod announce;
mod board;
mod command;
mod commands;
mod console_text;
mod context;
mod control;
mod effect;
mod markup;
mod message;
mod metrics;
mod pad;
mod painter;
mod phrases;
mod refusals;
mod request;
mod rule_errors;
#[cfg(test)]
mod wording_tests;
mod words;
mod worker;

use std::{sync::Arc, time::Instant};

use tokio::sync::Semaphore;

pub use command::{Access, Command, Parameter, ParameterKind};
pub use commands::COMMANDS;
pub use console_text::ConsoleText;
pub use effect::{Courier, Effect, Suggestion, Undelivered};
pub use message::{Attachment, Button, Message, Style, UPLOAD_LIMIT};
pub use pad::Target as PadTarget;
pub use phrases::replay_of;
pub use request::{Argument, Input, Permission, Person, PersonKind, Request, Rights};
pub use words::Words;
pub use worker::Connected;

use crate::host::{Caller, Host};
use context::{Context, Response};
use metrics::{Handled, Metrics};
use painter::Painter;

/// Beyond this many requests in hand, the bot says that it is busy.
const MOST_REQUESTS: usize = 256;

pub struct Chat {
    pub host: Host,
    painter: Painter,
    metrics: Metrics,
    admission: Semaphore,
}

impl Chat {
    pub fn new(host: Host) -> anyhow::Result<Arc<Self>> {
        Ok(Arc::new(Self {
            host,
            painter: Painter::new()?,
            metrics: Metrics::new(),
            admission: Semaphore::new(MOST_REQUESTS),
        }))
    }

    /// Whether this is the id of a challenge's Accept.
    pub fn is_acceptance(button_id: &str) -> bool {
        matches!(control::Control::parse(button_id), Some(control::Control::Accept(_)))
    }

    /// Answers the request through `courier`, and then delivers all that it caused.
    pub async fn handle(&self, request: &Request, courier: &dyn Courier) {
        let began = Instant::now();
        let permit = self.admission.try_acquire();
        let caller = Caller::new(request.from.clone(), request.place, request.venue, request.public_locale);
        let mut cx = Context {
            host: &self.host,
            painter: &self.painter,
            request,
            courier,
            caller,
            words: Words::new(request.locale),
        };
        let (handled, response) =
            if permit.is_ok() { cx.respond().await } else { (Handled::Busy, cx.instead(say!(cx.words, "busy"))) };
        let Response { effects, events, ticket } = response;
        let holds: Vec<_> = events.iter().map(|event| self.host.hold(event.owed)).collect();
        for effect in effects {
            if let Err(error) = courier.deliver(self.painter.finish(effect, request.upload_limit).await).await {
                tracing::warn!(%error, request = request.input.kind(), "an answer was not delivered");
            }
        }
        drop(ticket);
        let computer_to_move = self.announce(events, courier, announce::Sender::Handler).await;
        self.metrics.count_request(request.input.kind(), handled, began.elapsed());
        // Waiting for a search must not keep other people's requests out.
        drop(permit);
        if let Some(state) = computer_to_move {
            self.move_computer(&state, courier, Some(cx.words)).await;
        }
        drop(holds);
    }
}
