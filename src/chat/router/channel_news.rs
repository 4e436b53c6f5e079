//! Sends the outbox's messages about servers, seeks and tournaments.

use std::time::Duration;

use tokio::time::timeout;

use super::{Chat, posting::DeliveryOutcome};
use crate::{
    chat::{
        effects::{FrontEnd, UPLOAD_LIMIT, Undelivered},
        views::{bulletins, seeks, tournament},
        words::Words,
    },
    host::{self, Delivery},
    model::{News, Place, SeekNotice, ServerId, Tournament, TournamentId, TournamentNews},
};

/// A round's news waits no longer for the poster to be changed.
const LONGEST_POSTER_EDIT: Duration = Duration::from_secs(2);

impl Chat {
    pub(super) async fn send_server_news(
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
        if let Some(post) = bulletin.replaces {
            let message = self.painter.paint(draft, UPLOAD_LIMIT).await;
            return Ok(match front_end.edit(place.channel, post, message).await {
                Err(error @ (Undelivered::Limited(_) | Undelivered::Unavailable(_))) => {
                    DeliveryOutcome::Failed(error)
                }
                // A post that was deleted stays so.
                _ => DeliveryOutcome::Needless,
            });
        }

        match (
            self.post(delivery, place.channel, draft, front_end).await,
            news,
        ) {
            (Ok(Some(post)), News::Puzzle(day)) => {
                self.host
                    .newsroom()
                    .keep_puzzle_post(server, day, post)
                    .await?;
                Ok(DeliveryOutcome::Arrived(None))
            }
            (Ok(_), _) => Ok(DeliveryOutcome::Arrived(None)),
            (Err(error), _) => self.not_posted(place, error).await,
        }
    }

    /// It goes where the seek was made, so a DM reaches only someone who asked there.
    pub(super) async fn send_seek_notice(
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
        match self.post(delivery, place.channel, draft, front_end).await {
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(Undelivered::DmClosed | Undelivered::ThreadLocked) => Ok(DeliveryOutcome::Needless),
            Err(error) => self.not_posted(place, error).await,
        }
    }

    pub(super) async fn send_tournament_news(
        &self,
        delivery: &Delivery,
        id: TournamentId,
        news: TournamentNews,
        front_end: &dyn FrontEnd,
    ) -> host::Result<DeliveryOutcome> {
        let Some(event) = self.host.tournaments().load(id).await? else {
            return Ok(DeliveryOutcome::Needless);
        };
        if event.channel_lost_at.is_some() {
            return Ok(DeliveryOutcome::Needless);
        }
        if matches!(
            news,
            TournamentNews::Edited
                | TournamentNews::CheckIn(0)
                | TournamentNews::Round(_)
                | TournamentNews::Removed(_)
                | TournamentNews::Disqualified(_)
                | TournamentNews::Ended
        ) {
            self.update_poster(&event, front_end).await?;
        }
        let ruling = self.host.tournaments().ruling_behind(&event, news).await?;
        let Some(draft) = tournament::news::in_channel(&event, news, ruling) else {
            return Ok(DeliveryOutcome::Needless);
        };
        let place = event.place();
        match self.post(delivery, place.channel, draft, front_end).await {
            Ok(Some(poster)) if news == TournamentNews::Poster => {
                self.host.tournaments().keep_poster(id, poster).await?;
                Ok(DeliveryOutcome::Arrived(None))
            }
            Ok(_) => Ok(DeliveryOutcome::Arrived(None)),
            Err(error) => self.not_posted(place, error).await,
        }
    }

    /// A poster that cannot be changed stays as it is, and its buttons still tell the truth.
    async fn update_poster(
        &self,
        event: &Tournament,
        front_end: &dyn FrontEnd,
    ) -> host::Result<()> {
        if let Some(poster) = self.host.tournaments().poster(event.id).await? {
            let draft = tournament::poster::draft(event, Words::new(event.language()));
            let message = self.painter.paint(draft, UPLOAD_LIMIT).await;
            let edit = front_end.edit(event.place().channel, poster, message);
            timeout(LONGEST_POSTER_EDIT, edit).await.ok();
        }
        Ok(())
    }
}
