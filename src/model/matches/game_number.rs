//! A game's number as someone typed or pasted it.

use unicode_normalization::UnicodeNormalization;

use crate::model::MatchId;

/// The words that may stand before the number. Normalisation turns `nº` and `№` into `no`, and
/// `n.º` into `n` and `o`.
const LABELS: &str = "game match partie partida juego lalao id n o no nr num núm \
                      number numéro numero número laharana faha";

impl MatchId {
    /// Reads `1`, `#1`, `Game 1` or `partie nº 1`, and a line of the bot's that begins so.
    pub fn from_typed(text: &str) -> Option<Self> {
        let text: String = text.nfkc().flat_map(char::to_lowercase).collect();
        let start = text.find(|character: char| character.is_ascii_digit())?;
        let (label, number_and_rest) = text.split_at(start);
        let end = number_and_rest
            .find(|character: char| !character.is_ascii_digit())
            .unwrap_or(number_and_rest.len());
        let (digits, rest) = number_and_rest.split_at(end);

        if !is_label(label) || !may_follow_number(rest) {
            return None;
        }
        digits.parse().ok().map(Self)
    }
}

fn is_label(text: &str) -> bool {
    let is_minus_sign = text.trim() == "-";
    let is_known = |word: &str| LABELS.split(' ').any(|known| known == word);
    let mut words = text.split(|character| is_decoration(character) || "#°:-".contains(character));
    !is_minus_sign && words.all(|word| word.is_empty() || is_known(word))
}

/// Whether `text` is nothing, or begins as the rest of one of the bot's own lines does.
fn may_follow_number(text: &str) -> bool {
    let text = text.trim_start_matches(is_decoration);
    match text.strip_prefix(':') {
        // `1:30` is a time.
        Some(rest) => !rest.starts_with(|next: char| next.is_ascii_digit()),
        None => text.is_empty() || text.starts_with(['·', '⚪', '⚫']),
    }
}

fn is_decoration(character: char) -> bool {
    character.is_whitespace() || "*_`\"'‘’“”«»().\u{200b}\u{feff}".contains(character)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_a_number_however_it_is_labelled() {
        let labelled = [
            "12",
            " #12 ",
            "Game 12",
            "game #12.",
            "n°12",
            "partie nº\u{a0}12",
            "№ 12",
            "Partida n.º 12",
        ];
        let pasted = [
            "＃１２",
            "**Game 12**",
            "lalao faha-12",
            "12 · Ann against Bo 2",
            "Partie 12\u{a0}: ⚪ Zoé 3",
        ];
        for typed in labelled.into_iter().chain(pasted) {
            assert_eq!(MatchId::from_typed(typed), Some(MatchId(12)), "{typed}");
        }
    }

    #[test]
    fn takes_no_number_out_of_another_text() {
        for typed in [
            "",
            "game",
            "-1",
            "1.5",
            "1 2",
            "1:30",
            "puzzle 1",
            "e2e3",
            "1. e2-e3",
            "99999999999999999999",
        ] {
            assert_eq!(MatchId::from_typed(typed), None, "{typed}");
        }
    }
}
