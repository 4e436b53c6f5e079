//! Each server's news channel, and what it has been told.

use crate::{
    model::{
        Announcement, ChannelId, Language, MessageId, News, Server, ServerId, ShardKey, Timestamp,
    },
    store::db::{Result, Session, scalar},
};

#[derive(Clone, Copy, Debug)]
pub struct NewsChannel {
    pub channel: ChannelId,
    /// The language of whoever chose the channel.
    pub locale: Language,
}

impl Session {
    pub async fn news_channel(&mut self, server: ServerId) -> Result<Option<NewsChannel>> {
        let query = sql!(
            "SELECT channel_id, locale FROM news WHERE server_id = $1 AND channel_id IS NOT NULL",
            server
        );
        self.optional(query, |row| {
            Ok(NewsChannel {
                channel: row.get("channel_id")?,
                locale: row.get("locale")?,
            })
        })
        .await
    }

    /// If the channel is a different one, it gets the day's puzzle again.
    pub async fn set_news_channel(&mut self, server: ServerId, news: NewsChannel) -> Result<()> {
        let query = sql!(
            "INSERT INTO news (server_id, channel_id, locale) VALUES ($1, $2, $3)
             ON CONFLICT (server_id) DO UPDATE
             SET channel_id = $2, locale = $3,
                 puzzle_day = CASE WHEN news.channel_id = $2 THEN news.puzzle_day ELSE 0 END",
            server,
            news.channel,
            news.locale,
        );
        self.run(query).await
    }

    /// Stops the server's news, if it goes to this channel. Its job then finds that, and ends.
    pub async fn stop_news(&mut self, server: ServerId, channel: ChannelId) -> Result<()> {
        let query = sql!(
            "UPDATE news SET channel_id = NULL WHERE server_id = $1 AND channel_id = $2",
            server,
            channel
        );
        self.run(query).await
    }

    /// Notes that the server has been told. Returns false if it had been told already.
    pub async fn claim_news(&mut self, server: ServerId, news: News) -> Result<bool> {
        let query = match news {
            News::Puzzle(day) | News::Solvers(day) => sql!(
                "UPDATE news SET puzzle_day = $1, puzzle_post = NULL
                 WHERE server_id = $2 AND puzzle_day < $1",
                day,
                server,
            ),
            News::Champions(month) => sql!(
                "UPDATE news SET champions_month = $1
                 WHERE server_id = $2 AND champions_month < $1",
                month,
                server,
            ),
        };
        Ok(self.run_counting(query).await? == 1)
    }

    /// The message that holds this day's puzzles.
    pub async fn puzzle_post(&mut self, server: ServerId, day: i64) -> Result<Option<MessageId>> {
        let query = sql!(
            "SELECT puzzle_post FROM news
             WHERE server_id = $1 AND puzzle_day = $2 AND puzzle_post IS NOT NULL",
            server,
            day,
        );
        self.optional(query, scalar).await
    }

    pub async fn set_puzzle_post(
        &mut self,
        server: ServerId,
        day: i64,
        post: MessageId,
    ) -> Result<()> {
        let query = sql!(
            "UPDATE news SET puzzle_post = $3 WHERE server_id = $1 AND puzzle_day = $2",
            server,
            day,
            post,
        );
        self.run(query).await
    }

    /// Whether the outbox holds this news, and nobody has begun to word it.
    pub async fn is_news_waiting(
        &mut self,
        server: ServerId,
        channel: ChannelId,
        news: News,
    ) -> Result<bool> {
        let query = sql!(
            "SELECT 1 FROM outbox WHERE channel_id = $1 AND announcement = $2 AND attempts = 0",
            channel,
            Announcement::News { server, news },
        );
        self.exists(query).await
    }

    /// Puts the news in the outbox, for the worker to send when live games leave room.
    pub async fn queue_news(
        &mut self,
        server: &Server,
        channel: ChannelId,
        news: News,
        now: Timestamp,
    ) -> Result<()> {
        let announcement = Announcement::News {
            server: server.id,
            news,
        };
        let query = sql!(
            "INSERT INTO outbox
               (announcement, channel_id, shard_key, server_id, created_at, lease_until, can_wait)
             VALUES ($1, $2, $3, $4, $5, $5, 1)",
            announcement,
            channel,
            ShardKey::of(Some(server.guild)),
            server.id,
            now,
        );
        self.run(query).await
    }
}
