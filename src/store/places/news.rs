//! Each server's news channel, and what it has been told.

use crate::{
    model::{Announcement, ChannelId, Language, News, Server, ServerId, ShardKey, Timestamp},
    store::{Result, Session, db::only},
};

#[derive(Clone, Copy, Debug)]
pub struct NewsChannel {
    pub channel: ChannelId,
    /// The language of whoever chose it.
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

    /// Another channel gets the day's puzzle again.
    pub async fn set_news_channel(&mut self, server: ServerId, news: NewsChannel) -> Result<()> {
        let text = "INSERT INTO news (server_id, channel_id, locale) VALUES ($1, $2, $3)
                    ON CONFLICT (server_id) DO UPDATE SET channel_id = $2, locale = $3,
                       puzzle_day = CASE WHEN news.channel_id = $2 THEN news.puzzle_day ELSE 0 END";
        self.run(sql!(text, server, news.channel, news.locale))
            .await
            .map(drop)
    }

    /// If they go to this channel. Their job finds that they have stopped, and goes too.
    pub async fn stop_news(&mut self, server: ServerId, channel: ChannelId) -> Result<()> {
        let query = sql!(
            "UPDATE news SET channel_id = NULL WHERE server_id = $1 AND channel_id = $2",
            server,
            channel
        );
        self.run(query).await.map(drop)
    }

    /// Notes that the server has been told, and returns whether it had not.
    pub async fn claim_news(&mut self, server: ServerId, news: News) -> Result<bool> {
        let query = match news {
            News::Puzzle(day) => sql!(
                "UPDATE news SET puzzle_day = $1 WHERE server_id = $2 AND puzzle_day < $1",
                day
            ),
            News::Champions(month) => {
                sql!(
                    "UPDATE news SET champions_month = $1 WHERE server_id = $2 AND champions_month < $1",
                    month
                )
            }
        };
        Ok(self.run(query.bind(server)).await? == 1)
    }

    /// For the worker to send at once.
    pub async fn queue_news(
        &mut self,
        server: &Server,
        channel: ChannelId,
        news: News,
        now: Timestamp,
    ) -> Result<()> {
        let text = "INSERT INTO outbox (announcement, channel_id, shard_key, server_id, created_at, lease_until)
                    VALUES ($1, $2, $3, $4, $5, $5)";
        let announcement = Announcement::News {
            server: server.id,
            news,
        };
        self.run(sql!(
            text,
            announcement,
            channel,
            ShardKey::of(Some(server.guild)),
            server.id,
            now
        ))
        .await
        .map(drop)
    }

    /// Whether the boards are still being filled after an upgrade.
    pub async fn is_ranking(&mut self) -> Result<bool> {
        self.one(
            sql!("SELECT COUNT(*) FROM jobs WHERE subject = 'ranking'"),
            only,
        )
        .await
        .map(|jobs: i64| jobs > 0)
    }
}
