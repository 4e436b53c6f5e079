//! The buttons that work on the page. It offers a person's own games and study, and leaves the rest
//! to Discord.

use super::{
    coach::CoachButton,
    explore::ExploreButton,
    field::{Control, Field},
    home::HomeButton,
    learn::LearnButton,
    lobby::LobbyButton,
    matches::MatchButton,
    premoves::PremoveButton,
    puzzles::PuzzleButton,
    records::RecordButton,
    settings::{SettingsButton, Switch},
    standings::StandingsButton,
};

/// A new kind of button stays off the page until it is listed here.
pub fn works_on_page(id: &str) -> bool {
    let is_study = CoachButton::parse(id).is_some()
        || LearnButton::parse(id).is_some()
        || PuzzleButton::parse(id).is_some()
        || RecordButton::parse(id).is_some()
        || ExploreButton::parse(id).is_some_and(|button| {
            !matches!(
                button,
                ExploreButton::Post(_) | ExploreButton::AskSide(_) | ExploreButton::Challenge(..)
            )
        });
    let is_own_game = MatchButton::parse(id)
        .is_some_and(|button| !matches!(button, MatchButton::Abort(_)))
        || PremoveButton::parse(id).is_some()
        || LobbyButton::parse(id).is_some_and(|button| {
            !matches!(button, LobbyButton::Accept(_) | LobbyButton::Decline(_))
        })
        || matches!(StandingsButton::parse(id), Some(StandingsButton::Games(..)));
    let is_way_there = matches!(
        HomeButton::parse(id),
        Some(
            HomeButton::Card
                | HomeButton::Computer
                | HomeButton::Friend
                | HomeButton::Choose(_)
                | HomeButton::Opponents(_)
                | HomeButton::Opponent(..)
                | HomeButton::SameDevice(_)
        )
    );
    is_study
        || is_own_game
        || is_way_there
        || SettingsButton::parse(id).is_some_and(|button| bears_on_page(&button))
}

const fn bears_on_page(button: &SettingsButton) -> bool {
    matches!(
        button,
        SettingsButton::Show
            | SettingsButton::AskTheme
            | SettingsButton::Theme(_)
            | SettingsButton::AskLanguage
            | SettingsButton::Language(_)
            | SettingsButton::Turn(Switch::Flip | Switch::ForcedTurns, _)
            | SettingsButton::SignOut
    )
}

/// Whether a question that this button brings belongs over the game's board, and not in its place.
pub fn is_about_match(id: &str) -> bool {
    MatchButton::parse(id).is_some()
}

/// The id that opens the game which a link names, or without one the card of `/play`.
pub fn opening_id(game: Option<&str>) -> String {
    let open = game
        .and_then(|game| Field::read(&mut game.split(':')))
        .map(MatchButton::Open);
    open.map_or_else(|| HomeButton::Card.id(), |button| button.id())
}
