use std::time::Duration;

use super::{Clock, Level, Offer, Premoves, Presence, Rematch, Seat, Showing, ShowingNumber};
use crate::{
    model::{
        ChannelId, EventLabel, Language, MatchId, OfferId, Player, RatingChange, Revision, Series,
        ServerId, Stamp, Stamped, Terms, Theme, Timestamp, UserId, Version,
    },
    rules::{ByColor, Color, Game, Outcome, Variant, record::Record},
};

/// A game with its players, places and clock, live or finished. Only [`Match::apply`] changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    pub stamp: Stamp,
    /// The server on which both play it in public. It counts in that server's pool, and can be seen from there.
    pub server: Option<ServerId>,
    pub showings: Vec<Showing>,
    pub seats: ByColor<Seat>,
    pub game: Game,
    /// How many of its first turns were made for the players.
    pub set_turns: usize,
    pub series: Series,
    pub event: Option<EventLabel>,
    /// What the mover had for each turn, which a takeback restores.
    pub allowances: Vec<Duration>,
    /// Some of what is stored cannot be read. `game` then holds the turns before the damage.
    pub is_damaged: bool,
    pub version: Version,
    pub revision: Revision,
    /// As agreed. A game that is aborted, or ends before both have moved, changes no rating even so.
    pub rated: bool,
    pub clock: Clock,
    pub offers: Vec<Offer>,
    /// Those of the side that is not to move.
    pub premoves: Premoves,
    pub outcome: Option<Outcome>,
    pub rematch: Option<Rematch>,
    /// In its server's pool, or else in the global one, once a rated game has ended.
    pub rating_changes: Option<ByColor<RatingChange>>,
    pub started_at: Timestamp,
}

impl Match {
    /// It has no number until it is stored.
    pub fn new(
        seats: ByColor<Seat>,
        terms: Terms,
        mut showings: Vec<Showing>,
        now: Timestamp,
    ) -> Self {
        for (showing, number) in showings.iter_mut().zip(0..) {
            showing.number = ShowingNumber(number);
        }
        let mut servers = showings
            .iter()
            .map(|showing| showing.server.as_ref().map(|server| server.id));
        let server = servers
            .next()
            .flatten()
            .filter(|&first| servers.all(|other| other == Some(first)));
        let mut game = Game::new(terms.start);
        let first_turn = terms
            .first_turn
            .or_else(|| terms.series.first_turn(terms.start));
        let set_turns = usize::from(first_turn.is_some_and(|turn| game.try_play(turn).is_ok()));
        Self {
            id: MatchId(0),
            stamp: Stamp::at(now),
            server,
            showings,
            rated: terms.rated
                && terms.start.variant() != Variant::Vela
                && seats.find(|seat| seat.level().is_some()).is_none(),
            seats,
            clock: Clock::new(terms.time_control, game.position().side_to_move(), now),
            game,
            set_turns,
            series: terms.series,
            event: None,
            allowances: vec![terms.time_control.initial(); set_turns],
            is_damaged: false,
            version: Version::FIRST,
            revision: Revision::FIRST,
            offers: Vec::new(),
            premoves: Premoves::default(),
            outcome: None,
            rematch: None,
            rating_changes: None,
            started_at: now,
        }
    }

    /// A new match as a tournament's game, whose clocks start only after each side's first turn.
    pub fn in_event(mut self, event: EventLabel) -> Self {
        self.clock.allowance = ByColor::from_fn(|_| EventLabel::time_to_appear(self.clock.control));
        self.clock.start_turn(self.side_to_move(), self.started_at);
        Self {
            event: Some(event),
            ..self
        }
    }

    pub const fn reference(&self) -> Stamped<MatchId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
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

    pub fn humans(&self) -> impl Iterator<Item = &Player> {
        Color::ALL
            .into_iter()
            .filter_map(|color| self.seats[color].player())
    }

    pub fn computer(&self) -> Option<(Color, Level)> {
        Color::ALL
            .into_iter()
            .find_map(|color| Some((color, self.seats[color].level()?)))
    }

    /// The level above the computer's, once it has been beaten.
    pub fn level_earned(&self) -> Option<Level> {
        let (color, level) = self.computer()?;
        level.next().filter(|_| {
            self.outcome
                .is_some_and(|outcome| outcome.winner == Some(!color))
        })
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_live() && !self.is_damaged && self.seats[self.side_to_move()].level().is_some()
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.turns().len() >= self.set_turns + 2
    }

    /// How many turns stay if `color` takes back its last one, with the reply if there was one.
    pub fn turns_kept_by_takeback(&self, color: Color) -> Option<usize> {
        let kept = self
            .game
            .turns()
            .len()
            .checked_sub(if self.side_to_move() == color { 2 } else { 1 });
        kept.filter(|&kept| kept >= self.set_turns)
    }

    pub fn open_offers(&self) -> impl Iterator<Item = Offer> {
        self.offers.iter().copied().filter(|offer| !offer.declined)
    }

    pub fn open_offer(&self, id: OfferId) -> Option<Offer> {
        self.open_offers().find(|offer| offer.id == id)
    }

    pub fn showing(&self, number: ShowingNumber) -> Option<&Showing> {
        self.showings
            .iter()
            .find(|showing| showing.number == number)
    }

    /// Where this seat is pinged.
    pub fn home(&self, color: Color) -> Option<&Showing> {
        self.showings.iter().find(|showing| showing.seats[color])
    }

    pub fn shown_in(&self, channel: ChannelId) -> Option<&Showing> {
        self.showings
            .iter()
            .find(|showing| showing.channel == channel && showing.presence == Presence::Public)
    }

    pub fn is_private(&self) -> bool {
        self.showings
            .iter()
            .any(|showing| showing.presence == Presence::Private)
    }

    /// Whether its players asked for it in different places.
    pub fn is_across_places(&self) -> bool {
        self.home(Color::White).map(|home| home.number)
            != self.home(Color::Black).map(|home| home.number)
    }

    /// A game can be seen from its own server, from where it is shown, and by its players anywhere.
    pub fn is_visible(&self, user: UserId, server: Option<ServerId>, channel: ChannelId) -> bool {
        self.color_of(user).is_some()
            || server.is_some() && server == self.server
            || self.shown_in(channel).is_some()
    }

    /// Nicknames stay on their own server.
    pub fn seen_from(mut self, server: Option<ServerId>) -> Self {
        for color in Color::ALL {
            if let Seat::Human(Player {
                identity: Some(identity),
                ..
            }) = &mut self.seats[color]
            {
                identity.nickname.take_if(|_| server != self.server);
            }
        }
        self
    }

    /// The language of its messages there.
    pub fn language(&self, showing: &Showing) -> Language {
        let chosen = match &showing.server {
            Some(server) => server.settings.language,
            None => self
                .alone_at(showing)
                .and_then(|player| player.settings.language),
        };
        chosen.unwrap_or(showing.locale)
    }

    /// The theme of its pictures there.
    pub fn theme(&self, showing: &Showing) -> Theme {
        let chosen = match &showing.server {
            Some(server) => server.settings.theme,
            None => self
                .alone_at(showing)
                .and_then(|player| player.settings.theme),
        };
        chosen.unwrap_or_default()
    }

    /// The people who play it there.
    pub fn players_at(&self, showing: &Showing) -> impl Iterator<Item = &Player> {
        Color::ALL
            .into_iter()
            .filter(|&color| showing.seats[color])
            .filter_map(|color| self.seats[color].player())
    }

    fn alone_at(&self, showing: &Showing) -> Option<&Player> {
        let mut players = self.players_at(showing);
        players.next().filter(|_| players.next().is_none())
    }

    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.players = ByColor::from_fn(|color| match &self.seats[color] {
            Seat::Human(player) => player
                .identity
                .as_ref()
                .map(|identity| identity.shown_name().to_owned()),
            Seat::Computer(level) => Some(format!("Computer {level}")),
        });
        record.date = self.started_at.date();
        record.time_control = Some(self.clock.control.to_string());
        // The result may rest on turns that cannot be read.
        record.outcome = self.outcome.filter(|_| !self.is_damaged);
        match &self.event {
            Some(event) => record
                .with_tag("Event", event.name.clone())
                .with_tag("Round", event.round.to_string()),
            None => record,
        }
    }
}
