//! Opens the threads in which games are played, and archives them.

use serde_json::json;
use serenity::{
    all as discord,
    http::{LightMethod, Request, Route},
};

use super::{
    api::{Api, json_request},
    error::code,
    ids::{read_channel_id, serenity_id},
    pacer::Urgency,
};
use crate::{
    chat::{NewThread, Undelivered},
    model::ChannelId,
};

/// An archived thread takes no commands, so this is the longest time that Discord allows.
const ARCHIVE_MINUTES: u32 = 7 * 24 * 60;
/// Discord's error code for a server that has as many active threads as it may.
const TOO_MANY_THREADS: i64 = 160_006;

impl Api {
    /// Opens a thread, on the message `from` if there is one, and adds its members.
    pub(super) async fn create_thread(
        &self,
        thread: NewThread,
        from: Option<discord::MessageId>,
        kind: discord::ChannelType,
    ) -> Result<ChannelId, Undelivered> {
        let mut body = json!({ "name": thread.name, "auto_archive_duration": ARCHIVE_MINUTES });
        let channel_id = serenity_id(thread.under.0)?;
        let route = if let Some(message_id) = from {
            Route::ChannelMessageThreads {
                channel_id,
                message_id,
            }
        } else {
            body["type"] = u8::from(kind).into();
            Route::ChannelThreads { channel_id }
        };
        let request = json_request(LightMethod::Post, route, &body, None);

        let opened = match self.send(request).await {
            Ok(response) => read_channel_id(response).await?,
            Err(error) if error.code() == Some(TOO_MANY_THREADS) => {
                return Err(Undelivered::TooManyThreads);
            }
            Err(error) => match from {
                // A message has one thread at most, which has the message's id. So two people who
                // accept at once get the same one.
                Some(message) if error.code() == Some(code::THREAD_EXISTS) => {
                    ChannelId(message.into())
                }
                _ => return Err(error.into()),
            },
        };

        for member in thread.members {
            let route = Route::ChannelThreadMember {
                channel_id: serenity_id(opened.0)?,
                user_id: serenity_id(member.0)?,
            };
            // A failure does little harm, as their first ping adds them too.
            if let Err(error) = self.send(Request::new(route, LightMethod::Put)).await {
                tracing::warn!(%error, thread = %opened, "a player could not be added to a thread");
            }
        }
        Ok(opened)
    }

    pub(super) async fn set_archived(&self, thread: ChannelId) -> Result<(), Undelivered> {
        let route = Route::Channel {
            channel_id: serenity_id(thread.0)?,
        };
        let body = json!({ "archived": true });
        let request = json_request(LightMethod::Patch, route, &body, None);
        self.send_as(request, Urgency::Tidying).await?;
        Ok(())
    }
}
