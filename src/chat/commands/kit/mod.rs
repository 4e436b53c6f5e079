//! The types from which every command is built: its declaration, options, context and response.

mod command;
mod context;
mod open_pad;
mod options;
mod response;

pub use command::{Access, Command, PersonCommand};
pub(in crate::chat) use context::Context;
pub(in crate::chat) use open_pad::OpenPad;
pub(super) use options::{
    Automatic, LANGUAGE, Opt, OptionChoice, OptionValue, PLAYER, THEME, VARIANT, choices,
};
pub use options::{Parameter, ParameterKind};
pub(in crate::chat) use response::{Answer, Rejection, Response};
