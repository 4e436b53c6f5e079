//! Takes each request to its command, and each result to the front end.

mod chat;
mod delivery;
mod dispatch;
mod metrics;
mod refusals;
mod requests;
mod threads;
mod tidying;
mod unseen;
mod worker;

pub use chat::Chat;
pub use worker::Connected;
