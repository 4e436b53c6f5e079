//! The outbox's messages about matches.

use super::{
    board::{MatchView, block_button, move_button},
    series,
};
use crate::{
    chat::{
        controls::{LobbyButton, MatchButton, SettingsButton, Switch},
        effects::{Button, Draft, Style},
        words::{Words, markup},
    },
    model::{Match, Notice, Offer, OfferKind, Player, Seat, Showing, Threshold, UserId, Venue},
    rules::{ByColor, Color},
};

/// The message for one showing of the match, or `None` if the match has moved on and it is not
/// needed.
pub fn in_place(board: MatchView, showing: &Showing, notice: Notice) -> Option<Draft> {
    let board = board.telling_of(notice);
    let state = board.state;
    let words = board.audience.words;
    let mover = state.side_to_move();

    let (mut draft, addressed) = match notice {
        Notice::Reminder => (reminder(board)?, vec![mover]),
        Notice::Offered(id) => {
            let offer = state.open_offer(id)?;
            let buttons = offer_buttons(state, offer, words);
            let draft = Draft::new(offer_text(board, offer)).with_buttons(buttons);
            (draft, vec![!offer.by])
        }
        Notice::PlaceLost(side) => {
            let text = say!(words, "place-lost", player = board.name(side));
            (Draft::new(text), Vec::new())
        }
        Notice::Declined(kind) => (declined(board, showing, kind)?, Vec::new()),
        Notice::Listed(color) => (listed(board, color), vec![color]),
        Notice::Voided => (voided(board), Color::ALL.into()),
        Notice::AllVoided(color) => (all_voided(board, color), Color::ALL.into()),
        Notice::Ready(by) => (series::ready(board, by)?, vec![!by]),
        Notice::SeriesOver => (series::ending(board), Vec::new()),
        Notice::RematchAsked(by) => (rematch_request(board, by), vec![!by]),
        _ if is_for_both_players(state, notice) => {
            (board.message(board.news(notice)), Color::ALL.into())
        }
        _ => (board.message(board.news(notice)), vec![mover]),
    };

    for color in addressed {
        if showing.seats[color]
            && let Some(player) = state.seats[color].player()
            && player.settings.pings
        {
            draft = draft.pinging(player.user());
        }
    }
    if notice == Notice::Started && showing.venue == Venue::AnswersOnly {
        draft.text = format!("{}\n{}", draft.text, say!(words, "answers-only-note"));
    }
    Some(draft)
}

fn is_for_both_players(state: &Match, notice: Notice) -> bool {
    match notice {
        // Whoever has been waiting for a stranger or a round may be away, whichever side they have.
        Notice::Started => state.is_across_places() || state.event.is_some(),
        Notice::Ended | Notice::Forfeited(_) | Notice::Aborted(_) => true,
        _ => false,
    }
}

fn reminder(board: MatchView) -> Option<Draft> {
    let state = board.state;
    let words = board.audience.words;
    let player = board.address(state.side_to_move());
    let deadline = markup::countdown(state.clock.deadline?);
    let text = say!(words, "reminder", player = player, deadline = deadline);
    Some(Draft::new(text).with_buttons([move_button(state, words)]))
}

/// Tells the side to move, in private, of a turn whose board has not reached them.
pub fn unseen_turn(state: &Match, words: Words) -> Draft {
    let deadline = state.clock.deadline.map(markup::countdown);
    let text = say!(
        words,
        "unseen-turn",
        id = state.id.0,
        opponent = words.bold_name(&state.seats[!state.side_to_move()]),
        deadline = deadline.unwrap_or_default()
    );
    Draft::new(text).with_buttons([move_button(state, words)])
}

/// Tells a showing that the player who is elsewhere has declined an offer.
fn declined(board: MatchView, showing: &Showing, kind: OfferKind) -> Option<Draft> {
    let words = board.audience.words;
    let elsewhere = Color::ALL
        .into_iter()
        .find(|&color| !showing.seats[color])?;
    let player = board.name(elsewhere);
    Some(Draft::new(match kind {
        OfferKind::Draw => say!(words, "draw-declined", player = player),
        OfferKind::Takeback => say!(words, "takeback-declined", player = player),
        OfferKind::Resignation => say!(words, "resignation-declined", player = player),
    }))
}

fn listed(board: MatchView, color: Color) -> Draft {
    let words = board.audience.words;
    let text = say!(
        words,
        "now-listed",
        player = board.address(color),
        count = Threshold::GLOBAL.opponents
    );
    let hide = SettingsButton::Turn(Switch::GlobalLeaderboard, false);
    Draft::new(text).with_buttons([Button::new(
        Style::Plain,
        say!(words, "button-hide-me"),
        &hide,
    )])
}

fn voided(board: MatchView) -> Draft {
    let (words, id) = (board.audience.words, board.state.id.0);
    let [white, black] = Color::ALL.map(|color| board.address(color));
    Draft::new(if board.state.server.is_some() {
        say!(
            words,
            "voided-on-server",
            id = id,
            white = white,
            black = black
        )
    } else {
        say!(words, "voided", id = id, white = white, black = black)
    })
}

fn all_voided(board: MatchView, color: Color) -> Draft {
    Draft::new(say!(
        board.audience.words,
        "all-voided",
        player = board.address(color),
        opponent = board.address(!color)
    ))
}

fn rematch_request(board: MatchView, by: Color) -> Draft {
    let words = board.audience.words;
    let text = say!(
        words,
        "challenge-rematch",
        player = board.name(by),
        opponent = board.address(!by)
    );
    let rematch = LobbyButton::Rematch(board.state.reference());
    let accept = Button::new(Style::Success, say!(words, "button-accept"), &rematch);
    Draft::new(text).with_buttons([accept, block_button(board.state, words)])
}

pub fn thread_name(seats: &ByColor<Seat>, words: Words) -> String {
    say!(
        words,
        "thread-name",
        white = words.name(&seats.white),
        black = words.name(&seats.black)
    )
}

/// Adding someone to a thread pings them, so those who want no pings are left out.
pub fn thread_members(seats: &ByColor<Seat>) -> Vec<UserId> {
    Color::ALL
        .into_iter()
        .filter_map(|color| seats[color].player())
        .filter(|player| player.settings.pings)
        .filter_map(Player::user)
        .collect()
}

pub fn offer_text(board: MatchView, offer: Offer) -> String {
    let words = board.audience.words;
    let player = board.name(offer.by);
    let opponent = board.address(!offer.by);
    match offer.kind {
        OfferKind::Draw => say!(words, "draw-offered", player = player, opponent = opponent),
        OfferKind::Resignation => say!(
            words,
            "resignation-offered",
            player = player,
            opponent = opponent
        ),
        OfferKind::Takeback => say!(
            words,
            "takeback-asked",
            player = player,
            opponent = opponent
        ),
    }
}

/// **Accept** and **Decline**, in that order.
pub fn offer_buttons(state: &Match, offer: Offer, words: Words) -> [Button; 2] {
    let answer = |accept| MatchButton::Answer(state.reference(), offer.id, accept);
    let (accept, decline) = if offer.kind == OfferKind::Resignation {
        (
            say!(words, "button-take-win"),
            say!(words, "button-play-on"),
        )
    } else {
        (say!(words, "button-accept"), say!(words, "button-decline"))
    };
    [
        Button::new(Style::Success, accept, &answer(true)),
        Button::new(Style::Plain, decline, &answer(false)),
    ]
}
