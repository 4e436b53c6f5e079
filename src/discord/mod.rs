//! The Discord front end. It carries requests in and effects out, and decides nothing.

mod api;
mod application;
mod buckets;
mod channel;
mod endpoint;
mod error;
mod gateway;
mod ids;
mod inbound;
mod interaction;
mod invalid_requests;
mod kept;
mod outbound;
mod pacer;
mod registration;
mod responses;
mod threads;
mod wire;

pub use api::Api;
pub use application::ServerInstall;
pub use endpoint::Endpoint;
pub use gateway::Gateway;
