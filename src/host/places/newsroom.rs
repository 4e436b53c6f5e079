//! A server's news channel: the puzzle of the day, and each month's champions.

use std::time::Duration;

use crate::{
    engine::Puzzle,
    host::{Caller, Refusal, Result, runtime::Shared, study::puzzle_of_day},
    model::{
        Appointment, ChannelId, Job, Language, Month, News, RatingPool, SeasonStanding, Server,
        ServerId, ShardKey, Timestamp,
    },
    rules::Variant,
    store::{Lock, NewsChannel, Session},
};

/// Those who share a rank are all named, up to this many for a variant.
const MOST_ON_A_PODIUM: i64 = 4;
const WHILE_RANKING: Duration = Duration::from_secs(1);

pub struct Newsroom<'a>(pub(in crate::host) &'a Shared);

/// News as they stand when they are sent.
pub struct Bulletin {
    pub server: Server,
    pub channel: ChannelId,
    pub language: Language,
    pub story: Story,
}

pub enum Story {
    Puzzle(&'static Puzzle),
    Champions(Month, Vec<Podium>),
}

pub struct Podium {
    pub variant: Variant,
    pub standings: Vec<SeasonStanding>,
}

impl Newsroom<'_> {
    pub async fn channel(&self, caller: &Caller) -> Result<Option<ChannelId>> {
        let Some(server) = caller.server_id() else {
            return Ok(None);
        };
        Ok(self
            .0
            .store
            .read()
            .await?
            .news_channel(server)
            .await?
            .map(|news| news.channel))
    }

    /// A new channel gets the latest at once, which shows that the bot can post there. With none, the news stop.
    pub async fn set_channel(&self, caller: &Caller, channel: Option<ChannelId>) -> Result<()> {
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        if !caller.rights.manages_server {
            return Err(Refusal::ManagersOnly.into());
        }
        if channel.is_some() && !self.0.joined.lock().contains(&guild) {
            return Err(Refusal::NewsNeedBot.into());
        }
        let mut tx = self.0.begin([Lock::Server(guild)]).await?;
        let server = self
            .0
            .enroll_server(&mut tx, Some(guild))
            .await?
            .ok_or(Refusal::NeedsServer)?;
        if let Some(channel) = channel {
            tx.set_news_channel(
                server.id,
                NewsChannel {
                    channel,
                    locale: caller.language(),
                },
            )
            .await?;
            tx.schedule(appointment(&server, self.0.now())).await?;
        } else if let Some(news) = tx.news_channel(server.id).await? {
            tx.stop_news(server.id, news.channel).await?;
        }
        tx.commit().await?;
        self.0.work_waiting.notify_one();
        Ok(())
    }

    /// The server's job.
    pub(in crate::host) async fn publish(&self, id: ServerId) -> Result<()> {
        let server = self.0.store.read().await?.server_by_id(id).await?;
        let (mut tx, now) = (
            self.0
                .begin(server.as_ref().map(|server| Lock::Server(server.guild)))
                .await?,
            self.0.now(),
        );
        match (server, tx.news_channel(id).await?) {
            // The champions are not known yet.
            (Some(server), Some(_)) if tx.is_ranking().await? => {
                tx.schedule(appointment(&server, now + WHILE_RANKING))
                    .await?;
            }
            (Some(server), Some(NewsChannel { channel, .. })) => {
                for news in News::latest(now) {
                    if tx.claim_news(id, news).await? {
                        tx.queue_news(&server, channel, news, now).await?;
                    }
                }
                tx.schedule(appointment(&server, News::next_due(now)))
                    .await?;
            }
            _ => tx.cancel_job(Job::News(id)).await?,
        }
        tx.commit().await?;
        self.0.work_waiting.notify_one();
        Ok(())
    }

    /// It goes to the news channel as that is now. None if there is no such channel, or no more to tell.
    pub async fn bulletin(&self, id: ServerId, news: News) -> Result<Option<Bulletin>> {
        let mut db = self.0.store.read().await?;
        let (Some(server), Some(NewsChannel { channel, locale })) =
            (db.server_by_id(id).await?, db.news_channel(id).await?)
        else {
            return Ok(None);
        };
        let story = match news {
            News::Puzzle(day) => puzzle_of_day(day)
                .filter(|_| day == self.0.now().days())
                .map(Story::Puzzle),
            News::Champions(month) => {
                let podiums = podiums(&mut db, id, month).await?;
                (!podiums.is_empty()).then_some(Story::Champions(month, podiums))
            }
        };
        let language = server.settings.language.unwrap_or(locale);
        Ok(story.map(|story| Bulletin {
            server,
            channel,
            language,
            story,
        }))
    }
}

fn appointment(server: &Server, due_at: Timestamp) -> Appointment {
    Appointment {
        job: Job::News(server.id),
        due_at,
        shard: ShardKey::of(Some(server.guild)),
        server: Some(server.id),
    }
}

async fn podiums(db: &mut Session, server: ServerId, month: Month) -> Result<Vec<Podium>> {
    let mut podiums = Vec::new();
    for &variant in Variant::ALL {
        let pool = RatingPool {
            server: Some(server),
            variant,
        };
        let mut standings = db
            .season_standings(pool, month, 0, MOST_ON_A_PODIUM)
            .await?;
        standings.retain(|standing| standing.rank <= Some(3) && standing.tally.half_points() > 0);
        podiums.extend((!standings.is_empty()).then_some(Podium { variant, standings }));
    }
    Ok(podiums)
}
