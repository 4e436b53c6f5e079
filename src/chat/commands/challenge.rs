use super::{
    start,
    terms::{self, COLOR, POSITION, TIME},
};
use crate::{
    chat::{
        Access, Button, Command, Parameter, ParameterKind, PersonKind, Style,
        board::{self, Audience},
        command::VARIANT,
        context::{Context, Halt, Outcome, Response},
        control::Control,
        markup,
        painter::Draft,
        phrases::side,
    },
    host::Rematch,
    model::{Challenge, ChallengeId, ChallengeState, Level, MatchId, Player, Seat},
};

pub const CHALLENGE: Command = Command {
    name: "challenge",
    access: Access::Servers,
    parameters: &[
        Parameter::new("opponent", ParameterKind::Person),
        COLOR,
        VARIANT,
        TIME,
        Parameter::new("rated", ParameterKind::Switch),
        POSITION,
    ],
    run: |cx| Box::pin(challenge(cx)),
};

async fn challenge(cx: &Context<'_>) -> Outcome {
    let (terms, opponent) = (terms::terms(cx)?, cx.person("opponent"));
    match opponent.map(|person| person.kind) {
        Some(PersonKind::ThisBot) => start::against_computer(cx, Level::default(), terms).await,
        Some(PersonKind::OtherBot) => Err(Halt::Told(say!(cx.words, "bot-challenge"))),
        Some(PersonKind::Human) | None => {
            Ok(offer(cx, &cx.host.challenge(&cx.caller, opponent.map(|person| &person.identity), terms).await?).await)
        }
    }
}

pub async fn rematch(cx: &Context<'_>, id: MatchId) -> Outcome {
    match cx.host.rematch(&cx.caller, id).await? {
        Rematch::Offered(challenge) => Ok(offer(cx, &challenge).await),
        Rematch::Computer(level, terms) => start::against_computer(cx, level, terms).await,
        // The button is under the last board, which must stay as it is.
        Rematch::AlreadyAsked(id) => take_up(cx, id, |draft| cx.post(draft)).await,
    }
}

pub async fn accept(cx: &Context<'_>, id: ChallengeId) -> Outcome {
    take_up(cx, id, Response::update).await
}

async fn take_up(cx: &Context<'_>, id: ChallengeId, tell: impl FnOnce(Draft) -> Response) -> Outcome {
    let (events, thread) = start::start(cx, |thread| cx.host.accept(&cx.caller, id, thread)).await?;
    let words = cx.public_words();
    let accepted = say!(words, "challenge-accepted", player = markup::name(&cx.caller.identity.name));
    let link = thread.map(|thread| say!(words, "game-in-thread", thread = markup::channels(&[thread])));
    Ok(tell(Draft::from_lines([accepted].into_iter().chain(link))).announcing(events))
}

pub async fn decline(cx: &Context<'_>, id: ChallengeId) -> Outcome {
    let challenge = cx.host.close_challenge(&cx.caller, id).await?;
    let (words, player) = (cx.public_words(), markup::name(&cx.caller.identity.name));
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
    let player = markup::name(&cx.caller.identity.name);
    let opponent = challenge.opponent.clone().map(|opponent| words.address(&Seat::Human(opponent)));
    let lines = [
        match (opponent, challenge.rematch_of) {
            (Some(opponent), Some(_)) => {
                say!(words, "challenge-rematch", player = player.as_str(), opponent = opponent)
            }
            (Some(opponent), None) => say!(words, "challenge-direct", player = player.as_str(), opponent = opponent),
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
    let draft = if terms.start == terms.start.variant().start() {
        Draft::from_lines(lines)
    } else {
        let audience = Audience { words, theme: cx.public_theme(), flipped: false, text_board: false };
        audience.draft(audience.scene(terms.start, words.side_nameplates(), words.footer(terms.start, None)), lines)
    };
    let close = |label| Button::new(Style::Plain, label, &Control::Decline(challenge.id));
    let buttons = [
        Some(Button::new(Style::Success, say!(words, "button-accept"), &Control::Accept(challenge.id))),
        challenge.opponent.is_some().then(|| close(say!(words, "button-decline"))),
        Some(close(say!(words, "button-withdraw"))),
        Some(board::learn_button(words)),
    ];
    let pinged = challenge.opponent.iter().filter(|opponent| opponent.settings.pings).filter_map(Player::user);
    let mut response = cx.post(draft.with_buttons(buttons.into_iter().flatten()).pinging(pinged));
    response.effects.extend(start::permission_warning(cx));
    response.effects.extend(start::thread_warning(cx).await);
    response
}
