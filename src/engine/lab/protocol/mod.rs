//! UCI with our notation. One thread reads and another searches, so that no line waits for a
//! search.

mod go;
mod position;
mod request;
mod session;
mod signal;

pub use session::speak_uci;
