//! Commands, controls and wording: a request or an event goes in, and effects come out.
//!
//! The layers, from the top, are `router`, `commands`, `views`, `effects`, and then `words` and
//! `controls`.

/// Formats the Fluent message with this key. The key and the arguments are checked at compile time,
/// by the `checked_key!` that `build.rs` writes.
macro_rules! say {
    ($words:expr, $key:tt $(, $name:ident = $value:expr)* $(,)?) => {
        $words.format(
            checked_key!($key $(, $name)*),
            [$((stringify!($name), fluent_bundle::FluentValue::from($value))),*],
        )
    };
}
include!(concat!(env!("OUT_DIR"), "/checked_key.rs"));

mod commands;
mod controls;
mod effects;
mod router;
mod views;
mod words;

pub use commands::{
    COMMANDS, PERSON_COMMANDS, command_named,
    kit::{Access, Command, Parameter, ParameterKind, PersonCommand},
};
pub use controls::{PadKind, is_about_match, opening_id};
pub use effects::{
    AppInfo, Argument, Attachment, Button, Content, Effect, FrontEnd, Input, KeptMessage, Message,
    NewThread, Permission, Person, PersonKind, PersonPicker, Request, ShownMatch, Style,
    TurnRequest, UPLOAD_LIMIT, Undelivered,
};
pub use router::{Chat, Connected};
pub use words::{ConsoleText, Mark, Span, Words, page_words, replay_of, spans};
