//! What a command is made of.

mod command;
mod context;
mod options;
mod response;

pub use command::{Access, Command};
pub(in crate::chat) use context::Context;
pub(super) use options::{
    Automatic, Choice, LANGUAGE, Opt, PLAYER, THEME, VARIANT, Value, choices,
};
pub use options::{Parameter, ParameterKind};
pub(in crate::chat) use response::{Answer, Rejection, Response};
