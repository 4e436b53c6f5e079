//! Sends the outbox's messages, for a request or for the worker.

use std::collections::BTreeMap;

use futures_util::future::join_all;

use super::{Chat, posting::DeliveryOutcome};
use crate::{
    chat::effects::FrontEnd,
    host::{self, Caller, Delivery},
    model::{Announcement, TournamentNews},
};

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
            DeliveryOutcome::OnPad(wait) => {
                self.metrics.count_delivery(true);
                outbox.shown_on_pad(delivery, wait);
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
}
