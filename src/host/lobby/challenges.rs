//! Challenges, rematches and games against the computer.

use crate::{
    host::{
        Acted, Caller, Refusal, Result,
        matches::{begin_match, check_not_banned, check_not_in_play, seat},
        runtime::Shared,
    },
    model::{
        Challenge, ChallengeId, ChallengeState, ChannelId, GuildId, Identity, Level, Match,
        MatchId, Player, Presence, SPAM_WINDOW, Seat, Sequel, Showing, Stamp, Stamped, Terms,
        Timestamp, Trace, Venue,
    },
    rules::{ByColor, Color, Game, Variant},
    store::{Lock, Session},
};

/// One person may make this many challenges, or computer games that need no free channel, in [`SPAM_WINDOW`].
const SPAM_LIMIT: usize = 10;
/// Someone with this many live games against the computer gets another only in a free channel.
const MOST_COMPUTER_GAMES: usize = 10;

pub struct Lobby<'a>(pub(in crate::host) &'a Shared);

pub enum StartOutcome {
    Begun(Acted),
    /// Nothing has changed. Open a thread for these players and ask again.
    NeedsThread {
        seats: Box<ByColor<Seat>>,
        busy: bool,
    },
}

/// What comes of asking for a game.
pub enum ChallengeOutcome {
    Made(Box<Challenge>),
    /// Someone has asked for just this game already, so theirs is to be accepted.
    Meets(Stamped<ChallengeId>),
}

impl Lobby<'_> {
    pub async fn challenge(
        &self,
        caller: &Caller,
        opponent: Option<&Identity>,
        terms: Terms,
    ) -> Result<ChallengeOutcome> {
        let mut tx = self.0.begin(locks(caller, opponent, None)).await?;
        if opponent.is_none() {
            let open = tx
                .open_challenges(caller.place.channel, self.0.now() - Challenge::LIFETIME)
                .await?;
            let fits = |other: &&Challenge| {
                other.challenger.user() != Some(caller.user()) && other.terms.meet(terms)
            };
            for other in open.iter().filter(fits) {
                if !is_kept_apart(&mut tx, caller, &other.challenger).await? {
                    return Ok(ChallengeOutcome::Meets(other.reference()));
                }
            }
        }
        self.issue(tx, caller, opponent, terms, None).await
    }

    /// Asks for a further game after one between two people.
    pub async fn ask_for(
        &self,
        caller: &Caller,
        state: &Match,
        sequel: Sequel,
    ) -> Result<ChallengeOutcome> {
        let (terms, opponent) = self.sequel_terms(caller, state, sequel).await?;
        let opponent = opponent
            .player()
            .and_then(|player| player.identity.as_ref())
            .ok_or(Refusal::OpponentGone)?;
        let mut tx = self.0.begin(locks(caller, Some(opponent), None)).await?;
        match tx
            .latest_rematch(state.id, terms.start.variant())
            .await?
            .filter(|earlier| self.check_pending(earlier).is_ok())
        {
            Some(earlier) if earlier.challenger.user() == Some(caller.user()) => {
                Err(Refusal::RematchPending.into())
            }
            Some(earlier) => Ok(ChallengeOutcome::Meets(earlier.reference())),
            None => {
                self.issue(tx, caller, Some(opponent), terms, Some(state.id))
                    .await
            }
        }
    }

    /// The terms on which the caller would play it, and against whom.
    pub async fn sequel_terms<'m>(
        &self,
        caller: &Caller,
        state: &'m Match,
        sequel: Sequel,
    ) -> Result<(Terms, &'m Seat)> {
        let color = state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?;
        let terms = state.sequel(sequel, color).ok_or(Refusal::NoSuchGame)?;
        let playing = self
            .0
            .store
            .read()
            .await?
            .latest_match(caller.place.channel)
            .await?
            .filter(Match::is_live);
        if !state.is_private()
            && playing.is_some_and(|playing| playing.color_of(caller.user()).is_some())
        {
            return Err(Refusal::AlreadyPlaying.into());
        }
        Ok((terms, &state.seats[!color]))
    }

    /// The caller gets the side that they `wish` for, unless the challenger has chosen.
    pub async fn accept(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
        wish: Option<Color>,
        thread: Option<ChannelId>,
    ) -> Result<StartOutcome> {
        let (mut tx, challenge) = self.pending(caller, reference, thread).await?;
        let locale = challenge.locale.unwrap_or_else(|| caller.language());
        if challenge.challenger.user() == Some(caller.user()) {
            return Err(
                Refusal::OwnChallenge(caller.server_settings().language.unwrap_or(locale)).into(),
            );
        }
        if challenge
            .opponent
            .is_some_and(|opponent| opponent.user() != Some(caller.user()))
        {
            return Err(Refusal::NotYourChallenge.into());
        }
        caller.check_allowed_channel()?;
        if is_kept_apart(&mut tx, caller, &challenge.challenger).await? {
            return Err(Refusal::NotYourChallenge.into());
        }
        tx.set_challenge_state(challenge.id, ChallengeState::Accepted)
            .await?;
        let server = self.0.enroll_server(&mut tx, caller.place.guild).await?;
        let acceptor = tx
            .enroll(&caller.identity, server.as_ref().map(|server| server.id))
            .await?;
        let terms = Terms {
            color: challenge.terms.color.or(wish.map(|wish| !wish)),
            ..challenge.terms
        };
        let seats = seat(
            Seat::Human(challenge.challenger),
            Seat::Human(acceptor),
            terms,
        );
        self.begin(
            tx,
            caller,
            seats,
            terms,
            Showing {
                locale,
                ..caller.showing(server, thread)
            },
        )
        .await
    }

    /// Declines a challenge, or withdraws it if it is the caller's own.
    pub async fn close(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
    ) -> Result<Challenge> {
        let (mut tx, mut challenge) = self.pending(caller, reference, None).await?;
        challenge.state = if challenge.challenger.user() == Some(caller.user()) {
            ChallengeState::Withdrawn
        } else if challenge
            .opponent
            .as_ref()
            .is_some_and(|opponent| opponent.user() == Some(caller.user()))
        {
            ChallengeState::Declined
        } else {
            return Err(Refusal::NotYourChallenge.into());
        };
        tx.set_challenge_state(challenge.id, challenge.state)
            .await?;
        tx.commit().await?;
        Ok(challenge)
    }

    pub async fn play_computer(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
        thread: Option<ChannelId>,
    ) -> Result<StartOutcome> {
        caller.check_allowed_channel()?;
        let (mut tx, seats, limit) = self
            .meet_computer(caller, level, terms, caller.place.guild, thread)
            .await?;
        let server = self.0.enroll_server(&mut tx, caller.place.guild).await?;
        let start = self
            .begin(tx, caller, seats, terms, caller.showing(server, thread))
            .await?;
        match (&start, limit) {
            (StartOutcome::NeedsThread { .. }, Err(refusal)) => Err(refusal.into()),
            _ => Ok(start),
        }
    }

    /// It takes up no channel and belongs to no server.
    pub async fn play_computer_in_private(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
    ) -> Result<Acted> {
        let (mut tx, seats, limit) = self.meet_computer(caller, level, terms, None, None).await?;
        limit?;
        let showing = Showing {
            presence: Presence::Private,
            ..caller.showing(None, None)
        };
        let acted = begin_match(self.0, &mut tx, seats, terms, vec![showing]).await?;
        tx.commit().await?;
        Ok(acted)
    }

    /// Also says whether the caller is within the limits on such games.
    async fn meet_computer(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
        guild: Option<GuildId>,
        thread: Option<ChannelId>,
    ) -> Result<(Session, ByColor<Seat>, Result<(), Refusal>)> {
        check_terms(Terms {
            rated: false,
            ..terms
        })?;
        // Its first reply would be as good as a hint.
        check_not_in_play(self.0, caller, &[terms.start]).await?;
        let mut tx = self.0.begin(locks(caller, None, thread)).await?;
        let server = self.0.enroll_server(&mut tx, guild).await?;
        let player = tx
            .enroll(&caller.identity, server.as_ref().map(|server| server.id))
            .await?;
        let (live, recent) = tx
            .computer_games_of(player.id, self.0.now() - SPAM_WINDOW)
            .await?;
        let recent = tx
            .with_traces(recent, caller.user(), Trace::ComputerGame, self.0.now())
            .await?;
        let limit = if live >= MOST_COMPUTER_GAMES {
            Err(Refusal::TooManyComputerGames)
        } else {
            check_spam(&recent)
        };
        Ok((
            tx,
            seat(Seat::Human(player), Seat::Computer(level), terms),
            limit,
        ))
    }

    async fn issue(
        &self,
        mut tx: Session,
        caller: &Caller,
        opponent: Option<&Identity>,
        terms: Terms,
        rematch_of: Option<MatchId>,
    ) -> Result<ChallengeOutcome> {
        caller.check_allowed_channel()?;
        check_terms(terms)?;
        let server = self
            .0
            .enroll_server(&mut tx, caller.place.guild)
            .await?
            .map(|server| server.id);
        for person in [&caller.identity].into_iter().chain(opponent) {
            check_not_banned(&mut tx, server, person.user).await?;
        }
        let (now, challenger) = (self.0.now(), tx.enroll(&caller.identity, server).await?);
        let opponent = match opponent {
            Some(identity) if identity.user == caller.user() => {
                return Err(Refusal::SelfChallenge.into());
            }
            Some(identity) => Some(tx.enroll(identity, server).await?),
            None => None,
        };
        // A block is not told apart from a setting.
        if let Some(opponent) = &opponent
            && (!opponent.settings.challenges || tx.keep_apart(challenger.id, opponent.id).await?)
        {
            return Err(Refusal::ChallengesOff.into());
        }
        let recent = tx.challenge_times(challenger.id, now - SPAM_WINDOW).await?;
        check_spam(
            &tx.with_traces(recent, caller.user(), Trace::Challenge, now)
                .await?,
        )?;
        let mut challenge = Challenge {
            id: ChallengeId(0),
            stamp: Stamp::at(now),
            place: caller.place,
            challenger,
            opponent,
            terms,
            locale: Some(caller.language()),
            rematch_of,
            state: ChallengeState::Pending,
            created_at: now,
        };
        challenge.id = tx.insert_challenge(server, &challenge).await?;
        tx.commit().await?;
        Ok(ChallengeOutcome::Made(Box::new(challenge)))
    }

    /// The challenge, in a transaction that holds its challenger's lock and so keeps it pending.
    async fn pending(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
        thread: Option<ChannelId>,
    ) -> Result<(Session, Challenge)> {
        let is_here = |challenge: &Challenge| challenge.place.channel == caller.place.channel;
        let seen = self.0.store.read().await?.challenge(reference).await?;
        let challenger = seen
            .filter(is_here)
            .ok_or(Refusal::ChallengeExpired)?
            .challenger;
        let mut tx = self
            .0
            .begin(locks(caller, challenger.identity.as_ref(), thread))
            .await?;
        let challenge = tx
            .challenge(reference)
            .await?
            .ok_or(Refusal::ChallengeExpired)?;
        self.check_pending(&challenge)?;
        Ok((tx, challenge))
    }

    fn check_pending(&self, challenge: &Challenge) -> Result<(), Refusal> {
        match challenge.state {
            ChallengeState::Pending if self.0.now() < challenge.expires_at() => Ok(()),
            ChallengeState::Pending => Err(Refusal::ChallengeExpired),
            closed => Err(Refusal::ChallengeClosed(closed)),
        }
    }

    async fn begin(
        &self,
        mut tx: Session,
        caller: &Caller,
        seats: ByColor<Seat>,
        terms: Terms,
        at: Showing,
    ) -> Result<StartOutcome> {
        check_not_banned(
            &mut tx,
            at.server.as_ref().map(|server| server.id),
            caller.user(),
        )
        .await?;
        let busy = tx.is_occupied(at.channel).await?;
        if busy || caller.server_settings().always_threads && at.venue == Venue::Channel {
            return Ok(StartOutcome::NeedsThread {
                seats: Box::new(seats),
                busy,
            });
        }
        let acted = begin_match(self.0, &mut tx, seats, terms, vec![at]).await?;
        tx.commit().await?;
        Ok(StartOutcome::Begun(acted))
    }
}

fn locks(caller: &Caller, other: Option<&Identity>, thread: Option<ChannelId>) -> Vec<Lock> {
    let people = [Some(caller.user()), other.map(|other| other.user)]
        .into_iter()
        .flatten()
        .map(Lock::Person);
    people
        .chain([Lock::Channel(thread.unwrap_or(caller.place.channel))])
        .collect()
}

async fn is_kept_apart(tx: &mut Session, caller: &Caller, other: &Player) -> Result<bool> {
    let Some(player) = &caller.player else {
        return Ok(tx.blocks_erased(other.id, caller.user()).await?);
    };
    Ok(tx.keep_apart(player.id, other.id).await?)
}

fn check_terms(terms: Terms) -> Result<(), Refusal> {
    if Game::new(terms.start).outcome().is_some() {
        Err(Refusal::PositionDecided)
    } else if terms.rated && terms.start.variant() == Variant::Vela {
        Err(Refusal::RatedVela)
    } else if terms.rated && terms.start != terms.start.variant().start() {
        Err(Refusal::RatedFromPosition)
    } else if terms.series.length.is_some() && terms.start.variant() == Variant::Vela {
        Err(Refusal::SeriesOfVelas)
    } else {
        Ok(())
    }
}

fn check_spam(recent: &[Timestamp]) -> Result<(), Refusal> {
    match recent.len().checked_sub(SPAM_LIMIT) {
        Some(oldest_that_counts) => Err(Refusal::TooManyChallenges(
            recent[oldest_that_counts] + SPAM_WINDOW,
        )),
        None => Ok(()),
    }
}
