//! Addresses a transition's notices to the places and people that are to get them.

use super::Announcement;
use crate::{
    model::{
        ChannelId, Notice, PlayerId, Seek, SeekNews, ServerId, ShardKey, Showing, Transition, Venue,
    },
    rules::Color,
};

/// An announcement, and where it goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub announcement: Announcement,
    /// Envelopes for one channel are sent in order. For a DM, this is the person's id.
    pub channel: ChannelId,
    pub shard: ShardKey,
    /// Purging this server deletes the envelope.
    pub server: Option<ServerId>,
    /// Erasing this person deletes the envelope.
    pub player: Option<PlayerId>,
    /// Whether it can be sent only as the answer to an interaction.
    pub awaits_interaction: bool,
}

impl Seek {
    pub fn envelope(&self, news: SeekNews) -> Option<Envelope> {
        Some(Envelope {
            announcement: Announcement::Seek(self.notice(news)?),
            channel: self.place.channel,
            shard: self.place.shard,
            server: self.place.server_id(),
            player: Some(self.player.id),
            awaits_interaction: false,
        })
    }
}

impl Transition {
    pub fn envelopes(&self) -> Vec<Envelope> {
        let mut envelopes = Vec::new();
        for &notice in &self.notices {
            for showing in &self.next.showings {
                envelopes.extend(self.envelope_for_place(notice, showing));
            }
            for color in Color::ALL {
                envelopes.extend(self.envelope_for_dm(notice, color));
            }
        }
        envelopes
    }

    /// Whether this change makes the match's unsent announcements out of date.
    pub fn supersedes(&self) -> bool {
        self.only_at.is_none() && self.notices.iter().any(|notice| notice.shows_board())
    }

    fn envelope_for_place(&self, notice: Notice, showing: &Showing) -> Option<Envelope> {
        let is_addressed = self.only_at.is_none_or(|only| only == showing.number);
        if !is_addressed || !showing.takes_messages() {
            return None;
        }

        // An offer goes only to the player who is to answer it.
        if let Notice::Offered(id) = notice {
            let offer = self.next.open_offer(id)?;
            if !showing.seats[!offer.by] {
                return None;
            }
        }

        if let Notice::Listed(color) = notice
            && !showing.seats[color]
        {
            return None;
        }

        Some(Envelope {
            announcement: Announcement::Match {
                id: self.next.id,
                showing: showing.number,
                notice,
            },
            channel: showing.channel,
            shard: showing.shard,
            server: showing.server_id(),
            player: None,
            awaits_interaction: showing.venue == Venue::AnswersOnly,
        })
    }

    /// In a slow game between people, a player may ask to hear of their turn and of the end by DM.
    fn envelope_for_dm(&self, notice: Notice, color: Color) -> Option<Envelope> {
        let state = &self.next;
        let is_slow_between_people = state.clock.is_slow() && state.computer().is_none();
        let is_worth_a_dm = notice.shows_board() || notice == Notice::Reminder;
        let concerns_player = !state.is_live() || color == state.side_to_move();
        if !(is_slow_between_people && is_worth_a_dm && concerns_player) {
            return None;
        }

        let player = state.seats[color].player()?;
        let home = state.home(color)?;
        if !player.settings.dm || home.venue == Venue::Direct {
            return None;
        }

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
    }
}
