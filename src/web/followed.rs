//! The game that a page shows, or showed before one of its buttons led elsewhere.

use std::future::pending;

use tokio::sync::watch;

use super::answers::Errand;
use crate::{
    chat::{Chat, ShownMatch},
    model::{Identity, MatchId, Place, Revision, Stamped, Timestamp, Venue},
    rules::ByColor,
};

pub struct FollowedGame {
    pub reference: Stamped<MatchId>,
    pub is_on_screen: bool,
    pub is_live: bool,
    pub ratings: ByColor<Option<String>>,
    pub home: Option<(Place, Venue)>,
    pub awaited: Option<Identity>,
    since: Timestamp,
    revisions: watch::Receiver<Revision>,
    shown: Revision,
    /// The latest revision that has been shown or asked for.
    known: Revision,
}

impl FollowedGame {
    /// `earlier` is the same game as it was last shown, if it was.
    pub fn new(game: &ShownMatch, earlier: Option<&Self>, chat: &Chat) -> Self {
        // The ratings change when the game ends.
        let kept_ratings = earlier
            .filter(|_| game.is_live)
            .map(|earlier| earlier.ratings.clone());
        Self {
            reference: game.reference,
            is_on_screen: true,
            is_live: game.is_live,
            ratings: game.ratings.clone().or(kept_ratings).unwrap_or_default(),
            home: game.home,
            awaited: game.awaited.clone(),
            since: earlier.map_or_else(|| chat.now(), |earlier| earlier.since),
            revisions: chat.watching().revisions(game.reference.id, game.revision),
            shown: game.revision,
            known: game.revision,
        }
    }

    /// Whether the page shows something newer. A refresh must not wipe away what an act has told.
    pub fn has_overtaken(&self, game: &ShownMatch, errand: Errand) -> bool {
        let is_repeat = game.revision == self.shown && errand == Errand::Refresh;
        self.is_on_screen && (game.revision < self.shown || is_repeat)
    }

    /// Waits for a revision that has not been asked for, which the caller must then do.
    pub async fn changed(&mut self) {
        let known = self.known;
        let latest = self
            .revisions
            .wait_for(|&latest| latest > known)
            .await
            .map(|latest| *latest);
        match latest {
            Ok(latest) => self.known = latest,
            Err(_) => pending().await,
        }
    }

    pub const fn ask_again(&mut self) {
        self.known = self.shown;
    }

    pub fn refreshing_id(&self) -> String {
        ShownMatch::refreshing_id(self.reference, self.since)
    }
}
