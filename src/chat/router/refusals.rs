//! Words the host's refusals. Each message names the cause, and what the player can do next.

use crate::{
    chat::{
        commands::{
            kit::{Context, Response},
            tournaments,
        },
        effects::Input,
        views::private,
        words::{Words, markup},
    },
    host::Refusal,
    model::{ActionError, ChallengeState, Match, PremoveError, Premoves, Ruling, ServerSettings},
};

pub(super) async fn refuse(cx: &Context<'_>, refusal: Refusal) -> Response {
    let words = cx.words;
    let text = match refusal {
        Refusal::Action(error, state) => return refuse_action(cx, error, &state),
        Refusal::ModeratorsOnly => say!(words, "moderators-only"),
        Refusal::ManagersOnly => say!(words, "managers-only"),
        Refusal::NoMatchHere(elsewhere) if elsewhere.is_empty() => say!(words, "no-match"),
        Refusal::NoMatchHere(elsewhere) => say!(
            words,
            "no-match-here",
            channels = markup::channels(&elsewhere)
        ),
        Refusal::NoSuchGame => say!(words, "no-such-game"),
        Refusal::SeveralGames => say!(words, "several-games"),
        Refusal::NotYourMatch => not_your_match(cx).await,
        Refusal::NeedsServer => say!(words, "needs-server"),
        Refusal::ChannelNotAllowed(allowed) => {
            say!(
                words,
                "channel-not-allowed",
                channels = markup::channels(&allowed)
            )
        }
        Refusal::SelfChallenge => say!(words, "self-challenge"),
        Refusal::ChallengesOff => say!(words, "challenges-off"),
        Refusal::TooManyChallenges(until) => say!(
            words,
            "too-many-challenges",
            when = markup::countdown(until)
        ),
        Refusal::TooManyComputerGames => say!(words, "too-many-computer-games"),
        Refusal::ChallengeExpired => say!(words, "challenge-expired"),
        Refusal::ChallengeClosed(ChallengeState::Accepted) => say!(words, "challenge-taken"),
        Refusal::ChallengeClosed(_) => say!(words, "challenge-closed"),
        Refusal::NotYourChallenge => say!(words, "not-your-challenge"),
        Refusal::OwnChallenge(language) => {
            say!(
                words,
                "own-challenge",
                button = say!(Words::new(language), "button-withdraw")
            )
        }
        Refusal::OnlyInDiscord => say!(words, "page-only-in-discord"),
        Refusal::RematchPending => say!(words, "rematch-pending"),
        Refusal::SeriesNotWaiting => say!(words, "series-not-waiting"),
        Refusal::AlreadyPlaying => say!(words, "busy-own"),
        Refusal::InFastGame(user) if user == cx.caller.user() => say!(words, "in-fast-game-you"),
        Refusal::InFastGame(_) => say!(words, "in-fast-game-other"),
        Refusal::OpponentGone => say!(words, "opponent-gone"),
        Refusal::StrangersOff => say!(words, "strangers-off"),
        Refusal::CannotSeekHere => cx.with_invite(say!(words, "cannot-seek-here")),
        Refusal::NoRoomForGame => say!(words, "no-room-for-game"),
        Refusal::SeekClosed => say!(words, "seek-closed"),
        Refusal::AbandonedGames(until) => {
            say!(words, "abandoned-games", when = markup::countdown(until))
        }
        Refusal::PositionDecided => say!(words, "position-decided"),
        Refusal::RatedVela => say!(words, "vela-never-rated"),
        Refusal::SoughtVela => say!(words, "vela-not-sought"),
        Refusal::RatedFromPosition => say!(words, "rated-from-position"),
        Refusal::SeriesOfVelas => say!(words, "series-of-velas"),
        Refusal::TooManyChannels => say!(
            words,
            "too-many-channels",
            most = ServerSettings::MAX_CHANNELS
        ),
        Refusal::HintNeedsComputer => say!(words, "hint-needs-computer"),
        Refusal::GameStillLive => say!(words, "game-still-live"),
        Refusal::PositionInLiveGame => say!(words, "position-in-live-game"),
        Refusal::TurnIntoLiveGame => say!(words, "turn-into-live-game"),
        Refusal::QueueFull => say!(words, "queue-full"),
        Refusal::ExplorationExpired => say!(words, "explore-expired"),
        Refusal::ExplorationFull => say!(words, "explore-full"),
        Refusal::PasteExpired => say!(words, "paste-expired"),
        Refusal::NoOpenPuzzle => say!(words, "no-open-puzzle"),
        Refusal::Banned(user) if user == cx.caller.user() => say!(words, "banned-you"),
        Refusal::Banned(user) => say!(words, "banned-other", player = markup::mention(user)),
        Refusal::AlreadyBanned => say!(words, "already-banned"),
        Refusal::NotBanned => say!(words, "not-banned"),
        Refusal::NeedsModerator => say!(words, "needs-moderator"),
        Refusal::RulingOnOneself => say!(words, "ruling-on-oneself"),
        Refusal::NotThisServersGame => say!(words, "not-this-servers-game"),
        Refusal::NotInThatGame => say!(words, "not-in-that-game"),
        Refusal::TooLateToForfeit => say!(words, "too-late-to-forfeit"),
        Refusal::NothingToVoid => say!(words, "nothing-to-void"),
        Refusal::NoGamesToVoid => say!(words, "no-games-to-void"),
        Refusal::ReasonTooLong => say!(words, "reason-too-long", most = Ruling::LONGEST_REASON),
        Refusal::RulingLapsed => say!(words, "ruling-lapsed"),
        Refusal::NewsNeedBot => cx.with_invite(say!(words, "news-need-bot")),
        Refusal::Tournament(error) => cx.with_invite(tournaments::refusal(words, error)),
    };
    cx.refusal(text)
}

/// If the match has moved on, the caller also gets the board as it stands.
fn refuse_action(cx: &Context, error: ActionError, state: &Match) -> Response {
    let cause = action_error(cx.words, error, state);
    let is_typing = matches!(cx.request.input, Input::Typing { .. });
    let has_moved_on =
        error == ActionError::Stale || (error == ActionError::TimeRanOut && state.is_private());
    if !has_moved_on || is_typing {
        return cx.refusal(cause);
    }
    let on_pad = cx.show_open_pad(state, cause.clone());
    on_pad.unwrap_or_else(|| cx.show(private::message(&cx.caller, state, cause)))
}

/// Points to the caller's own games, as they may have typed here what was meant for their thread.
async fn not_your_match(cx: &Context<'_>) -> String {
    if matches!(cx.request.input, Input::Command { .. })
        && let Ok(elsewhere) = cx.host.lookup().live_channels(&cx.caller).await
        && !elsewhere.is_empty()
    {
        let channels = markup::channels(&elsewhere);
        return say!(cx.words, "not-your-match-here", channels = channels);
    }
    say!(cx.words, "not-your-match")
}

fn action_error(words: Words, error: ActionError, state: &Match) -> String {
    match error {
        ActionError::Stale if state.is_live() => say!(words, "stale"),
        ActionError::Stale => say!(words, "stale-ended"),
        ActionError::Damaged => {
            format!(
                "{}\n{}",
                say!(words, "game-damaged", id = state.id.0),
                say!(words, "damaged-way-on")
            )
        }
        ActionError::NotYourTurn => say!(words, "not-your-turn"),
        ActionError::TimeRanOut => say!(words, "time-ran-out"),
        ActionError::IllegalTurn => say!(words, "illegal-turn"),
        ActionError::TooLateToAbort => say!(words, "too-late-to-abort"),
        ActionError::NothingToTakeBack => say!(words, "nothing-to-take-back"),
        ActionError::AlreadyOffered => say!(words, "already-offered"),
        ActionError::OfferLapsed => say!(words, "offer-lapsed"),
        ActionError::OwnOffer => say!(words, "own-offer"),
        ActionError::RematchPending => say!(words, "rematch-pending"),
        ActionError::PremoveOnOwnTurn => say!(words, "premove-on-own-turn"),
        ActionError::Premove(PremoveError::Unanswered) => say!(words, "premove-unanswered"),
        ActionError::Premove(PremoveError::Illegal) => say!(words, "illegal-turn"),
        ActionError::Premove(PremoveError::TooLong) => {
            say!(words, "premove-too-long", most = Premoves::MOST_TURNS)
        }
        ActionError::Premove(PremoveError::TooMany) => {
            say!(words, "premove-too-many", most = Premoves::MOST_LINES)
        }
    }
}
