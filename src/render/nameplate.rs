//! Chooses how to show a player's name, which may hold any character.

use super::text::{can_draw, drawable, plain};
use crate::model::Rung;

/// What to call a player in a picture.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Nameplate {
    /// The name that the player goes by.
    pub name: String,
    /// The account name, for when the font lacks letters of the other.
    pub fallback: String,
    /// The computer opponent whose portrait stands beside the name.
    pub portrait: Option<Rung>,
}

impl Nameplate {
    /// Emoji and other ornaments are dropped, but a name is never shown with letters missing.
    pub(super) fn shown(&self) -> String {
        let fallback = drawable(&self.fallback);
        if self.has_readable_name() || fallback.is_empty() {
            drawable(&self.name)
        } else {
            fallback
        }
    }

    /// Whether the font has all the letters of the name.
    pub fn has_readable_name(&self) -> bool {
        let lacks_letters =
            plain(&self.name).any(|letter| letter.is_alphanumeric() && !can_draw(letter));
        !lacks_letters && drawable(&self.name).chars().any(char::is_alphanumeric)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_are_shown_whole_or_replaced() {
        for (name, shown) in [
            ("Hérizo Ñandú", "Hérizo Ñandú"),
            ("He\u{301}rizo", "Hérizo"),
            ("Αλέξης Дмитрий Nguyễn", "Αλέξης Дмитрий Nguyễn"),
            ("🔥 Soa 👩‍🚀", "Soa"),
            ("𝓐𝓵𝓲𝓬𝓮", "Alice"),
            ("two\r\nlines\0\u{202E}\u{1B}", "two lines"),
            ("田中太郎", "account"),
            ("Bob 田中", "account"),
            ("محمد", "account"),
            ("🔥🔥 !", "account"),
            ("", "account"),
        ] {
            let nameplate = Nameplate {
                name: name.into(),
                fallback: "account".into(),
                portrait: None,
            };
            assert_eq!(nameplate.shown(), shown);
        }
    }
}
