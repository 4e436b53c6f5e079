//! A tournament as it stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Entrant, Fixture, Format, Legs, Pause, Plan, Room};
use crate::{
    model::{
        ChannelId, EventLabel, Fingerprint, Language, Place, PlayerId, Presence, Revision, Round,
        Server, ShardKey, Showing, ShowingNumber, Stamp, Stamped, Timestamp, TournamentId, UserId,
        Venue,
    },
    rules::ByColor,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tournament {
    pub id: TournamentId,
    pub stamp: Stamp,
    pub revision: Revision,
    pub plan: Plan,
    pub server: Server,
    pub channel: ChannelId,
    pub room: Room,
    /// The organiser's language.
    pub locale: Language,
    pub created_at: Timestamp,
    pub phase: Phase,
    /// Set while games wait for threads that Discord has refused.
    pub pause: Option<Pause>,
    /// Set if it is the next of a tournament that repeats.
    pub lineage: Option<Lineage>,
    /// A fast tournament that has a time calls its players before the start.
    pub check_in: Option<CheckIn>,
    /// No round is paired before this time.
    pub waits_until: Option<Timestamp>,
    /// Set while its channel is deleted and it has no other.
    pub channel_lost_at: Option<Timestamp>,
    pub tie_breaks: TieBreakRules,
    /// How many rounds it has, which is settled at the start.
    pub rounds: Option<Round>,
    /// The latest round that has been paired.
    pub round: Round,
    /// The players, in the order in which they joined. After the start, nobody leaves this list.
    pub entrants: Vec<Entrant>,
    /// The games, sorted by round, board and leg.
    pub fixtures: Vec<Fixture>,
    pub byes: Vec<Bye>,
    /// Removed players, who cannot join again even after erasure. The list is emptied at the end.
    pub barred: Vec<Fingerprint>,
}

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Open,
    Running,
    Finished(Option<EarlyEnd>),
    Cancelled(Cancellation),
}

/// Why a tournament ended before its last round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EarlyEnd {
    NoPairing,
    TooFewLeft,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cancellation {
    Organiser,
    TooFewJoined,
    TooFewReady,
    NeverStarted,
    ChannelDeleted,
}

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum CheckIn {
    Due(Timestamp),
    Called(Timestamp),
}

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lineage {
    pub previous: TournamentId,
    /// Later starts are whole weeks or months after this one.
    pub first_start: Timestamp,
    /// How many in a row before this one had no game.
    pub unattended: usize,
}

/// An edition of FIDE's rules. A tournament keeps the one under which it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TieBreakRules {
    /// These cap no dummy opponent, and here had no direct encounter.
    Fide2024,
    Fide2026,
}

impl TieBreakRules {
    pub const ALL: [Self; 2] = [Self::Fide2024, Self::Fide2026];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Fide2024 => "2024",
            Self::Fide2026 => "2026",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: Round,
    pub player: PlayerId,
}

impl Tournament {
    /// A tournament with no starting time is cancelled after this long.
    pub const LONGEST_WAIT: Duration = Duration::from_hours(90 * 24);
    /// How many unfinished tournaments one server may have.
    pub const MOST_AT_ONCE: usize = 10;

    /// The tournament has no id until it is stored.
    pub fn new(
        plan: Plan,
        server: Server,
        (channel, room): (ChannelId, Room),
        locale: Language,
        now: Timestamp,
    ) -> Self {
        Self {
            id: TournamentId(0),
            stamp: Stamp::at(now),
            revision: Revision::FIRST,
            plan,
            server,
            channel,
            room,
            locale,
            created_at: now,
            phase: Phase::Open,
            pause: None,
            lineage: None,
            check_in: None,
            waits_until: None,
            channel_lost_at: None,
            tie_breaks: TieBreakRules::Fide2026,
            rounds: None,
            round: Round::NONE,
            entrants: Vec::new(),
            fixtures: Vec::new(),
            byes: Vec::new(),
            barred: Vec::new(),
        }
    }

    pub const fn reference(&self) -> Stamped<TournamentId> {
        Stamped {
            id: self.id,
            stamp: self.stamp,
        }
    }

    pub const fn place(&self) -> Place {
        Place {
            guild: Some(self.server.guild),
            channel: self.channel,
        }
    }

    /// The language of its public messages.
    pub fn language(&self) -> Language {
        self.server.settings.language.unwrap_or(self.locale)
    }

    pub const fn is_over(&self) -> bool {
        matches!(self.phase, Phase::Finished(_) | Phase::Cancelled(_))
    }

    pub const fn awaits_channel(&self) -> bool {
        self.channel_lost_at.is_some() && !self.is_over()
    }

    pub fn last_round(&self) -> Round {
        self.rounds
            .or(self.plan.rounds)
            .unwrap_or_else(|| self.plan.format.usual_rounds(self.entrants.len()))
    }

    /// Whether someone new could still get a game.
    pub fn takes_newcomers(&self) -> bool {
        match self.phase {
            Phase::Open => true,
            Phase::Running => self.plan.format == Format::Swiss && self.round < self.last_round(),
            Phase::Finished(_) | Phase::Cancelled(_) => false,
        }
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.player.id == player)
    }

    pub(super) fn entrant_mut(&mut self, player: PlayerId) -> Option<&mut Entrant> {
        self.entrants
            .iter_mut()
            .find(|entrant| entrant.player.id == player)
    }

    pub fn entrant_of(&self, user: UserId) -> Option<&Entrant> {
        self.entrants
            .iter()
            .find(|entrant| entrant.player.user() == Some(user))
    }

    pub fn fixtures_of(&self, round: Round) -> impl Iterator<Item = &Fixture> {
        self.fixtures
            .iter()
            .filter(move |fixture| fixture.round == round)
    }

    /// When an open tournament starts, or else is cancelled.
    pub fn closes_at(&self) -> Timestamp {
        let planned = self
            .plan
            .starts_at
            .unwrap_or(self.created_at + Self::LONGEST_WAIT);
        self.waits_until.map_or(planned, |time| time.max(planned))
    }

    /// Where a new game is shown.
    pub fn showing(&self) -> Showing {
        let (venue, presence) = match self.room {
            Room::Threads => (Venue::Channel, Presence::AwaitingThread),
            Room::OneTable => (Venue::Threadless, Presence::Public),
        };
        Showing {
            number: ShowingNumber::default(),
            server: Some(self.server.clone()),
            channel: self.channel,
            shard: ShardKey::of(Some(self.server.guild)),
            venue,
            presence,
            locale: self.locale,
            seats: ByColor {
                white: true,
                black: true,
            },
        }
    }

    pub fn label(&self, fixture: &Fixture) -> EventLabel {
        let leg = (self.plan.legs == Legs::Two).then_some(fixture.leg);
        EventLabel {
            id: self.id,
            stamp: self.stamp,
            name: self.plan.name.clone(),
            round: fixture.round,
            leg,
        }
    }
}
