//! A game's number as someone typed or pasted it.

use unicode_normalization::UnicodeNormalization;

use crate::model::MatchId;

/// What may stand before the number. `nº` and `№` come to `no`, and `n.º` to `n` and `o`.
const LABELS: &str = "game match partie partida juego lalao id n o no nr num núm number numéro numero número laharana faha";

impl MatchId {
    /// Reads `1`, `#1`, `Game 1` or `partie nº 1`, and a line of the bot's that begins so.
    pub fn from_typed(text: &str) -> Option<Self> {
        let text: String = text.nfkc().flat_map(char::to_lowercase).collect();
        let (label, rest) = text.split_at(text.find(|character: char| character.is_ascii_digit())?);
        let (digits, rest) = rest.split_at(
            rest.find(|character: char| !character.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        let mut words =
            label.split(|character| is_decoration(character) || "#°:-".contains(character));
        let is_label =
            words.all(|word| word.is_empty() || LABELS.split(' ').any(|known| known == word));
        let rest = rest.trim_start_matches(is_decoration);
        let after_colon = rest
            .strip_prefix(':')
            .is_some_and(|rest| !rest.starts_with(|next: char| next.is_ascii_digit()));
        let ends = rest.is_empty() || after_colon || rest.starts_with(['·', '⚪', '⚫']);
        digits
            .parse()
            .ok()
            .filter(|_| is_label && label.trim() != "-" && ends)
            .map(Self)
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
