//! What a server's news channel is told.

use super::{
    Audience,
    ranks::{month_name, season_line},
};
use crate::{
    chat::{
        controls::{Path, PuzzleButton},
        effects::{Button, Draft, Style},
        words::{Words, side},
    },
    engine::Puzzle,
    host::{Bulletin, Podium, Story},
    model::Month,
};

/// It pings nobody.
pub fn draft(bulletin: &Bulletin) -> Draft {
    let (words, theme) = (
        Words::new(bulletin.language),
        bulletin.server.settings.theme.unwrap_or_default(),
    );
    match &bulletin.story {
        Story::Puzzle(puzzle) => daily_puzzle(
            puzzle,
            Audience {
                words,
                theme,
                flipped: false,
                text_board: false,
            },
        ),
        Story::Champions(month, podiums) => champions(*month, podiums, words),
    }
}

/// Each reader solves it in private.
fn daily_puzzle(puzzle: &Puzzle, audience: Audience) -> Draft {
    let (words, position) = (audience.words, puzzle.position);
    let difficulty = words.choice(puzzle.difficulty.name());
    let task = say!(
        words,
        "puzzle-task",
        id = puzzle.id.0,
        difficulty = difficulty,
        side = side(position.side_to_move())
    );
    let solve = Button::new(
        Style::Primary,
        say!(words, "button-solve"),
        &PuzzleButton::Tap(puzzle.id, Path::default()),
    );
    let scene = audience.scene(
        position,
        words.side_nameplates(),
        words.footer(position, None),
    );
    audience
        .draft(scene, [say!(words, "puzzle-daily"), task])
        .with_buttons([solve])
}

fn champions(month: Month, podiums: &[Podium], words: Words) -> Draft {
    let mut lines = vec![say!(
        words,
        "season-champions",
        month = month_name(month, words)
    )];
    for Podium { variant, standings } in podiums {
        lines.push(format!("**{}**", words.variant(*variant)));
        lines.extend(
            standings
                .iter()
                .map(|standing| season_line(standing, words)),
        );
    }
    let is_marked = podiums
        .iter()
        .flat_map(|podium| &podium.standings)
        .any(|standing| standing.is_held_back);
    Draft::from_lines(
        lines
            .into_iter()
            .chain(is_marked.then(|| say!(words, "season-held-back"))),
    )
}
