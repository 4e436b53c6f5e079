use std::{path::PathBuf, time::Duration};

use super::Words;

/// What the console says of its own accord. It is plain text.
pub enum ConsoleText {
    Welcome,
    Usage(String),
    NoButton(String),
    /// Someone else at this keyboard is to act.
    HandOver(String),
    Saved(PathBuf),
    NotSaved(PathBuf, std::io::Error),
    /// Stands for a countdown, which only Discord can show.
    In(Duration),
}

impl ConsoleText {
    pub fn say(&self, words: Words) -> String {
        match self {
            Self::Welcome => say!(words, "console-welcome"),
            Self::Usage(usage) => say!(words, "console-usage", usage = usage.as_str()),
            Self::NoButton(label) => say!(words, "console-no-button", label = label.as_str()),
            Self::HandOver(name) => say!(words, "console-hand-over", name = name.as_str()),
            Self::Saved(path) => say!(words, "console-saved", path = path.display().to_string()),
            Self::NotSaved(path, error) => {
                say!(words, "console-not-saved", path = path.display().to_string(), error = error.to_string())
            }
            Self::In(span) => {
                let seconds = span.as_secs() + 1;
                let unit = [86_400, 3600, 60].into_iter().find(|unit| seconds >= 2 * unit).unwrap_or(1);
                say!(words, "console-in", span = words.span(Duration::from_secs((seconds + unit / 2) / unit * unit)))
            }
        }
    }
}
