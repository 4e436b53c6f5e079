//! Strikes finished games out: one, or all of a player's.

use tokio::time::Instant;

use super::{
    log::{Moderation, moderated_server},
    stakes::check_no_stake,
};
use crate::{
    host::{
        matches::{act, queue_notice, unless_moot},
        ratings,
        runtime::{Caller, Refusal, Result, Runtime, hand_over},
    },
    model::{
        AbortCause, Action, Appointment, Job, LEASE, MatchId, Notice, PlayerId, Ruling, RulingId,
        Sanction, ServerId, ShardKey, Timestamp, UserId,
    },
    store::{Lock, Session, VoidableGame},
};

/// A slice is small enough that no turn waits long for it.
const GAMES_PER_SLICE: usize = 10;
const SLICES_PER_RUN: usize = 20;

/// A ruling that waits to be confirmed, and what it would strike out.
pub struct VoidAllProposal {
    pub ruling: Ruling,
    pub games: usize,
    /// These are against the moderator, and so stay.
    pub own_games: usize,
}

impl Moderation<'_> {
    /// Stores a ruling for `confirm`: that all of the person's games on the server are void.
    pub async fn propose_void_all(
        &self,
        caller: &Caller,
        user: UserId,
        reason: Option<String>,
    ) -> Result<VoidAllProposal> {
        let server = moderated_server(caller)?.ok_or(Refusal::NoGamesToVoid)?;
        if user == caller.user() {
            return Err(Refusal::RulingOnOneself.into());
        }
        let locks = [Lock::Person(caller.user()), Lock::Person(user)];
        let mut tx = self.runtime.begin(locks).await?;
        let mut ruling = self
            .draft_ruling(&mut tx, caller, Sanction::VoidAll, reason)
            .await?;
        let player = tx.player(user, Some(server)).await?;
        let player = player.ok_or(Refusal::NoGamesToVoid)?;

        let all = tx.voidable_games(server, player.id, ruling.at).await?;
        let is_own = |game: &&VoidableGame| game.opponent == ruling.moderator.id;
        let own_games = all.iter().filter(is_own).count();
        if all.is_empty() {
            return Err(Refusal::NoGamesToVoid.into());
        }
        if own_games == all.len() {
            return Err(Refusal::RulingOnOneself.into());
        }

        for state in tx.live_matches_of(player.id).await? {
            if state.server == Some(server) {
                check_no_stake(&mut tx, caller, &state).await?;
            }
        }

        ruling.player = Some(player);
        let is_confirmed = false;
        ruling.id = tx.insert_ruling(server, &ruling, is_confirmed).await?;
        tx.commit().await?;
        Ok(VoidAllProposal {
            ruling,
            games: all.len() - own_games,
            own_games,
        })
    }

    /// The operator's void, in the global pool. A game of no one server has no other, and so is
    /// struck out. It returns once every later game is rated again, as no bot may be running.
    pub async fn void_globally(&self, game: MatchId) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        let now = self.runtime.now();
        let state = tx.find_match(game).await?;
        let in_each_pool = tx.ledger_games(game).await?;
        if in_each_pool.iter().all(|rated| rated.pool.server.is_some()) {
            let refusal = match state {
                Some(state) if state.is_live() => Refusal::GameStillLive,
                Some(_) => Refusal::NothingToVoid,
                None => Refusal::NoSuchGame,
            };
            return Err(refusal.into());
        }

        if state.is_some_and(|state| state.server.is_none()) {
            void_games(&mut tx, &[game], None, Some(Notice::Voided), now).await?;
        } else {
            ratings::void(&mut tx, game, None, now).await?;
        }
        tx.commit().await?;
        ratings::rate_slices(self.runtime, usize::MAX).await?;
        Ok(())
    }
}

/// Strikes out finished games of this server, or of none. The last one's players get the `notice`.
pub(super) async fn void_games(
    tx: &mut Session,
    games: &[MatchId],
    server: Option<ServerId>,
    notice: Option<Notice>,
    now: Timestamp,
) -> Result<()> {
    let marked = tx.mark_void(games).await?;
    if let Some(notice) = notice
        && let Some(&last) = games.last()
        && marked.contains(&last)
        && let Some(state) = tx.find_match(last).await?
    {
        queue_notice(tx, &state, notice, now).await?;
    }
    for game in marked {
        ratings::void(tx, game, server, now).await?;
    }
    Ok(())
}

pub(super) async fn schedule_void_all(
    tx: &mut Session,
    server: ServerId,
    ruling: RulingId,
    due_at: Timestamp,
) -> Result<()> {
    let appointment = Appointment {
        job: Job::VoidAll(server, ruling),
        due_at,
        shard: ShardKey::of(None),
        server: Some(server),
    };
    Ok(tx.schedule(appointment).await?)
}

/// The ruling's job. It aborts the player's live games, and voids the others a slice at a time.
pub async fn void_all(runtime: &Runtime, server: ServerId, id: RulingId) -> Result<()> {
    for _ in 0..SLICES_PER_RUN {
        let Some((player, games)) = games_left(runtime, server, id).await? else {
            let mut tx = runtime.write().await?;
            tx.cancel_job(Job::VoidAll(server, id)).await?;
            return Ok(tx.commit().await?);
        };
        if let Some(live) = games.iter().find(|game| game.is_live) {
            abort(runtime, live.id).await?;
            continue;
        }

        let slice: Vec<_> = games
            .iter()
            .take(GAMES_PER_SLICE)
            .map(|game| game.id)
            .collect();
        // Each opponent is told once, under the pair's last game.
        let notice = match slice.last() {
            Some(&last) if slice.len() == games.len() => all_voided(runtime, last, player).await?,
            _ => None,
        };
        let began = Instant::now();
        let mut tx = runtime.write().await?;
        void_games(&mut tx, &slice, Some(server), notice, runtime.now()).await?;
        schedule_void_all(&mut tx, server, id, runtime.now() + LEASE).await?;
        tx.commit_slice(began).await?;
    }

    let mut tx = runtime.write().await?;
    schedule_void_all(&mut tx, server, id, runtime.now()).await?;
    Ok(tx.commit().await?)
}

/// The ruling's player, and their games against the next opponent who is not its moderator.
async fn games_left(
    runtime: &Runtime,
    server: ServerId,
    id: RulingId,
) -> Result<Option<(PlayerId, Vec<VoidableGame>)>> {
    let mut db = runtime.read().await?;
    let ruling = db.rulings(server, id, 1).await?.pop();
    let Some(Ruling {
        moderator,
        player: Some(player),
        at,
        ..
    }) = ruling.filter(|found| found.id == id)
    else {
        return Ok(None);
    };
    let mut games = db.voidable_games(server, player.id, at).await?;
    games.retain(|game| game.opponent != moderator.id);
    let mut by_opponent = games.chunk_by(|one, other| one.opponent == other.opponent);
    Ok(by_opponent.next().map(|games| (player.id, games.to_vec())))
}

async fn all_voided(runtime: &Runtime, game: MatchId, player: PlayerId) -> Result<Option<Notice>> {
    let seats = runtime.load(game).await?.seats;
    let color = seats.find(|seat| seat.player().is_some_and(|seated| seated.id == player));
    Ok(color.map(Notice::AllVoided))
}

async fn abort(runtime: &Runtime, game: MatchId) -> Result<()> {
    let state = runtime.load(game).await?;
    let abort = Action::Abort(AbortCause::Moderator);
    if let Some(acted) = unless_moot(act(runtime, &state, &abort, runtime.now()).await)? {
        hand_over(runtime, acted.deliveries).await?;
    }
    Ok(())
}
