//! The words that people may type in a starting time, and how a text is cut into them.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

// These are in lower case and without accents.
pub(super) const IN: &str = "in dans en dentro afaka";
const FILLERS: &str = "at on the of time a le de du heure el la las del hora amin'ny @";
/// The fillers after which a number is a day of the month.
pub(super) const ARTICLES: &str = "the le el";
const HOURS: &str = "h heures horas";
pub(super) const DAYS_AHEAD: [&str; 2] = [
    "today tonight aujourd'hui hoy anio androany",
    "tomorrow demain manana rahampitso",
];
pub(super) const WEEKDAYS: [&str; 7] = [
    "monday mon lundi lunes alatsinainy",
    "tuesday tue mardi martes talata",
    "wednesday wed mercredi miercoles alarobia",
    "thursday thu jeudi jueves alakamisy",
    "friday fri vendredi viernes zoma",
    "saturday sat samedi sabado sabotsy asabotsy",
    "sunday sun dimanche domingo alahady",
];
pub(super) const MONTHS: [&str; 12] = [
    "january jan janvier janv enero ene janoary",
    "february feb fevrier fevr febrero febroary",
    "march mar mars marzo martsa",
    "april apr avril abril aprily",
    "may mai mayo mey",
    "june jun juin junio jona",
    "july jul juillet julio jolay",
    "august aug aout agosto aogositra",
    "september sep sept septembre septiembre septambra",
    "october oct octobre octubre oktobra",
    "november nov novembre noviembre novambra",
    "december dec decembre diciembre dic desambra",
];

pub(super) struct StartWord {
    pub text: String,
    /// The filler that stood right before it, or nothing.
    pub filler: String,
}

pub(super) fn is_among(words: &str, word: &str) -> bool {
    words.split(' ').any(|known| known == word)
}

/// The row of `table` that holds `word`.
pub(super) fn index_in(table: &[&str], word: &str) -> Option<usize> {
    table.iter().position(|names| is_among(names, word))
}

/// Returns `text` in lower case, without accents and without quotes around it.
pub(super) fn normalize(text: &str) -> String {
    let unaccented: String = text
        .nfkd()
        .filter(|&letter| !is_combining_mark(letter))
        .collect();
    let is_wrapping = |letter: char| letter.is_whitespace() || "`\"“”«».".contains(letter);
    unaccented
        .to_lowercase()
        .replace('’', "'")
        .replace('−', "-")
        .trim_matches(is_wrapping)
        .to_owned()
}

/// Splits `text` so that the time of day is one word, even if it was typed as `18 h 30`.
pub(super) fn split_words(text: &str) -> Vec<StartWord> {
    let mut words: Vec<StartWord> = Vec::new();
    let mut rest = without_fillers(text).into_iter().peekable();
    while let Some(word) = rest.next() {
        let next = rest.peek().map_or("", |next| &next.text);
        if word.filler.is_empty()
            && let Some(last) = words.last_mut()
            && let Some(ending) = ending_of_time(&last.text, &word.text, next)
        {
            last.text.push_str(ending);
        } else {
            words.push(word);
        }
    }
    words
}

fn without_fillers(text: &str) -> Vec<StartWord> {
    let mut words = Vec::new();
    let mut filler = "";
    let spaced = separate_parts(text);
    for word in spaced.split_whitespace() {
        let word = word.trim_end_matches('.');
        if is_among(FILLERS, word) {
            filler = word;
        } else {
            words.push(StartWord {
                text: word.to_owned(),
                filler: filler.to_owned(),
            });
            filler = "";
        }
    }
    words
}

/// What `word` adds to the time of day that `last` begins, if it is a part of it.
fn ending_of_time<'a>(last: &str, word: &'a str, next: &str) -> Option<&'a str> {
    let ends_in_digit = |text: &str| text.ends_with(|last: char| last.is_ascii_digit());
    if ends_in_digit(last) && is_among(HOURS, word) {
        return Some("h");
    }
    if ends_in_digit(last) && is_among("am pm", word) {
        return Some(word);
    }

    let follows_hour = last.strip_suffix('h').is_some_and(ends_in_digit);
    let is_two_digits = word.len() == 2 && word.bytes().all(|byte| byte.is_ascii_digit());
    // In `18h 30 janvier` the number is the day.
    let is_before_month = index_in(&MONTHS, next).is_some();
    (follows_hour && is_two_digits && !is_before_month).then_some(word)
}

/// Puts spaces between a date, a time and a zone that touch, as in `2027-01-02t18:00+03:00`.
fn separate_parts(text: &str) -> String {
    let mut spaced = String::new();
    let mut is_in_time = false;
    for letter in text.replace("a.m", "am").replace("p.m", "pm").chars() {
        let follows_digit = spaced.ends_with(|last: char| last.is_ascii_digit());
        let follows_date = follows_digit && !is_in_time && spaced.matches('-').count() == 2;
        match letter {
            ',' | '(' | ')' | '[' | ']' => spaced.push(' '),
            't' if follows_date => spaced.push(' '),
            '+' | '-' | 'z' | 'u' if follows_digit && is_in_time => spaced.extend([' ', letter]),
            _ => spaced.push(letter),
        }

        match letter {
            ':' => is_in_time = true,
            ' ' => is_in_time = false,
            _ => {}
        }
    }
    spaced
}
