//! Sends the outbox's messages about matches, to their places and by DM.

use std::time::Duration;

use super::{Chat, fast_games::AtPads, posting::DeliveryOutcome};
use crate::{
    chat::{
        effects::{Draft, FrontEnd, Undelivered},
        views::{board::MatchView, direct, notices},
    },
    host::{self, Caller, Delivery, PlaceNews},
    model::{Match, Notice, Presence, Showing, ShowingNumber, Venue},
    rules::{ByColor, Color},
};

/// A message for a server without the bot waits for an interaction, or for the bot to be added.
const LOOK_FOR_BOT_AFTER: Duration = Duration::from_mins(1);

impl Chat {
    /// Posts a notice where a match is shown. If that place is to be a thread, it is opened first.
    pub(super) async fn send_to_showing(
        &self,
        delivery: &mut Delivery,
        number: ShowingNumber,
        notice: Notice,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<DeliveryOutcome> {
        if let Some(state) = delivery.state.clone()
            && let Some(showing) = state.showing(number)
            && showing.presence == Presence::AwaitingThread
            && let Some(error) = self
                .open_thread_for(delivery, &state, showing, front_end)
                .await?
        {
            return self.not_posted(showing.place(), error).await;
        }

        let Some(state) = &delivery.state.clone() else {
            return Ok(DeliveryOutcome::Needless);
        };
        let Some(showing) = state
            .showing(number)
            .filter(|showing| showing.takes_messages())
        else {
            return Ok(DeliveryOutcome::Needless);
        };
        let is_asked_here = asker.is_some_and(|asker| asker.is_in(showing.channel));
        if showing.venue == Venue::AnswersOnly && !is_asked_here {
            return Ok(DeliveryOutcome::Postponed);
        }
        // A game that is older than our knowing so may be on a server that has only the commands.
        if let Some(server) = &showing.server
            && !server.had_bot
            && !self.host.places().has_bot(server.guild)
            && !is_asked_here
        {
            return Ok(DeliveryOutcome::PutOff(LOOK_FOR_BOT_AFTER));
        }
        let at_page = self.at_page(state, notice).await?;
        let is_fast_board = notice.shows_board() && state.keeps_pads_in(showing);
        if is_fast_board
            && let Some(outcome) = self
                .try_pads(state, showing, notice, at_page, front_end)
                .await
        {
            return Ok(outcome);
        }
        let Some(mut draft) = self.word_notice(state, showing, notice).await? else {
            return Ok(DeliveryOutcome::Needless);
        };
        draft
            .pings
            .retain(|&user| !state.color_of(user).is_some_and(|color| at_page[color]));

        // A game may outlast the bot's membership, and with it the right to delete.
        let may_delete = !(is_asked_here && asker.is_some_and(|asker| asker.is_bot_absent));
        let replaces_board = notice.shows_board() && showing.keeps_one_board() && may_delete;
        let posted = self.post(delivery, showing.channel, draft, front_end).await;
        match &posted {
            Ok(Some(board)) if is_fast_board => self.note_new_board(state, showing, *board),
            Ok(_) => {}
            Err(error) => self.leave_silent_thread(delivery, showing, error).await?,
        }
        match posted {
            Ok(Some(message)) if replaces_board => {
                Ok(DeliveryOutcome::Arrived(Some((showing.channel, message))))
            }
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(Undelivered::ThreadLocked) => {
                self.hear(&PlaceNews::ThreadLocked(showing.place())).await?;
                Ok(DeliveryOutcome::Needless)
            }
            // Only its player can close a DM, and that must not stop their clock.
            Err(Undelivered::DmClosed) => {
                self.host.outbox().refused_by_player(delivery).await?;
                Ok(DeliveryOutcome::Failed(Undelivered::DmClosed))
            }
            Err(error) => self.not_posted(showing.place(), error).await,
        }
    }

    /// Returns none if the board has to be posted anew.
    async fn try_pads(
        &self,
        state: &Match,
        showing: &Showing,
        notice: Notice,
        at_page: ByColor<bool>,
        front_end: &dyn FrontEnd,
    ) -> Option<DeliveryOutcome> {
        // Only the process that hears a place knows of the pads there.
        if !self.host.places().is_served_here(showing.shard) {
            return Some(DeliveryOutcome::PutOff(Duration::ZERO));
        }
        match self
            .show_at_pads(state, showing, notice, at_page, front_end)
            .await
        {
            AtPads::NeedsNewBoard => None,
            AtPads::Shown => Some(DeliveryOutcome::Arrived(None)),
            AtPads::ShownUnlessAway(wait) => Some(DeliveryOutcome::OnPad(wait)),
        }
    }

    /// A first board also tells how strong a stranger is.
    async fn word_notice(
        &self,
        state: &Match,
        showing: &Showing,
        notice: Notice,
    ) -> host::Result<Option<Draft>> {
        let mut board = MatchView::public(state, showing);
        if notice == Notice::Started
            && let Some(color) = showing.seats.find(|&is_here| !is_here)
            && let Some(stranger) = state.seats[color].player()
        {
            let variant = state.game.start().variant();
            board.strangers_rating = self
                .host
                .standings()
                .listed_rating(stranger, variant)
                .await?;
        }
        Ok(notices::in_place(board, showing, notice))
    }

    pub(super) async fn send_dm(
        &self,
        delivery: &Delivery,
        color: Color,
        notice: Notice,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<DeliveryOutcome> {
        let Some(state) = &delivery.state else {
            return Ok(DeliveryOutcome::Needless);
        };
        let seat = &state.seats[color];
        let (Some(player), Some(user)) = (seat.player(), seat.user()) else {
            return Ok(DeliveryOutcome::Needless);
        };
        if !player.settings.dm
            || asker.map(Caller::user) == Some(user)
            || self.at_page(state, notice).await?[color]
        {
            return Ok(DeliveryOutcome::Needless);
        }
        if !self.host.outbox().may_dm(delivery, player, notice).await? {
            return Ok(DeliveryOutcome::Postponed);
        }

        let mut others = self.host.lookup().turns_due_from(player).await?;
        others.retain(|other| other.id != state.id && other.computer().is_none());
        let Some(draft) = direct::draft(state, color, notice, others.len()) else {
            return Ok(DeliveryOutcome::Needless);
        };

        let posted = match front_end.open_dm(user).await {
            Ok(channel) => self.post(delivery, channel, draft, front_end).await,
            Err(error) => Err(error),
        };
        match posted {
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(Undelivered::DmClosed) => {
                self.host.people().dm_refused(user).await?;
                Ok(DeliveryOutcome::Needless)
            }
            Err(error) => Ok(DeliveryOutcome::Failed(error)),
        }
    }
}
