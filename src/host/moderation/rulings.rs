//! What moderators do to a server's games and players. Each act is logged in its own transaction.

use crate::{
    host::{
        Acted, Caller, Page, Refusal, Result,
        matches::act_within,
        ratings::{ranking, voiding},
        runtime::Shared,
    },
    model::{
        AbortCause, Action, ActionError, Identity, Match, MatchId, Player, Ruling, RulingId,
        Sanction, ServerId, Stamped, UserId,
    },
    store::{Lock, Session},
};

/// More than one message holds.
const RULINGS_PER_READ: i64 = 16;

pub struct Moderation<'a>(pub(in crate::host) &'a Shared);

/// What came of a ruling that was confirmed.
pub enum RulingOutcome {
    /// It ended a live game.
    Ended(Sanction, Acted),
    /// With the number of players whose ratings were worked out again.
    Voided(MatchId, usize),
}

impl Moderation<'_> {
    /// The newest first.
    pub async fn live_games(&self, caller: &Caller, number: i64) -> Result<Page<Match>> {
        let Some(server) = moderated(caller)? else {
            return Ok(Page::nearest(0, 0));
        };
        let mut db = self.0.store.read().await?;
        let mut page = Page::nearest(number, db.count_live_matches_on(server).await?);
        page.rows = db
            .live_matches_on(server, page.skipped(), Page::<Match>::LENGTH)
            .await?;
        Ok(page)
    }

    /// From `newest`, or from the very newest, back.
    pub async fn log(&self, caller: &Caller, newest: Option<RulingId>) -> Result<Vec<Ruling>> {
        let Some(server) = moderated(caller)? else {
            return Ok(Vec::new());
        };
        let newest = newest.unwrap_or(RulingId(i64::MAX));
        Ok(self
            .0
            .store
            .read()
            .await?
            .rulings(server, newest, RULINGS_PER_READ)
            .await?)
    }

    /// Stores a ruling for [`Self::confirm`]: that `loser` forfeits the game, or with none, that it is void.
    pub async fn propose(
        &self,
        caller: &Caller,
        game: MatchId,
        loser: Option<UserId>,
        reason: Option<String>,
    ) -> Result<(Ruling, Match)> {
        let (server, state) = self.game_to_rule_on(caller, game).await?;
        let mut tx = self.0.begin(locks(caller, &state)).await?;
        let mut ruling = Ruling {
            game: Some(game),
            ..self.ruling(&mut tx, caller, Sanction::Void, reason).await?
        };
        if let Some(loser) = loser {
            let color = state.color_of(loser).ok_or(Refusal::NotInThatGame)?;
            (ruling.sanction, ruling.player) =
                (Sanction::Forfeit, state.seats[color].player().cloned());
        }
        if !state.is_live() && ruling.sanction == Sanction::Forfeit {
            return Err(Refusal::TooLateToForfeit.into());
        }
        if !state.is_live()
            && voiding::counted_in(&mut tx, game, Some(server))
                .await?
                .is_none()
        {
            return Err(Refusal::NothingToVoid.into());
        }
        ruling.id = tx.insert_ruling(server, &ruling, false).await?;
        tx.commit().await?;
        Ok((ruling, state))
    }

    pub async fn confirm(
        &self,
        caller: &Caller,
        reference: Stamped<RulingId>,
    ) -> Result<RulingOutcome> {
        let seen = self
            .pending(&mut self.0.store.read().await?, caller, reference)
            .await?;
        let (server, state) = self
            .game_to_rule_on(caller, seen.game.ok_or(Refusal::RulingLapsed)?)
            .await?;
        let mut tx = self.0.begin(locks(caller, &state)).await?;
        // Under the locks, without which no game ends.
        let ruling = self.pending(&mut tx, caller, reference).await?;
        let state = tx.find_match(state.id).await?.ok_or(Refusal::NoSuchGame)?;
        tx.delete_ruling(ruling.id).await?;
        tx.insert_ruling(
            server,
            &Ruling {
                at: self.0.now(),
                ..ruling.clone()
            },
            true,
        )
        .await?;
        let loser = ruling
            .player
            .as_ref()
            .and_then(Player::user)
            .and_then(|user| state.color_of(user));
        let ruled = match (ruling.sanction, state.is_live()) {
            (Sanction::Forfeit, false) => return Err(Refusal::TooLateToForfeit.into()),
            (Sanction::Forfeit, true) => {
                let action = Action::Forfeit(loser.ok_or(Refusal::NotInThatGame)?);
                RulingOutcome::Ended(
                    ruling.sanction,
                    act_within(self.0, &mut tx, &state, &action).await?,
                )
            }
            (_, true) => {
                let action = Action::Abort(AbortCause::Moderator);
                RulingOutcome::Ended(
                    ruling.sanction,
                    act_within(self.0, &mut tx, &state, &action).await?,
                )
            }
            (_, false) => {
                let changed = voiding::void(&mut tx, state.id, Some(server), self.0.now()).await?;
                RulingOutcome::Voided(state.id, changed.ok_or(Refusal::NothingToVoid)?)
            }
        };
        tx.commit().await?;
        Ok(ruled)
    }

    /// `/abort`, for a game in the caller's channel.
    pub async fn abort(&self, caller: &Caller, seen: &Match) -> Result<Acted> {
        caller.check_may_rule_on(seen)?;
        if !seen.is_live() {
            return Err(Refusal::by(seen, ActionError::Stale).into());
        }
        let mut tx = self.0.begin(locks(caller, seen)).await?;
        let ruling = Ruling {
            game: Some(seen.id),
            ..self.ruling(&mut tx, caller, Sanction::Abort, None).await?
        };
        tx.insert_ruling(
            caller.server_id().ok_or(Refusal::NeedsServer)?,
            &ruling,
            true,
        )
        .await?;
        let acted =
            act_within(self.0, &mut tx, seen, &Action::Abort(AbortCause::Moderator)).await?;
        tx.commit().await?;
        Ok(acted)
    }

    /// Returns the live games that the person still has on the server, which go on.
    pub async fn set_banned(
        &self,
        caller: &Caller,
        person: &Identity,
        banned: bool,
        reason: Option<String>,
    ) -> Result<Vec<MatchId>> {
        moderated(caller)?;
        if person.user == caller.user() {
            return Err(Refusal::RulingOnOneself.into());
        }
        let mut tx = self
            .0
            .begin([caller.user(), person.user].map(Lock::Person))
            .await?;
        let server = self
            .0
            .enroll_server(&mut tx, caller.place.guild)
            .await?
            .ok_or(Refusal::NeedsServer)?
            .id;
        if !tx.set_banned(server, person.user, banned).await? {
            return Err(if banned {
                Refusal::AlreadyBanned
            } else {
                Refusal::NotBanned
            }
            .into());
        }
        let sanction = if banned {
            Sanction::Ban
        } else {
            Sanction::Unban
        };
        let (ruling, player) = (
            self.ruling(&mut tx, caller, sanction, reason).await?,
            tx.enroll(person, Some(server)).await?,
        );
        tx.insert_ruling(
            server,
            &Ruling {
                player: Some(player.clone()),
                ..ruling
            },
            true,
        )
        .await?;
        tx.withdraw_proposals(server, player.id).await?;
        let live = tx.live_matches_of(player.id).await?;
        tx.lock_ratings().await?;
        ranking::list(&mut tx, player.id, Some(server), !banned, self.0.now()).await?;
        tx.commit().await?;
        Ok(live
            .iter()
            .filter(|state| state.server == Some(server))
            .map(|state| state.id)
            .collect())
    }

    /// The operator's void, in the global pool. Returns how many players' ratings were worked out again.
    pub async fn void_globally(&self, game: MatchId) -> Result<usize> {
        let mut tx = self.0.store.write().await?;
        if let Some(changed) = voiding::void(&mut tx, game, None, self.0.now()).await? {
            tx.commit().await?;
            return Ok(changed);
        }
        Err(match tx.find_match(game).await? {
            Some(state) if state.is_live() => Refusal::GameStillLive,
            Some(_) => Refusal::NothingToVoid,
            None => Refusal::NoSuchGame,
        }
        .into())
    }

    /// Another server's game is refused just as one that does not exist.
    async fn game_to_rule_on(&self, caller: &Caller, game: MatchId) -> Result<(ServerId, Match)> {
        let server = moderated(caller)?.ok_or(Refusal::NoSuchGame)?;
        let state = self.0.load(game).await?;
        let is_shown_here = state
            .showings
            .iter()
            .any(|showing| showing.place().guild == caller.place.guild);
        if state.server != Some(server) {
            Err(if is_shown_here {
                Refusal::NotThisServersGame
            } else {
                Refusal::NoSuchGame
            }
            .into())
        } else if state.color_of(caller.user()).is_some() {
            Err(Refusal::RulingOnOneself.into())
        } else {
            Ok((server, state))
        }
    }

    async fn pending(
        &self,
        db: &mut Session,
        caller: &Caller,
        reference: Stamped<RulingId>,
    ) -> Result<Ruling> {
        let server = moderated(caller)?.ok_or(Refusal::RulingLapsed)?;
        let stands = |ruling: &Ruling| {
            ruling.reference() == reference
                && ruling.moderator.user() == Some(caller.user())
                && self.0.now() < ruling.at + Ruling::PATIENCE
        };
        Ok(db
            .pending_ruling(server, reference.id)
            .await?
            .filter(stands)
            .ok_or(Refusal::RulingLapsed)?)
    }

    /// One of the caller's that is about nothing yet, and has no number.
    async fn ruling(
        &self,
        tx: &mut Session,
        caller: &Caller,
        sanction: Sanction,
        reason: Option<String>,
    ) -> Result<Ruling> {
        if reason
            .as_ref()
            .is_some_and(|reason| reason.chars().count() > Ruling::LONGEST_REASON)
        {
            return Err(Refusal::ReasonTooLong.into());
        }
        let server = self
            .0
            .enroll_server(tx, caller.place.guild)
            .await?
            .map(|server| server.id);
        let moderator = tx.enroll(&caller.identity, server).await?;
        Ok(Ruling {
            id: RulingId(0),
            moderator,
            sanction,
            game: None,
            player: None,
            reason,
            at: self.0.now(),
        })
    }
}

/// The caller's server, if anything is stored of it.
fn moderated(caller: &Caller) -> Result<Option<ServerId>, Refusal> {
    if caller.place.guild.is_none() {
        Err(Refusal::NeedsServer)
    } else if caller.rights.manages_messages {
        Ok(caller.server_id())
    } else {
        Err(Refusal::NeedsModerator)
    }
}

fn locks(caller: &Caller, state: &Match) -> Vec<Lock> {
    state
        .humans()
        .filter_map(Player::user)
        .chain([caller.user()])
        .map(Lock::Person)
        .collect()
}
