//! Ids on their way to and from Discord's REST API.

use std::num::NonZeroU64;

use reqwest::Response;

use super::{api::read_json, wire::Identified};
use crate::{chat::Undelivered, model::ChannelId};

pub(super) async fn read_channel_id(response: Response) -> Result<ChannelId, Undelivered> {
    let channel: Identified = read_json(response).await?;
    Ok(ChannelId(channel.id.get()))
}

/// Serenity's ids must be above zero.
pub(super) fn serenity_id<T: From<NonZeroU64>>(ours: i64) -> Result<T, Undelivered> {
    u64::try_from(ours)
        .ok()
        .and_then(NonZeroU64::new)
        .map(Into::into)
        .ok_or(Undelivered::ChannelGone)
}
