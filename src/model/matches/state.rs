//! A match as it stands, and what can be read from it.

use std::time::Duration;

use super::{
    Clock, EventLabel, Offer, Premoves, Presence, Rematch, Seat, Series, Showing, ShowingNumber,
    Terms,
};
use crate::{
    model::{
        ChannelId, Language, MatchId, OfferId, Player, RatingChange, Revision, Rung, ServerId,
        Stamp, Stamped, Theme, Timestamp, UserId, Venue, Version,
    },
    rules::{ByColor, Color, Game, Outcome, Termination, Variant, record::Record},
};

/// A game with its players, places and clock, live or finished. Only [`Match::apply`] changes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Match {
    pub id: MatchId,
    pub stamp: Stamp,
    /// The server on which both sides play it. It counts in that server's pool, and can be seen
    /// from there.
    pub server: Option<ServerId>,
    pub showings: Vec<Showing>,
    pub seats: ByColor<Seat>,
    pub game: Game,
    /// How many of its first turns were made for the players.
    pub set_turns: usize,
    pub series: Series,
    pub event: Option<EventLabel>,
    /// The time that the mover had for each turn, which a takeback restores.
    pub allowances: Vec<Duration>,
    /// Some of what is stored cannot be read. `game` then holds the turns before the damage.
    pub is_damaged: bool,
    /// A ruling has struck the finished game out, and only its record is left.
    pub is_void: bool,
    /// The rung that its player has beaten for the first time with it.
    pub first_win: Option<Rung>,
    pub version: Version,
    pub revision: Revision,
    /// Whether the players agreed to a rated game. Even then, one that is aborted or ends before
    /// both have moved changes no rating.
    pub rated: bool,
    pub clock: Clock,
    pub offers: Vec<Offer>,
    /// The premoves of the side that is not to move.
    pub premoves: Premoves,
    pub outcome: Option<Outcome>,
    pub rematch: Option<Rematch>,
    /// What a rated game did to the ratings in its server's pool, or else in the global one.
    pub rating_changes: Option<ByColor<RatingChange>>,
    pub started_at: Timestamp,
}

impl Match {
    /// The match has no id until it is stored.
    pub fn new(
        seats: ByColor<Seat>,
        terms: Terms,
        mut showings: Vec<Showing>,
        now: Timestamp,
    ) -> Self {
        for (showing, number) in showings.iter_mut().zip(0..) {
            showing.number = ShowingNumber(number);
        }

        let mut game = Game::new(terms.start);
        let first_turn = terms
            .first_turn
            .or_else(|| terms.series.first_turn(terms.start));
        let set_turns = match first_turn {
            Some(turn) if game.try_play(turn).is_ok() => 1,
            _ => 0,
        };

        let has_computer = seats.find(|seat| seat.rung().is_some()).is_some();
        let rated = terms.rated && terms.start.variant() != Variant::Vela && !has_computer;

        let state = Self {
            id: MatchId(0),
            stamp: Stamp::at(now),
            server: shared_server(&showings),
            showings,
            rated,
            seats,
            clock: Clock::new(terms.time_control, game.position().side_to_move(), now),
            game,
            set_turns,
            series: terms.series,
            event: None,
            allowances: vec![terms.time_control.initial(); set_turns],
            is_damaged: false,
            is_void: false,
            first_win: None,
            version: Version::FIRST,
            revision: Revision::FIRST,
            offers: Vec::new(),
            premoves: Premoves::default(),
            outcome: None,
            rematch: None,
            rating_changes: None,
            started_at: now,
        };
        state.with_time_to_appear()
    }

    /// Makes a new match a tournament's game.
    pub fn in_event(mut self, event: EventLabel) -> Self {
        self.event = Some(event);
        self.with_time_to_appear()
    }

    fn with_time_to_appear(mut self) -> Self {
        if let Some(limit) = self.time_to_appear() {
            self.clock.allowance = ByColor::from_fn(|_| limit);
            self.clock.start_turn(self.side_to_move(), self.started_at);
        }
        self
    }

    /// The limit on each side's first turn, while one is still to come. A tournament's or a
    /// stranger's game has one, as it may begin when a player is away.
    pub fn time_to_appear(&self) -> Option<Duration> {
        let may_begin_unasked = self.event.is_some() || self.is_across_places();
        let limit = EventLabel::time_to_appear(self.clock.control);
        (may_begin_unasked && !self.both_have_moved()).then_some(limit)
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

    /// Whether it has ended in a win or a draw that still stands.
    pub fn has_result(&self) -> bool {
        let is_decided = |outcome: Outcome| outcome.termination != Termination::Aborted;
        self.outcome.is_some_and(is_decided) && !self.is_void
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

    pub fn computer(&self) -> Option<(Color, Rung)> {
        Color::ALL
            .into_iter()
            .find_map(|color| Some((color, self.seats[color].rung()?)))
    }

    /// The player's next opponent, if the result of this game has changed that. A vela's does not.
    pub fn next_rung(&self) -> Option<Rung> {
        let (color, rung) = self.computer()?;
        let next = rung.after(self.outcome?.winner? != color);
        (next != rung && self.game.start().variant() != Variant::Vela).then_some(next)
    }

    /// The opponent that this game has beaten. A vela or a set position may be won from the start,
    /// and so beats nobody.
    pub fn rung_beaten(&self) -> Option<Rung> {
        let (color, rung) = self.computer()?;
        let start = self.game.start();
        let is_even = start == start.variant().start() && start.variant() != Variant::Vela;
        (is_even && self.outcome?.winner == Some(!color)).then_some(rung)
    }

    pub fn awaits_computer(&self) -> bool {
        self.is_live() && !self.is_damaged && self.seats[self.side_to_move()].rung().is_some()
    }

    pub fn both_have_moved(&self) -> bool {
        self.game.turns().len() >= self.set_turns + 2
    }

    /// Whether this side has made a turn, other than one that was made for it.
    pub fn has_moved(&self, color: Color) -> bool {
        let before_turns = self.game.positions().iter().take(self.game.turns().len());
        before_turns
            .skip(self.set_turns)
            .any(|position| position.side_to_move() == color)
    }

    /// How many turns stay if `color` takes back its last one, with the reply if there was one.
    pub fn turns_kept_by_takeback(&self, color: Color) -> Option<usize> {
        let undone = if self.side_to_move() == color { 2 } else { 1 };
        let kept = self.game.turns().len().checked_sub(undone)?;
        (kept >= self.set_turns).then_some(kept)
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

    /// The showing in which this seat is pinged.
    pub fn home(&self, color: Color) -> Option<&Showing> {
        self.showings.iter().find(|showing| showing.seats[color])
    }

    pub fn shown_in(&self, channel: ChannelId) -> Option<&Showing> {
        self.showings
            .iter()
            .find(|showing| showing.channel == channel && showing.presence == Presence::Public)
    }

    /// Whether it keeps other matches out of this place.
    pub fn occupies(&self, showing: &Showing) -> bool {
        self.is_live() && showing.presence == Presence::Public && !self.can_share(showing.venue)
    }

    pub fn can_share(&self, venue: Venue) -> bool {
        venue.holds_several(self.clock.control) && self.computer().is_none()
    }

    /// Whether those who play from this place keep their pads open between turns.
    pub fn keeps_pads_in(&self, showing: &Showing) -> bool {
        !self.clock.is_slow()
            && showing.presence == Presence::Public
            && showing.venue != Venue::AnswersOnly
    }

    pub fn waits_for(&self, user: UserId) -> bool {
        self.is_live() && !self.is_damaged && self.color_of(user) == Some(self.side_to_move())
    }

    /// Sorts a person's live matches: their own turns first, people before the computer, and then by
    /// deadline.
    pub fn urgency_for(&self, user: UserId) -> impl Ord + use<> {
        (
            !self.waits_for(user),
            self.computer().is_some(),
            self.clock.deadline,
        )
    }

    pub fn is_private(&self) -> bool {
        self.showings
            .iter()
            .any(|showing| showing.presence == Presence::Private)
    }

    /// Whether its players asked for it in different places.
    pub fn is_across_places(&self) -> bool {
        let home_number = |color| self.home(color).map(|home| home.number);
        home_number(Color::White) != home_number(Color::Black)
    }

    /// A game is visible on its own server, where it is shown, and to its players anywhere.
    pub fn is_visible(&self, user: UserId, server: Option<ServerId>, channel: ChannelId) -> bool {
        let is_own_server = server.is_some() && server == self.server;
        self.color_of(user).is_some() || is_own_server || self.shown_in(channel).is_some()
    }

    /// Drops the players' nicknames, unless the match is seen from its own server.
    pub fn seen_from(mut self, server: Option<ServerId>) -> Self {
        if server == self.server {
            return self;
        }

        for color in Color::ALL {
            if let Seat::Human(player) = &mut self.seats[color]
                && let Some(identity) = &mut player.identity
            {
                identity.nickname = None;
            }
        }
        self
    }

    /// The language of the match's messages in `showing`.
    pub fn language(&self, showing: &Showing) -> Language {
        let chosen = match &showing.server {
            Some(server) => server.settings.language,
            None => self
                .sole_player_at(showing)
                .and_then(|player| player.settings.language),
        };
        chosen.unwrap_or(showing.locale)
    }

    /// The theme of the match's pictures in `showing`.
    pub fn theme(&self, showing: &Showing) -> Theme {
        let chosen = match &showing.server {
            Some(server) => server.settings.theme,
            None => self
                .sole_player_at(showing)
                .and_then(|player| player.settings.theme),
        };
        chosen.unwrap_or_default()
    }

    /// The people who play from `showing`.
    pub fn players_at(&self, showing: &Showing) -> impl Iterator<Item = &Player> {
        Color::ALL
            .into_iter()
            .filter(|&color| showing.seats[color])
            .filter_map(|color| self.seats[color].player())
    }

    fn sole_player_at(&self, showing: &Showing) -> Option<&Player> {
        let mut players = self.players_at(showing);
        let first = players.next()?;
        players.next().is_none().then_some(first)
    }

    pub fn record(&self) -> Record {
        let mut record = Record::new(self.game.clone());
        record.players = ByColor::from_fn(|color| name_in_record(&self.seats[color]));
        record.date = self.started_at.date();
        record.time_control = Some(self.clock.control.to_string());
        // A damaged game's result may rest on turns that cannot be read.
        record.outcome = if self.is_damaged { None } else { self.outcome };

        if let Some(event) = &self.event {
            record = record
                .with_tag("Event", event.name.clone())
                .with_tag("Round", event.round.to_string());
        }
        if self.is_void {
            record = record.with_tag("Void", "yes".to_owned());
        }
        record
    }
}

/// The server that all of `showings` are on, if there is one.
fn shared_server(showings: &[Showing]) -> Option<ServerId> {
    let server = showings.first()?.server_id()?;
    let is_shared = showings
        .iter()
        .all(|showing| showing.server_id() == Some(server));
    is_shared.then_some(server)
}

/// An erased player has no name.
fn name_in_record(seat: &Seat) -> Option<String> {
    match seat {
        Seat::Human(player) => Some(player.identity.as_ref()?.shown_name().to_owned()),
        Seat::Computer(rung) => Some(format!("Computer {}", rung.mean_level())),
    }
}
