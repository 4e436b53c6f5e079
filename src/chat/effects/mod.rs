//! What a front end carries in and out.

mod effect;
mod message;
mod painter;
mod request;

pub use effect::{Effect, FrontEnd, NewThread, Suggestion, Undelivered};
pub use message::{Attachment, Button, Message, Style, UPLOAD_LIMIT};
pub(super) use painter::{Content, Draft, Figure, Painter};
pub use request::{Argument, Input, Permission, Person, PersonKind, Request};
