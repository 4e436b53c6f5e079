//! What is checked of every request for a game: its terms, and how many came just before.

use crate::{
    host::runtime::Refusal,
    model::{SPAM_WINDOW, Terms, Timestamp},
    rules::{Game, Variant},
};

/// One person may make this many challenges in [`SPAM_WINDOW`], and as many computer games that
/// need no free channel.
const SPAM_LIMIT: usize = 10;

pub fn check_terms(terms: Terms) -> Result<(), Refusal> {
    let variant = terms.start.variant();
    if Game::new(terms.start).outcome().is_some() {
        Err(Refusal::PositionDecided)
    } else if terms.rated && variant == Variant::Vela {
        Err(Refusal::RatedVela)
    } else if terms.rated && terms.start != variant.start() {
        Err(Refusal::RatedFromPosition)
    } else if terms.series.length.is_some() && variant == Variant::Vela {
        Err(Refusal::SeriesOfVelas)
    } else {
        Ok(())
    }
}

/// `recent` holds the times of the person's requests within the window, the oldest first.
pub fn check_spam(recent: &[Timestamp]) -> Result<(), Refusal> {
    if recent.len() < SPAM_LIMIT {
        return Ok(());
    }
    let oldest_that_counts = recent[recent.len() - SPAM_LIMIT];
    Err(Refusal::TooManyChallenges(oldest_that_counts + SPAM_WINDOW))
}
