//! Messages that ask for confirmation, or that have pages.

use crate::{
    chat::{
        controls::{Control, MatchButton},
        effects::{Button, Draft, Style},
        words::Words,
    },
    host::Page,
};

/// Asks before what cannot be undone.
pub fn confirmation(
    words: Words,
    question: String,
    confirmed: &impl Control,
    cancelled: &MatchButton,
) -> Draft {
    Draft::new(question).with_buttons([
        Button::new(Style::Danger, say!(words, "button-confirm"), confirmed),
        Button::new(Style::Plain, say!(words, "button-cancel"), cancelled),
    ])
}

/// The lines, with the page's number and buttons if there is more than one page.
pub fn paged<T, C: Control>(
    words: Words,
    mut lines: Vec<String>,
    page: &Page<T>,
    control: impl Fn(i64) -> C,
) -> Draft {
    if page.pages == 1 {
        return Draft::from_lines(lines);
    }

    let Page { number, pages, .. } = *page;
    lines.push(say!(words, "page", number = number + 1, pages = pages));
    let button_to = |label: String, number: i64| Button::new(Style::Plain, label, &control(number));
    Draft::from_lines(lines).with_buttons([
        button_to(say!(words, "button-previous"), number - 1).enabled_if(number > 0),
        button_to(say!(words, "button-next"), number + 1).enabled_if(number + 1 < pages),
    ])
}
