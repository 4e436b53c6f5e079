//! The rows of leaderboards, as a picture and as lines.

use super::Audience;
use crate::{
    chat::{
        effects::{Content, Figure},
        words::{Words, markup},
    },
    model::{Month, Points, Rating, SeasonStanding, Shortfall, Standing, Tally, Threshold},
    render::{Crosstable, CrosstableRow, Divider, Nameplate},
};

pub struct RankRow<'a> {
    pub rank: i64,
    name: &'a str,
    pub score: String,
    tally: Tally,
    /// What the player needs to rise above the leaderboard's line, if they are below one.
    shortfall: Shortfall,
}

impl<'a> RankRow<'a> {
    /// Returns none for someone who is not on the leaderboard.
    pub fn of_rating(standing: &'a Standing, has_line: bool) -> Option<Self> {
        let shortfall = if has_line {
            Threshold::SERVER.shortfall(standing.rating)
        } else {
            Shortfall::default()
        };
        Some(Self {
            rank: standing.rank?,
            name: &standing.name,
            score: standing.rating.value.round().to_string(),
            tally: standing.rating.tally,
            shortfall,
        })
    }

    pub fn of_season(standing: &'a SeasonStanding, words: Words) -> Self {
        Self {
            rank: standing.rank,
            name: &standing.name,
            score: points(standing.score.points, words),
            tally: standing.score.tally,
            shortfall: Shortfall::default(),
        }
    }

    pub fn line(&self, words: Words) -> String {
        let rank = markup::rank(self.rank);
        format!(
            "{rank} {} · {}",
            markup::name(self.name),
            self.results(words)
        )
    }

    fn results(&self, words: Words) -> String {
        let mut parts = vec![self.score.clone(), words.tally(self.tally)];
        parts.extend(self.needs(words));
        parts.join(" · ")
    }

    pub fn needs(&self, words: Words) -> Option<String> {
        let Shortfall { games, opponents } = self.shortfall;
        let mut needs = Vec::new();
        if games > opponents {
            needs.push(say!(words, "leaderboard-more-games", count = games));
        }
        if opponents > 0 {
            needs.push(say!(words, "leaderboard-more-opponents", count = opponents));
        }
        (!needs.is_empty()).then(|| needs.join(", "))
    }

    fn nameplate(&self) -> Nameplate {
        Nameplate {
            name: markup::plain_name(self.name),
            fallback: "…".into(),
            portrait: None,
        }
    }
}

/// The line above the first of the rows that is short of the threshold.
fn divider(rows: &[RankRow], words: Words) -> Option<Divider> {
    let Threshold { games, opponents } = Threshold::SERVER;
    Some(Divider {
        after: rows.iter().position(|row| !row.shortfall.is_none())?,
        caption: say!(
            words,
            "leaderboard-line",
            games = games,
            opponents = opponents
        ),
    })
}

/// The leaders, and the names that the picture's font lacks. Those who go by words get every row.
pub fn lines_beside_picture(rows: &[RankRow], audience: Audience) -> Vec<String> {
    let words = audience.words;
    if audience.uses_notation() {
        let mut lines: Vec<_> = rows.iter().map(|row| row.line(words)).collect();
        if let Some(Divider { after, caption }) = divider(rows, words) {
            lines.insert(after, format!("── {caption} ──"));
        }
        return lines;
    }

    let mut lines = Vec::new();
    let has_one_leader = rows.iter().filter(|row| row.rank == 1).count() == 1;
    for row in rows {
        if row.rank == 1 && has_one_leader {
            lines.push(format!("🥇 {} · {}", markup::name(row.name), row.score));
        } else if !row.nameplate().has_readable_name() {
            lines.push(format!(
                "{} {}",
                markup::rank(row.rank),
                markup::name(row.name)
            ));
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
        let name = markup::plain_name(row.name);
        told.push(format!("{}. {name} · {}", row.rank, row.results(words)));
        let remark = row.needs(words).unwrap_or_else(|| words.tally(row.tally));
        drawn.push(CrosstableRow {
            number: row.rank.to_string(),
            name: row.nameplate(),
            is_out: false,
            cells: Vec::new(),
            totals: vec![row.score.clone(), remark],
        });
    }

    let divider = divider(rows, words);
    if let Some(Divider { after, caption }) = &divider {
        told.insert(*after, caption.clone());
    }
    let table = Crosstable {
        title: Nameplate {
            name: title,
            fallback: String::new(),
            portrait: None,
        },
        caption,
        podium: Default::default(),
        columns: Vec::new(),
        totals: Vec::new(),
        rows: drawn,
        divider,
        theme: audience.theme,
    };
    Some(Figure {
        content: Content::Crosstable(Box::new(table)),
        alt: say!(words, "alt-leaderboard", rows = told.join("; ")),
    })
}

/// A question mark follows a provisional rating.
pub fn rating(rating: Rating) -> String {
    let mark = if rating.is_provisional() { "?" } else { "" };
    format!("{}{mark}", rating.value.round())
}

pub fn points(points: Points, words: Words) -> String {
    say!(
        words,
        "season-points",
        halves = points.halves(),
        points = points.to_string()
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
