//! The analysis board's **More** menu: jumps to its ends and branches, and other uses of its
//! position.

use super::{set_up, study::Study};
use crate::{
    chat::{
        controls::{ExploreButton, ExplorerSpot},
        effects::{Button, Draft, Style},
    },
    rules::record::TurnNumber,
};

const LONGEST_LABEL: usize = 40;

pub fn draft(study: &Study) -> Draft {
    let words = study.audience.words;
    let branches = branch_buttons(study);
    let lines = [
        study.heading(),
        say!(words, "explore-menu", branches = branches.len()),
    ];
    let position_buttons = [
        set_up::button(study),
        plain(say!(words, "button-copy"), &ExploreButton::Copy(study.spot)),
        plain(say!(words, "button-post"), &ExploreButton::Post(study.spot)),
    ];

    study
        .page(lines)
        .with_buttons(jump_buttons(study))
        .with_buttons(branches)
        .with_buttons(position_buttons)
        .with_buttons(game_buttons(study))
        .with_buttons([study.back_button()])
}

fn plain(label: String, control: &ExploreButton) -> Button {
    Button::new(Style::Plain, label, control)
}

fn go_to(label: String, spot: ExplorerSpot) -> Button {
    plain(label, &ExploreButton::Show(spot))
}

fn jump_buttons(study: &Study) -> Vec<Button> {
    let words = study.audience.words;
    let spot = study.spot;
    let played = spot.cursor.turns;
    let end = spot.after(played + study.ahead.len());
    let flipped = ExplorerSpot {
        flipped: !spot.flipped,
        ..spot
    };

    let mut buttons = vec![
        go_to(say!(words, "button-first"), spot.after(0)).enabled_if(played > 0),
        go_to(say!(words, "button-last"), end).enabled_if(!study.ahead.is_empty()),
        go_to(say!(words, "button-flip"), flipped),
    ];
    if let Some(cursor) = study.tree.way_back(spot.cursor) {
        let fork = ExplorerSpot { cursor, ..spot };
        buttons.push(go_to(say!(words, "button-main-line"), fork));
    }
    buttons
}

/// One row of branches, each labelled with its first turn.
fn branch_buttons(study: &Study) -> Vec<Button> {
    let mut buttons = Vec::new();
    for (turn, cursor) in study.tree.branches().into_iter().take(Button::PER_ROW) {
        let label = format!("{} {turn}", TurnNumber::of(&study.game, cursor.turns - 1));
        let label = label.chars().take(LONGEST_LABEL).collect();
        let branch = ExplorerSpot {
            cursor,
            ..study.spot
        };
        buttons.push(go_to(label, branch));
    }
    buttons
}

fn game_buttons(study: &Study) -> [Button; 2] {
    let words = study.audience.words;
    let position = study.position();
    let is_playable = !position.turns().is_empty() && !study.spot.is_silent;
    let computer = ExploreButton::AskOpponent(study.spot, position.side_to_move());
    let challenge = ExploreButton::AskSide(study.spot);
    [
        plain(say!(words, "button-play-computer"), &computer).enabled_if(is_playable),
        plain(say!(words, "button-challenge"), &challenge).enabled_if(is_playable),
    ]
}
