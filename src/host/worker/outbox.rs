//! Taking over, noting and giving up messages.

use std::{sync::Arc, time::Duration};

use crate::{
    host::{
        Delivery, Refusal, Result,
        matches::{Clocks, act},
        runtime::{Receipt, Reservation, Shared, Work},
    },
    model::{Action, Announcement, ChannelId, LEASE, MessageId, Notice, OutboxId, Player, Shard},
    store::{OutboxEntry, PostedBoard},
};

const LONGEST_BACKOFF: Duration = Duration::from_mins(15);
/// With that backoff, about a day.
const MOST_ATTEMPTS: i64 = 100;
/// A board that takes longer than this to arrive earns its player the time back.
const LATE: Duration = Duration::from_secs(2);
/// A person is told by DM that it is their turn at most this often.
const DM_GAP: Duration = Duration::from_mins(10);

pub struct Outbox<'a>(pub(in crate::host) &'a Shared);

/// A message that was found unleased, and that nothing else in this process will take.
pub struct DueMessage(OutboxId, Reservation);

impl Outbox<'_> {
    /// Up to `limit` of the shard's messages that nobody has in hand.
    pub async fn due(&self, shard: Shard, limit: usize) -> Result<Vec<DueMessage>> {
        let (now, reservations) = (self.0.now(), &self.0.reservations);
        let unleased = self
            .0
            .store
            .read()
            .await?
            .unleased_messages(shard, now, limit + reservations.count())
            .await?;
        let reserve = |id| {
            Some(DueMessage(
                id,
                reservations.reserve_if_free(Work::Message(id))?,
            ))
        };
        Ok(unleased
            .into_iter()
            .filter_map(reserve)
            .take(limit)
            .collect())
    }

    /// Leases it, unless it is gone, taken or hopeless.
    pub async fn claim(&self, DueMessage(id, reservation): DueMessage) -> Result<Option<Delivery>> {
        let mut tx = self.0.store.write().await?;
        let now = self.0.now();
        let entry = tx.lease_message(id, now, now + LEASE).await?;
        tx.commit().await?;
        let Some(entry) = entry else { return Ok(None) };
        let mut delivery = self.take(entry, reservation).await?;
        if entry.attempts > MOST_ATTEMPTS {
            tracing::warn!(channel = %entry.channel, "gave up a message that could not be delivered");
            self.discard(delivery);
            return Ok(None);
        }
        // Now rather than afterwards, so that the board shows the right deadline.
        self.credit_if_late(&mut delivery).await?;
        Ok(Some(delivery))
    }

    /// Up to `limit` messages that have waited for an interaction in the channel.
    pub async fn waiting_in(&self, channel: ChannelId, limit: usize) -> Result<Vec<Delivery>> {
        let (waiting, mut deliveries) = (
            self.0
                .store
                .read()
                .await?
                .waiting_messages(channel, limit)
                .await?,
            Vec::new(),
        );
        for entry in waiting {
            if let Some(reservation) = self.0.reservations.reserve_if_free(Work::Message(entry.id))
            {
                deliveries.push(self.take(entry, reservation).await?);
            }
        }
        Ok(deliveries)
    }

    async fn take(&self, entry: OutboxEntry, reservation: Reservation) -> Result<Delivery> {
        let state = match entry.announcement.about() {
            Some((id, _)) => self
                .0
                .store
                .read()
                .await?
                .find_match(id)
                .await?
                .map(Arc::new),
            None => None,
        };
        Ok(Delivery {
            entry,
            state,
            reservation,
        })
    }

    /// The message was for a thread that had yet to be opened, and now is.
    pub async fn thread_opened(&self, delivery: &mut Delivery, thread: ChannelId) -> Result<()> {
        let (
            Announcement::Match {
                showing, notice, ..
            },
            Some(state),
        ) = (delivery.announcement(), &delivery.state)
        else {
            return Err(Refusal::NoSuchGame.into());
        };
        let latest = act(
            self.0,
            state,
            &Action::ThreadOpened { showing, thread },
            self.0.now(),
        )
        .await?
        .state;
        // After a turn that was played meanwhile, that turn's own board is the one to show, and to earn time back.
        delivery.state =
            (latest.version == state.version || !notice.shows_board()).then_some(latest);
        Ok(())
    }

    /// Whether a DM may go now. One that may not is put off, and lapses if the game moves on meanwhile.
    pub async fn may_dm(
        &self,
        delivery: &Delivery,
        player: &Player,
        notice: Notice,
    ) -> Result<bool> {
        let says_your_turn = notice != Notice::Reminder
            && delivery.state.as_ref().is_some_and(|state| state.is_live());
        if !says_your_turn {
            return Ok(true);
        }
        let (mut tx, now) = (self.0.store.write().await?, self.0.now());
        let barred_until = tx.take_dm_turn(player.id, now, now + DM_GAP).await?;
        match barred_until {
            Some(time) => tx.retry_message_at(delivery.entry.id, time).await?,
            None => tx.merge_turn_dms(player.id, delivery.entry.id).await?,
        }
        tx.commit().await?;
        Ok(barred_until.is_none())
    }

    /// It has arrived. `board` is its id, if it is to replace the place's last board.
    pub async fn delivered(
        &self,
        mut delivery: Delivery,
        board: Option<(ChannelId, MessageId)>,
    ) -> Result<()> {
        let credited = self.credit_if_late(&mut delivery).await;
        let board = board.zip(delivery.state.as_ref());
        let board = board.map(|((channel, message), state)| PostedBoard {
            of: state.id,
            channel,
            message,
        });
        self.note(delivery, board);
        credited
    }

    /// There is no more need of it.
    pub fn discard(&self, delivery: Delivery) {
        self.note(delivery, None);
    }

    fn note(&self, delivery: Delivery, board: Option<PostedBoard>) {
        self.0.receipts.lock().push(Receipt {
            id: delivery.entry.id,
            board,
            may_have_followers: delivery.is_the_workers(),
            _reservation: delivery.reservation,
        });
        self.0.receipts_waiting.notify_one();
    }

    async fn credit_if_late(&self, delivery: &mut Delivery) -> Result<()> {
        let is_late = self.0.now().since(delivery.entry.created_at) > LATE;
        if let Some(state) = delivery.state.as_ref().filter(|_| is_late)
            && let Some(credited) = Clocks(self.0)
                .credit_lateness(state, delivery.entry)
                .await?
        {
            delivery.state = Some(credited.state);
        }
        Ok(())
    }

    /// A try has failed. After a handler's, the worker tries at once. One that a crash cuts short never gets here, and
    /// so is soon repeated.
    pub async fn failed(&self, delivery: Delivery) -> Result<()> {
        let wait = match delivery.entry.attempts {
            0 => Duration::ZERO,
            attempts => (LEASE * (1 << (attempts - 1).clamp(0, 16))).min(LONGEST_BACKOFF),
        };
        let mut tx = self.0.store.write().await?;
        tx.retry_message_at(delivery.entry.id, self.0.now() + wait)
            .await?;
        tx.commit().await?;
        drop(delivery);
        self.0.work_waiting.notify_one();
        Ok(())
    }

    /// Leaves these to the worker.
    pub async fn hand_over(&self, deliveries: Vec<Delivery>) -> Result<()> {
        for delivery in deliveries {
            self.failed(delivery).await?;
        }
        Ok(())
    }

    pub async fn receipts_waiting(&self) {
        self.0.receipts_waiting.notified().await;
    }

    /// Tells the store of all deliveries since the last time, at once. Returns the boards that they replace.
    pub async fn store_receipts(&self) -> Result<Vec<(ChannelId, MessageId)>> {
        let receipts = std::mem::take(&mut *self.0.receipts.lock());
        if receipts.is_empty() {
            return Ok(Vec::new());
        }
        let ids: Vec<_> = receipts.iter().map(|receipt| receipt.id).collect();
        let boards: Vec<_> = receipts
            .iter()
            .filter_map(|receipt| receipt.board)
            .collect();
        let stored = async {
            let mut tx = self.0.store.write().await?;
            let replaced = tx.replace_boards(&boards).await?;
            tx.delete_messages(&ids).await?;
            tx.commit().await.map(|()| replaced)
        };
        let frees_others = receipts.iter().any(|receipt| receipt.may_have_followers);
        let replaced = stored.await.inspect_err(|_| {
            self.0.receipts.lock().extend(receipts);
            self.0.receipts_waiting.notify_one();
        })?;
        if frees_others {
            self.0.work_waiting.notify_one();
        }
        Ok(replaced
            .into_iter()
            .map(|board| (board.channel, board.message))
            .collect())
    }

    /// How many matches are live, and how many messages are still to be sent.
    pub async fn backlog(&self) -> Result<(i64, i64)> {
        let mut db = self.0.store.read().await?;
        Ok((db.count_live_matches().await?, db.count_messages().await?))
    }
}
