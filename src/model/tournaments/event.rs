//! A tournament as it stands.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{EventLabel, Fixture, Format, Legs, Plan, Room, Round};
use crate::{
    model::{
        Appointment, ChannelId, Fingerprint, Job, Language, Place, Player, PlayerId, Presence,
        Revision, Server, ShardKey, Showing, ShowingNumber, Stamp, Stamped, Timestamp,
        TournamentId, UserId, Venue,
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
    /// The latest that has been paired.
    pub round: Round,
    /// In the order in which they joined. Once it has begun, nobody leaves this list.
    pub entrants: Vec<Entrant>,
    /// By round, board and leg.
    pub fixtures: Vec<Fixture>,
    pub byes: Vec<Bye>,
    /// Those who were removed, until the end. Being erased is no way back in.
    pub barred: Vec<Fingerprint>,
}

/// It is stored as JSON, so a released name keeps its meaning.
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
    NeverStarted,
    ChannelDeleted,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entrant {
    pub player: Player,
    /// On this server. It orders those with the same score for pairing.
    pub rating: i64,
    pub attendance: Attendance,
    /// Their place, if it is on the podium.
    pub trophy: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attendance {
    Present,
    /// Withdrawn, or missed a game. They can come back.
    Away,
    Removed,
}

impl Attendance {
    pub const ALL: [Self; 3] = [Self::Present, Self::Away, Self::Removed];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Present => "present",
            Self::Away => "away",
            Self::Removed => "removed",
        }
    }
}

impl Entrant {
    pub fn is_present(&self) -> bool {
        self.attendance == Attendance::Present && self.player.identity.is_some()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bye {
    pub round: Round,
    pub player: PlayerId,
}

impl Tournament {
    /// One with no time to start is called off after this long.
    pub const LONGEST_WAIT: Duration = Duration::from_hours(90 * 24);
    /// How many that are not over one server may have.
    pub const MOST_AT_ONCE: usize = 10;

    /// It has no number until it is stored.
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

    pub fn last_round(&self) -> Round {
        self.plan
            .rounds
            .unwrap_or_else(|| self.plan.format.usual_rounds(self.entrants.len()))
    }

    /// Whether someone new could still get a game.
    pub fn takes_newcomers(&self) -> bool {
        let has_rounds_left = self.plan.format == Format::Swiss && self.round < self.last_round();
        self.phase == Phase::Open || self.phase == Phase::Running && has_rounds_left
    }

    pub fn entrant(&self, player: PlayerId) -> Option<&Entrant> {
        self.entrants
            .iter()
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

    /// When one that is still open starts, or is called off.
    pub fn closes_at(&self) -> Timestamp {
        self.plan
            .starts_at
            .unwrap_or(self.created_at + Self::LONGEST_WAIT)
    }

    pub fn appointment(&self, due_at: Timestamp) -> Appointment {
        let shard = ShardKey::of(Some(self.server.guild));
        Appointment {
            job: Job::Tournament(self.id),
            due_at,
            shard,
            server: Some(self.server.id),
        }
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
