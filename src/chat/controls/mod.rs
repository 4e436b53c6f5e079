//! The ids of buttons, in a file for each feature. Buttons outlive versions of the bot, so a
//! released id keeps its meaning. An id that comes back is untrusted text.

/// Declares an enum of one feature's buttons, and implements `Control` for it.
///
/// `Resign(game: GameId, version: Version) = "resign"` is the variant `Resign(GameId, Version)`,
/// whose id is the prefix and then each `Field`, with colons between them: `resign:3:14`. Variants
/// may share a prefix. An id means the first of them whose fields it matches exactly.
macro_rules! buttons {
    ($name:ident {
        $(
            $(#[$doc:meta])*
            $variant:ident $(($($field:ident: $kind:ty),+))? = $prefix:literal,
        )+
    }) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub enum $name {
            $($(#[$doc])* $variant $(($($kind),+))?,)+
        }

        impl super::Control for $name {
            fn parse(id: &str) -> Option<Self> {
                $(
                    let read_variant = || {
                        let parts = &mut super::field::parts_after($prefix, id)?;
                        let button = Self::$variant $((
                            $(<$kind as super::field::Field>::read(parts)?),+
                        ))?;
                        parts.next().is_none().then_some(button)
                    };
                    if let Some(button) = read_variant() {
                        return Some(button);
                    }
                )+
                None
            }

            fn id(&self) -> String {
                match self {
                    $(Self::$variant $(($($field),+))? => {
                        [$prefix.to_owned() $($(, super::field::Field::write($field))+)?].join(":")
                    })+
                }
            }
        }
    };
}

mod coach;
mod explore;
mod field;
mod home;
mod learn;
mod lobby;
mod matches;
mod moderation;
mod page;
mod path;
mod premoves;
mod puzzles;
mod records;
mod seeks;
mod settings;
mod sharing;
mod standings;
#[cfg(test)]
mod tests;
mod tournaments;

pub(super) use coach::CoachButton;
pub(super) use explore::{Arrangement, ExploreButton, ExplorerSpot, Rank};
pub(super) use field::{Control, duplicate_id};
pub(super) use home::HomeButton;
pub(super) use learn::LearnButton;
pub(super) use lobby::LobbyButton;
pub(super) use matches::MatchButton;
pub(super) use moderation::ModerationButton;
pub(super) use page::works_on_page;
pub use page::{is_about_match, opening_id};
pub use path::PadKind;
pub(super) use path::{Path, on_pad};
pub(super) use premoves::{Choices, PremoveButton};
pub(super) use puzzles::PuzzleButton;
pub(super) use records::{GameRef, Notes, RecordButton};
pub(super) use seeks::SeekButton;
pub(super) use settings::{SettingsButton, Switch};
pub(super) use sharing::ShareButton;
pub(super) use standings::{Scope, StandingsButton};
pub(super) use tournaments::TournamentButton;
