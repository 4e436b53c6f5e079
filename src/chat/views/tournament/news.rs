//! What a tournament's channel is told.

use super::{
    parts::{buttons, listed, medal, name, progress, title, why_cut},
    picture::picture,
    standings::{PAGE_LENGTH, tie_breaks},
};
use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{
        Cancellation, Format, Legs, MatchId, Phase, Placing, Player, PlayerId, Round, Tournament,
        TournamentNews,
    },
};

/// For a list of names, in characters. It leaves room for all else in a message, and a phone's screen not too full.
const ROOM_FOR_NAMES: usize = 700;

/// None if the tournament has moved on, so that there is no more need of it.
pub fn in_channel(tournament: &Tournament, news: TournamentNews) -> Option<Draft> {
    let (words, event) = (
        Words::new(tournament.language()),
        title(&tournament.plan.name),
    );
    match news {
        TournamentNews::Poster => Some(poster(tournament, words)),
        TournamentNews::Round(round) => (round == tournament.round && !tournament.is_over())
            .then(|| new_round(tournament, words)),
        TournamentNews::Removed(player) => Some(Draft::new(say!(
            words,
            "tournament-player-removed",
            name = event,
            player = name(tournament, player, words)
        ))),
        TournamentNews::Corrected(game) => correction(tournament, game, words),
        TournamentNews::Ended => Some(ending(tournament, words)),
    }
}

pub fn poster(tournament: &Tournament, words: Words) -> Draft {
    let plan = &tournament.plan;
    let mut format = vec![words.choice(plan.format.name())];
    format.extend(
        plan.rounds
            .map(|rounds| say!(words, "tournament-rounds", count = rounds.0)),
    );
    format.extend((plan.legs == Legs::Two).then(|| say!(words, "tournament-two-games")));
    let when = match (tournament.phase, plan.starts_at) {
        (Phase::Open, Some(time)) => {
            say!(
                words,
                "tournament-starts",
                date = format!("<t:{}:F>", time.seconds()),
                when = markup::countdown(time)
            )
        }
        (Phase::Open, None) => say!(words, "tournament-starts-on-command"),
        (Phase::Running, _) if tournament.takes_newcomers() => {
            say!(words, "tournament-late-entries")
        }
        (Phase::Running, _) => say!(words, "tournament-under-way"),
        (Phase::Finished(_) | Phase::Cancelled(_), _) => say!(words, "tournament-is-over"),
    };
    let present = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.is_present());
    let names: Vec<_> = present
        .map(|entrant| name(tournament, entrant.player.id, words))
        .collect();
    let (fewest, most) = (Format::FEWEST_PLAYERS, plan.format.most_players());
    Draft::from_lines([
        say!(
            words,
            "tournament-poster",
            name = title(&plan.name),
            id = tournament.id.0
        ),
        format.join(" · "),
        words.terms(plan.variant.start(), plan.rated, plan.time_control),
        when,
        say!(
            words,
            "tournament-field",
            count = names.len(),
            fewest = fewest,
            most = most
        ),
        listed(&names, ", ", ROOM_FOR_NAMES, words),
        say!(words, "tournament-how"),
    ])
    .with_buttons(buttons(tournament, true, words))
}

/// It pings only whoever has the bye, as the others are pinged in their threads.
fn new_round(tournament: &Tournament, words: Words) -> Draft {
    let first_legs = tournament
        .fixtures_of(tournament.round)
        .filter(|fixture| fixture.leg == 1);
    let pairs = first_legs.map(|fixture| {
        let [white, black] = [fixture.players.white, fixture.players.black]
            .map(|player| name(tournament, player, words));
        let score = fixture
            .result
            .filter(|_| fixture.game.is_none())
            .map(|result| format!(" · {}", result.score()));
        format!("⚪ {white} – ⚫ {black}{}", score.unwrap_or_default())
    });
    let bye = tournament
        .byes
        .iter()
        .find(|bye| bye.round == tournament.round)
        .map(|bye| bye.player);
    let idle = bye.or_else(|| resting(tournament));
    let idle_line = idle.map(|player| match (address(tournament, player, words), bye) {
        (player, Some(_)) => say!(words, "tournament-bye", player = player),
        (player, None) => say!(words, "tournament-rest", player = player),
    });
    let draft = Draft::from_lines([
        say!(
            words,
            "tournament-heading",
            name = title(&tournament.plan.name),
            progress = progress(tournament, words)
        ),
        listed(&pairs.collect::<Vec<_>>(), "\n", ROOM_FOR_NAMES, words),
        idle_line.unwrap_or_default(),
    ]);
    let draft = pinging(draft, tournament, idle).with_buttons(buttons(tournament, false, words));
    if tournament.round > Round(1) {
        with_leaders(draft, tournament, words)
    } else {
        draft
    }
}

fn resting(tournament: &Tournament) -> Option<PlayerId> {
    let is_unpaired = |&player: &PlayerId| {
        tournament
            .fixtures_of(tournament.round)
            .all(|game| game.color_of(player).is_none())
    };
    let mut present = tournament
        .entrants
        .iter()
        .filter(|entrant| entrant.is_present())
        .map(|entrant| entrant.player.id);
    present
        .find(is_unpaired)
        .filter(|_| tournament.plan.format == Format::RoundRobin)
}

fn correction(tournament: &Tournament, game: MatchId, words: Words) -> Option<Draft> {
    let fixture = tournament
        .fixtures
        .iter()
        .find(|fixture| fixture.game == Some(game))?;
    let players = [fixture.players.white, fixture.players.black];
    let ([white, black], score) = (
        players.map(|player| address(tournament, player, words)),
        fixture.result?.score(),
    );
    let name = title(&tournament.plan.name);
    let text = say!(
        words,
        "tournament-corrected",
        name = name,
        id = game.0,
        white = white,
        black = black,
        score = score
    );
    Some(pinging(Draft::new(text), tournament, players))
}

/// The podium, or why it was called off.
pub fn ending(tournament: &Tournament, words: Words) -> Draft {
    let name = title(&tournament.plan.name);
    if let Phase::Cancelled(cause) = tournament.phase {
        return Draft::new(match cause {
            Cancellation::Organiser => say!(words, "tournament-cancelled", name = name),
            Cancellation::TooFewJoined => {
                say!(
                    words,
                    "tournament-too-few-joined",
                    name = name,
                    fewest = Format::FEWEST_PLAYERS
                )
            }
            Cancellation::NeverStarted => say!(words, "tournament-never-started", name = name),
            Cancellation::ChannelDeleted => say!(words, "tournament-channel-deleted", name = name),
        });
    }
    let podium = tournament.podium();
    let step = |placing: &Placing| {
        let player = address(tournament, placing.entrant.player.id, words);
        let points = say!(
            words,
            "tournament-points",
            points = placing.points.to_string()
        );
        format!(
            "{} {player} · {points} · {}",
            medal(placing.rank),
            tie_breaks(tournament, placing)
        )
    };
    let draft = Draft::from_lines([
        say!(words, "tournament-finished", name = name),
        why_cut(tournament, words),
        listed(
            &podium.iter().map(step).collect::<Vec<_>>(),
            "\n",
            ROOM_FOR_NAMES,
            words,
        ),
        say!(
            words,
            "tournament-tie-breaks",
            format = tournament.plan.format.name()
        ),
    ]);
    let winners = podium
        .iter()
        .take(PAGE_LENGTH)
        .map(|placing| placing.entrant.player.id);
    with_leaders(pinging(draft, tournament, winners), tournament, words)
        .with_buttons(buttons(tournament, false, words))
}

fn with_leaders(draft: Draft, tournament: &Tournament, words: Words) -> Draft {
    let theme = tournament.server.settings.theme.unwrap_or_default();
    draft.with_file(picture(
        tournament,
        &tournament.standings(),
        0..PAGE_LENGTH,
        words,
        theme,
    ))
}

/// A mention, where there is someone to mention.
fn address(tournament: &Tournament, player: PlayerId, words: Words) -> String {
    let user = tournament
        .entrant(player)
        .and_then(|entrant| entrant.player.user());
    user.map_or_else(|| name(tournament, player, words), markup::mention)
}

fn pinging(
    draft: Draft,
    tournament: &Tournament,
    players: impl IntoIterator<Item = PlayerId>,
) -> Draft {
    let players = players
        .into_iter()
        .filter_map(|player| Some(&tournament.entrant(player)?.player));
    draft.pinging(
        players
            .filter(|player| player.settings.pings)
            .filter_map(Player::user),
    )
}
