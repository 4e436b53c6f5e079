//! How matches begin.

use std::time::Duration;

use super::{Caller, Host, Refusal, Result, sitting::Sitting};
use crate::{
    model::{
        Challenge, ChallengeId, ChallengeState, ChannelId, Clock, Event, Identity, Level, Match, MatchId, Notice,
        Revision, Seat, Terms, Timestamp, Venue, Version,
    },
    rules::{ByColor, Color, Game},
    store::{Lock, Session},
};

/// One person may make this many challenges, or threads for computer games, in [`SPAM_WINDOW`].
const SPAM_LIMIT: usize = 10;
const SPAM_WINDOW: Duration = Duration::from_mins(5);
/// Someone with this many live games against the computer gets no thread for another.
const MOST_COMPUTER_GAMES: usize = 10;

pub enum Start {
    Begun(Vec<Event>),
    /// Nothing has changed. Open a thread for these players and ask again.
    NeedsThread {
        seats: Box<ByColor<Seat>>,
        busy: bool,
    },
}

pub enum Rematch {
    Offered(Box<Challenge>),
    /// The opponent asked first, so this is an acceptance.
    AlreadyAsked(ChallengeId),
    Computer(Level, Terms),
}

impl Host {
    pub(super) async fn lobby(&self) -> Result<Session> {
        let mut tx = self.store.write().await?;
        tx.lock(Lock::Lobby).await?;
        Ok(tx)
    }

    pub async fn challenge(&self, caller: &Caller, opponent: Option<&Identity>, terms: Terms) -> Result<Challenge> {
        self.issue(self.lobby().await?, caller, opponent, terms, None).await
    }

    /// The same game again, with the colours swapped.
    pub async fn rematch(&self, caller: &Caller, id: MatchId) -> Result<Rematch> {
        let mut tx = self.lobby().await?;
        let state = tx.find_match(id).await?.filter(|state| state.place() == caller.place && !state.is_live());
        let state = state.ok_or(Refusal::NoSuchGame)?;
        let color = state.color_of(caller.user()).ok_or(Refusal::NotYourMatch)?;
        let playing = tx.latest_match(state.channel).await?.filter(Match::is_live);
        if playing.is_some_and(|playing| playing.color_of(caller.user()).is_some()) {
            return Err(Refusal::AlreadyPlaying.into());
        }
        let terms = Terms {
            start: state.game.start(),
            time_control: state.clock.control,
            rated: state.rated,
            color: Some(!color),
        };
        let opponent = match &state.seats[!color] {
            Seat::Computer(level) => return Ok(Rematch::Computer(*level, terms)),
            Seat::Human(player) => player.identity.as_ref().ok_or(Refusal::OpponentGone)?,
        };
        match tx.latest_rematch(id).await?.filter(|earlier| self.check_pending(earlier).is_ok()) {
            Some(earlier) if earlier.challenger.user() == Some(caller.user()) => Err(Refusal::RematchPending.into()),
            Some(earlier) => Ok(Rematch::AlreadyAsked(earlier.id)),
            None => Ok(Rematch::Offered(Box::new(self.issue(tx, caller, Some(opponent), terms, Some(id)).await?))),
        }
    }

    pub async fn accept(&self, caller: &Caller, id: ChallengeId, thread: Option<ChannelId>) -> Result<Start> {
        let mut tx = self.lobby().await?;
        let challenge = self.pending_challenge(&mut tx, caller, id).await?;
        if challenge.challenger.user() == Some(caller.user()) {
            return Err(Refusal::OwnChallenge.into());
        }
        if challenge.opponent.is_some_and(|opponent| opponent.user() != Some(caller.user())) {
            return Err(Refusal::NotYourChallenge.into());
        }
        check_channel(caller)?;
        tx.set_challenge_state(id, ChallengeState::Accepted).await?;
        let acceptor = Seat::Human(tx.enroll(&caller.identity).await?);
        self.begin(tx, caller, [Seat::Human(challenge.challenger), acceptor], challenge.terms, thread).await
    }

    /// Declines a challenge, or withdraws it if it is the caller's own.
    pub async fn close_challenge(&self, caller: &Caller, id: ChallengeId) -> Result<Challenge> {
        let mut tx = self.lobby().await?;
        let mut challenge = self.pending_challenge(&mut tx, caller, id).await?;
        challenge.state = if challenge.challenger.user() == Some(caller.user()) {
            ChallengeState::Withdrawn
        } else if challenge.opponent.as_ref().is_some_and(|opponent| opponent.user() == Some(caller.user())) {
            ChallengeState::Declined
        } else {
            return Err(Refusal::NotYourChallenge.into());
        };
        tx.set_challenge_state(id, challenge.state).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    pub async fn play_computer(
        &self,
        caller: &Caller,
        level: Level,
        terms: Terms,
        thread: Option<ChannelId>,
    ) -> Result<Start> {
        check_channel(caller)?;
        check_terms(terms)?;
        // Its first reply would be as good as a hint.
        self.check_not_in_play(caller, &[terms.start]).await?;
        let mut tx = self.lobby().await?;
        let player = tx.enroll(&caller.identity).await?;
        let since = self.now() - SPAM_WINDOW;
        let (live, recent) = tx.computer_games_of(player.id, since).await?;
        let start = self.begin(tx, caller, [Seat::Human(player), Seat::Computer(level)], terms, thread).await?;
        if matches!(start, Start::NeedsThread { .. }) {
            if live >= MOST_COMPUTER_GAMES {
                return Err(Refusal::TooManyComputerGames.into());
            }
            check_spam(&recent)?;
        }
        Ok(start)
    }

    async fn issue(
        &self,
        mut tx: Session,
        caller: &Caller,
        opponent: Option<&Identity>,
        terms: Terms,
        rematch_of: Option<MatchId>,
    ) -> Result<Challenge> {
        let guild = caller.place.guild.ok_or(Refusal::NeedsServer)?;
        check_channel(caller)?;
        check_terms(terms)?;
        let (now, challenger) = (self.now(), tx.enroll(&caller.identity).await?);
        let opponent = match opponent {
            Some(identity) if identity.user == caller.user() => return Err(Refusal::SelfChallenge.into()),
            Some(identity) => Some(tx.enroll(identity).await?),
            None => None,
        };
        if opponent.as_ref().is_some_and(|opponent| !opponent.settings.challenges) {
            return Err(Refusal::ChallengesOff.into());
        }
        check_spam(&tx.challenge_times(challenger.id, now - SPAM_WINDOW).await?)?;
        let (id, place, state) = (ChallengeId(0), caller.place, ChallengeState::Pending);
        let mut challenge = Challenge { id, place, challenger, opponent, terms, rematch_of, state, created_at: now };
        let server = tx.enroll_server(guild).await?;
        tx.insert_challenge(server.id, &mut challenge).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    async fn pending_challenge(&self, tx: &mut Session, caller: &Caller, id: ChallengeId) -> Result<Challenge> {
        let challenge = tx.challenge(id).await?.filter(|challenge| challenge.place == caller.place);
        let challenge = challenge.ok_or(Refusal::ChallengeExpired)?;
        self.check_pending(&challenge)?;
        Ok(challenge)
    }

    fn check_pending(&self, challenge: &Challenge) -> Result<(), Refusal> {
        match challenge.state {
            ChallengeState::Pending if self.now() < challenge.expires_at() => Ok(()),
            ChallengeState::Pending => Err(Refusal::ChallengeExpired),
            closed => Err(Refusal::ChallengeClosed(closed)),
        }
    }

    async fn begin(
        &self,
        mut tx: Session,
        caller: &Caller,
        [proposer, other]: [Seat; 2],
        terms: Terms,
        thread: Option<ChannelId>,
    ) -> Result<Start> {
        let seats = if terms.color.map_or_else(fastrand::bool, |color| color == Color::White) {
            ByColor { white: proposer, black: other }
        } else {
            ByColor { white: other, black: proposer }
        };
        let channel = thread.unwrap_or(caller.place.channel);
        let busy = tx.live_match_id(channel).await?.is_some();
        if busy || caller.server_settings().always_threads && caller.venue == Venue::Channel && thread.is_none() {
            return Ok(Start::NeedsThread { seats: Box::new(seats), busy });
        }
        let now = self.now();
        let mut state = Match {
            id: MatchId(0),
            server: match caller.place.guild {
                Some(guild) => Some(tx.enroll_server(guild).await?),
                None => None,
            },
            channel,
            seats,
            game: Game::new(terms.start),
            version: Version::FIRST,
            revision: Revision::FIRST,
            rated: terms.rated,
            clock: Clock::new(terms.time_control, terms.start.side_to_move(), now),
            outcome: None,
            rating_changes: None,
            locale: caller.locale,
            started_at: now,
        };
        state.rated &= state.computer().is_none();
        tx.insert_match(&mut state).await?;
        let mut sitting = Sitting::new(tx, state, now);
        sitting.owe_board(Notice::Started).await?;
        sitting.commit().await.map(Start::Begun)
    }
}

fn check_channel(caller: &Caller) -> Result<(), Refusal> {
    let settings = caller.server_settings();
    if settings.allows(caller.place.channel, caller.venue.parent()) {
        Ok(())
    } else {
        Err(Refusal::ChannelNotAllowed(settings.channels))
    }
}

fn check_terms(terms: Terms) -> Result<(), Refusal> {
    if Game::new(terms.start).outcome().is_some() {
        Err(Refusal::PositionDecided)
    } else if terms.rated && terms.start != terms.start.variant().start() {
        Err(Refusal::RatedFromPosition)
    } else {
        Ok(())
    }
}

fn check_spam(recent: &[Timestamp]) -> Result<(), Refusal> {
    match recent.len().checked_sub(SPAM_LIMIT) {
        Some(oldest_that_counts) => Err(Refusal::TooManyChallenges(recent[oldest_that_counts] + SPAM_WINDOW)),
        None => Ok(()),
    }
}
