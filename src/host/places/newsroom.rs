//! A server's news channel: the puzzle of the day, and each month's champions.

use std::time::Duration;

use crate::{
    engine::DailyPuzzles,
    host::runtime::{Caller, Refusal, Result, Runtime},
    model::{
        Appointment, ChannelId, Job, Language, MessageId, Month, News, Points, RatingPool,
        SeasonStanding, Server, ServerId, ShardKey, Timestamp,
    },
    rules::Variant,
    store::{Lock, NewsChannel, Session},
};

const LAST_RANK_ON_A_PODIUM: i64 = 3;
/// Players who share a rank are all named, up to this many in a variant.
const MOST_ON_A_PODIUM: i64 = 4;
/// While an upgrade ranks everyone anew, the news are put off by this much at a time.
const WAIT_FOR_RANKING: Duration = Duration::from_secs(1);

pub struct Newsroom<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

/// A piece of news, as it stands when it is sent.
pub struct Bulletin {
    pub server: Server,
    pub channel: ChannelId,
    pub language: Language,
    pub story: Story,
    /// The message that it takes the place of, if it is no new post.
    pub replaces: Option<MessageId>,
}

pub enum Story {
    /// The day's puzzles, and how many on the server have solved the easy and the hard one.
    Puzzles(DailyPuzzles, [i64; 2]),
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
        let news = self.runtime.read().await?.news_channel(server).await?;
        Ok(news.map(|news| news.channel))
    }

    /// A new channel gets the latest news at once, which shows that the bot can post there. With no
    /// channel, the news stop.
    pub async fn set_channel(&self, caller: &Caller, channel: Option<ChannelId>) -> Result<()> {
        let runtime = self.runtime;
        let guild = caller.check_manages_server()?;
        if channel.is_some() && !runtime.is_member_of(guild) {
            return Err(Refusal::NewsNeedBot.into());
        }

        let mut tx = runtime.begin([Lock::Server(guild)]).await?;
        let server = runtime.enroll_server(&mut tx, guild).await?;
        if let Some(channel) = channel {
            let locale = caller.language();
            tx.set_news_channel(server.id, NewsChannel { channel, locale })
                .await?;
            tx.schedule(appointment(&server, runtime.now())).await?;
        } else if let Some(news) = tx.news_channel(server.id).await? {
            tx.stop_news(server.id, news.channel).await?;
        }
        tx.commit().await?;
        runtime.wake_worker();
        Ok(())
    }

    /// What to send for a piece of news that was queued, and to which channel as things stand.
    /// Returns none if the server has no news channel, or there is nothing left to tell.
    pub async fn bulletin(&self, id: ServerId, news: News) -> Result<Option<Bulletin>> {
        let mut db = self.runtime.read().await?;
        let Some(server) = db.server_by_id(id).await? else {
            return Ok(None);
        };
        let Some(NewsChannel { channel, locale }) = db.news_channel(id).await? else {
            return Ok(None);
        };
        let Some(story) = story(&mut db, id, news, self.runtime.now()).await? else {
            return Ok(None);
        };
        let mut replaces = None;
        if let News::Solvers(day) = news {
            replaces = db.puzzle_post(id, day).await?;
            if replaces.is_none() {
                return Ok(None);
            }
        }
        let language = server.settings.language.unwrap_or(locale);
        Ok(Some(Bulletin {
            server,
            channel,
            language,
            story,
            replaces,
        }))
    }

    /// Notes which message holds the day's puzzles, so that its count can be changed.
    pub async fn keep_puzzle_post(
        &self,
        server: ServerId,
        day: i64,
        post: MessageId,
    ) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        tx.set_puzzle_post(server, day, post).await?;
        Ok(tx.commit().await?)
    }
}

/// The server's job: it queues the news that are due, and sets the time of the next.
pub async fn publish_news(runtime: &Runtime, id: ServerId) -> Result<()> {
    let server = runtime.read().await?.server_by_id(id).await?;
    let lock = server.as_ref().map(|server| Lock::Server(server.guild));
    let mut tx = runtime.begin(lock).await?;
    let now = runtime.now();

    if let Some(server) = server
        && let Some(NewsChannel { channel, .. }) = tx.news_channel(id).await?
    {
        let next_due = if tx.is_ranking_pending().await? {
            // The champions are not known yet.
            now + WAIT_FOR_RANKING
        } else {
            for news in News::latest(now) {
                if tx.claim_news(id, news).await? {
                    tx.queue_news(&server, channel, news, now).await?;
                }
            }
            News::next_due(now)
        };
        tx.schedule(appointment(&server, next_due)).await?;
    } else {
        tx.cancel_job(Job::News(id)).await?;
    }
    tx.commit().await?;
    runtime.wake_worker();
    Ok(())
}

fn appointment(server: &Server, due_at: Timestamp) -> Appointment {
    Appointment {
        job: Job::News(server.id),
        due_at,
        shard: ShardKey::of(Some(server.guild)),
        server: Some(server.id),
    }
}

/// There is no story in the puzzle of a day that is over, or in a month without champions.
async fn story(
    db: &mut Session,
    server: ServerId,
    news: News,
    now: Timestamp,
) -> Result<Option<Story>> {
    match news {
        News::Puzzle(day) | News::Solvers(day) => match DailyPuzzles::of(day) {
            Some(daily) if day == now.days() => {
                let easy = db.count_solvers(server, day, daily.easy.id).await?;
                let hard = db.count_solvers(server, day, daily.hard.id).await?;
                Ok(Some(Story::Puzzles(daily, [easy, hard])))
            }
            _ => Ok(None),
        },
        News::Champions(month) => {
            let podiums = podiums(db, server, month).await?;
            if podiums.is_empty() {
                return Ok(None);
            }
            Ok(Some(Story::Champions(month, podiums)))
        }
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
        standings.retain(|standing| {
            standing.rank <= LAST_RANK_ON_A_PODIUM && standing.score.points > Points::ZERO
        });
        if !standings.is_empty() {
            podiums.push(Podium { variant, standings });
        }
    }
    Ok(podiums)
}
