//! What a command works with.

use super::{Rejection, Response};
use crate::{
    chat::{
        effects::{Draft, Effect, FrontEnd, Input, Painter, Request},
        views::Audience,
        words::Words,
    },
    host::{Acted, Caller, Host},
    rules::Color,
};

pub struct Context<'a> {
    pub host: &'a Host,
    pub painter: &'a Painter,
    pub request: &'a Request,
    pub front_end: &'a dyn FrontEnd,
    pub caller: Caller,
    /// For private messages.
    pub words: Words,
}

impl Context<'_> {
    /// Says why the request was not carried out. Someone who is only typing gets no suggestions.
    pub fn instead(&self, text: String) -> Response {
        match self.request.input {
            Input::Typing { .. } => Response::default().and(Effect::Suggest(Vec::new())),
            _ => Response::reply(Draft::new(text)),
        }
    }

    pub const fn is_on_private_message(&self) -> bool {
        matches!(
            self.request.input,
            Input::Press {
                on_private_message: true,
                ..
            }
        )
    }

    /// In private: in place of the private message whose button was pressed, or else as a new one.
    pub fn show(&self, draft: Draft) -> Response {
        if self.is_on_private_message() {
            Response::update(draft)
        } else {
            Response::reply(draft)
        }
    }

    /// In public, unless the server keeps the bot out of this channel.
    pub fn post(&self, message: Draft) -> Response {
        if !self.caller.is_in_allowed_channel() {
            return Response::reply(message);
        }
        Response::default().and(Effect::Post {
            channel: self.request.place.channel,
            message,
            nonce: None,
        })
    }

    /// Announces a player's act. Where no board would answer them, or a button is to go, they are told `done`.
    pub fn confirm(&self, done: String, acted: Acted) -> Response {
        let state = &acted.state;
        let here = state
            .shown_in(self.request.place.channel)
            .map(|showing| showing.channel);
        let is_told_here = acted
            .deliveries
            .iter()
            .any(|delivery| Some(delivery.queue()) == here);
        let is_told = state.is_private() || is_told_here && !self.is_on_private_message();
        if is_told {
            Response::default()
        } else {
            self.show(Draft::new(done))
        }
        .announcing(acted)
    }

    pub fn unknown_button(&self) -> Rejection {
        Rejection::Because(say!(self.words, "unknown-button"))
    }

    /// For messages that everyone here sees.
    pub fn public_words(&self) -> Words {
        Words::new(self.caller.public_language())
    }

    /// For a private picture, on which the caller plays `color`.
    pub fn audience(&self, color: Option<Color>) -> Audience {
        Audience::private(&self.caller, color)
    }
}
