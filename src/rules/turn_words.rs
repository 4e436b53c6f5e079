//! The words and signs that people may type in a turn, in English, French, Spanish and Malagasy.

use super::Capture;

/// What a word or a sign does in a typed turn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Meaning {
    /// It says how the last step captures.
    Capture(Capture),
    /// It ends the chain.
    Stop,
    /// It is skipped.
    Filler,
    /// Before a count, it begins the bot's list of what a turn takes, whose points are no steps.
    Takes,
}

const WORDS: [(Meaning, &[&str]); 5] = [
    (Meaning::Capture(Capture::Approach), APPROACH),
    (Meaning::Capture(Capture::Withdrawal), WITHDRAWAL),
    (Meaning::Stop, STOP),
    (Meaning::Filler, FILLER),
    (Meaning::Takes, TAKES),
];

const APPROACH: &[&str] = &[
    "a",
    "approach",
    "approche",
    "percussion",
    "manindrona",
    "acercamiento",
    "aproximación",
    "aproximacion",
];

const WITHDRAWAL: &[&str] = &[
    "w",
    "withdraw",
    "withdrawal",
    "retirada",
    "alejamiento",
    "misintona",
    "retrait",
    "aspiration",
    "éloignement",
    "eloignement",
];

const STOP: &[&str] = &[
    "stop",
    "end",
    "end turn",
    "fin",
    "finir le coup",
    "terminar turno",
    "mijanona",
];

const FILLER: &[&str] = &[
    "x",
    "paika",
    "from",
    "to",
    "then",
    "and",
    "by",
    "no capture",
    "de",
    "depuis",
    "à",
    "vers",
    "en",
    "puis",
    "et",
    "par",
    "sans prise",
    "desde",
    "hacia",
    "hasta",
    "luego",
    "y",
    "por",
    "sin captura",
    "avy",
    "amin'ny",
    "ho",
    "any",
    "mankany",
    "dia",
    "tsy mihinana",
];

const TAKES: &[&str] = &["take", "takes", "prend", "prendre", "captura", "mihinana"];

/// The longest known word with which `text` begins. No word takes the letter of a point, so `a1`
/// is never an approach.
pub(super) fn longest_word(text: &str) -> Option<(&'static str, Meaning)> {
    let begins_text = |word: &str| {
        text.strip_prefix(word)
            .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()))
    };
    WORDS
        .iter()
        .flat_map(|&(meaning, words)| words.iter().map(move |&word| (word, meaning)))
        .filter(|&(word, _)| begins_text(word))
        .max_by_key(|(word, _)| word.len())
}

/// What `sign` means before `rest`, if it may stand in a turn at all.
pub(super) fn punctuation(sign: char, rest: &str, follows_a_step: bool) -> Option<Meaning> {
    let ends_the_step = || {
        [",", ";", ".", "stop"]
            .iter()
            .any(|end| rest.trim_start().starts_with(end))
    };
    // The point after a `<` will tell of the withdrawal. It may not have been typed yet.
    let leads_to_a_point = || {
        matches!(
            rest.trim_start().as_bytes(),
            [] | [b'a'..=b'z', b'0'..=b'9', ..]
        )
    };
    match sign {
        '<' if leads_to_a_point() => Some(Meaning::Filler),
        '+' => Some(Meaning::Capture(Capture::Approach)),
        '-' if follows_a_step && ends_the_step() => Some(Meaning::Capture(Capture::Withdrawal)),
        // A full stop ends the chain only if no point follows it.
        '.' if rest.contains(|later: char| later.is_ascii_digit()) => Some(Meaning::Filler),
        '.' => Some(Meaning::Stop),
        _ if is_separator(sign) => Some(Meaning::Filler),
        _ => None,
    }
}

fn is_separator(sign: char) -> bool {
    let is_arrow = matches!(sign, '←'..='↙' | '⇒' | '➔' | '➜' | '➡' | '⬅'..='⬇');
    let is_invisible = matches!(sign, '\u{fe0f}' | '\u{200b}'..='\u{200f}' | '\u{feff}');
    is_arrow || is_invisible || sign.is_whitespace() || "-,;:>×/_*`'\"“”„«»()!?".contains(sign)
}
