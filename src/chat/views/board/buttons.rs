//! The buttons under a match's board.

use crate::{
    chat::{
        controls::{
            CoachButton, GameRef, HomeButton, LearnButton, LobbyButton, MatchButton, RecordButton,
            SeekButton, ShareButton, StandingsButton,
        },
        effects::{Button, Style},
        views::{sharing::share_button, tournament},
        words::Words,
    },
    model::{Match, OfferKind, Sequel, UserId, Venue},
    rules::{Color, Variant},
};

pub(super) fn under_board(state: &Match, words: Words) -> Vec<Button> {
    if state.is_live() {
        during_game(state, words)
    } else {
        after_game(state, words)
    }
}

fn during_game(state: &Match, words: Words) -> Vec<Button> {
    let mut buttons = vec![move_button(state, words), more_button(state, words)];
    if state.computer().is_some() {
        buttons.push(hint_button(state, words));
    }

    if !state.both_have_moved() {
        let is_later_in_series = state.series.length.is_some() && state.series.games_played() > 0;
        if is_later_in_series {
            buttons.push(leave_series_button(state, words));
        } else {
            buttons.push(learn_button(state.game.start().variant(), words));
        }
    }
    buttons
}

fn after_game(state: &Match, words: Words) -> Vec<Button> {
    let game = state.reference();
    let offers = |sequel| state.sequel(sequel, Color::White).is_some();
    let mut buttons = Vec::new();

    if state.series.wait.is_some() {
        buttons.extend(ready_buttons(state, words));
    }
    if offers(Sequel::Rematch) {
        buttons.push(rematch_button(state, words));
    }
    if offers(Sequel::Vela) {
        let label = say!(words, "button-vela");
        buttons.push(Button::new(Style::Plain, label, &LobbyButton::Vela(game)));
    }
    buttons.extend(tournament::game::buttons(state, words));
    if let Some(rung) = state.next_rung() {
        let label = say!(words, "button-next-rung", opponent = rung.to_string());
        buttons.push(Button::new(
            Style::Success,
            label,
            &LobbyButton::NextRung(game),
        ));
    }

    if !state.game.turns().is_empty() {
        let replay = RecordButton::Replay(GameRef::Stored(game));
        let analyze = CoachButton::Analyze(GameRef::Stored(game));
        buttons.extend([
            Button::new(Style::Plain, say!(words, "button-replay"), &replay),
            Button::new(Style::Plain, say!(words, "button-analyze"), &analyze),
        ]);
        let mut showings = state.showings.iter();
        if state.has_result()
            && state.series.wait.is_none()
            && showings.all(|showing| showing.venue != Venue::Direct)
        {
            buttons.push(share_button(
                &ShareButton::Game(GameRef::Stored(game)),
                words,
            ));
        }
    }
    if state.computer().is_some() {
        // As with **Rematch**, a vela is followed by an ordinary game.
        let variant = match state.game.start().variant() {
            Variant::Vela => Variant::Standard,
            other => other,
        };
        buttons.push(opponents_button(variant, words));
    }
    if state.is_across_places() {
        buttons.push(block_button(state, words));
    }
    buttons
}

pub fn rematch_button(state: &Match, words: Words) -> Button {
    let control = LobbyButton::Rematch(state.reference());
    Button::new(Style::Primary, say!(words, "button-rematch"), &control)
}

/// **Ready** and **Leave the series**.
pub fn ready_buttons(state: &Match, words: Words) -> [Button; 2] {
    let ready = MatchButton::Ready(state.reference());
    [
        Button::new(Style::Primary, say!(words, "button-ready"), &ready),
        leave_series_button(state, words),
    ]
}

fn leave_series_button(state: &Match, words: Words) -> Button {
    let control = MatchButton::AskToLeaveSeries(state.reference());
    Button::new(Style::Plain, say!(words, "button-leave-series"), &control)
}

pub fn move_button(state: &Match, words: Words) -> Button {
    let control = MatchButton::Move(state.reference());
    Button::new(Style::Primary, say!(words, "button-move"), &control)
}

pub fn more_button(state: &Match, words: Words) -> Button {
    let control = MatchButton::More(state.reference());
    Button::new(Style::Plain, say!(words, "button-more"), &control)
}

pub fn hint_button(state: &Match, words: Words) -> Button {
    let control = CoachButton::Hint(state.reference());
    Button::new(Style::Plain, say!(words, "button-hint"), &control)
}

pub fn block_button(state: &Match, words: Words) -> Button {
    let control = SeekButton::Block(state.reference());
    Button::new(Style::Plain, say!(words, "button-block"), &control)
}

/// Opens the match wherever the player is. Its label is the name of whom `color` plays.
pub fn open_button(state: &Match, color: Color, words: Words) -> Button {
    let style = if state.is_live() && color == state.side_to_move() {
        Style::Primary
    } else {
        Style::Plain
    };
    let label = say!(
        words,
        "button-open-game",
        opponent = words.name(&state.seats[!color]),
        id = state.id.0
    );
    Button::new(style, label, &MatchButton::Open(state.reference()))
}

pub fn next_game_button(words: Words) -> Button {
    Button::new(
        Style::Primary,
        say!(words, "button-next-game"),
        &MatchButton::NextGame,
    )
}

pub fn opponents_button(variant: Variant, words: Words) -> Button {
    let control = HomeButton::Opponents(variant);
    Button::new(Style::Plain, say!(words, "button-opponents"), &control)
}

pub fn games_button(of: UserId, words: Words) -> Button {
    Button::new(
        Style::Plain,
        say!(words, "button-games"),
        &StandingsButton::Games(of, 0),
    )
}

/// Opens the first lesson about this variant.
pub fn learn_button(variant: Variant, words: Words) -> Button {
    let control = if variant == Variant::Vela {
        LearnButton::Vela
    } else {
        LearnButton::Lesson(0)
    };
    Button::new(Style::Plain, say!(words, "button-learn"), &control)
}

/// **Resign**, **Draw** and **Takeback**.
pub fn ending_buttons(state: &Match, color: Color, words: Words) -> [Button; 3] {
    let offer = |label, kind| {
        let control = MatchButton::Offer(state.reference(), state.version, kind);
        Button::new(Style::Plain, label, &control)
    };
    let resign = MatchButton::AskToResign(state.reference());
    let can_take_back = state.turns_kept_by_takeback(color).is_some();
    [
        Button::new(Style::Danger, say!(words, "button-resign"), &resign),
        offer(say!(words, "button-draw"), OfferKind::Draw),
        offer(say!(words, "button-takeback"), OfferKind::Takeback).enabled_if(can_take_back),
    ]
}
