//! What a server's news channel is told.

use super::{
    Audience, Manner,
    ranks::{RankRow, month_name},
    sharing,
};
use crate::{
    chat::{
        controls::{Path, PuzzleButton, Scope, StandingsButton},
        effects::{Button, Draft, Style},
        words::Words,
    },
    engine::DailyPuzzles,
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
        Story::Puzzles(daily, solvers) => daily_puzzles(*daily, *solvers, audience),
        Story::Champions(month, podiums) => champions(*month, podiums, audience.words),
    }
}

/// Shows the easy puzzle, and leads to both.
fn daily_puzzles(daily: DailyPuzzles, [easy, hard]: [i64; 2], audience: Audience) -> Draft {
    let words = audience.words;
    let mut draft = sharing::puzzle(daily.easy, say!(words, "puzzle-daily"), audience);
    if easy + hard > 0 {
        let solvers = say!(words, "puzzle-solvers", easy = easy, hard = hard);
        draft.text = format!("{}\n{solvers}", draft.text);
    }
    let open_hard = PuzzleButton::Tap(daily.hard.id, Path::default());
    let hard = Button::new(
        Style::Plain,
        say!(words, "button-daily", difficulty = "hard"),
        &open_hard,
    );
    let solve = std::mem::take(&mut draft.rows).concat();
    draft.with_buttons(solve.into_iter().chain([hard]))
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

    let earlier = podiums.first().map(|podium| {
        let all_months = StandingsButton::Champions(Scope::Server, podium.variant, 0);
        Button::new(Style::Plain, words.choice("champions"), &all_months)
    });
    Draft::from_lines(lines).with_buttons(earlier)
}
