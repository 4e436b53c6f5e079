//! What a command gives back.

use std::pin::Pin;

use super::open_pad::OpenPad;
use crate::{
    chat::effects::{Draft, Effect, Figure},
    host::{Acted, Delivery, Failure, Refusal, WorkPermit},
    model::TournamentError,
};

pub type Answer<T = Response> = Result<T, Rejection>;
/// An answer that is still being worked out. It is boxed so that a constant can name its function.
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Answer<T>> + Send + 'a>>;

/// What the router is to send. The `effects` go first, in their order.
#[derive(Default)]
pub struct Response {
    pub effects: Vec<Effect<Figure>>,
    /// Changes to matches, which are to be announced.
    pub acted: Vec<Acted>,
    /// Messages of the outbox that are not about a match.
    pub deliveries: Vec<Delivery>,
    /// Whether to remove the private message that was pressed, once the new board has arrived.
    pub dismisses: bool,
    /// Set if the private answer is a pad that stays open.
    pub open_pad: Option<OpenPad>,
    /// Held until the effects have been sent, if one of them is slow to draw.
    pub permit: Option<WorkPermit>,
}

/// Why a command stopped early.
pub enum Rejection {
    /// The host refused or failed, and the router words that.
    ByHost(Failure),
    /// The cause, already in the caller's language.
    Because(String),
}

impl From<Failure> for Rejection {
    fn from(failure: Failure) -> Self {
        Self::ByHost(failure)
    }
}

impl From<Refusal> for Rejection {
    fn from(refusal: Refusal) -> Self {
        Self::ByHost(refusal.into())
    }
}

impl From<TournamentError> for Rejection {
    fn from(error: TournamentError) -> Self {
        Self::ByHost(error.into())
    }
}

impl Response {
    pub fn reply(draft: Draft) -> Self {
        Self::default().and(Effect::Reply(draft))
    }

    pub fn update(draft: Draft) -> Self {
        Self::default().and(Effect::Update(draft))
    }

    pub fn and(mut self, effect: Effect<Figure>) -> Self {
        self.effects.push(effect);
        self
    }

    pub fn announcing(mut self, acted: Acted) -> Self {
        self.acted.push(acted);
        self
    }
}
