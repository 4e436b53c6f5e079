//! A line that is made on the pad, for both sides in turn.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{Choices, Path, PremoveButton},
        effects::{Button, Draft, Style},
        views::pad::{Pad, Progress, Stage},
        words::markup,
    },
    model::{Match, Premoves},
    rules::{Position, Turn},
};

pub fn tap(cx: &Context, state: &Match, mut earlier: Choices, path: &Path) -> Answer {
    let position = after(state, &turns(cx, state, &earlier)?);
    let asked = match Progress::along(position, path).map_err(|_| cx.unknown_button())? {
        Progress::Asking(asked) => asked,
        Progress::Whole(turn) => {
            earlier
                .0
                .extend(position.turns().iter().position(|&legal| legal == turn));
            Stage::Stone
        }
    };
    let (words, line) = (cx.words, turns(cx, state, &earlier)?);
    let (position, game) = (after(state, &line), state.reference());
    let is_answered = line.len().is_multiple_of(2);
    let so_far = (!line.is_empty()).then(|| {
        say!(
            words,
            "premove-so-far",
            line = markup::code(written(&line, 400))
        )
    });
    let save = (is_answered && !line.is_empty()).then(|| {
        Button::new(
            Style::Success,
            say!(words, "button-save-line"),
            &PremoveButton::Save(game, state.version, earlier.clone()),
        )
    });
    let buttons = save.into_iter().chain([Button::new(
        Style::Plain,
        say!(words, "button-cancel"),
        &PremoveButton::List(game),
    )]);
    if line.len() >= Premoves::MOST_TURNS || position.turns().is_empty() {
        return Ok(cx.show(Draft::from_lines(so_far).with_buttons(buttons)));
    }
    let question = if is_answered {
        say!(words, "premove-if")
    } else {
        say!(words, "premove-then")
    };
    let pad = Pad {
        heading: so_far
            .into_iter()
            .chain([question])
            .collect::<Vec<_>>()
            .join("\n"),
        extra_buttons: buttons.collect(),
        players: words.nameplates(state),
        ..Pad::new(
            |path| PremoveButton::Tap(game, state.version, earlier.clone(), path),
            position,
            cx.audience(Some(!state.side_to_move())),
        )
    };
    Ok(cx.show(pad.draft(asked)))
}

pub fn turns(cx: &Context, state: &Match, choices: &Choices) -> Answer<Vec<Turn>> {
    let mut position = state.game.position();
    let turn = |&choice: &usize| {
        let turn = *position
            .turns()
            .get(choice)
            .ok_or_else(|| cx.unknown_button())?;
        position = position.play_unchecked(turn);
        Ok(turn)
    };
    choices.0.iter().map(turn).collect()
}

/// Cut to at most so many characters.
pub fn written(line: &[Turn], longest: usize) -> String {
    let text = line
        .iter()
        .map(Turn::to_string)
        .collect::<Vec<_>>()
        .join(" ");
    if text.len() <= longest {
        text
    } else {
        text.chars().take(longest - 1).chain(['…']).collect()
    }
}

fn after(state: &Match, line: &[Turn]) -> Position {
    line.iter().fold(state.game.position(), |position, &turn| {
        position.play_unchecked(turn)
    })
}
