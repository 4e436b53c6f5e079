//! Opening, taking and cancelling seeks, by which people find an opponent on any server.

use super::{
    pairing::{self, SeekFilter},
    seek_states::check_seek,
};
use crate::{
    host::runtime::{Acted, Caller, Refusal, Result, Runtime},
    model::{Seek, SeekId, Stamp, Stamped, Terms, Venue},
    rules::Variant,
    store::Lock,
};

/// Someone who must wait is offered this many of other people's seeks.
const MOST_LISTED: usize = 4;

pub struct Seeks<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

pub enum SeekOutcome {
    Begun(Acted),
    /// Someone else's request paired this seek at the same moment, and announces the game.
    Paired,
    /// Holds the caller's seek, and other people's seeks that they could take instead.
    Waiting(Box<Seek>, Vec<Seek>),
}

impl Seeks<'_> {
    pub async fn open(
        &self,
        caller: &Caller,
        terms: Terms,
        may_open_thread: bool,
    ) -> Result<SeekOutcome> {
        let runtime = self.runtime;
        let variant = terms.start.variant();
        if variant == Variant::Vela {
            return Err(Refusal::SoughtVela.into());
        }
        self.check_place(caller)?;

        let mut tx = runtime.begin([Lock::Person(caller.user())]).await?;
        let now = runtime.now();
        let server = runtime
            .enroll_server_if_any(&mut tx, caller.place.guild)
            .await?;
        let server_id = server.as_ref().map(|server| server.id);
        let player = tx.enroll(&caller.identity, server_id).await?;

        let rating = tx.global_rating(player.id, variant, now).await?;
        let mut seek = Seek {
            id: SeekId(0),
            stamp: Stamp::at(now),
            player,
            place: caller.showing(server, None),
            may_open_thread,
            terms,
            rating: rating.value.round() as i64,
            created_at: now,
        };
        check_seek(&mut tx, &seek, now).await?;
        seek.id = tx.insert_seek(&seek).await?;
        tx.schedule(seek.appointment(now)).await?;
        // The seek is stored first, so that of two who come at once at least one finds the other.
        tx.commit().await?;

        match pairing::find_opponent(runtime, &seek).await? {
            Some(acted) => Ok(SeekOutcome::Begun(acted)),
            None => self.waiting(seek).await,
        }
    }

    /// Gives up the caller's `own` seek for a game on the terms of someone else's. If that one is
    /// gone, their own stands.
    pub async fn take(
        &self,
        caller: &Caller,
        own: Stamped<SeekId>,
        theirs: Stamped<SeekId>,
    ) -> Result<SeekOutcome> {
        self.check_place(caller)?;
        let own = self.own_seek(caller, own).await?;
        if let Some(theirs) = self.find(theirs).await? {
            // The caller is told what hinders them, and never what hinders the other.
            let mut db = self.runtime.read().await?;
            let on_their_terms = Seek {
                terms: theirs.terms,
                ..own.clone()
            };
            check_seek(&mut db, &on_their_terms, self.runtime.now()).await?;
            drop(db);
            if let Some(acted) = pairing::pair(self.runtime, &own, &theirs).await? {
                return Ok(SeekOutcome::Begun(acted));
            }
        }
        self.waiting(own).await
    }

    pub async fn cancel(&self, caller: &Caller, own: Stamped<SeekId>) -> Result<()> {
        let own = self.own_seek(caller, own).await?;
        let mut tx = self.runtime.begin([Lock::Person(caller.user())]).await?;
        if !tx.delete_seek(own.id).await? {
            return Err(Refusal::SeekClosed.into());
        }
        Ok(tx.commit().await?)
    }

    /// The game may begin long after the request, so the bot must be able to post there unasked.
    fn check_place(&self, caller: &Caller) -> Result<(), Refusal> {
        let guild = caller.place.guild;
        let is_member = guild.is_none_or(|guild| self.runtime.is_member_of(guild));
        if caller.venue == Venue::AnswersOnly || !is_member {
            return Err(Refusal::CannotSeekHere);
        }
        Ok(())
    }

    async fn waiting(&self, seek: Seek) -> Result<SeekOutcome> {
        let mut db = self.runtime.read().await?;
        if db.seek(seek.id).await?.is_none() {
            return Ok(SeekOutcome::Paired);
        }
        let now = self.runtime.now();
        let others =
            pairing::available_seeks(&mut db, &seek, SeekFilter::Any, MOST_LISTED, now).await?;
        Ok(SeekOutcome::Waiting(Box::new(seek), others))
    }

    async fn find(&self, wanted: Stamped<SeekId>) -> Result<Option<Seek>> {
        let found = self.runtime.read().await?.seek(wanted.id).await?;
        Ok(found.filter(|seek| seek.stamp == wanted.stamp))
    }

    async fn own_seek(&self, caller: &Caller, wanted: Stamped<SeekId>) -> Result<Seek> {
        let seek = self.find(wanted).await?.ok_or(Refusal::SeekClosed)?;
        if seek.player.user() != Some(caller.user()) || seek.expires_at() <= self.runtime.now() {
            return Err(Refusal::SeekClosed.into());
        }
        Ok(seek)
    }
}
