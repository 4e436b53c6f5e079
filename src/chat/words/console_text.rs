//! The words that only the console needs.

use std::{path::PathBuf, time::Duration};

use super::Words;

/// What the console draws on a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Moved,
    Left,
    Taken,
    Movable,
    Target,
    Threatened,
    Strong,
}

impl Mark {
    pub const ALL: [Self; 7] = [
        Self::Moved,
        Self::Left,
        Self::Taken,
        Self::Movable,
        Self::Target,
        Self::Threatened,
        Self::Strong,
    ];
}

/// What the console says of its own accord. It is plain text.
pub enum ConsoleText {
    Welcome,
    /// A mark's entry in the key under a diagram.
    Meaning(Mark),
    /// The label of the pad's button that undoes a step.
    Back,
    NothingToUndo,
    LeftExercise,
    NotSteps,
    Usage(String),
    NoButton(String),
    /// Someone else at this keyboard is to act.
    HandOver(String),
    PageLink(String),
    Saved(PathBuf),
    NotSaved(PathBuf, std::io::Error),
    /// Stands for a countdown, which only Discord can show.
    In(Duration),
}

impl ConsoleText {
    pub fn say(&self, words: Words) -> String {
        match self {
            Self::Welcome => say!(words, "console-welcome"),
            Self::Meaning(Mark::Moved) => say!(words, "console-mark-moved"),
            Self::Meaning(Mark::Left) => say!(words, "console-mark-left"),
            Self::Meaning(Mark::Taken) => say!(words, "console-mark-taken"),
            Self::Meaning(Mark::Movable) => say!(words, "console-mark-movable"),
            Self::Meaning(Mark::Target) => say!(words, "console-mark-target"),
            Self::Meaning(Mark::Threatened) => say!(words, "console-mark-threatened"),
            Self::Meaning(Mark::Strong) => say!(words, "console-mark-strong"),
            Self::Back => say!(words, "button-back"),
            Self::NothingToUndo => say!(words, "console-nothing-to-undo"),
            Self::LeftExercise => say!(words, "console-left-exercise"),
            Self::NotSteps => say!(words, "console-not-steps"),
            Self::Usage(usage) => say!(words, "console-usage", usage = usage.as_str()),
            Self::NoButton(label) => say!(words, "console-no-button", label = label.as_str()),
            Self::HandOver(name) => say!(words, "console-hand-over", name = name.as_str()),
            Self::PageLink(link) => say!(words, "console-page-link", link = link.as_str()),
            Self::Saved(path) => say!(words, "console-saved", path = path.display().to_string()),
            Self::NotSaved(path, error) => {
                say!(
                    words,
                    "console-not-saved",
                    path = path.display().to_string(),
                    error = error.to_string()
                )
            }
            Self::In(span) => say!(words, "console-in", span = words.span(rounded(*span))),
        }
    }
}

/// Rounds a span to the largest unit of which it has at least two.
fn rounded(span: Duration) -> Duration {
    const MINUTE: u64 = 60;
    const HOUR: u64 = 60 * MINUTE;
    const DAY: u64 = 24 * HOUR;

    // A second that has begun counts as a whole one.
    let seconds = span.as_secs() + 1;
    let unit = [DAY, HOUR, MINUTE]
        .into_iter()
        .find(|unit| seconds >= 2 * unit)
        .unwrap_or(1);
    let count = (seconds + unit / 2) / unit;
    Duration::from_secs(count * unit)
}
