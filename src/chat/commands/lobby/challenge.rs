//! `/challenge`, and rematches between people.

use super::{
    computer, start,
    terms::{self, COLOR, POSITION, RATED, TIME},
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
        controls::LobbyButton,
        effects::{Button, Draft, Person, PersonKind, Style},
        views::{Audience, board, score},
        words::{Words, markup, side},
    },
    host::ChallengeOutcome,
    model::{
        Challenge, ChallengeId, ChallengeState, Match, Player, Seat, Sequel, Series, SeriesLength,
        Stamped, Terms, Venue,
    },
    rules::{Color, Variant},
};

const OPPONENT: Opt<Person> = Opt::new("opponent");
const GAMES: Opt<SeriesLength> = Opt::new("games");

pub const CHALLENGE: Command = Command {
    name: "challenge",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[
        OPPONENT.parameter,
        COLOR.parameter,
        VARIANT.parameter,
        TIME.parameter,
        RATED.parameter,
        POSITION.parameter,
        GAMES.parameter,
    ],
    run: |cx| Box::pin(challenge(cx)),
};

async fn challenge(cx: &Context<'_>) -> Answer {
    challenge_on(
        cx,
        Terms {
            series: GAMES.get(cx).map(Series::of).unwrap_or_default(),
            ..terms::terms(cx)?
        },
    )
    .await
}

pub async fn challenge_on(cx: &Context<'_>, terms: Terms) -> Answer {
    let opponent = OPPONENT.get(cx);
    match opponent.as_ref().map(|person| person.kind) {
        Some(PersonKind::ThisBot) if terms.series.length.is_some() => Err(Rejection::Because(
            say!(cx.words, "series-against-computer"),
        )),
        Some(PersonKind::ThisBot) => computer::command(cx).await,
        Some(PersonKind::OtherBot) => Err(Rejection::Because(say!(cx.words, "bot-challenge"))),
        _ if cx.caller.venue == Venue::Direct => {
            Err(Rejection::Because(say!(cx.words, "challenge-in-dm")))
        }
        _ if start::answers_are_private(cx) => {
            Err(Rejection::Because(say!(cx.words, "answers-are-private")))
        }
        Some(PersonKind::Human) | None => {
            let opponent = opponent.as_ref().map(|person| &person.identity);
            propose(
                cx,
                cx.host
                    .lobby()
                    .challenge(&cx.caller, opponent, terms)
                    .await?,
                terms.color,
            )
            .await
        }
    }
}

pub async fn again(cx: &Context<'_>, state: &Match, sequel: Sequel) -> Answer {
    if state.is_across_places() && sequel == Sequel::Rematch {
        let acted = cx.host.seeks().rematch(&cx.caller, state).await?;
        let done = if acted.state.is_live() {
            say!(cx.words, "seek-found")
        } else {
            say!(cx.words, "offer-sent")
        };
        return Ok(cx.confirm(done, acted));
    }
    propose(
        cx,
        cx.host.lobby().ask_for(&cx.caller, state, sequel).await?,
        None,
    )
    .await
}

async fn propose(cx: &Context<'_>, proposal: ChallengeOutcome, wish: Option<Color>) -> Answer {
    match proposal {
        ChallengeOutcome::Made(challenge) => Ok(offer(cx, &challenge).await),
        ChallengeOutcome::Meets(theirs) => take_up(cx, theirs, wish, false).await,
    }
}

pub async fn accept(cx: &Context<'_>, challenge: Stamped<ChallengeId>) -> Answer {
    take_up(cx, challenge, None, true).await
}

/// Any message but the challenge's own must stay as it is.
async fn take_up(
    cx: &Context<'_>,
    challenge: Stamped<ChallengeId>,
    wish: Option<Color>,
    by_its_button: bool,
) -> Answer {
    let lobby = cx.host.lobby();
    let accept = |thread| lobby.accept(&cx.caller, challenge, wish, thread);
    let (acted, thread) = start::start(cx, by_its_button, accept).await?;
    let words = acted.state.showings.first().map_or(cx.words, |showing| {
        Words::new(acted.state.language(showing))
    });
    let accepted = say!(
        words,
        "challenge-accepted",
        player = markup::name(cx.caller.identity.shown_name())
    );
    let link = thread.map(|thread| {
        say!(
            words,
            "game-in-thread",
            thread = markup::channels(&[thread])
        )
    });
    let draft = Draft::from_lines([accepted].into_iter().chain(link));
    Ok(if by_its_button {
        Response::update(draft)
    } else {
        cx.post(draft)
    }
    .announcing(acted))
}

pub async fn decline(cx: &Context<'_>, challenge: Stamped<ChallengeId>) -> Answer {
    let challenge = cx.host.lobby().close(&cx.caller, challenge).await?;
    let words = cx
        .caller
        .server_settings()
        .language
        .or(challenge.locale)
        .map_or(cx.words, Words::new);
    let player = markup::name(cx.caller.identity.shown_name());
    Ok(Response::update(Draft::new(match challenge.state {
        ChallengeState::Withdrawn => say!(words, "challenge-withdrawn", player = player),
        _ => say!(
            words,
            "challenge-declined",
            player = player,
            challenger = words.bold_name(&Seat::Human(challenge.challenger))
        ),
    })))
}

async fn offer(cx: &Context<'_>, challenge: &Challenge) -> Response {
    let (words, terms) = (cx.public_words(), challenge.terms);
    let player = markup::name(cx.caller.identity.shown_name());
    let opponent = challenge
        .opponent
        .as_ref()
        .and_then(Player::user)
        .map(markup::mention);
    let lines = [
        match (opponent, challenge.rematch_of) {
            (Some(opponent), Some(_)) if terms.start.variant() == Variant::Vela => {
                say!(
                    words,
                    "challenge-vela",
                    player = player.as_str(),
                    opponent = opponent
                )
            }
            (Some(opponent), Some(_)) => {
                say!(
                    words,
                    "challenge-rematch",
                    player = player.as_str(),
                    opponent = opponent
                )
            }
            (Some(opponent), None) => say!(
                words,
                "challenge-direct",
                player = player.as_str(),
                opponent = opponent
            ),
            (None, _) => say!(words, "challenge-open", player = player.as_str()),
        },
        words.terms(terms.start, terms.rated, terms.time_control),
        say!(
            words,
            "challenge-details",
            player = player.as_str(),
            side = terms.color.map_or("random", side),
            expiry = markup::countdown(challenge.expires_at())
        ),
    ];
    let lines = lines.into_iter().chain(score::length(
        terms.series,
        terms.series.first_turn(terms.start).is_some(),
        words,
    ));
    let draft = if terms.start == terms.start.variant().start() {
        Draft::from_lines(lines)
    } else {
        let audience = Audience::around(&cx.caller);
        audience.draft(
            audience.scene(
                terms.start,
                words.side_nameplates(),
                words.footer(terms.start, None),
            ),
            lines,
        )
    };
    let close = |label| {
        Button::new(
            Style::Plain,
            label,
            &LobbyButton::Decline(challenge.reference()),
        )
    };
    let buttons = [
        Some(Button::new(
            Style::Success,
            say!(words, "button-accept"),
            &LobbyButton::Accept(challenge.reference()),
        )),
        challenge
            .opponent
            .is_some()
            .then(|| close(say!(words, "button-decline"))),
        Some(close(say!(words, "button-withdraw"))),
        Some(board::learn_button(words)),
    ];
    let pinged = challenge
        .opponent
        .iter()
        .filter(|opponent| opponent.settings.pings)
        .filter_map(Player::user);
    let mut response = cx.post(
        draft
            .with_buttons(buttons.into_iter().flatten())
            .pinging(pinged),
    );
    response.effects.extend(start::permission_warning(cx));
    response.effects.extend(start::thread_warning(cx).await);
    response
}
