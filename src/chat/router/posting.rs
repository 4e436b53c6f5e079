//! Posts one message of the outbox, and names what can come of that.

use std::time::Duration;

use super::Chat;
use crate::{
    chat::effects::{Draft, Effect, FrontEnd, UPLOAD_LIMIT, Undelivered},
    host::{self, Delivery, PlaceNews},
    model::{ChannelId, MessageId, Place},
};

/// The result of one attempt to send a message.
pub enum DeliveryOutcome {
    /// Holds the message's channel and id, if it is a board that replaces an earlier one.
    Arrived(Option<(ChannelId, MessageId)>),
    /// The side to move has it on their pad, and it is due again after this long.
    OnPad(Duration),
    /// There is nothing left to say, or nowhere to say it.
    Needless,
    /// The message may not be sent yet, and stays in the outbox.
    Postponed,
    /// The same, but the worker is to leave it for this long.
    PutOff(Duration),
    Failed(Undelivered),
}

impl Chat {
    /// A channel that is gone is reported to the host, and the message is not tried again.
    pub(super) async fn not_posted(
        &self,
        place: Place,
        error: Undelivered,
    ) -> host::Result<DeliveryOutcome> {
        if error != Undelivered::ChannelGone {
            return Ok(DeliveryOutcome::Failed(error));
        }
        self.hear(&PlaceNews::ChannelDeleted(place)).await?;
        Ok(DeliveryOutcome::Needless)
    }

    pub(super) async fn post(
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
