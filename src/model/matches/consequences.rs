//! What a transition leaves for the outbox and for the jobs.

use std::time::Duration;

use super::{Match, Transition};
use crate::{
    model::{
        Announcement, Appointment, ChannelId, Envelope, Job, Notice, ShardKey, Timestamp, Venue,
    },
    rules::Color,
};

/// How long whoever causes a message or a job has to see to it, before a worker may.
pub const LEASE: Duration = Duration::from_secs(4);

impl Transition {
    pub fn envelopes(&self) -> Vec<Envelope> {
        self.notices
            .iter()
            .flat_map(|&notice| self.to_places(notice).chain(self.to_people(notice)))
            .collect()
    }

    /// Whether what was still to be told of the match is out of date now.
    pub fn supersedes(&self) -> bool {
        self.only_at.is_none() && self.notices.iter().any(|notice| notice.shows_board())
    }

    fn to_places(&self, notice: Notice) -> impl Iterator<Item = Envelope> {
        let state = &self.next;
        let places = state
            .showings
            .iter()
            .filter(|showing| self.only_at.is_none_or(|only| only == showing.number));
        places
            .filter(|showing| showing.takes_messages())
            .filter_map(move |showing| {
                let is_wanted = match notice {
                    Notice::Offered(offer) => state
                        .open_offer(offer)
                        .is_some_and(|offer| showing.seats[!offer.by]),
                    _ => true,
                };
                is_wanted.then_some(Envelope {
                    announcement: Announcement::Match {
                        id: state.id,
                        showing: showing.number,
                        notice,
                    },
                    channel: showing.channel,
                    shard: showing.shard,
                    server: showing.server.as_ref().map(|server| server.id),
                    player: None,
                    awaits_interaction: showing.venue == Venue::AnswersOnly,
                })
            })
    }

    fn to_people(&self, notice: Notice) -> impl Iterator<Item = Envelope> {
        let state = &self.next;
        let is_news = state.clock.is_slow()
            && state.computer().is_none()
            && (notice.shows_board() || notice == Notice::Reminder);
        let concerned =
            move |&color: &Color| is_news && (!state.is_live() || color == state.side_to_move());
        Color::ALL
            .into_iter()
            .filter(concerned)
            .filter_map(move |color| {
                let player = state.seats[color]
                    .player()
                    .filter(|player| player.settings.dm)?;
                let home = state
                    .home(color)
                    .filter(|home| home.venue != Venue::Direct)?;
                Some(Envelope {
                    announcement: Announcement::Direct {
                        id: state.id,
                        color,
                        notice,
                    },
                    channel: ChannelId(player.user()?.0),
                    shard: home.shard,
                    server: None,
                    player: Some(player.id),
                    awaits_interaction: false,
                })
            })
    }
}

impl Match {
    /// What is to be done next for a live match, by the shard of the side to move.
    pub fn appointment(&self, now: Timestamp) -> Option<Appointment> {
        let (job, due_at) = if self.awaits_computer() {
            (Job::ComputerTurn(self.id), now + LEASE)
        } else {
            (Job::Clock(self.id), self.clock.next_alarm()?)
        };
        let home = self.home(self.side_to_move());
        let shard = home.map_or(ShardKey::of(None), |home| home.shard);
        Some(Appointment {
            job,
            due_at,
            shard,
            server: home.and_then(|home| Some(home.server.as_ref()?.id)),
        })
    }
}

impl Appointment {
    /// A clock that is looked at too soon only sets its job again, so most turns need not.
    pub fn stands_in_for(self, later: Self) -> bool {
        matches!(self.job, Job::Clock(_))
            && self.due_at <= later.due_at
            && Self {
                due_at: later.due_at,
                ..self
            } == later
    }
}
