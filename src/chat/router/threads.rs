//! Finds or opens the thread that a match's first message waits for, and sees to what follows if
//! Discord refuses it.

use std::time::Duration;

use tokio::time::{Instant, sleep};

use super::Chat;
use crate::{
    chat::{
        effects::{FrontEnd, NewThread, Undelivered},
        views::{notices, tournament},
        words::Words,
    },
    host::{self, Delivery, ThreadStep},
    model::{Match, PauseCause, Showing},
};

/// For so long, a first board is simply tried again if Discord is failing or asks us to wait.
const PATIENCE: Duration = Duration::from_mins(1);
/// The same for a slow game's thread, as its players are not sitting there.
const PATIENCE_IF_SLOW: Duration = Duration::from_mins(30);
/// How long a board lets the result of its thread's last game go first, and how often it looks.
const WAIT_FOR_RESULT: Duration = Duration::from_secs(10);
const LOOK_AGAIN: Duration = Duration::from_millis(50);

impl Chat {
    /// Gives the showing a place, or leaves `delivery` without a match if it is not to be sent.
    /// Returns Discord's reason, if the outbox is to try again.
    pub(super) async fn open_thread_for(
        &self,
        delivery: &mut Delivery,
        state: &Match,
        showing: &Showing,
        front_end: &dyn FrontEnd,
    ) -> host::Result<Option<Undelivered>> {
        if state.event.is_some() {
            return self
                .seat_at_board(delivery, state, showing, front_end)
                .await;
        }

        let words = Words::new(state.language(showing));
        // Strangers are both pinged by the first board, which brings them in at no cost.
        let members = if state.is_across_places() {
            Vec::new()
        } else {
            notices::thread_members(&state.seats)
        };
        let thread = NewThread {
            under: showing.channel,
            name: notices::thread_name(&state.seats, words),
            members,
            from_pressed: false,
        };
        let patience = if state.clock.is_slow() {
            PATIENCE_IF_SLOW
        } else {
            PATIENCE
        };
        match front_end.open_thread(thread).await {
            Ok(thread) => self.host.outbox().thread_opened(delivery, thread).await?,
            Err(Undelivered::ChannelGone) => return Ok(Some(Undelivered::ChannelGone)),
            Err(error) if self.passes_within(patience, delivery, &error) => return Ok(Some(error)),
            Err(error) => {
                tracing::warn!(%error, channel = %showing.channel, "a thread was refused");
                let matches = self.host.matches();
                matches.do_without_thread(delivery, showing).await?;
            }
        }
        Ok(None)
    }

    /// Moves a tournament's game into the thread of its board, which is opened if there is none.
    async fn seat_at_board(
        &self,
        delivery: &mut Delivery,
        state: &Match,
        showing: &Showing,
        front_end: &dyn FrontEnd,
    ) -> host::Result<Option<Undelivered>> {
        let tournaments = self.host.tournaments();
        let last_look = Instant::now() + WAIT_FOR_RESULT;
        // Nobody has seen this game, so if it has ended there is nothing to tell.
        while let Some(event) = &state.event
            && state.is_live()
        {
            match tournaments.thread_step(state).await? {
                ThreadStep::Follow(_) if Instant::now() < last_look => sleep(LOOK_AGAIN).await,
                ThreadStep::Enter(thread) | ThreadStep::Follow(thread) => {
                    if tournaments.enter_thread(delivery, thread).await? {
                        return Ok(None);
                    }
                }
                ThreadStep::Open(board) => {
                    let words = Words::new(state.language(showing));
                    let thread = NewThread {
                        under: showing.channel,
                        name: tournament::game::thread_name(event, board, words),
                        members: Vec::new(),
                        from_pressed: false,
                    };
                    match front_end.open_thread(thread).await {
                        Ok(thread) => tournaments.keep_thread(state, thread).await?,
                        Err(Undelivered::ChannelGone) => return Ok(Some(Undelivered::ChannelGone)),
                        Err(error) => {
                            tracing::warn!(%error, tournament = %event.id, "a thread was refused");
                            let cause = pause_cause(&error);
                            tournaments
                                .thread_refused(delivery, cause, error.wait())
                                .await?;
                            break;
                        }
                    }
                }
            }
        }
        delivery.state = None;
        Ok(None)
    }

    /// Takes a match out of its thread again, if that has refused the very first message.
    pub(super) async fn leave_silent_thread(
        &self,
        delivery: &mut Delivery,
        showing: &Showing,
        error: &Undelivered,
    ) -> host::Result<()> {
        let Some(state) = &delivery.state else {
            return Ok(());
        };
        let has_waited_for_thread = showing.venue.parent() == Some(delivery.queue());
        // Only the worker's try shows that more is missing than the right to attach a picture.
        if !has_waited_for_thread || !delivery.is_retry() || state.both_have_moved() {
            return Ok(());
        }

        let is_gone = matches!(error, Undelivered::ChannelGone | Undelivered::ThreadLocked);
        if state.event.is_none() {
            // The outbox outlasts what passes, and any match moves out of a thread that is gone.
            if is_gone || passes(error) {
                return Ok(());
            }
            let matches = self.host.matches();
            return matches.do_without_thread(delivery, showing).await;
        }

        let tournaments = self.host.tournaments();
        if !state.is_live() || self.passes_within(PATIENCE, delivery, error) {
            return Ok(());
        }
        if is_gone {
            return tournaments.thread_lost(delivery, showing.channel).await;
        }
        let cause = match error {
            Undelivered::Forbidden(_) => PauseCause::MayNotPost,
            Undelivered::Limited(_) => PauseCause::Outage,
            _ => pause_cause(error),
        };
        tournaments
            .board_refused(delivery, cause, error.wait())
            .await
    }

    /// Archives the thread that `delivery` is queued in, unless a game has begun there since.
    /// Returns Discord's reason, if the outbox is to try again.
    pub(super) async fn archive_thread_of(
        &self,
        delivery: &Delivery,
        front_end: &dyn FrontEnd,
    ) -> host::Result<Option<Undelivered>> {
        let thread = delivery.queue();
        if self.host.tournaments().is_in_use(thread).await? {
            return Ok(None);
        }
        // If we may not, Discord archives it by itself in the end.
        let error = front_end.archive_thread(thread).await.err();
        Ok(error.filter(passes))
    }

    /// Whether the cause passes, and the next try would come before the message is older
    /// than `patience`.
    fn passes_within(&self, patience: Duration, delivery: &Delivery, error: &Undelivered) -> bool {
        let next_try = self.host.now() + error.wait().unwrap_or_default();
        passes(error) && next_try.since(delivery.created_at()) < patience
    }
}

/// Whether the cause ends by itself.
const fn passes(error: &Undelivered) -> bool {
    matches!(error, Undelivered::Limited(_) | Undelivered::Unavailable(_))
}

const fn pause_cause(error: &Undelivered) -> PauseCause {
    match error {
        Undelivered::Forbidden(_) => PauseCause::MayNotOpen,
        Undelivered::TooManyThreads => PauseCause::TooManyThreads,
        Undelivered::Limited(_) => PauseCause::RateLimit,
        Undelivered::Unavailable(_) => PauseCause::Outage,
        _ => PauseCause::Other,
    }
}
