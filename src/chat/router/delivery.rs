//! Sends the outbox's messages, for a request or for the worker.

use std::{collections::BTreeMap, time::Duration};

use futures_util::future::join_all;

use super::Chat;
use crate::{
    chat::{
        effects::{Draft, Effect, FrontEnd, UPLOAD_LIMIT, Undelivered},
        views::{bulletins, notices, seeks, tournament},
    },
    host::{self, Caller, Delivery, PlaceNews},
    model::{
        Announcement, ChannelId, MessageId, News, Notice, Place, Presence, SeekNotice, ServerId,
        ShowingNumber, TournamentId, TournamentNews, Venue,
    },
    rules::Color,
};

/// A message for a server without the bot waits for an interaction, or for the bot to be added.
const LOOK_FOR_BOT_AFTER: Duration = Duration::from_mins(1);

/// The result of one attempt to send a message.
enum DeliveryOutcome {
    /// Holds the message's channel and id, if it is a board that replaces an earlier one.
    Arrived(Option<(ChannelId, MessageId)>),
    /// There is nothing left to say, or nowhere to say it.
    Needless,
    /// The message may not be sent yet, and stays in the outbox.
    Postponed,
    /// The same, but the worker is to leave it for this long.
    PutOff(Duration),
    Failed(Undelivered),
}

impl Chat {
    /// Sends each channel's messages in order, and all channels at the same time. Returns whether
    /// all have arrived. The `asker` caused the messages, and so gets no DM about them.
    pub(super) async fn deliver_all(
        &self,
        deliveries: Vec<Delivery>,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> bool {
        let mut queues: BTreeMap<_, Vec<_>> = BTreeMap::new();
        for delivery in deliveries {
            queues.entry(delivery.queue()).or_default().push(delivery);
        }
        let senders = queues
            .into_values()
            .map(|queue| self.deliver_in_order(queue, front_end, asker));

        let mut have_all_arrived = true;
        for result in join_all(senders).await {
            match result {
                Ok(have_arrived) => have_all_arrived &= have_arrived,
                Err(fault) => {
                    tracing::error!(%fault, "a delivery could not be noted, so it may be repeated");
                    have_all_arrived = false;
                }
            }
        }
        have_all_arrived
    }

    /// Stops at the first message that fails, hands the rest to the worker, and returns `false`.
    async fn deliver_in_order(
        &self,
        queue: Vec<Delivery>,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<bool> {
        let mut queue = queue.into_iter();
        while let Some(delivery) = queue.next() {
            if !self.deliver(delivery, front_end, asker).await? {
                self.host.outbox().hand_over(queue.collect()).await?;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Sends one message and notes the outcome. Returns whether its channel's next one may go.
    async fn deliver(
        &self,
        mut delivery: Delivery,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<bool> {
        let outcome = match delivery.announcement() {
            Announcement::Match {
                showing, notice, ..
            } => {
                self.send_to_showing(&mut delivery, showing, notice, front_end, asker)
                    .await?
            }
            Announcement::Direct { color, notice, .. } => {
                self.send_dm(&delivery, color, notice, front_end, asker)
                    .await?
            }
            Announcement::News { server, news } => {
                self.send_server_news(&delivery, server, news, front_end)
                    .await?
            }
            Announcement::Seek(notice) => {
                self.send_seek_notice(&delivery, notice, front_end).await?
            }
            Announcement::Tournament {
                news: TournamentNews::ThreadDone,
                ..
            } => {
                let error = self.archive_thread_of(&delivery, front_end).await?;
                error.map_or(DeliveryOutcome::Needless, DeliveryOutcome::Failed)
            }
            Announcement::Tournament { id, news } => {
                self.send_tournament_news(&delivery, id, news, front_end)
                    .await?
            }
        };

        let outbox = self.host.outbox();
        match outcome {
            DeliveryOutcome::Arrived(board) => {
                self.metrics.count_delivery(true);
                outbox.delivered(delivery, board);
            }
            DeliveryOutcome::Needless => outbox.discard(delivery),
            DeliveryOutcome::Postponed => {}
            DeliveryOutcome::PutOff(wait) => outbox.failed(delivery, Some(wait)).await?,
            DeliveryOutcome::Failed(error) => {
                self.metrics.count_delivery(false);
                let channel = delivery.queue();
                tracing::warn!(%error, %channel, "a message of the outbox was not delivered");
                if error.is_outage() {
                    outbox.met_outage(delivery).await?;
                } else {
                    outbox.failed(delivery, error.wait()).await?;
                }
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Posts a notice where a match is shown. If that place is to be a thread, it is opened first.
    async fn send_to_showing(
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
        let is_asked_here = asker.is_some_and(|asker| asker.place.channel == showing.channel);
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
        let Some(draft) = notices::in_place(state, showing, notice) else {
            return Ok(DeliveryOutcome::Needless);
        };

        // A game may outlast the bot's membership, and with it the right to delete.
        let may_delete = !(is_asked_here && asker.is_some_and(|asker| asker.is_bot_absent));
        let replaces_board = notice.shows_board() && showing.keeps_one_board() && may_delete;
        let posted = self.post(delivery, showing.channel, draft, front_end).await;
        if let Err(error) = &posted {
            self.leave_silent_thread(delivery, showing, error).await?;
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

    async fn send_server_news(
        &self,
        delivery: &Delivery,
        server: ServerId,
        news: News,
        front_end: &dyn FrontEnd,
    ) -> host::Result<DeliveryOutcome> {
        let Some(bulletin) = self.host.newsroom().bulletin(server, news).await? else {
            return Ok(DeliveryOutcome::Needless);
        };
        let place = Place {
            guild: Some(bulletin.server.guild),
            channel: bulletin.channel,
        };
        let draft = bulletins::draft(&bulletin);
        self.send_to_channel(delivery, place, draft, front_end)
            .await
    }

    /// It goes where the seek was made, so a DM reaches only someone who asked there.
    async fn send_seek_notice(
        &self,
        delivery: &Delivery,
        notice: SeekNotice,
        front_end: &dyn FrontEnd,
    ) -> host::Result<DeliveryOutcome> {
        let place = Place {
            guild: notice.guild,
            channel: delivery.queue(),
        };
        let draft = seeks::draft(notice);
        match self
            .send_to_channel(delivery, place, draft, front_end)
            .await?
        {
            DeliveryOutcome::Failed(Undelivered::DmClosed | Undelivered::ThreadLocked) => {
                Ok(DeliveryOutcome::Needless)
            }
            outcome => Ok(outcome),
        }
    }

    async fn send_tournament_news(
        &self,
        delivery: &Delivery,
        id: TournamentId,
        news: TournamentNews,
        front_end: &dyn FrontEnd,
    ) -> host::Result<DeliveryOutcome> {
        let Some(event) = self.host.tournaments().load(id).await? else {
            return Ok(DeliveryOutcome::Needless);
        };
        let Some(draft) = tournament::news::in_channel(&event, news) else {
            return Ok(DeliveryOutcome::Needless);
        };
        self.send_to_channel(delivery, event.place(), draft, front_end)
            .await
    }

    async fn send_to_channel(
        &self,
        delivery: &Delivery,
        place: Place,
        draft: Draft,
        front_end: &dyn FrontEnd,
    ) -> host::Result<DeliveryOutcome> {
        match self.post(delivery, place.channel, draft, front_end).await {
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(error) => self.not_posted(place, error).await,
        }
    }

    /// A channel that is gone is reported to the host, and the message is not tried again.
    async fn not_posted(&self, place: Place, error: Undelivered) -> host::Result<DeliveryOutcome> {
        if error != Undelivered::ChannelGone {
            return Ok(DeliveryOutcome::Failed(error));
        }
        self.hear(&PlaceNews::ChannelDeleted(place)).await?;
        Ok(DeliveryOutcome::Needless)
    }

    async fn send_dm(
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
        if !player.settings.dm || asker.map(Caller::user) == Some(user) {
            return Ok(DeliveryOutcome::Needless);
        }
        let Some(draft) = notices::by_dm(state, color, notice) else {
            return Ok(DeliveryOutcome::Needless);
        };
        if !self.host.outbox().may_dm(delivery, player, notice).await? {
            return Ok(DeliveryOutcome::Postponed);
        }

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

    async fn post(
        &self,
        delivery: &Delivery,
        channel: ChannelId,
        draft: Draft,
        front_end: &dyn FrontEnd,
    ) -> Result<Option<MessageId>, Undelivered> {
        let mut message = self.painter.paint(draft, UPLOAD_LIMIT).await;
        let send = |message| {
            let nonce = Some(delivery.nonce());
            let post = Effect::Post {
                channel,
                message,
                nonce,
            };
            if delivery.can_wait() {
                front_end.deliver_unhurried(post)
            } else {
                front_end.deliver(post)
            }
        };
        let posted = send(message.clone()).await;

        // The bot may lack only Attach Files, so the worker tries again with words for the picture.
        if matches!(posted, Err(Undelivered::Forbidden(_)))
            && delivery.is_retry()
            && let Some(picture) = message.file.take()
        {
            message.describe(&picture.alt);
            return send(message).await;
        }
        posted
    }
}
