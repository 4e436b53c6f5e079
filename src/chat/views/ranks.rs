//! The rows of leaderboards, as a picture and as lines.

use super::Audience;
use crate::{
    chat::{
        effects::{Content, Figure},
        words::{Words, markup},
    },
    model::{Month, Points, Rating, SeasonStanding, Standing, Tally},
    render::{Crosstable, CrosstableRow, Nameplate},
};

pub struct RankRow<'a> {
    pub rank: Option<i64>,
    name: &'a str,
    pub score: String,
    /// Whether the player ranks lower than their score alone would. A dagger marks that.
    pub is_held_back: bool,
    tally: Tally,
}

impl<'a> RankRow<'a> {
    pub fn of_rating(standing: &'a Standing) -> Self {
        Self {
            rank: standing.rank,
            name: &standing.name,
            score: rating(standing.rating),
            is_held_back: standing.is_held_back,
            tally: standing.rating.tally,
        }
    }

    pub fn of_season(standing: &'a SeasonStanding, words: Words) -> Self {
        Self {
            rank: standing.rank,
            name: &standing.name,
            score: points(standing.tally, words),
            is_held_back: standing.is_held_back,
            tally: standing.tally,
        }
    }

    pub fn line(&self, words: Words) -> String {
        let rank = markup::rank(self.rank.unwrap_or_default());
        format!(
            "{rank} {} · {}",
            markup::name(self.name),
            self.results(words)
        )
    }

    fn results(&self, words: Words) -> String {
        format!("{} · {}", self.marked_score(), words.tally(self.tally))
    }

    fn marked_score(&self) -> String {
        let mark = if self.is_held_back { "†" } else { "" };
        format!("{}{mark}", self.score)
    }

    fn nameplate(&self) -> Nameplate {
        Nameplate {
            name: markup::plain_name(self.name),
            fallback: "…".into(),
        }
    }
}

/// The leader, and the names that the picture's font lacks. Those who go by words get every row.
pub fn lines_beside_picture(rows: &[RankRow], audience: Audience) -> Vec<String> {
    let mut lines = Vec::new();
    for row in rows {
        if audience.uses_notation() {
            lines.push(row.line(audience.words));
        } else if row.rank == Some(1) && lines.is_empty() {
            lines.push(format!(
                "🥇 {} · {}",
                markup::name(row.name),
                row.marked_score()
            ));
        } else if !row.nameplate().has_readable_name() {
            let rank = markup::rank(row.rank.unwrap_or_default());
            lines.push(format!("{rank} {}", markup::name(row.name)));
        }
    }
    lines
}

pub fn picture(
    title: String,
    caption: String,
    rows: &[RankRow],
    audience: Audience,
) -> Option<Figure> {
    if rows.is_empty() {
        return None;
    }
    let words = audience.words;
    let mut drawn = Vec::new();
    let mut told = Vec::new();
    for row in rows {
        let rank = row.rank.unwrap_or_default();
        told.push(format!(
            "{rank}. {} · {}",
            markup::plain_name(row.name),
            row.results(words)
        ));
        drawn.push(CrosstableRow {
            number: rank.to_string(),
            name: row.nameplate(),
            is_out: false,
            cells: Vec::new(),
            totals: vec![row.marked_score(), words.tally(row.tally)],
        });
    }

    let table = Crosstable {
        title: Nameplate {
            name: title,
            fallback: String::new(),
        },
        caption,
        podium: Default::default(),
        columns: Vec::new(),
        totals: Vec::new(),
        rows: drawn,
        theme: audience.theme,
    };
    Some(Figure {
        content: Content::Crosstable(Box::new(table)),
        alt: say!(words, "alt-leaderboard", rows = told.join("; ")),
    })
}

/// A question mark follows a rating that is not established yet.
pub fn rating(rating: Rating) -> String {
    let mark = if rating.established { "" } else { "?" };
    format!("{}{mark}", rating.value.round())
}

fn points(tally: Tally, words: Words) -> String {
    let halves = tally.half_points() as usize;
    say!(
        words,
        "season-points",
        halves = halves,
        points = Points::DRAW.times(halves).to_string()
    )
}

pub fn month_name(month: Month, words: Words) -> String {
    say!(
        words,
        "season-month",
        month = month.number(),
        year = month.year().to_string()
    )
}
