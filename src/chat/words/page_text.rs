//! The words that the page's own controls need, by the names that its script has for them.

use std::collections::BTreeMap;

use super::Words;

pub fn page_words(words: Words) -> BTreeMap<&'static str, String> {
    BTreeMap::from([
        ("home", say!(words, "page-home")),
        ("toGame", say!(words, "page-to-game")),
        ("sound", say!(words, "page-sound")),
        ("close", say!(words, "page-close")),
        ("download", say!(words, "page-download")),
        ("reconnecting", say!(words, "page-reconnecting")),
        ("signedOut", say!(words, "page-signed-out")),
        ("board", say!(words, "page-board")),
        ("turns", say!(words, "page-turns")),
        ("white", say!(words, "page-white-stone")),
        ("black", say!(words, "page-black-stone")),
        ("empty", say!(words, "page-empty-point")),
        ("stonesLeft", say!(words, "page-stones-left")),
        ("takes", say!(words, "page-takes")),
        ("chooseVictims", say!(words, "page-choose-victims")),
        ("goOn", say!(words, "pad-go-on").replace("**", "")),
        ("movable", say!(words, "console-mark-movable")),
        ("target", say!(words, "console-mark-target")),
        ("threatened", say!(words, "console-mark-threatened")),
        ("strong", say!(words, "console-mark-strong")),
        ("endTurn", say!(words, "button-end-turn")),
        ("back", say!(words, "button-back")),
        ("first", say!(words, "page-first-turn")),
        ("previous", say!(words, "page-turn-back")),
        ("next", say!(words, "page-turn-forward")),
        ("last", say!(words, "page-last-turn")),
    ])
}
