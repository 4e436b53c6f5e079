//! The Discord front end. It carries requests in and effects out, and decides nothing.

mod api;
mod channel;
mod events;
mod gateway;
mod inbound;
mod interaction;
mod outbound;
mod pace;
mod registration;
mod signals;

pub use api::{Api, DiscordError, Endpoint};
pub use gateway::{Gateway, invite_link};
pub use signals::{Signals, watch_gateway};
