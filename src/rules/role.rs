//! The two roles in the first phase of a vela.

/// What the side to move does while a vela's stones are being given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// White, who must take one stone.
    Taker,
    /// Black, who must leave one to be taken.
    Giver,
}

impl Role {
    /// The giving ends when the giver is down to this many stones.
    pub const STONES_KEPT: usize = 5;
}
