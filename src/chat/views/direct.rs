//! The DMs about a slow game that is played elsewhere.

use super::{
    Audience, Manner,
    board::{MatchView, games_button, move_button},
};
use crate::{
    chat::{
        effects::Draft,
        words::{Words, markup},
    },
    model::{Match, Notice},
    rules::Color,
};

/// The board for the player of `color`, with a link to the game and a count of the others that wait.
pub fn draft(state: &Match, color: Color, notice: Notice, others_waiting: usize) -> Option<Draft> {
    let player = state.seats[color].player()?;
    let home = state.home(color)?;
    let settings = player.settings;
    let words = Words::new(settings.language.unwrap_or_else(|| state.language(home)));
    let audience = Audience {
        words,
        theme: settings.theme.unwrap_or_else(|| state.theme(home)),
        flipped: settings.flip && color == Color::Black,
        text_board: settings.text_board,
        manner: Manner::Tapping,
    };
    let board = MatchView {
        audience,
        ..MatchView::public(state, home).telling_of(notice)
    };

    let mut lines = vec![news(board, color, notice)];
    let mut buttons = Vec::new();
    if state.is_live() {
        buttons.push(move_button(state, words));
    }
    if others_waiting > 0 {
        lines.push(say!(words, "others-waiting", count = others_waiting));
        buttons.push(games_button(player.user()?, words));
    }
    if home.takes_messages() {
        lines.push(markup::link(home.place()));
    }
    lines.push(say!(words, "dm-footer"));
    Some(audience.draft(board.picture(), lines).with_buttons(buttons))
}

fn news(board: MatchView, color: Color, notice: Notice) -> String {
    let state = board.state;
    let words = board.audience.words;
    let id = state.id.0;
    let opponent = board.name(!color);
    if let Some(outcome) = state.outcome {
        let result = board.verdict(outcome);
        return say!(
            words,
            "dm-result",
            id = id,
            opponent = opponent,
            result = result
        );
    }

    let deadline = state
        .clock
        .deadline
        .map(markup::countdown)
        .unwrap_or_default();
    if notice == Notice::Reminder {
        say!(
            words,
            "dm-reminder",
            id = id,
            opponent = opponent,
            deadline = deadline
        )
    } else {
        say!(
            words,
            "dm-your-turn",
            id = id,
            opponent = opponent,
            deadline = deadline
        )
    }
}
