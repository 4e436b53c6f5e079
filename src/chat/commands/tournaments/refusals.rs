//! Words a tournament's refusals. Each message names the cause, and what to do next.

use crate::{
    chat::words::Words,
    model::{Format, Tournament, TournamentError},
};

pub fn refusal(words: Words, error: TournamentError) -> String {
    match error {
        TournamentError::OrganisersOnly => say!(words, "organisers-only"),
        TournamentError::BotAbsent => say!(words, "tournament-bot-absent"),
        TournamentError::TooManyAtOnce => say!(
            words,
            "tournament-too-many",
            most = Tournament::MOST_AT_ONCE
        ),
        TournamentError::NoneHere => say!(words, "tournament-none-here"),
        TournamentError::NotFound => say!(words, "tournament-not-found"),
        TournamentError::Over => say!(words, "tournament-over"),
        TournamentError::AlreadyStarted => say!(words, "tournament-already-started"),
        TournamentError::TooFewPlayers(count) => {
            say!(
                words,
                "tournament-too-few",
                count = count,
                fewest = Format::FEWEST_PLAYERS
            )
        }
        TournamentError::TooFewReady => say!(words, "tournament-too-few-ready"),
        TournamentError::ChannelLost => say!(words, "tournament-no-channel"),
        TournamentError::RaisesOwnPlace => say!(words, "tournament-own-place"),
        TournamentError::Full(most) => say!(words, "tournament-full", most = most),
        TournamentError::EntriesClosed => say!(words, "tournament-closed"),
        TournamentError::AlreadyIn => say!(words, "tournament-already-in"),
        TournamentError::Barred => say!(words, "tournament-barred"),
        TournamentError::NotIn => say!(words, "tournament-not-in"),
        TournamentError::NoSuchEntrant => say!(words, "tournament-no-such-entrant"),
        TournamentError::NoSuchFixture => say!(words, "tournament-no-such-game"),
        TournamentError::InOwnFavour => say!(words, "tournament-own-favour"),
    }
}
