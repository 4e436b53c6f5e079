//! Things to do at a set time, and the next one that a match, a seek or a tournament needs.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::model::{
    Match, MatchId, PlayerId, RulingId, Seek, SeekId, ServerId, ShardKey, Showing, Timestamp,
    Tournament, TournamentId,
};

/// How long whoever causes a message or a job has to see to it, before a worker may take it.
pub const LEASE: Duration = Duration::from_secs(4);

/// It is stored as JSON, so a released name must keep its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Job {
    /// End the game on time or send the reminder. If neither is due, look again when one is.
    Clock(MatchId),
    ComputerTurn(MatchId),
    /// Count the openings of the games up to this one, which ended before such counts were kept.
    CountOpenings(MatchId),
    /// Look for an opponent again, or let the seek lapse.
    Seek(SeekId),
    /// End the series whose next game has waited too long since this one.
    SeriesWait(MatchId),
    /// Post what is new in the server's news channel.
    News(ServerId),
    /// Recompute the rank keys of the players whose ids follow this one.
    RankAfter(PlayerId),
    /// Go on rating again the games that follow a void, in every pool that has any.
    RateAgain,
    /// Go on voiding the games of the player whom this ruling names.
    VoidAll(ServerId, RulingId),
    /// Start the tournament, begin the games that are due, pair its next round or end it.
    Tournament(TournamentId),
}

impl Job {
    /// A subject has one job at a time, and a new one takes its place.
    pub fn subject(self) -> String {
        match self {
            Self::Clock(id) | Self::ComputerTurn(id) => format!("match {id}"),
            Self::CountOpenings(_) => "openings".into(),
            Self::Seek(id) => format!("seek {id}"),
            Self::SeriesWait(id) => format!("series {id}"),
            Self::News(id) => format!("news {id}"),
            Self::RankAfter(_) => "ranking".into(),
            Self::RateAgain => "replays".into(),
            Self::VoidAll(_, id) => format!("ruling {id}"),
            Self::Tournament(id) => format!("tournament {id}"),
        }
    }
}

/// A job, with when and where it is done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Appointment {
    pub job: Job,
    pub due_at: Timestamp,
    pub shard: ShardKey,
    /// The job waits while this server has removed the bot.
    pub server: Option<ServerId>,
}

impl Appointment {
    /// Whether this appointment makes it needless to store `later`. A clock job that runs too soon
    /// only schedules itself again, so most turns can leave the stored one as it is.
    pub fn stands_in_for(self, later: Self) -> bool {
        let postponed = Self {
            due_at: later.due_at,
            ..self
        };
        matches!(self.job, Job::Clock(_)) && self.due_at <= later.due_at && postponed == later
    }
}

impl Match {
    /// The next job of a live match, which the shard of the side to move does.
    pub fn appointment(&self, now: Timestamp) -> Option<Appointment> {
        let (job, due_at) = if self.awaits_computer() {
            (Job::ComputerTurn(self.id), now + LEASE)
        } else {
            (Job::Clock(self.id), self.clock.next_alarm()?)
        };

        let home = self.home(self.side_to_move());
        let server = home.and_then(Showing::needed_server);
        Some(Appointment {
            job,
            due_at,
            shard: home.map_or(ShardKey::of(None), |home| home.shard),
            server: server.map(|server| server.id),
        })
    }
}

impl Seek {
    pub fn appointment(&self, now: Timestamp) -> Appointment {
        Appointment {
            job: Job::Seek(self.id),
            due_at: self.next_search_at(now),
            shard: self.place.shard,
            server: self.place.server_id(),
        }
    }
}

impl Tournament {
    pub fn appointment(&self, due_at: Timestamp) -> Appointment {
        Appointment {
            job: Job::Tournament(self.id),
            due_at,
            shard: ShardKey::of(Some(self.server.guild)),
            server: Some(self.server.id),
        }
    }
}
