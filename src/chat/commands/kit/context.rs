//! The request that a command is handling, and the usual ways to answer it.

use url::Url;

use super::{OpenPad, Rejection, Response};
use crate::{
    chat::{
        controls::{Control, MatchButton, ShareButton},
        effects::{Button, Draft, Effect, FrontEnd, Input, Painter, Request},
        views::{Audience, dialogs::confirmation, private, sharing},
        words::{Words, markup},
    },
    host::{Acted, Caller, Host, Refusal, Surface},
    model::{Match, Venue},
    rules::Color,
};

pub struct Context<'a> {
    pub host: &'a Host,
    pub painter: &'a Painter,
    pub request: &'a Request,
    pub front_end: &'a dyn FrontEnd,
    /// Where the page is, if the operator has turned it on.
    pub page_url: Option<&'a Url>,
    pub caller: Caller,
    /// The caller's own language, for messages that only they see.
    pub words: Words,
}

impl Context<'_> {
    /// Says why the request was not carried out. Autocompletion cannot show a message, so it gets
    /// an empty list.
    pub fn refusal(&self, text: String) -> Response {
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

    /// Answers in private. If the request is a button of a private message, it replaces that one.
    pub fn show(&self, draft: Draft) -> Response {
        if self.is_on_private_message() {
            Response::update(draft)
        } else {
            Response::reply(draft)
        }
    }

    /// Shows the caller's pad for this match. In a fast game it then stays open.
    pub fn show_pad(&self, state: &Match, pad: Draft) -> Response {
        Response {
            open_pad: OpenPad::of(&self.caller, state),
            ..self.show(pad)
        }
    }

    /// Shows the match on the caller's pad, under `news`, if that stays open, as the page does.
    pub fn show_open_pad(&self, state: &Match, news: String) -> Option<Response> {
        if self.caller.surface.is_page() {
            return Some(self.show(private::message(&self.caller, state, news)));
        }
        let color = OpenPad::of(&self.caller, state)?.color;
        let pad = private::at_pad(private::board(&self.caller, state), color, news);
        Some(self.show_pad(state, pad))
    }

    /// The command's name as one that can be tapped, where the front end has such.
    pub fn command_link(&self, name: &str) -> String {
        let top_name = name.split(' ').next().unwrap_or(name);
        markup::command(name, self.front_end.command_id(top_name))
    }

    /// Answers in public, unless the server keeps the bot out of this channel.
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

    /// Announces a change to a match. The caller is also told `done` in private if no board will
    /// answer them here, or if the private message that they pressed needs replacing.
    pub fn acknowledge(&self, done: String, acted: Acted) -> Response {
        let showing = acted.state.shown_in(self.request.place.channel);
        let is_announced_here = showing.is_some_and(|showing| {
            let mut deliveries = acted.deliveries.iter();
            deliveries.any(|delivery| delivery.queue() == showing.channel)
        });
        let is_answered_by_board =
            acted.state.is_private() || (is_announced_here && !self.is_on_private_message());

        if is_answered_by_board {
            Response::default().announcing(acted)
        } else {
            self.show(Draft::new(done)).announcing(acted)
        }
    }

    /// How to draw what is given to [`Self::post`].
    pub fn audience_of_post(&self) -> Audience {
        if self.caller.is_in_allowed_channel() {
            Audience::around(&self.caller)
        } else {
            self.audience(None)
        }
    }

    /// How to draw an answer about a turn. Whoever typed that turn gets notation too.
    pub fn audience_of_turn(&self, color: Color) -> Audience {
        let has_typed = matches!(&self.request.input, Input::Command { arguments, .. }
            if arguments.iter().any(|(name, _)| name == "turn" || name == "answer"));
        self.audience(Some(color)).typing_if(has_typed)
    }

    /// Asks in a new private message, whose **Confirm** button is `confirmed`.
    pub fn ask_to_confirm(&self, question: String, confirmed: &impl Control) -> Response {
        let draft = confirmation(self.words, question, confirmed, &MatchButton::Cancel);
        Response::reply(draft)
    }

    /// **Share**, where there is anyone to share with.
    pub fn share_button(&self, control: &ShareButton) -> Option<Button> {
        let has_company =
            self.caller.surface == Surface::Chat && self.caller.venue != Venue::Direct;
        (has_company && !self.caller.rights.only_reads)
            .then(|| sharing::share_button(control, self.words))
    }

    /// The caller's side in the match, or a refusal if they do not play in it.
    pub fn color_in(&self, state: &Match) -> Result<Color, Refusal> {
        state
            .color_of(self.caller.user())
            .ok_or(Refusal::NotYourMatch)
    }

    /// The caller's name, escaped for a message.
    pub fn caller_name(&self) -> String {
        markup::name(self.caller.identity.shown_name())
    }

    /// Adds the invite link to `text`, if this server has added only the commands.
    pub fn with_invite(&self, text: String) -> String {
        match self.front_end.app_info() {
            Some(app) if self.caller.is_bot_absent => {
                let invite = say!(self.words, "invite-link", link = app.invite_link.as_str());
                format!("{text}\n{invite}")
            }
            _ => text,
        }
    }

    pub fn unknown_button(&self) -> Rejection {
        Rejection::Because(say!(self.words, "unknown-button"))
    }

    /// The language of messages that everyone in this channel sees.
    pub fn public_words(&self) -> Words {
        Words::new(self.caller.public_language())
    }

    /// How to draw a private picture of a board on which the caller plays `color`.
    pub fn audience(&self, color: Option<Color>) -> Audience {
        Audience::private(&self.caller, color)
    }
}
