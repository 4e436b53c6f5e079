//! The ways in which drawing can fail.

/// Why there is no picture.
#[derive(Debug, thiserror::Error)]
pub enum RenderError {
    /// The PNG encoder failed.
    #[error("cannot encode the PNG: {0}")]
    Png(#[from] png::EncodingError),
    /// The GIF encoder failed.
    #[error("cannot encode the GIF: {0}")]
    Gif(#[from] gif::EncodingError),
    /// The limit, in bytes, is too low for a single frame.
    #[error("not even one frame of the replay fits in {0} bytes")]
    TooLarge(usize),
    /// A line holds a turn that cannot be played.
    #[error("a turn of the line is not legal")]
    IllegalTurn,
}
