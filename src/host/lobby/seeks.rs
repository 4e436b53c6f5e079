//! Finding an opponent on any server, and playing them again.

use super::strangers::{self, Stranger};
use crate::{
    host::{
        Acted, Caller, Failure, Refusal, Result,
        matches::{act_within, check_not_banned, seat},
        runtime::Shared,
    },
    model::{
        ABANDONMENT_MEMORY, Action, Match, Presence, Rating, RatingPool, Rematch, Seek, SeekId,
        Sequel, Showing, Stamp, Stamped, Terms, Venue, barred_from_seeking_until,
    },
    rules::{ByColor, Color, Variant},
    store::Lock,
};

/// Each try that fails means that someone else has found a game.
const MOST_TRIES: usize = 5;
const MOST_LISTED: i64 = 5;

pub struct Seeks<'a>(pub(in crate::host) &'a Shared);

pub enum SeekOutcome {
    Begun(Acted),
    /// Someone else's request paired this seek at the same moment, and tells of it.
    Paired,
    /// With other people's seeks to take instead.
    Waiting(Box<Seek>, Vec<Seek>),
}

impl Seeks<'_> {
    pub async fn open(
        &self,
        caller: &Caller,
        terms: Terms,
        may_open_thread: bool,
    ) -> Result<SeekOutcome> {
        if terms.start.variant() == Variant::Vela {
            return Err(Refusal::SoughtVela.into());
        }
        self.check_place(caller)?;
        let (mut tx, now) = (
            self.0.begin([Lock::Person(caller.user())]).await?,
            self.0.now(),
        );
        let server = self.0.enroll_server(&mut tx, caller.place.guild).await?;
        let player = tx
            .enroll(&caller.identity, server.as_ref().map(|server| server.id))
            .await?;
        check_not_banned(&mut tx, caller.server_id(), caller.user()).await?;
        let abandoned = tx.abandonments(player.id, now - ABANDONMENT_MEMORY).await?;
        if let Some(until) = barred_from_seeking_until(&abandoned).filter(|&until| until > now) {
            return Err(Refusal::AbandonedGames(until).into());
        }
        if !may_open_thread && tx.is_occupied(caller.place.channel).await? {
            return Err(Refusal::NoRoomForGame.into());
        }
        let pool = RatingPool {
            server: None,
            variant: terms.start.variant(),
        };
        let rating = tx
            .ratings_of(player.id)
            .await?
            .into_iter()
            .find(|&(own, _)| own == pool);
        let mut seek = Seek {
            id: SeekId(0),
            stamp: Stamp::at(now),
            player,
            place: caller.showing(server, None),
            may_open_thread,
            terms,
            rating: rating
                .map_or(Rating::newcomer(now), |(_, rating)| rating)
                .value
                .round() as i64,
            created_at: now,
        };
        seek.id = tx.insert_seek(&seek).await?;
        tx.schedule(seek.appointment(now)).await?;
        // Stored before it looks, so that of two who come at once, at least one finds the other.
        tx.commit().await?;
        match self.pair(&seek).await? {
            Some(acted) => Ok(SeekOutcome::Begun(acted)),
            None => self.waiting(seek).await,
        }
    }

    /// The bot must be able to post there unasked.
    fn check_place(&self, caller: &Caller) -> Result<(), Refusal> {
        let is_member = caller
            .place
            .guild
            .is_none_or(|guild| self.0.joined.lock().contains(&guild));
        if !caller.server_settings().strangers {
            Err(Refusal::StrangersOff)
        } else if caller.venue == Venue::AnswersOnly || !is_member {
            Err(Refusal::CannotSeekHere)
        } else {
            caller.check_allowed_channel()
        }
    }

    async fn waiting(&self, seek: Seek) -> Result<SeekOutcome> {
        let mut db = self.0.store.read().await?;
        if db.seek(seek.id).await?.is_none() {
            return Ok(SeekOutcome::Paired);
        }
        let others = db.other_seeks(&seek, self.0.now(), MOST_LISTED).await?;
        Ok(SeekOutcome::Waiting(Box::new(seek), others))
    }

    /// Gives up the caller's `own` seek for a game on the terms of another's. If that is gone, their own stands.
    pub async fn take(
        &self,
        caller: &Caller,
        own: Stamped<SeekId>,
        theirs: Stamped<SeekId>,
    ) -> Result<SeekOutcome> {
        self.check_place(caller)?;
        let own = self.own(caller, own).await?;
        let found = self.0.store.read().await?.seek(theirs.id).await?;
        if let Some(theirs) = found.filter(|seek| seek.stamp == theirs.stamp)
            && let Some(acted) = self.join(&own, &theirs).await?
        {
            return Ok(SeekOutcome::Begun(acted));
        }
        self.waiting(own).await
    }

    pub async fn cancel(&self, caller: &Caller, own: Stamped<SeekId>) -> Result<()> {
        let own = self.own(caller, own).await?;
        let mut tx = self.0.begin([Lock::Person(caller.user())]).await?;
        if !tx.delete_seek(own.id).await? {
            return Err(Refusal::SeekClosed.into());
        }
        Ok(tx.commit().await?)
    }

    async fn own(&self, caller: &Caller, own: Stamped<SeekId>) -> Result<Seek> {
        let is_theirs =
            |seek: &Seek| seek.stamp == own.stamp && seek.player.user() == Some(caller.user());
        let found = self
            .0
            .store
            .read()
            .await?
            .seek(own.id)
            .await?
            .filter(is_theirs);
        Ok(found
            .filter(|seek| seek.expires_at() > self.0.now())
            .ok_or(Refusal::SeekClosed)?)
    }

    /// The seek's job.
    pub(in crate::host) async fn look_again(&self, id: SeekId) -> Result<Option<Acted>> {
        let seek = self.0.store.read().await?.seek(id).await?;
        let seek = seek.filter(|seek| seek.expires_at() > self.0.now());
        if let Some(seek) = &seek
            && let Some(acted) = self.pair(seek).await?
        {
            return Ok(Some(acted));
        }
        let mut tx = self.0.store.write().await?;
        match seek {
            Some(seek) => tx.schedule(seek.appointment(self.0.now())).await?,
            None => drop(tx.delete_seek(id).await?),
        }
        tx.commit().await?;
        Ok(None)
    }

    async fn pair(&self, own: &Seek) -> Result<Option<Acted>> {
        for _ in 0..MOST_TRIES {
            let Some(theirs) = self
                .0
                .store
                .read()
                .await?
                .best_match_for(own, self.0.now())
                .await?
            else {
                break;
            };
            if let Some(acted) = self.join(own, &theirs).await? {
                return Ok(Some(acted));
            }
        }
        Ok(None)
    }

    /// Begins the game on the terms of `theirs`, and uses up both seeks. None if either is no longer to be had.
    async fn join(&self, own: &Seek, theirs: &Seek) -> Result<Option<Acted>> {
        let (Some(one), Some(other)) = (stranger(own), stranger(theirs)) else {
            return Ok(None);
        };
        let strangers = seat(one, other, theirs.terms);
        let (mut tx, now) = (
            self.0.begin(strangers::locks(&strangers)).await?,
            self.0.now(),
        );
        for (asker, seek) in [(own, theirs), (theirs, own)] {
            if tx.seek_within_reach(asker, seek.id, now).await?.is_none()
                || !tx.delete_seek(seek.id).await?
            {
                return Ok(None);
            }
        }
        let Some(acted) = strangers::meet(self.0, &mut tx, &strangers, theirs.terms).await? else {
            return Ok(None);
        };
        tx.commit().await?;
        Ok(Some(acted))
    }

    /// Asks the other side of a finished game for another from the same places, or begins it if they have asked.
    pub async fn rematch(&self, caller: &Caller, state: &Match) -> Result<Acted> {
        let color = state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?;
        if !caller.server_settings().strangers {
            return Err(Refusal::StrangersOff.into());
        }
        let swapped = ByColor {
            white: again(state, Color::Black)?,
            black: again(state, Color::White)?,
        };
        let mut tx = self.0.begin(strangers::locks(&swapped)).await?;
        if let [white, black] = state.humans().collect::<Vec<_>>()[..]
            && tx.keep_apart(white.id, black.id).await?
        {
            return Err(Refusal::OpponentGone.into());
        }
        for side in [!color, color].map(|color| &swapped[color]) {
            let server = side.place.server.as_ref().map(|server| server.id);
            match check_not_banned(&mut tx, server, side.user).await {
                // What another server has ruled is not told.
                Err(Failure::Refused(_)) if side.user != caller.user() => {
                    return Err(Refusal::OpponentGone.into());
                }
                checked => checked?,
            }
        }
        let mut acted = act_within(self.0, &mut tx, state, &Action::AskRematch(color)).await?;
        if acted.state.rematch == Some(Rematch::Agreed) {
            let terms = state
                .sequel(Sequel::Rematch, color)
                .ok_or(Refusal::NoSuchGame)?;
            acted = strangers::meet(self.0, &mut tx, &swapped, terms)
                .await?
                .ok_or(Refusal::NoRoomForGame)?;
        }
        tx.commit().await?;
        Ok(acted)
    }
}

fn stranger(seek: &Seek) -> Option<Stranger<'_>> {
    Some(Stranger {
        user: seek.player.user()?,
        place: &seek.place,
        may_open_thread: seek.may_open_thread,
    })
}

/// The side as it played, if it can still be reached there.
fn again(state: &Match, color: Color) -> Result<Stranger<'_>> {
    let is_open = |place: &&Showing| {
        place.presence == Presence::Public
            && place
                .server
                .as_ref()
                .is_none_or(|server| server.settings.strangers && server.removed_at.is_none())
    };
    let (user, place) = state.seats[color]
        .user()
        .zip(state.home(color).filter(is_open))
        .ok_or(Refusal::OpponentGone)?;
    Ok(Stranger {
        user,
        place,
        may_open_thread: place.venue == Venue::Channel || place.venue.parent().is_some(),
    })
}
