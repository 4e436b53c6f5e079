//! Making, accepting and closing challenges.

use super::{
    checks::{check_spam, check_terms},
    seating::{StartOutcome, begin_in_place, locks},
};
use crate::{
    host::{
        matches::{Occasion, assign_colors, check_free, check_not_blocked, check_welcome, passes},
        runtime::{Caller, Failure, Refusal, Result, Runtime},
    },
    model::{
        Challenge, ChallengeId, ChallengeState, ChannelId, Identity, MatchId, Player, SPAM_WINDOW,
        Seat, Showing, Stamp, Stamped, Terms, Timestamp, Trace,
    },
    rules::Color,
    store::Session,
};

pub struct Lobby<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

/// What comes of asking for a game.
pub enum ChallengeOutcome {
    Made(Box<Challenge>),
    /// Someone has already asked for just this game, so their challenge is to be accepted.
    Meets(Stamped<ChallengeId>),
}

impl Lobby<'_> {
    /// Challenges `opponent`, or with none, anybody in the channel.
    pub async fn challenge(
        &self,
        caller: &Caller,
        opponent: Option<&Identity>,
        terms: Terms,
    ) -> Result<ChallengeOutcome> {
        let mut tx = self.runtime.begin(locks(caller, opponent, None)).await?;
        if opponent.is_none() {
            let now = self.runtime.now();
            let player = tx.enroll(&caller.identity, caller.server_id()).await?;
            let made_since = now - Challenge::LIFETIME;
            for open in tx.open_challenges(caller.place.channel, made_since).await? {
                if !is_caller(caller, &open.challenger)
                    && open.terms.meet(terms)
                    && passes(check_not_blocked(&mut tx, &player, &open.challenger).await)?
                    && passes(check_free(&mut tx, &open.challenger, terms.time_control, now).await)?
                {
                    return Ok(ChallengeOutcome::Meets(open.reference()));
                }
            }
        }
        issue(self.runtime, tx, caller, opponent, terms, None).await
    }

    /// The caller gets the colour that they `wish` for, unless the challenger has chosen.
    pub async fn accept(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
        wish: Option<Color>,
        thread: Option<ChannelId>,
    ) -> Result<StartOutcome> {
        let runtime = self.runtime;
        let (mut tx, challenge) = self.hold_pending(caller, reference, thread).await?;
        let locale = challenge.locale.unwrap_or(caller.language());
        if is_caller(caller, &challenge.challenger) {
            let buttons_language = caller.server_settings().language.unwrap_or(locale);
            return Err(Refusal::OwnChallenge(buttons_language).into());
        }
        if let Some(opponent) = &challenge.opponent
            && !is_caller(caller, opponent)
        {
            return Err(Refusal::NotYourChallenge.into());
        }

        tx.set_challenge_state(challenge.id, ChallengeState::Accepted)
            .await?;
        let server = runtime
            .enroll_server_if_any(&mut tx, caller.place.guild)
            .await?;
        let server_id = server.as_ref().map(|server| server.id);
        let acceptor = tx.enroll(&caller.identity, server_id).await?;

        let challengers_color = challenge.terms.color.or(wish.map(|wish| !wish));
        let terms = Terms {
            color: challengers_color,
            ..challenge.terms
        };
        let seats = assign_colors(
            Seat::Human(challenge.challenger),
            Seat::Human(acceptor),
            terms,
        );
        let showing = Showing {
            locale,
            ..caller.showing(server, thread)
        };
        touch_last_game(&mut tx, challenge.rematch_of).await?;
        match begin_in_place(runtime, tx, caller, seats, terms, showing).await {
            // The challenger is plainly not gone, so that refusal would give a block away.
            Err(Failure::Refused(Refusal::OpponentGone)) => Err(Refusal::NotYourChallenge.into()),
            outcome => outcome,
        }
    }

    /// Declines a challenge, or withdraws it if it is the caller's own.
    pub async fn close(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
    ) -> Result<Challenge> {
        let (mut tx, mut challenge) = self.hold_pending(caller, reference, None).await?;
        challenge.state = if is_caller(caller, &challenge.challenger) {
            ChallengeState::Withdrawn
        } else if let Some(opponent) = &challenge.opponent
            && is_caller(caller, opponent)
        {
            ChallengeState::Declined
        } else {
            return Err(Refusal::NotYourChallenge.into());
        };
        tx.set_challenge_state(challenge.id, challenge.state)
            .await?;
        touch_last_game(&mut tx, challenge.rematch_of).await?;
        tx.commit().await?;
        Ok(challenge)
    }

    /// Reads the challenge in a transaction that holds its challenger's lock, which keeps it
    /// pending.
    async fn hold_pending(
        &self,
        caller: &Caller,
        reference: Stamped<ChallengeId>,
        thread: Option<ChannelId>,
    ) -> Result<(Session, Challenge)> {
        // The first read only finds whose lock to take.
        let seen = self.runtime.read().await?.challenge(reference).await?;
        let seen = seen.ok_or(Refusal::ChallengeExpired)?;
        if seen.place.channel != caller.place.channel {
            return Err(Refusal::ChallengeExpired.into());
        }

        let challenger = seen.challenger.identity.as_ref();
        let mut tx = self
            .runtime
            .begin(locks(caller, challenger, thread))
            .await?;
        let held = tx.challenge(reference).await?;
        let challenge = held.ok_or(Refusal::ChallengeExpired)?;
        check_pending(&challenge, self.runtime.now())?;
        Ok((tx, challenge))
    }
}

/// Stores a new challenge and commits `tx`, which must hold the locks of both people.
pub(super) async fn issue(
    runtime: &Runtime,
    mut tx: Session,
    caller: &Caller,
    opponent: Option<&Identity>,
    terms: Terms,
    rematch_of: Option<MatchId>,
) -> Result<ChallengeOutcome> {
    check_terms(terms)?;
    let now = runtime.now();
    let server = runtime
        .enroll_server_if_any(&mut tx, caller.place.guild)
        .await?;
    let server_id = server.as_ref().map(|server| server.id);
    let place = caller.showing(server, None);
    let challenger = tx.enroll(&caller.identity, server_id).await?;
    // Either may be in a fast game now, as that can end before the challenge is accepted.
    check_welcome(&mut tx, &challenger, &place, Occasion::Invitation, now).await?;

    let mut opposing_player = None;
    if let Some(identity) = opponent {
        if identity.user == caller.user() {
            return Err(Refusal::SelfChallenge.into());
        }
        let player = tx.enroll(identity, server_id).await?;
        check_welcome(&mut tx, &player, &place, Occasion::Invitation, now).await?;
        // A block gets the same refusal as the setting, so that it stays a secret.
        let may_meet = passes(check_not_blocked(&mut tx, &challenger, &player).await)?;
        if !player.settings.challenges || !may_meet {
            return Err(Refusal::ChallengesOff.into());
        }
        opposing_player = Some(player);
    }

    let recent = tx.challenge_times(challenger.id, now - SPAM_WINDOW).await?;
    let recent = tx
        .with_traces(recent, caller.user(), Trace::Challenge, now)
        .await?;
    check_spam(&recent)?;

    let mut challenge = Challenge {
        id: ChallengeId(0),
        stamp: Stamp::at(now),
        place: caller.place,
        challenger,
        opponent: opposing_player,
        terms,
        locale: Some(caller.language()),
        rematch_of,
        state: ChallengeState::Pending,
        created_at: now,
    };
    challenge.id = tx.insert_challenge(server_id, &challenge).await?;
    touch_last_game(&mut tx, rematch_of).await?;
    tx.commit().await?;
    Ok(ChallengeOutcome::Made(Box::new(challenge)))
}

/// A page that shows a finished game hears of its rematch by that game's revision.
async fn touch_last_game(tx: &mut Session, rematch_of: Option<MatchId>) -> Result<()> {
    if let Some(game) = rematch_of {
        tx.fence_match(game).await?;
    }
    Ok(())
}

pub(super) fn check_pending(challenge: &Challenge, now: Timestamp) -> Result<(), Refusal> {
    match challenge.state {
        ChallengeState::Pending if now < challenge.expires_at() => Ok(()),
        ChallengeState::Pending => Err(Refusal::ChallengeExpired),
        closed => Err(Refusal::ChallengeClosed(closed)),
    }
}

fn is_caller(caller: &Caller, player: &Player) -> bool {
    player.user() == Some(caller.user())
}
