//! Discord's error answers, and the small JSON helpers with which the checks are written.

use std::collections::HashSet;

use serde_json::Value;

use super::codes::error;

#[derive(Debug)]
pub(super) struct Refusal {
    pub status: u16,
    pub code: u32,
    pub why: String,
    /// The test brought it about, so it is no fault of the bot.
    pub excused: bool,
}

impl Refusal {
    pub fn new(status: u16, code: u32, why: impl Into<String>) -> Self {
        Self {
            status,
            code,
            why: why.into(),
            excused: false,
        }
    }

    pub fn bad_body(why: impl Into<String>) -> Self {
        Self::new(400, error::INVALID_BODY, why)
    }

    pub fn no_route() -> Self {
        Self::new(404, error::GENERAL, "the stand-in has no such route")
    }

    pub fn excused_if(self, excused: bool) -> Self {
        Self {
            excused: self.excused || excused,
            ..self
        }
    }

    pub fn excused(self) -> Self {
        self.excused_if(true)
    }
}

pub(super) type Checked<T = ()> = Result<T, Refusal>;

pub(super) fn require(holds: bool, why: &str) -> Checked {
    if holds {
        Ok(())
    } else {
        Err(Refusal::bad_body(why))
    }
}

/// Checks the length of a text. One that is absent is empty.
pub(super) fn length(value: &Value, least: usize, most: usize, what: &str) -> Checked<usize> {
    let length = text(value).chars().count();
    if (least..=most).contains(&length) && (value.is_string() || value.is_null()) {
        Ok(length)
    } else {
        Err(Refusal::bad_body(format!(
            "{what} has {length} characters, not {least} to {most}: {value}"
        )))
    }
}

pub(super) fn all_differ<'a>(values: impl IntoIterator<Item = &'a Value>, what: &str) -> Checked {
    let mut seen = HashSet::new();
    for value in values.into_iter().filter_map(Value::as_str) {
        if !seen.insert(value) {
            return Err(Refusal::bad_body(format!("{what} {value:?} stands twice")));
        }
    }
    Ok(())
}

pub(super) fn text(value: &Value) -> &str {
    value.as_str().unwrap_or_default()
}

pub(super) fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// A string or a number as text, since Discord takes either for ids, nonces and choices.
pub(super) fn plain(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
