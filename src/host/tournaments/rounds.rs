//! A tournament's job. Every change to a tournament makes it due, and it does all that follows.

use std::time::Duration;

use super::change::Tournaments;
use crate::{
    host::{
        Acted, Failure, Result,
        matches::{act, store_new_match, unless_moot},
        worker::Outbox,
    },
    model::{
        AbortCause, Action, Fixture, Job, Match, Phase, Room, Seat, Terms, Timestamp, Tournament,
        TournamentId, TournamentNews,
    },
    rules::{ByColor, Color},
    store::{Lock, Session},
};

/// A running tournament is looked at this often even if nothing has changed.
const LONGEST_SLEEP: Duration = Duration::from_mins(10);
/// While its one table holds a game that is none of its own.
const WAIT_FOR_TABLE: Duration = Duration::from_secs(1);

impl Tournaments<'_> {
    pub(in crate::host) async fn advance(&self, id: TournamentId) -> Result<()> {
        if let Some(seen) = self.load(id).await? {
            self.call_off_needless_games(&seen).await?;
            return self.go_on_from(seen).await;
        }
        let mut tx = self.0.store.write().await?;
        tx.cancel_job(Job::Tournament(id)).await?;
        Ok(tx.commit().await?)
    }

    /// Those that the organiser has ruled on. After a cancellation, only those that have not really begun: it must be
    /// no way out of a lost game.
    async fn call_off_needless_games(&self, seen: &Tournament) -> Result<()> {
        let is_needless =
            |fixture: &&Fixture| fixture.is_live && (fixture.result.is_some() || seen.is_over());
        for fixture in seen.fixtures.iter().filter(is_needless) {
            let Some(game) = fixture.game else { continue };
            let state = self.0.load(game).await?;
            if fixture.result.is_some() || !state.both_have_moved() {
                let ended = unless_moot(
                    act(
                        self.0,
                        &state,
                        &Action::Abort(AbortCause::Moderator),
                        self.0.now(),
                    )
                    .await,
                )?;
                Outbox(self.0)
                    .hand_over(ended.map(|acted| acted.deliveries).unwrap_or_default())
                    .await?;
            }
        }
        Ok(())
    }

    /// Pairing holds no lock and no thread of the runtime. It is dropped if anything has changed meanwhile, as
    /// whoever did that has made the job due again.
    async fn go_on_from(&self, seen: Tournament) -> Result<()> {
        let (mut next, now) = (seen.clone(), self.0.now());
        let pairing = tokio::task::spawn_blocking(move || {
            (next.advance(now, &mut fastrand::Rng::new()), next)
        });
        let (news, mut next) = pairing.await.map_err(|_| Failure::SearchFailed)?;
        let due = next.due_fixtures();
        let mut tx = self.0.begin(locks(&next, &due)).await?;
        if tx.hold_tournament(seen.id).await? != Some(seen.revision) {
            return Ok(());
        }
        // A round that was all forfeits is over before it can be told.
        for news in news
            .into_iter()
            .filter(|&news| !matches!(news, TournamentNews::Round(round) if round < next.round))
        {
            tx.announce_tournament(&next, news, (now, now)).await?;
        }
        let is_table_taken =
            next.room == Room::OneTable && !due.is_empty() && tx.is_occupied(next.channel).await?;
        let mut begun = Vec::new();
        for index in due.into_iter().filter(|_| !is_table_taken) {
            let acted = self
                .begin_game(&mut tx, &next, next.fixtures[index])
                .await?;
            next.fixtures[index].game = Some(acted.state.id);
            begun.push(acted);
        }
        tx.save_tournament(&seen, &next).await?;
        match next_look(&next, is_table_taken, now) {
            Some(time) => tx.schedule(next.appointment(time)).await?,
            None => tx.cancel_job(Job::Tournament(next.id)).await?,
        }
        tx.commit().await?;
        drop(begun);
        self.0.work_waiting.notify_one();
        Ok(())
    }

    /// Its messages are left to the worker, which opens the threads in order, after the round has been announced.
    async fn begin_game(
        &self,
        tx: &mut Session,
        tournament: &Tournament,
        fixture: Fixture,
    ) -> Result<Acted> {
        let seat = |color| {
            let entrant = tournament
                .entrant(fixture.players[color])
                .ok_or(Failure::Contended)?;
            Ok::<_, Failure>(Seat::Human(entrant.player.clone()))
        };
        let (plan, now) = (&tournament.plan, self.0.now());
        let terms = Terms {
            first_turn: fixture.opening,
            ..Terms::new(plan.variant.start(), plan.time_control, plan.rated)
        };
        let seats = ByColor {
            white: seat(Color::White)?,
            black: seat(Color::Black)?,
        };
        let state = Match::new(seats, terms, vec![tournament.showing()], now)
            .in_event(tournament.label(&fixture));
        let acted = store_new_match(self.0, tx, state).await?;
        for delivery in &acted.deliveries {
            tx.retry_message_at(delivery.entry.id, now).await?;
        }
        Ok(acted)
    }
}

fn locks(tournament: &Tournament, due: &[usize]) -> Vec<Lock> {
    let seated = due
        .iter()
        .flat_map(|&index| Color::ALL.map(|color| tournament.fixtures[index].players[color]));
    let people = seated
        .filter_map(|player| tournament.entrant(player)?.player.user())
        .map(Lock::Person);
    people
        .chain((tournament.room == Room::OneTable).then_some(Lock::Channel(tournament.channel)))
        .collect()
}

fn next_look(tournament: &Tournament, is_table_taken: bool, now: Timestamp) -> Option<Timestamp> {
    match tournament.phase {
        Phase::Open => Some(tournament.closes_at()),
        Phase::Running => Some(
            now + if is_table_taken {
                WAIT_FOR_TABLE
            } else {
                LONGEST_SLEEP
            },
        ),
        Phase::Finished(_) | Phase::Cancelled(_) => None,
    }
}
