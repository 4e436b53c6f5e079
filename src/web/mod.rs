//! The page: a front end in the browser, on which the board is touched.
//!
//! `server` hands out the files in `assets/web`, and `session` trades a link for a cookie. Each open
//! page then has a `socket`, over which it presses `chat`'s buttons and is sent `chat`'s screens, as
//! `wire` writes them. Its `visit` knows what it shows.

mod address;
mod answers;
mod followed;
mod limits;
mod server;
mod session;
mod site;
mod socket;
mod visit;
mod wire;

pub use address::PageAddress;
pub use server::serve;
pub use site::Site;
