//! The requests that a front end carries in, and the effects that it carries out.

mod app_info;
mod effect;
mod figure;
mod message;
mod painter;
mod request;

pub use app_info::AppInfo;
pub use effect::{Effect, FrontEnd, KeptMessage, NewThread, Suggestion, Undelivered};
pub(super) use figure::{Content, Draft, Figure};
pub use message::{Attachment, Button, Message, PersonPicker, Style, UPLOAD_LIMIT};
pub(super) use painter::Painter;
pub use request::{Argument, Input, Permission, Person, PersonKind, Request};
