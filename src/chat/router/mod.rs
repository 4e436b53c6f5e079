//! Takes each request to its command, and each result to the front end.

mod channel_news;
mod chat;
mod delivery;
mod dispatch;
mod fast_games;
mod greeting;
mod match_news;
mod metrics;
mod open_pads;
mod page;
mod posting;
mod refusals;
mod requests;
mod threads;
mod tidying;
mod unseen;
mod worker;

pub use chat::Chat;
pub use worker::Connected;
