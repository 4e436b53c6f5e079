//! The host's refusals, each with its cause and the way on.

use super::{
    Input, board,
    context::{Context, Response},
    markup,
};
use crate::{
    host::Refusal,
    model::{ChallengeState, ServerSettings},
};

impl Context<'_> {
    pub(super) async fn refuse(&self, refusal: Refusal) -> Response {
        let words = self.words;
        self.instead(match refusal {
            Refusal::Stale(state) => {
                let news = if state.is_live() { say!(words, "stale") } else { say!(words, "stale-ended") };
                if !matches!(self.request.input, Input::Typing { .. }) {
                    return self.show(board::private_message(self, &state, news));
                }
                news
            }
            Refusal::NoMatchHere(elsewhere) if elsewhere.is_empty() => say!(words, "no-match"),
            Refusal::NoMatchHere(elsewhere) => say!(words, "no-match-here", channels = markup::channels(&elsewhere)),
            Refusal::NoSuchGame => say!(words, "no-such-game"),
            Refusal::NotYourMatch => self.not_your_match().await,
            Refusal::NotYourTurn => say!(words, "not-your-turn"),
            Refusal::TimeRanOut => say!(words, "time-ran-out"),
            Refusal::IllegalTurn => say!(words, "illegal-turn"),
            Refusal::TooLateToAbort => say!(words, "too-late-to-abort"),
            Refusal::NothingToTakeBack => say!(words, "nothing-to-take-back"),
            Refusal::AlreadyOffered => say!(words, "already-offered"),
            Refusal::OfferLapsed => say!(words, "offer-lapsed"),
            Refusal::OwnOffer => say!(words, "own-offer"),
            Refusal::NeedsServer => say!(words, "needs-server"),
            Refusal::ChannelNotAllowed(allowed) => {
                say!(words, "channel-not-allowed", channels = markup::channels(&allowed))
            }
            Refusal::SelfChallenge => say!(words, "self-challenge"),
            Refusal::ChallengesOff => say!(words, "challenges-off"),
            Refusal::TooManyChallenges(until) => say!(words, "too-many-challenges", when = markup::countdown(until)),
            Refusal::TooManyComputerGames => say!(words, "too-many-computer-games"),
            Refusal::ChallengeExpired => say!(words, "challenge-expired"),
            Refusal::ChallengeClosed(ChallengeState::Accepted) => say!(words, "challenge-taken"),
            Refusal::ChallengeClosed(_) => say!(words, "challenge-closed"),
            Refusal::NotYourChallenge => say!(words, "not-your-challenge"),
            Refusal::OwnChallenge => say!(words, "own-challenge"),
            Refusal::RematchPending => say!(words, "rematch-pending"),
            Refusal::AlreadyPlaying => say!(words, "busy-own"),
            Refusal::OpponentGone => say!(words, "opponent-gone"),
            Refusal::PositionDecided => say!(words, "position-decided"),
            Refusal::RatedFromPosition => say!(words, "rated-from-position"),
            Refusal::TooManyChannels => say!(words, "too-many-channels", most = ServerSettings::MAX_CHANNELS),
            Refusal::HintNeedsComputer => say!(words, "hint-needs-computer"),
            Refusal::GameStillLive => say!(words, "game-still-live"),
            Refusal::PositionInLiveGame => say!(words, "position-in-live-game"),
            Refusal::TurnIntoLiveGame => say!(words, "turn-into-live-game"),
            Refusal::QueueFull => say!(words, "queue-full"),
            Refusal::PasteExpired => say!(words, "paste-expired"),
            Refusal::NoOpenPuzzle => say!(words, "no-open-puzzle"),
        })
    }

    /// They may have typed in the channel what was meant for their thread.
    async fn not_your_match(&self) -> String {
        let elsewhere = match self.request.input {
            Input::Command { .. } => self.host.live_channels(&self.caller).await.unwrap_or_default(),
            _ => Vec::new(),
        };
        if elsewhere.is_empty() {
            say!(self.words, "not-your-match")
        } else {
            say!(self.words, "not-your-match-here", channels = markup::channels(&elsewhere))
        }
    }
}
