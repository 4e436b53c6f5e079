//! What a server's news channel is told.

use super::{
    Audience, Manner,
    ranks::{RankRow, month_name},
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

/// A bulletin pings nobody.
pub fn draft(bulletin: &Bulletin) -> Draft {
    let audience = Audience {
        words: Words::new(bulletin.language),
        theme: bulletin.server.settings.theme.unwrap_or_default(),
        flipped: false,
        text_board: false,
        manner: Manner::Tapping,
    };
    match &bulletin.story {
        Story::Puzzle(puzzle) => daily_puzzle(puzzle, audience),
        Story::Champions(month, podiums) => champions(*month, podiums, audience.words),
    }
}

/// The puzzle's button opens a private pad, so that each reader solves it alone.
fn daily_puzzle(puzzle: &Puzzle, audience: Audience) -> Draft {
    let words = audience.words;
    let position = puzzle.position;
    let task = say!(
        words,
        "puzzle-task",
        id = puzzle.id.0,
        difficulty = words.choice(puzzle.difficulty.name()),
        side = side(position.side_to_move())
    );
    let footer = words.footer(position, None);
    let scene = audience.scene(position, words.side_nameplates(), footer);
    let open_pad = PuzzleButton::Tap(puzzle.id, Path::default());
    let solve = Button::new(Style::Primary, say!(words, "button-solve"), &open_pad);

    audience
        .draft(scene, [say!(words, "puzzle-daily"), task])
        .with_buttons([solve])
}

fn champions(month: Month, podiums: &[Podium], words: Words) -> Draft {
    let month = month_name(month, words);
    let mut lines = vec![say!(words, "season-champions", month = month)];
    for Podium { variant, standings } in podiums {
        lines.push(format!("**{}**", words.variant(*variant)));
        for standing in standings {
            lines.push(RankRow::of_season(standing, words).line(words));
        }
    }

    let mut standings = podiums.iter().flat_map(|podium| &podium.standings);
    if standings.any(|standing| standing.is_held_back) {
        lines.push(say!(words, "season-held-back"));
    }
    Draft::from_lines(lines)
}
