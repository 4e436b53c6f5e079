//! What a command works with, and what it gives back.

use super::{
    Access, Argument, Command, Courier, Effect, Input, ParameterKind, Person, Request, Suggestion, Words, commands,
    control::Control,
    markup,
    metrics::Handled,
    painter::{Draft, Figure, Painter},
};
use crate::{
    host::{Caller, Failure, Host, Refusal, Ticket},
    model::{ChannelId, Event, Theme},
    rules::Variant,
    store::StoreError,
};

pub type Outcome<T = Response> = Result<T, Halt>;

pub struct Context<'a> {
    pub host: &'a Host,
    pub painter: &'a Painter,
    pub request: &'a Request,
    pub courier: &'a dyn Courier,
    pub caller: Caller,
    /// For private messages.
    pub words: Words,
}

/// Effects in order, and then the events to announce.
#[derive(Default)]
pub struct Response {
    pub effects: Vec<Effect<Figure>>,
    pub events: Vec<Event>,
    /// For an effect that is slow to draw.
    pub ticket: Option<Ticket>,
}

/// Why a command stopped early.
pub enum Halt {
    Host(Failure),
    /// A refusal that is already worded.
    Told(String),
}

impl From<Failure> for Halt {
    fn from(failure: Failure) -> Self {
        Self::Host(failure)
    }
}

impl From<Refusal> for Halt {
    fn from(refusal: Refusal) -> Self {
        Self::Host(refusal.into())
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

    pub fn announcing(self, events: Vec<Event>) -> Self {
        Self { events, ..self }
    }
}

impl Context<'_> {
    pub async fn respond(&mut self) -> (Handled, Response) {
        let is_moving = commands::is_move(&self.request.input);
        let recognized = self.host.recognize(&mut self.caller, self.request.shard, is_moving).await;
        self.words = Words::new(self.caller.settings().language.unwrap_or(self.request.locale));
        let outcome = match recognized {
            Ok(()) => self.dispatch().await,
            Err(failure) => Err(failure.into()),
        };
        match outcome {
            Ok(response) => (Handled::Done, response),
            Err(Halt::Told(text)) => (Handled::Refused, self.instead(text)),
            Err(Halt::Host(Failure::Refused(refusal))) => (Handled::Refused, self.refuse(refusal).await),
            Err(Halt::Host(fault)) => {
                tracing::error!(%fault, request = self.request.input.kind(), "a request failed");
                let in_doubt = matches!(fault, Failure::Fault(StoreError::InDoubt(_)));
                (
                    Handled::Fault,
                    self.instead(if in_doubt { say!(self.words, "fault-in-doubt") } else { say!(self.words, "fault") }),
                )
            }
        }
    }

    async fn dispatch(&self) -> Outcome {
        let unknown = || Halt::Told(say!(self.words, "unknown-command"));
        match &self.request.input {
            Input::Command { name, arguments } => {
                let command = Command::named(name).ok_or_else(unknown)?;
                self.check(command, arguments)?;
                (command.run)(self).await
            }
            Input::Typing { command, parameter, text } => {
                let kind =
                    Command::named(command).and_then(|command| command.parameter(parameter)).map(|found| &found.kind);
                let Some(ParameterKind::SuggestedText(suggest)) = kind else { return Err(unknown()) };
                let mut suggestions = suggest(self, text).await?;
                suggestions.truncate(Suggestion::MOST);
                Ok(Response::default().and(Effect::Suggest(suggestions)))
            }
            Input::Press { id, .. } => {
                commands::press(self, Control::parse(id).ok_or_else(|| self.unknown_button())?).await
            }
        }
    }

    fn check(&self, command: &Command, arguments: &[(String, Argument)]) -> Outcome<()> {
        if command.access != Access::Anywhere && self.request.place.guild.is_none() {
            return Err(Refusal::NeedsServer.into());
        }
        if command.access == Access::Managers && !self.request.rights.manages_server {
            return Err(Halt::Told(say!(self.words, "managers-only")));
        }
        let fits = |name, argument| command.parameter(name).is_some_and(|parameter| parameter.accepts(argument));
        match arguments.iter().find(|(name, argument)| !fits(name, argument)) {
            Some((name, _)) => Err(Halt::Told(say!(self.words, "bad-argument", name = markup::quote(name)))),
            None => Ok(()),
        }
    }

    /// Says why the request was not carried out. Someone who is only typing gets no suggestions.
    pub fn instead(&self, text: String) -> Response {
        match self.request.input {
            Input::Typing { .. } => Response::default().and(Effect::Suggest(Vec::new())),
            _ => Response::reply(Draft::new(text)),
        }
    }

    /// In private: in place of the private message whose button was pressed, or else as a new one.
    pub fn show(&self, draft: Draft) -> Response {
        match self.request.input {
            Input::Press { on_private_message: true, .. } => Response::update(draft),
            _ => Response::reply(draft),
        }
    }

    pub fn post(&self, message: Draft) -> Response {
        Response::default().and(Effect::Post { channel: self.request.place.channel, message, nonce: None })
    }

    pub fn unknown_button(&self) -> Halt {
        Halt::Told(say!(self.words, "unknown-button"))
    }

    /// For messages that everyone here sees.
    pub fn public_words(&self) -> Words {
        match self.request.place.guild {
            Some(_) => Words::new(self.caller.server_settings().language.unwrap_or(self.request.public_locale)),
            None => self.words,
        }
    }

    pub fn public_theme(&self) -> Theme {
        self.caller.server_settings().theme.unwrap_or_default()
    }

    /// For private pictures.
    pub fn theme(&self) -> Theme {
        self.caller.settings().theme.unwrap_or_else(|| self.public_theme())
    }

    fn argument(&self, name: &str) -> Option<&Argument> {
        let Input::Command { arguments, .. } = &self.request.input else { return None };
        arguments.iter().find(|(given, _)| given == name).map(|(_, argument)| argument)
    }

    pub fn text(&self, name: &str) -> Option<&str> {
        if let Argument::Text(text) = self.argument(name)? { Some(text) } else { None }
    }

    pub fn number(&self, name: &str) -> Option<i64> {
        if let Argument::Number(number) = self.argument(name)? { Some(*number) } else { None }
    }

    pub fn switch(&self, name: &str) -> Option<bool> {
        if let Argument::Switch(on) = self.argument(name)? { Some(*on) } else { None }
    }

    pub fn person(&self, name: &str) -> Option<&Person> {
        if let Argument::Person(person) = self.argument(name)? { Some(person) } else { None }
    }

    pub fn channel(&self, name: &str) -> Option<ChannelId> {
        if let Argument::Channel(channel) = self.argument(name)? { Some(*channel) } else { None }
    }

    pub fn variant(&self) -> Variant {
        self.text("variant").and_then(|name| name.parse().ok()).unwrap_or_default()
    }
}
