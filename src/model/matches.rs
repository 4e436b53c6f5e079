use std::time::Duration;

use super::{
    ChannelId, Clock, Language, Level, MatchId, Place, Player, RatingChange, Revision, Server, Theme, Timestamp,
    UserId, Version,
};
use crate::rules::{ByColor, Color, Game, IllegalTurn, Outcome, Turn, record::Record};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Seat {
    Human(Player),
    Computer(Level),
}

impl Seat {
    pub const fn player(&self) -> Option<&Player> {
        match self {
            Self::Human(player) => Some(player),
            Self::Computer(_) => None,
        }
    }

    pub const fn level(&self) -> Option<Level> {
        match self {
            Self::Human(_) => None,
            Self::Computer(level) => Some(*level),
        }
    }

    pub fn user(&self) -> Option<UserId> {
        self.player()?.user()
    }
}

/// A game with its players, place and clock, live or finished.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    pub server: Option<Server>,
    pub channel: ChannelId,
    pub seats: ByColor<Seat>,
    pub game: Game,
    pub version: Version,
    /// As it was when the match was read.
    pub revision: Revision,
    /// As agreed. A game that is aborted, or ends before both have moved, changes no rating even so.
    pub rated: bool,
    pub clock: Clock,
    pub outcome: Option<Outcome>,
    /// In the server's pool, once a rated game has ended.
    pub rating_changes: Option<ByColor<RatingChange>>,
    /// The language of the server, or of the DM, when the game began.
    pub locale: Language,
    pub started_at: Timestamp,
}

/// A turn as it is kept.
#[derive(Clone, Copy, Debug)]
pub struct Played {
    /// From 1.
    pub number: usize,
    pub turn: Turn,
    /// What the mover had for it, which a takeback restores.
    pub allowance: Duration,
    pub at: Timestamp,
}

impl Match {
    /// Plays `turn` and presses the clock.
    ///
    /// # Errors
    /// If it is not legal. The match is then unchanged.
    pub fn play(&mut self, turn: Turn, at: Timestamp) -> Result<Played, IllegalTurn> {
        let mover = self.side_to_move();
        self.game.try_play(turn)?;
        let played = Played { number: self.game.turns().len(), turn, allowance: self.clock.allowance[mover], at };
        self.version = self.version.next();
        self.clock.press(mover, at);
        self.outcome = self.game.outcome();
        Ok(played)
    }

    pub fn place(&self) -> Place {
        Place { guild: self.server.as_ref().map(|server| server.guild), channel: self.channel }
    }

    pub const fn is_live(&self) -> bool {
        self.outcome.is_none()
    }

    pub fn side_to_move(&self) -> Color {
        self.game.position().side_to_move()
    }

    pub fn color_of(&self, user: UserId) -> Option<Color> {
        self.seats.find(|seat| seat.user() == Some(user))
    }

    pub fn computer(&self) -> Option<(Color, Level)> {
        Color::ALL.into_iter().find_map(|color| Some((color, self.seats[color].level()?)))
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_live() && self.seats[self.side_to_move()].level().is_some()
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.turns().len() >= 2
    }

    /// How many turns stay if `color` takes back its last one, with the reply if there was one.
    pub fn turns_kept_by_takeback(&self, color: Color) -> Option<usize> {
        self.game.turns().len().checked_sub(if self.side_to_move() == color { 2 } else { 1 })
    }

    /// A game can be seen from its own server, and by its players anywhere.
    pub fn is_visible(&self, user: UserId, from: Place) -> bool {
        self.color_of(user).is_some() || from.guild.is_some() && from.guild == self.place().guild
    }

    /// The language of its public messages.
    pub fn language(&self) -> Language {
        let chosen = match &self.server {
            Some(server) => server.settings.language,
            None => self.humans().find_map(|player| player.settings.language),
        };
        chosen.unwrap_or(self.locale)
    }

    /// The theme of its public pictures.
    pub fn theme(&self) -> Theme {
        let chosen = match &self.server {
            Some(server) => server.settings.theme,
            None => self.humans().find_map(|player| player.settings.theme),
        };
        chosen.unwrap_or_default()
    }

    pub fn humans(&self) -> impl Iterator<Item = &Player> {
        Color::ALL.into_iter().filter_map(|color| self.seats[color].player())
    }

    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.players = ByColor::from_fn(|color| match &self.seats[color] {
            Seat::Human(player) => player.identity.as_ref().map(|identity| identity.name.clone()),
            Seat::Computer(level) => Some(format!("Computer {level}")),
        });
        record.date = self.started_at.date();
        record.time_control = Some(self.clock.control.to_string());
        record.outcome = self.outcome;
        record
    }
}
