//! places

mod news;
mod place;
mod server;

pub use news::News;
pub use place::{Place, Venue};
pub use server::{Server, ServerSettings};
