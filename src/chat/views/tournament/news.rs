//! What a tournament's channel is told.

use super::{
    parts::{buttons, heading, listed, medal, name, title, why_cut},
    pause,
    picture::picture,
    standings::PAGE_LENGTH,
};
use crate::{
    chat::{
        effects::{Draft, Figure},
        words::{Words, markup},
    },
    model::{
        Cancellation, Fixture, Format, Legs, MatchId, Phase, Placing, PlayerId, Round, Tournament,
        TournamentNews, UserId,
    },
    rules::ByColor,
};

/// The most characters in a list of names, which keeps a phone's screen from filling up.
const ROOM_FOR_NAMES: usize = 240;
/// How many rows of the standings come with a round's news, and with the podium.
const LEADERS_SHOWN: usize = 6;

/// The message for this news, or `None` if the tournament has moved on and it is not needed.
pub fn in_channel(tournament: &Tournament, news: TournamentNews) -> Option<Draft> {
    let words = Words::new(tournament.language());
    match news {
        TournamentNews::Poster => Some(poster(tournament, words)),
        TournamentNews::Round(round) if round != tournament.round || tournament.is_over() => None,
        TournamentNews::Round(_) => Some(new_round(tournament, words)),
        TournamentNews::Removed(player) => Some(Draft::new(say!(
            words,
            "tournament-player-removed",
            name = title(&tournament.plan.name),
            player = name(tournament, player, words)
        ))),
        TournamentNews::Corrected(game) => correction(tournament, game, words),
        TournamentNews::Busy(player) => busy_player(tournament, player, words),
        TournamentNews::ChannelNotAllowed => Some(Draft::new(say!(
            words,
            "event-waits-for-channel",
            name = title(&tournament.plan.name)
        ))),
        TournamentNews::Ended => Some(ending(tournament, words)),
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

/// The announcement on which people join.
pub fn poster(tournament: &Tournament, words: Words) -> Draft {
    let plan = &tournament.plan;
    let heading = say!(
        words,
        "tournament-poster",
        name = title(&plan.name),
        id = tournament.id.0
    );

    let mut format = vec![words.choice(plan.format.name())];
    if let Some(rounds) = plan.rounds {
        format.push(say!(words, "tournament-rounds", count = rounds.0));
    }
    if plan.legs == Legs::Two {
        format.push(say!(words, "tournament-two-games"));
    }

    let names: Vec<_> = present_players(tournament)
        .map(|player| name(tournament, player, words))
        .collect();
    let field = say!(
        words,
        "tournament-field",
        count = names.len(),
        fewest = Format::FEWEST_PLAYERS,
        most = plan.format.most_players()
    );

    Draft::from_lines([
        heading,
        format.join(" · "),
        words.terms(plan.variant.start(), plan.rated, plan.time_control),
        phase_line(tournament, words),
        field,
        listed(&names, ", ", ROOM_FOR_NAMES, words),
        say!(words, "tournament-how"),
    ])
    .with_buttons(buttons(tournament, true, words))
}

/// When the tournament starts, or how far it has come.
fn phase_line(tournament: &Tournament, words: Words) -> String {
    match tournament.phase {
        Phase::Open => match tournament.plan.starts_at {
            Some(time) => say!(
                words,
                "tournament-starts",
                date = markup::date_and_time(time),
                when = markup::countdown(time)
            ),
            None => say!(words, "tournament-starts-on-command"),
        },
        Phase::Running if tournament.takes_newcomers() => say!(words, "tournament-late-entries"),
        Phase::Running => say!(words, "tournament-under-way"),
        Phase::Finished(_) | Phase::Cancelled(_) => say!(words, "tournament-is-over"),
    }
}

fn present_players(tournament: &Tournament) -> impl Iterator<Item = PlayerId> {
    let present = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.is_present());
    present.map(|entrant| entrant.player.id)
}

/// A round's pairings. Only a player without a game is pinged, as the others are pinged in their
/// threads.
fn new_round(tournament: &Tournament, words: Words) -> Draft {
    let mut lines = vec![
        heading(tournament, words),
        listed(&pairings(tournament, words), "\n", ROOM_FOR_NAMES, words),
    ];

    let bye = tournament
        .byes
        .iter()
        .find(|bye| bye.round == tournament.round);
    let idle = bye.map(|bye| bye.player).or_else(|| resting(tournament));
    if let Some(idle) = idle {
        let player = address(tournament, idle, words);
        if bye.is_some() {
            lines.push(say!(words, "tournament-bye", player = player));
        } else {
            lines.push(say!(words, "tournament-rest", player = player));
        }
    }

    let draft = Draft::from_lines(lines)
        .pinging(users_to_ping(tournament, idle))
        .with_buttons(buttons(tournament, false, words));
    if tournament.round > Round(1) {
        draft.with_file(leaders(tournament, words))
    } else {
        draft
    }
}

/// A line for each pair in this round, with the number that its thread bears, and the score if it
/// was decided without a game.
fn pairings(tournament: &Tournament, words: Words) -> Vec<String> {
    let fixtures = tournament.fixtures_of(tournament.round);
    let mut lines = Vec::new();
    for fixture in fixtures.filter(|fixture| fixture.leg == 1) {
        let white = name(tournament, fixture.players.white, words);
        let black = name(tournament, fixture.players.black, words);
        let pair = format!("{} ⚪ {white} – ⚫ {black}", markup::rank(fixture.board));
        lines.push(match fixture.result {
            Some(result) if fixture.game.is_none() => format!("{pair} · {}", result.score()),
            _ => pair,
        });
    }
    lines
}

/// The player who sits out this round of a round robin.
fn resting(tournament: &Tournament) -> Option<PlayerId> {
    if tournament.plan.format != Format::RoundRobin {
        return None;
    }
    present_players(tournament).find(|&player| {
        let mut fixtures = tournament.fixtures_of(tournament.round);
        fixtures.all(|fixture| fixture.color_of(player).is_none())
    })
}

fn correction(tournament: &Tournament, game: MatchId, words: Words) -> Option<Draft> {
    let fixture = tournament
        .fixtures
        .iter()
        .find(|fixture| fixture.game == Some(game))?;
    let result = fixture.result?;
    let ByColor { white, black } = fixture.players;
    let text = say!(
        words,
        "tournament-corrected",
        name = title(&tournament.plan.name),
        id = game.0,
        white = address(tournament, white, words),
        black = address(tournament, black, words),
        score = result.score()
    );
    Some(Draft::new(text).pinging(users_to_ping(tournament, [white, black])))
}

/// The podium, or why the tournament was called off.
pub fn ending(tournament: &Tournament, words: Words) -> Draft {
    let name = title(&tournament.plan.name);
    if let Phase::Cancelled(cause) = tournament.phase {
        return Draft::new(cancellation(cause, name, words));
    }

    let podium = tournament.podium();
    let podium_lines: Vec<_> = podium
        .iter()
        .map(|placing| podium_line(tournament, placing, words))
        .collect();
    let winners = podium
        .iter()
        .take(PAGE_LENGTH)
        .map(|placing| placing.entrant.player.id);

    Draft::from_lines([
        say!(words, "tournament-finished", name = name),
        why_cut(tournament, words),
        listed(&podium_lines, "\n", 2 * ROOM_FOR_NAMES, words),
    ])
    .pinging(users_to_ping(tournament, winners))
    .with_file(leaders(tournament, words))
    .with_buttons(buttons(tournament, false, words))
}

fn cancellation(cause: Cancellation, name: String, words: Words) -> String {
    match cause {
        Cancellation::Organiser => say!(words, "tournament-cancelled", name = name),
        Cancellation::TooFewJoined => say!(
            words,
            "tournament-too-few-joined",
            name = name,
            fewest = Format::FEWEST_PLAYERS
        ),
        Cancellation::NeverStarted => say!(words, "tournament-never-started", name = name),
        Cancellation::ChannelDeleted => say!(words, "tournament-channel-deleted", name = name),
    }
}

fn podium_line(tournament: &Tournament, placing: &Placing, words: Words) -> String {
    let medal = medal(placing.rank);
    let player = address(tournament, placing.entrant.player.id, words);
    let points = say!(
        words,
        "tournament-points",
        points = placing.points.to_string()
    );
    format!("{medal} {player} · {points}")
}

/// A picture of the top of the standings.
fn leaders(tournament: &Tournament, words: Words) -> Figure {
    let theme = tournament.server.settings.theme.unwrap_or_default();
    let table = tournament.standings();
    picture(tournament, &table, 0..LEADERS_SHOWN, words, theme)
}

/// A mention of the player, or their name if they have no account to mention.
fn address(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    let entrant = tournament.entrant(player);
    match entrant.and_then(|entrant| entrant.player.user()) {
        Some(user) => markup::mention(user),
        None => name(tournament, player, words),
    }
}

/// The accounts of those of the players who have pings on.
fn users_to_ping(
    tournament: &Tournament,
    players: impl IntoIterator<Item = PlayerId>,
) -> Vec<UserId> {
    let mut users = Vec::new();
    for player in players {
        if let Some(entrant) = tournament.entrant(player)
            && entrant.player.settings.pings
        {
            users.extend(entrant.player.user());
        }
    }
    users
}
