//! What a command gives back.

use std::pin::Pin;

use crate::{
    chat::effects::{Draft, Effect, Figure},
    host::{Acted, Delivery, Failure, Refusal, WorkPermit},
    model::TournamentError,
};

pub type Answer<T = Response> = Result<T, Rejection>;
pub type Pending<'a, T> = Pin<Box<dyn Future<Output = Answer<T>> + Send + 'a>>;

/// Effects in order, and then what a change to a match has to tell.
#[derive(Default)]
pub struct Response {
    pub effects: Vec<Effect<Figure>>,
    pub acted: Vec<Acted>,
    /// Messages of the outbox that are about no match.
    pub deliveries: Vec<Delivery>,
    /// The private message that was pressed goes, once the board has arrived.
    pub dismisses: bool,
    /// For an effect that is slow to draw.
    pub permit: Option<WorkPermit>,
}

/// Why a command stopped early.
pub enum Rejection {
    ByHost(Failure),
    /// The cause, in the asker's words.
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
