//! UCI with our notation. One thread reads and another searches, so that no line waits for a search.

mod go;
mod position;
mod session;
mod signal;
mod thinking;

pub use session::speak_uci;
