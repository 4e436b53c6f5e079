//! `/challenge`, and rematches between people.

use super::{
    computer, invitation, permissions,
    terms::{self, COLOR, POSITION, RATED, TIME},
    threads,
};
use crate::{
    chat::{
        commands::kit::{Access, Answer, Command, Context, Opt, Rejection, Response, VARIANT},
        effects::{Draft, Person, PersonKind},
        words::{Words, markup},
    },
    host::ChallengeOutcome,
    model::{
        ChallengeId, ChallengeState, Match, Seat, Sequel, Series, SeriesLength, Stamped, Terms,
        Venue,
    },
    rules::Color,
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
    let mut terms = terms::terms(cx)?;
    terms.series = GAMES.get(cx).map(Series::of).unwrap_or_default();
    challenge_on(cx, OPPONENT.get(cx), terms).await
}

/// Challenges the opponent on these terms, or anyone if there is none.
pub async fn challenge_on(cx: &Context<'_>, opponent: Option<Person>, terms: Terms) -> Answer {
    let words = cx.words;
    match opponent.as_ref().map(|person| person.kind) {
        Some(PersonKind::ThisBot) if terms.series.length.is_some() => {
            return Err(Rejection::Because(say!(words, "series-against-computer")));
        }
        Some(PersonKind::ThisBot) => return computer::command(cx).await,
        Some(PersonKind::OtherBot) => return Err(Rejection::Because(say!(words, "bot-challenge"))),
        Some(PersonKind::Human) | None => {}
    }
    if cx.caller.venue == Venue::Direct {
        return Err(Rejection::Because(say!(words, "challenge-in-dm")));
    }
    if permissions::answers_are_private(cx) {
        return Err(Rejection::Because(say!(words, "answers-are-private")));
    }

    let lobby = cx.host.lobby();
    let opponent = opponent.as_ref().map(|person| &person.identity);
    let outcome = lobby.challenge(&cx.caller, opponent, terms).await?;
    post_or_start(cx, outcome, terms.color).await
}

/// Asks the opponent of a finished game for a rematch or a vela.
pub async fn again(cx: &Context<'_>, state: &Match, sequel: Sequel) -> Answer {
    if state.is_across_places() && sequel == Sequel::Rematch {
        let acted = cx
            .host
            .rematches()
            .ask_across_places(&cx.caller, state)
            .await?;
        let done = if acted.state.is_live() {
            say!(cx.words, "seek-found")
        } else {
            say!(cx.words, "offer-sent")
        };
        return Ok(cx.acknowledge(done, acted));
    }

    let outcome = cx
        .host
        .rematches()
        .challenge(&cx.caller, state, sequel)
        .await?;
    post_or_start(cx, outcome, None).await
}

/// Posts a new challenge, or starts the game if the opponent had already made a matching one.
async fn post_or_start(
    cx: &Context<'_>,
    outcome: ChallengeOutcome,
    preferred_color: Option<Color>,
) -> Answer {
    match outcome {
        ChallengeOutcome::Made(challenge) => {
            let mut response = cx.post(invitation::draft(cx, &challenge));
            response.effects.extend(permissions::permission_warning(cx));
            response.effects.extend(threads::thread_warning(cx).await);
            Ok(response)
        }
        ChallengeOutcome::Meets(theirs) => start_game(cx, theirs, preferred_color, false).await,
    }
}

pub async fn accept(cx: &Context<'_>, challenge: Stamped<ChallengeId>) -> Answer {
    start_game(cx, challenge, None, true).await
}

/// Accepts a challenge. Its message is replaced only if the caller pressed its own button, as any
/// other message must stay as it is.
async fn start_game(
    cx: &Context<'_>,
    challenge: Stamped<ChallengeId>,
    preferred_color: Option<Color>,
    by_its_button: bool,
) -> Answer {
    let lobby = cx.host.lobby();
    let accept = |thread| lobby.accept(&cx.caller, challenge, preferred_color, thread);
    let (acted, thread) = threads::start_match(cx, by_its_button, accept).await?;

    let words = match acted.state.showings.first() {
        Some(showing) => Words::new(acted.state.language(showing)),
        None => cx.words,
    };
    let mut lines = vec![say!(words, "challenge-accepted", player = cx.caller_name())];
    if let Some(thread) = thread {
        let link = markup::channels(&[thread]);
        lines.push(say!(words, "game-in-thread", thread = link));
    }

    let draft = Draft::from_lines(lines);
    let response = if by_its_button {
        Response::update(draft)
    } else {
        cx.post(draft)
    };
    Ok(response.announcing(acted))
}

/// Closes a challenge: its opponent declines it, or its challenger withdraws it.
pub async fn decline(cx: &Context<'_>, challenge: Stamped<ChallengeId>) -> Answer {
    let challenge = cx.host.lobby().close(&cx.caller, challenge).await?;

    let language = cx.caller.server_settings().language.or(challenge.locale);
    let words = language.map_or(cx.words, Words::new);
    let player = cx.caller_name();
    let text = if challenge.state == ChallengeState::Withdrawn {
        say!(words, "challenge-withdrawn", player = player)
    } else {
        let challenger = words.bold_name(&Seat::Human(challenge.challenger));
        say!(
            words,
            "challenge-declined",
            player = player,
            challenger = challenger
        )
    };
    Ok(Response::update(Draft::new(text)))
}
