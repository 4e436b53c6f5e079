//! The outbox's messages about matches.

use super::board::{Board, block_button, move_button};
use crate::{
    chat::{
        controls::{LobbyButton, MatchButton},
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{Match, Notice, Offer, OfferKind, Player, Seat, Showing, Venue},
    rules::{ByColor, Color},
};

/// None if the match has moved on, so that there is no more need of it.
pub fn in_place(state: &Match, showing: &Showing, notice: Notice) -> Option<Draft> {
    let (board, mover) = (Board::public(state, showing), state.side_to_move());
    let words = board.audience.words;
    let (draft, addressed) = match notice {
        Notice::Reminder => {
            let deadline = markup::countdown(state.clock.deadline?);
            let text = say!(
                words,
                "reminder",
                player = board.address(mover),
                deadline = deadline
            );
            (
                Draft::new(text).with_buttons([move_button(state, words)]),
                vec![mover],
            )
        }
        Notice::Offered(id) => {
            let offer = state.open_offer(id)?;
            (
                Draft::new(offer_text(board, offer))
                    .with_buttons(offer_buttons(state, offer, words)),
                vec![!offer.by],
            )
        }
        Notice::Declined(kind) => {
            let player = board.name(
                Color::ALL
                    .into_iter()
                    .find(|&color| !showing.seats[color])?,
            );
            let text = match kind {
                OfferKind::Draw => say!(words, "draw-declined", player = player),
                OfferKind::Takeback => say!(words, "takeback-declined", player = player),
            };
            (Draft::new(text), Vec::new())
        }
        Notice::RematchAsked(by) => {
            let text = say!(
                words,
                "challenge-rematch",
                player = board.name(by),
                opponent = board.address(!by)
            );
            let accept = Button::new(
                Style::Success,
                say!(words, "button-accept"),
                &LobbyButton::Rematch(state.reference()),
            );
            (
                Draft::new(text).with_buttons([accept, block_button(state, words)]),
                vec![!by],
            )
        }
        // Whoever has been waiting for a stranger or a round may be elsewhere, whichever side they have.
        Notice::Started if state.is_across_places() || state.event.is_some() => {
            (board.message(board.news(notice)), Color::ALL.into())
        }
        Notice::Ended | Notice::Forfeited(_) | Notice::Aborted(_) => {
            (board.message(board.news(notice)), Color::ALL.into())
        }
        _ => (board.message(board.news(notice)), vec![mover]),
    };
    let here = addressed
        .into_iter()
        .filter(|&color| showing.seats[color])
        .filter_map(|color| state.seats[color].player());
    let mut draft = draft.pinging(
        here.filter(|player| player.settings.pings)
            .filter_map(Player::user),
    );
    if notice == Notice::Started && showing.venue == Venue::AnswersOnly {
        draft.text = format!("{}\n{}", draft.text, say!(words, "answers-only-note"));
    }
    Some(draft)
}

pub fn thread_name(seats: &ByColor<Seat>, words: Words) -> String {
    say!(
        words,
        "thread-name",
        white = words.name(&seats.white),
        black = words.name(&seats.black)
    )
}

pub fn offer_text(board: Board, offer: Offer) -> String {
    let (words, player, opponent) = (
        board.audience.words,
        board.name(offer.by),
        board.address(!offer.by),
    );
    match offer.kind {
        OfferKind::Draw => say!(words, "draw-offered", player = player, opponent = opponent),
        OfferKind::Takeback => say!(
            words,
            "takeback-asked",
            player = player,
            opponent = opponent
        ),
    }
}

pub fn offer_buttons(state: &Match, offer: Offer, words: Words) -> [Button; 2] {
    let answer = |accept| MatchButton::Answer(state.reference(), offer.id, accept);
    [
        Button::new(Style::Success, say!(words, "button-accept"), &answer(true)),
        Button::new(Style::Plain, say!(words, "button-decline"), &answer(false)),
    ]
}

/// A few words for the player of `color`, with a link to the game.
pub fn by_dm(state: &Match, color: Color, notice: Notice) -> Option<Draft> {
    let (player, home) = (state.seats[color].player()?, state.home(color)?);
    let language = player
        .settings
        .language
        .unwrap_or_else(|| state.language(home));
    let (words, id) = (Words::new(language), state.id.0);
    let opponent = words.bold_name(&state.seats[!color]);
    let deadline = || {
        state
            .clock
            .deadline
            .map(markup::countdown)
            .unwrap_or_default()
    };
    let news = match state.outcome {
        Some(outcome) => say!(
            words,
            "dm-result",
            id = id,
            opponent = opponent,
            result = words.ending_in(state.game.position(), outcome)
        ),
        None if notice == Notice::Reminder => {
            say!(
                words,
                "dm-reminder",
                id = id,
                opponent = opponent,
                deadline = deadline()
            )
        }
        None => say!(
            words,
            "dm-your-turn",
            id = id,
            opponent = opponent,
            deadline = deadline()
        ),
    };
    let link = home.takes_messages().then(|| markup::link(home.place()));
    Some(Draft::from_lines(
        [news]
            .into_iter()
            .chain(link)
            .chain([say!(words, "dm-footer")]),
    ))
}
