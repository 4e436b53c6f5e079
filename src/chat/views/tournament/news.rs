//! What a tournament's channel is told.

use super::{
    ending,
    parts::{address, heading, name, title, users_to_ping},
    pause, poster, round,
};
use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{
        Cancellation, Fixture, MatchId, Phase, PlayerId, Ruling, Seat, Tournament, TournamentNews,
    },
    rules::ByColor,
};

/// The message for this news, or `None` if the tournament has moved on and it is not needed. It
/// names the organiser behind the `ruling` that it tells of.
pub fn in_channel(
    tournament: &Tournament,
    news: TournamentNews,
    ruling: Option<Ruling>,
) -> Option<Draft> {
    let words = Words::new(tournament.language());
    let event = title(&tournament.plan.name);
    let (organiser, expelled) = match ruling {
        Some(ruling) => (
            words.bold_name(&Seat::Human(ruling.moderator)),
            ruling.player,
        ),
        None => (say!(words, "an-organiser"), None),
    };
    // Whoever is expelled before the start is no longer on the list.
    let unlisted = expelled
        .filter(|player| tournament.entrant(player.id).is_none())
        .map(|player| words.bold_name(&Seat::Human(player)));
    match news {
        TournamentNews::Poster => Some(poster::draft(tournament, words)),
        TournamentNews::Edited => Some(Draft::from_lines([
            say!(
                words,
                "tournament-edited",
                organiser = organiser,
                name = event
            ),
            poster::terms(tournament, words),
            poster::phase_line(tournament, words),
        ])),
        TournamentNews::CheckIn(batch) => round::check_in(tournament, batch, words),
        TournamentNews::Round(round) | TournamentNews::Break(round)
            if round != tournament.round || tournament.is_over() =>
        {
            None
        }
        TournamentNews::Round(_) => Some(round::new_round(tournament, words)),
        TournamentNews::Break(_) => round::intermission(tournament, words),
        TournamentNews::Removed(player) => Some(Draft::new(say!(
            words,
            "tournament-player-removed",
            organiser = organiser,
            name = event,
            player = unlisted.unwrap_or_else(|| name(tournament, player, words))
        ))),
        TournamentNews::Disqualified(player) => {
            let text = say!(
                words,
                "tournament-player-disqualified",
                organiser = organiser,
                name = event,
                player = unlisted.unwrap_or_else(|| address(tournament, player, words))
            );
            Some(Draft::new(text).pinging(users_to_ping(tournament, [player])))
        }
        TournamentNews::Corrected(game) => correction(tournament, game, organiser, words),
        TournamentNews::Busy(player) => busy_player(tournament, player, words),
        TournamentNews::ChannelNotAllowed => Some(Draft::new(say!(
            words,
            "event-waits-for-channel",
            name = event
        ))),
        TournamentNews::Ended if tournament.phase == Phase::Cancelled(Cancellation::Organiser) => {
            Some(Draft::new(say!(
                words,
                "tournament-cancelled-by",
                organiser = organiser,
                name = event
            )))
        }
        TournamentNews::Ended => Some(ending::draft(tournament, words)),
        TournamentNews::Paused(cause) => {
            let why = pause::explanation(tournament.pause.as_ref()?, cause, words);
            Some(Draft::from_lines([heading(tournament, words), why]))
        }
        TournamentNews::ThreadDone => None,
    }
}

fn busy_player(tournament: &Tournament, player: PlayerId, words: Words) -> Option<Draft> {
    let player = &tournament.entrant(player)?.player;
    let user = player.user()?;
    let draft = Draft::new(say!(
        words,
        "event-waits-for-player",
        player = markup::mention(user),
        name = title(&tournament.plan.name),
        limit = words.span(Fixture::WAIT_FOR_BUSY_PLAYER),
        button = say!(words, "button-join")
    ));
    Some(draft.pinging(player.settings.pings.then_some(user)))
}

fn correction(
    tournament: &Tournament,
    game: MatchId,
    organiser: String,
    words: Words,
) -> Option<Draft> {
    let fixture = tournament
        .fixtures
        .iter()
        .find(|fixture| fixture.game == Some(game))?;
    let result = fixture.result?;
    let ByColor { white, black } = fixture.players;
    let text = say!(
        words,
        "tournament-corrected",
        organiser = organiser,
        name = title(&tournament.plan.name),
        id = game.0,
        white = address(tournament, white, words),
        black = address(tournament, black, words),
        score = result.score()
    );
    Some(Draft::new(text).pinging(users_to_ping(tournament, [white, black])))
}
