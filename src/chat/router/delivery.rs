//! Sends the outbox's messages, for a handler or for the worker.

use std::collections::BTreeMap;

use futures_util::future::join_all;

use super::Chat;
use crate::{
    chat::{
        effects::{Draft, Effect, FrontEnd, NewThread, UPLOAD_LIMIT, Undelivered},
        views::{bulletins, notices, tournament},
        words::Words,
    },
    host::{self, Caller, Delivery, PlaceNews},
    model::{
        Announcement, ChannelId, MessageId, Notice, Place, Player, Presence, ShowingNumber, Venue,
    },
    rules::Color,
};

/// What came of a try.
enum DeliveryOutcome {
    /// With its id, if it is a board that replaces the last.
    Arrived(Option<(ChannelId, MessageId)>),
    Needless,
    PutOff,
    Failed(Undelivered),
}

impl Chat {
    /// Each place gets its messages in order, and waits for no other. `asker` caused them, and needs no DM of it.
    /// Returns whether all have arrived.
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
        let in_order = async |queue: Vec<Delivery>| {
            let mut queue = queue.into_iter();
            while let Some(delivery) = queue.next() {
                if !self.deliver(delivery, front_end, asker).await? {
                    return self
                        .host
                        .outbox()
                        .hand_over(queue.collect())
                        .await
                        .map(|()| false);
                }
            }
            host::Result::Ok(true)
        };
        let results = join_all(queues.into_values().map(in_order)).await;
        for fault in results.iter().filter_map(|result| result.as_ref().err()) {
            tracing::error!(%fault, "a delivery could not be noted, so it may be repeated");
        }
        results.iter().all(|result| matches!(result, Ok(true)))
    }

    /// Returns whether the next one for its place may go.
    async fn deliver(
        &self,
        mut delivery: Delivery,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<bool> {
        let fate = match delivery.announcement() {
            Announcement::Match {
                showing, notice, ..
            } => {
                self.to_place(&mut delivery, showing, notice, front_end, asker)
                    .await?
            }
            Announcement::Direct { color, notice, .. } => {
                self.to_person(&delivery, color, notice, front_end, asker)
                    .await?
            }
            Announcement::News { server, news } => {
                match self.host.newsroom().bulletin(server, news).await? {
                    Some(bulletin) => {
                        let place = Place {
                            guild: Some(bulletin.server.guild),
                            channel: bulletin.channel,
                        };
                        self.to_channel(&delivery, place, bulletins::draft(&bulletin), front_end)
                            .await?
                    }
                    None => DeliveryOutcome::Needless,
                }
            }
            Announcement::Tournament { id, news } => {
                let event = self.host.tournaments().load(id).await?;
                match event.and_then(|event| {
                    Some((event.place(), tournament::news::in_channel(&event, news)?))
                }) {
                    Some((place, draft)) => {
                        self.to_channel(&delivery, place, draft, front_end).await?
                    }
                    None => DeliveryOutcome::Needless,
                }
            }
        };
        let outbox = self.host.outbox();
        match fate {
            DeliveryOutcome::Arrived(board) => {
                self.metrics.count_delivery(true);
                outbox.delivered(delivery, board).await?;
            }
            DeliveryOutcome::Needless => outbox.discard(delivery),
            DeliveryOutcome::PutOff => {}
            DeliveryOutcome::Failed(error) => {
                self.metrics.count_delivery(false);
                tracing::warn!(%error, channel = %delivery.queue(), "a message of the outbox was not delivered");
                return outbox.failed(delivery).await.map(|()| false);
            }
        }
        Ok(true)
    }

    async fn to_place(
        &self,
        delivery: &mut Delivery,
        number: ShowingNumber,
        notice: Notice,
        front_end: &dyn FrontEnd,
        asker: Option<&Caller>,
    ) -> host::Result<DeliveryOutcome> {
        if let Some(state) = delivery.state.clone()
            && let Some(showing) = state
                .showing(number)
                .filter(|showing| showing.presence == Presence::AwaitingThread)
        {
            let words = Words::new(state.language(showing));
            let name = tournament::game::thread_name(&state, words)
                .unwrap_or_else(|| notices::thread_name(&state.seats, words));
            let members = state.players_at(showing).filter_map(Player::user).collect();
            match front_end
                .open_thread(NewThread {
                    under: showing.channel,
                    name,
                    members,
                    from_pressed: false,
                })
                .await
            {
                Ok(thread) => self.host.outbox().thread_opened(delivery, thread).await?,
                Err(error) => return self.not_posted(showing.place(), error).await,
            }
        }
        let Some(state) = &delivery.state else {
            return Ok(DeliveryOutcome::Needless);
        };
        let Some(showing) = state
            .showing(number)
            .filter(|showing| showing.takes_messages())
        else {
            return Ok(DeliveryOutcome::Needless);
        };
        if showing.venue == Venue::AnswersOnly
            && asker.is_none_or(|asker| asker.place.channel != showing.channel)
        {
            return Ok(DeliveryOutcome::PutOff);
        }
        let Some(draft) = notices::in_place(state, showing, notice) else {
            return Ok(DeliveryOutcome::Needless);
        };
        match self.post(delivery, showing.channel, draft, front_end).await {
            Ok(message) => {
                let replaces = notice.shows_board() && showing.keeps_one_board();
                Ok(DeliveryOutcome::Arrived(
                    message
                        .filter(|_| replaces)
                        .map(|message| (showing.channel, message)),
                ))
            }
            Err(error) => self.not_posted(showing.place(), error).await,
        }
    }

    async fn to_channel(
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

    async fn not_posted(&self, place: Place, error: Undelivered) -> host::Result<DeliveryOutcome> {
        if error != Undelivered::ChannelGone {
            return Ok(DeliveryOutcome::Failed(error));
        }
        self.hear(&PlaceNews::ChannelDeleted(place))
            .await
            .map(|()| DeliveryOutcome::Needless)
    }

    async fn to_person(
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
        let player = state.seats[color]
            .player()
            .filter(|player| player.settings.dm && player.user() != asker.map(Caller::user));
        let (Some(player), Some(user), Some(draft)) = (
            player,
            state.seats[color].user(),
            notices::by_dm(state, color, notice),
        ) else {
            return Ok(DeliveryOutcome::Needless);
        };
        if !self.host.outbox().may_dm(delivery, player, notice).await? {
            return Ok(DeliveryOutcome::PutOff);
        }
        match async {
            self.post(delivery, front_end.open_dm(user).await?, draft, front_end)
                .await
        }
        .await
        {
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(Undelivered::Forbidden(_)) => self
                .host
                .people()
                .dm_refused(user)
                .await
                .map(|()| DeliveryOutcome::Needless),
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
        let (mut message, nonce) = (
            self.painter.paint(draft, UPLOAD_LIMIT).await,
            Some(delivery.nonce()),
        );
        let posted = front_end
            .deliver(Effect::Post {
                channel,
                message: message.clone(),
                nonce: nonce.clone(),
            })
            .await;
        match (&posted, message.file.take()) {
            // It may be only Attach Files that is missing.
            (Err(Undelivered::Forbidden(_)), Some(picture)) if delivery.is_the_workers() => {
                message.describe(&picture.alt);
                front_end
                    .deliver(Effect::Post {
                        channel,
                        message,
                        nonce,
                    })
                    .await
            }
            _ => posted,
        }
    }
}
