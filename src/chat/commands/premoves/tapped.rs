//! Entering a line of premoves on the pad, for both sides in turn.

use crate::{
    chat::{
        commands::kit::{Answer, Context},
        controls::{Choices, Path, PremoveButton},
        effects::{Button, Draft, Style},
        views::pad::{Pad, PadStage, TurnProgress},
        words::markup,
    },
    model::{Match, Premoves},
    rules::{Position, Turn},
};

/// The line that is being entered is cut to this many characters.
const LONGEST_PREVIEW: usize = 400;

/// Handles a tap on the pad. The `choices` are the line's finished turns, and `path` is the next.
pub fn tap(cx: &Context, state: &Match, mut choices: Choices, path: &Path) -> Answer {
    let position = position_after(state, &chosen_turns(cx, state, &choices)?);
    let next_stage = match TurnProgress::along(position, path).map_err(|_| cx.unknown_button())? {
        TurnProgress::Asking(next_stage) => next_stage,
        TurnProgress::Whole(turn) => {
            if let Some(index) = position.turns().iter().position(|&legal| legal == turn) {
                choices.0.push(index);
            }
            PadStage::Start
        }
    };
    Ok(cx.show(draft(cx, state, &choices, &next_stage)?))
}

/// The line so far, with a pad for its next turn if it can go on.
fn draft(cx: &Context, state: &Match, choices: &Choices, next_stage: &PadStage) -> Answer<Draft> {
    let words = cx.words;
    let game = state.reference();
    let line = chosen_turns(cx, state, choices)?;
    let position = position_after(state, &line);
    // A line begins with the opponent's turn, so an even one ends with the caller's answer.
    let is_answered = line.len().is_multiple_of(2);

    let mut heading = Vec::new();
    let audience = cx.audience(Some(!state.side_to_move()));
    let can_go_on = line.len() < Premoves::MOST_TURNS && !position.turns().is_empty();
    if !line.is_empty() && (audience.uses_notation() || !can_go_on) {
        let preview = markup::code(notation(&line, LONGEST_PREVIEW));
        heading.push(say!(words, "premove-so-far", line = preview));
    }

    let mut buttons = Vec::new();
    if is_answered && !line.is_empty() {
        let save = PremoveButton::Save(game, state.version, choices.clone());
        buttons.push(Button::new(
            Style::Primary,
            say!(words, "button-save-line"),
            &save,
        ));
    }
    let cancel = PremoveButton::List(game);
    buttons.push(Button::new(
        Style::Plain,
        say!(words, "button-cancel"),
        &cancel,
    ));

    if !can_go_on {
        return Ok(Draft::from_lines(heading).with_buttons(buttons));
    }

    heading.push(if is_answered {
        say!(words, "premove-if")
    } else {
        say!(words, "premove-then")
    });
    let tap = |path| PremoveButton::Tap(game, state.version, choices.clone(), path);
    let last_turn = line
        .split_last()
        .map(|(&last, earlier)| (position_after(state, earlier), last));
    let pad = Pad {
        last_turn,
        heading: heading.join("\n"),
        extra_buttons: buttons,
        players: words.nameplates(state),
        ..Pad::new(tap, position, audience)
    };
    Ok(pad.draft(next_stage))
}

/// The turns that a button names by their places among the legal ones.
pub fn chosen_turns(cx: &Context, state: &Match, choices: &Choices) -> Answer<Vec<Turn>> {
    let mut position = state.game.position();
    let mut line = Vec::new();
    for &index in &choices.0 {
        let Some(&turn) = position.turns().get(index) else {
            return Err(cx.unknown_button());
        };
        position = position.play_unchecked(turn);
        line.push(turn);
    }
    Ok(line)
}

/// The line as text, cut to at most `longest` characters.
pub fn notation(line: &[Turn], longest: usize) -> String {
    let turns: Vec<_> = line.iter().map(Turn::to_string).collect();
    let text = turns.join(" ");
    if text.len() <= longest {
        text
    } else {
        text.chars().take(longest - 1).chain(['…']).collect()
    }
}

fn position_after(state: &Match, line: &[Turn]) -> Position {
    let mut position = state.game.position();
    for &turn in line {
        position = position.play_unchecked(turn);
    }
    position
}
