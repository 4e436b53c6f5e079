//! **More**: the far ends and the branches of an analysis board, and what else can be done with its position.

use super::{set_up, study::Study};
use crate::{
    chat::{
        controls::{ExploreButton, Spot},
        effects::{Button, Draft, Style},
    },
    model::Cursor,
    rules::{Turn, record::TurnNumber},
};

const LONGEST_LABEL: usize = 40;

pub fn draft(study: &Study) -> Draft {
    let (words, spot, played) = (study.audience.words, study.spot, study.spot.cursor.turns);
    let plain = |label, control| Button::new(Style::Plain, label, &control);
    let to = |label, spot| plain(label, ExploreButton::Show(spot));
    let branch = |(turn, cursor): (Turn, Cursor)| {
        let label = format!("{} {turn}", TurnNumber::of(&study.game, cursor.turns - 1));
        to(
            label.chars().take(LONGEST_LABEL).collect(),
            Spot { cursor, ..spot },
        )
    };
    let main_line = study
        .tree
        .way_back(spot.cursor)
        .map(|cursor| to(say!(words, "button-main-line"), Spot { cursor, ..spot }));
    let ends = [
        to(say!(words, "button-first"), spot.after(0)).enabled_if(played > 0),
        to(
            say!(words, "button-last"),
            spot.after(played + study.ahead.len()),
        )
        .enabled_if(!study.ahead.is_empty()),
        to(
            say!(words, "button-flip"),
            Spot {
                flipped: !spot.flipped,
                ..spot
            },
        ),
    ];
    let branches: Vec<_> = study
        .tree
        .branches()
        .into_iter()
        .take(Button::PER_ROW)
        .map(branch)
        .collect();
    let games = [
        plain(
            say!(words, "button-play-computer"),
            ExploreButton::AskLevel(spot, study.position().side_to_move()),
        ),
        plain(
            say!(words, "button-challenge"),
            ExploreButton::AskSide(spot),
        ),
    ];
    study
        .page([
            study.heading(),
            say!(words, "explore-menu", branches = branches.len()),
        ])
        .with_buttons(ends.into_iter().chain(main_line))
        .with_buttons(branches)
        .with_buttons([
            set_up::button(study),
            plain(say!(words, "button-copy"), ExploreButton::Copy(spot)),
            plain(say!(words, "button-post"), ExploreButton::Post(spot)),
        ])
        .with_buttons(games.map(|button| button.enabled_if(!study.position().turns().is_empty())))
        .with_buttons([study.back_button()])
}
