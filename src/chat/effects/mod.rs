//! The requests that a front end carries in, and the effects that it carries out.

mod app_info;
mod effect;
mod figure;
mod message;
mod painter;
mod request;
mod touch;

pub use app_info::AppInfo;
pub use effect::{Effect, FrontEnd, KeptMessage, NewThread, Suggestion, Undelivered};
pub use figure::Content;
pub(super) use figure::Figure;
pub(super) use message::Draft;
pub use message::{Attachment, Button, LinkButton, Message, PersonPicker, Style, UPLOAD_LIMIT};
pub(super) use painter::Painter;
pub use request::{Argument, Input, Permission, Person, PersonKind, Request};
pub use touch::{ShownMatch, TurnRequest};
