//! Claims unsent messages, and notes what became of each try.

use std::{sync::Arc, time::Duration};

use crate::{
    host::{
        matches::act,
        runtime::{self, Delivery, DeliveryReceipt, Refusal, Reservation, Result, Runtime, Work},
    },
    model::{
        Action, Announcement, ChannelId, LEASE, MessageId, Notice, OutboxId, Player, Shard,
        Timestamp,
    },
    store::{OutboxEntry, PostedBoard, ShownTurn},
};

/// With the backoff between them, this many tries take about a day.
const MOST_ATTEMPTS: i64 = 100;
/// A person is told by DM that it is their turn at most this often.
const DM_GAP: Duration = Duration::from_mins(10);
/// How long a message waits for an interaction that can carry it.
const MESSAGE_LIFETIME: Duration = Duration::from_hours(30 * 24);

pub struct Outbox<'a> {
    pub(in crate::host) runtime: &'a Runtime,
}

/// A message that was found unleased, and that nothing else in this process will take.
pub struct DueMessage {
    id: OutboxId,
    /// Whether it is to go only when live games leave room.
    pub can_wait: bool,
    reservation: Reservation,
}

impl Outbox<'_> {
    /// Finds up to `limit` of the shard's messages that nobody is sending, the most urgent first.
    pub async fn due(&self, shard: Shard, limit: usize) -> Result<Vec<DueMessage>> {
        let now = self.runtime.now();
        let reservations = &self.runtime.reservations;
        // Some of those that are read may be reserved already.
        let enough = limit + reservations.count();
        let mut db = self.runtime.read().await?;
        let unleased = db.unleased_messages(shard, now, enough).await?;

        let reserve = |(id, can_wait)| {
            let reservation = reservations.reserve_if_free(Work::Message(id))?;
            Some(DueMessage {
                id,
                can_wait,
                reservation,
            })
        };
        Ok(unleased
            .into_iter()
            .filter_map(reserve)
            .take(limit)
            .collect())
    }

    /// Leases the message, unless it is gone, is taken, or has been tried too often.
    pub async fn claim(&self, due: DueMessage) -> Result<Option<Delivery>> {
        let mut tx = self.runtime.write().await?;
        let now = self.runtime.now();
        let leased = tx.lease_message(due.id, now, now + LEASE).await?;
        tx.commit().await?;
        let Some(entry) = leased else { return Ok(None) };

        let delivery = self.delivery_of(entry, due.reservation).await?;
        if entry.attempts > MOST_ATTEMPTS {
            let channel = entry.channel;
            tracing::warn!(%channel, "gave up a message that could not be delivered");
            self.discard(delivery);
            return Ok(None);
        }
        Ok(Some(delivery))
    }

    /// Takes up to `limit` messages that have waited for an interaction in the channel.
    pub async fn waiting_in(&self, channel: ChannelId, limit: usize) -> Result<Vec<Delivery>> {
        let mut db = self.runtime.read().await?;
        let mut reserved = Vec::new();
        for entry in db.waiting_messages(channel, limit).await? {
            let work = Work::Message(entry.id);
            if let Some(reservation) = self.runtime.reservations.reserve_if_free(work) {
                reserved.push((entry, reservation));
            }
        }
        if reserved.is_empty() {
            return Ok(Vec::new());
        }
        // A message may have been free only because its receipt was stored during the first read.
        let still_waiting = db.waiting_messages(channel, limit).await?;
        drop(db);

        let mut deliveries = Vec::new();
        for (entry, reservation) in reserved {
            if still_waiting.iter().any(|waiting| waiting.id == entry.id) {
                deliveries.push(self.delivery_of(entry, reservation).await?);
            }
        }
        Ok(deliveries)
    }

    async fn delivery_of(&self, entry: OutboxEntry, reservation: Reservation) -> Result<Delivery> {
        let state = match entry.announcement.about() {
            Some((id, _)) => self.runtime.read().await?.find_match(id).await?,
            None => None,
        };
        Ok(Delivery {
            entry,
            state: state.map(|state| Arc::new(state.timed_at(self.runtime.now()))),
            reservation,
        })
    }

    /// Notes that the thread for which this message waited has been opened.
    pub async fn thread_opened(&self, delivery: &mut Delivery, thread: ChannelId) -> Result<()> {
        let Announcement::Match {
            showing, notice, ..
        } = delivery.announcement()
        else {
            return Err(Refusal::NoSuchGame.into());
        };
        let seen = delivery.state.as_ref().ok_or(Refusal::NoSuchGame)?;
        let action = Action::ThreadOpened { showing, thread };
        let acted = act(self.runtime, seen, &action, self.runtime.now()).await?;

        // If a turn was played meanwhile, its own board is the one to show.
        let is_outdated = notice.shows_board() && acted.state.version != seen.version;
        delivery.state = if is_outdated { None } else { Some(acted.state) };
        Ok(())
    }

    /// Whether a DM may be sent now. One that may not is put off, and lapses if the game moves on
    /// meanwhile.
    pub async fn may_dm(
        &self,
        delivery: &Delivery,
        player: &Player,
        notice: Notice,
    ) -> Result<bool> {
        let is_live = delivery.state.as_ref().is_some_and(|state| state.is_live());
        let says_your_turn = is_live && notice != Notice::Reminder;
        if !says_your_turn {
            return Ok(true);
        }
        let mut tx = self.runtime.write().await?;
        let now = self.runtime.now();
        let barred_until = tx.take_dm_turn(player.id, now, now + DM_GAP).await?;
        match barred_until {
            Some(time) => tx.retry_message_at(delivery.entry.id, time).await?,
            None => tx.merge_turn_dms(player.id, delivery.entry.id).await?,
        }
        tx.commit().await?;
        Ok(barred_until.is_none())
    }

    /// Notes that the message has arrived. `board` says where, if it is to replace the last board.
    pub fn delivered(&self, delivery: Delivery, board: Option<(ChannelId, MessageId)>) {
        let posted = match (board, &delivery.state) {
            (Some((channel, message)), Some(state)) => Some(PostedBoard {
                match_id: state.id,
                channel,
                message,
            }),
            _ => None,
        };
        let shown = delivery.awaited_board();
        self.queue_receipt(delivery, posted, shown, None);
    }

    /// Notes that the board is on its player's pad, which starts their clock. They may have walked
    /// away from that, so the message stays in the outbox, and is due again after `wait`.
    pub fn shown_on_pad(&self, delivery: Delivery, wait: Duration) {
        let shown = delivery.awaited_board();
        self.queue_receipt(delivery, None, shown, Some(self.runtime.now() + wait));
    }

    /// Starts the clock that waits for this board, as its player has chosen not to get it.
    pub async fn refused_by_player(&self, delivery: &Delivery) -> Result<()> {
        let mut tx = self.runtime.write().await?;
        let shown = delivery.awaited_board();
        tx.start_clocks(shown.as_slice(), self.runtime.now())
            .await?;
        Ok(tx.commit().await?)
    }

    /// Drops a message that no longer needs to be sent.
    pub fn discard(&self, delivery: Delivery) {
        self.queue_receipt(delivery, None, None, None);
    }

    fn queue_receipt(
        &self,
        delivery: Delivery,
        board: Option<PostedBoard>,
        shown: Option<ShownTurn>,
        again_at: Option<Timestamp>,
    ) {
        self.runtime.receipts.lock().push(DeliveryReceipt {
            id: delivery.entry.id,
            board,
            shown,
            again_at,
            may_have_followers: delivery.is_retry(),
            _reservation: delivery.reservation,
        });
        self.runtime.receipts_waiting.notify_one();
    }

    /// Notes that a try has failed, and sets the time of the next. If Discord named a `wait`,
    /// the try does not count.
    pub async fn failed(&self, delivery: Delivery, wait: Option<Duration>) -> Result<()> {
        runtime::retry_later(self.runtime, delivery, wait).await
    }

    /// The same for a try that met an outage of Discord.
    pub async fn met_outage(&self, delivery: Delivery) -> Result<()> {
        let wait = delivery.wait_in_outage(self.runtime.now());
        runtime::retry_later(self.runtime, delivery, wait).await
    }

    /// Has the worker send these messages.
    pub async fn hand_over(&self, deliveries: Vec<Delivery>) -> Result<()> {
        runtime::hand_over(self.runtime, deliveries).await
    }

    /// Returns when there is something for [`Self::store_receipts`] to do.
    pub async fn receipts_waiting(&self) {
        self.runtime.receipts_waiting.notified().await;
    }

    /// Tells the store, in one transaction, of all messages that were sent since the last call.
    pub async fn store_receipts(&self) -> Result<()> {
        let receipts = std::mem::take(&mut *self.runtime.receipts.lock());
        if receipts.is_empty() {
            return Ok(());
        }
        let frees_others = receipts.iter().any(|receipt| receipt.may_have_followers);
        if let Err(fault) = self.write_receipts(&receipts).await {
            self.runtime.receipts.lock().extend(receipts);
            self.runtime.receipts_waiting.notify_one();
            return Err(fault);
        }
        drop(receipts);
        if frees_others {
            self.runtime.wake_worker();
        }
        Ok(())
    }

    async fn write_receipts(&self, receipts: &[DeliveryReceipt]) -> Result<()> {
        let mut done = Vec::new();
        let mut put_off = Vec::new();
        for receipt in receipts {
            match receipt.again_at {
                Some(time) => put_off.push((receipt.id, time)),
                None => done.push(receipt.id),
            }
        }
        let boards: Vec<_> = receipts
            .iter()
            .filter_map(|receipt| receipt.board)
            .collect();
        let shown: Vec<_> = receipts
            .iter()
            .filter_map(|receipt| receipt.shown)
            .collect();

        let mut tx = self.runtime.write().await?;
        // Clocks start only now, as nothing that their players sent could have been stored sooner.
        tx.start_clocks(&shown, self.runtime.now()).await?;
        tx.replace_boards(&boards, self.runtime.now()).await?;
        tx.delete_messages(&done).await?;
        tx.put_off_each(&put_off).await?;
        Ok(tx.commit().await?)
    }

    /// How many matches are live, and how many messages are still to be sent.
    pub async fn backlog(&self) -> Result<(i64, i64)> {
        let mut db = self.runtime.read().await?;
        Ok((db.count_live_matches().await?, db.count_messages().await?))
    }
}

pub(super) async fn expire(runtime: &Runtime) -> Result<()> {
    let cutoff = runtime.now() - MESSAGE_LIFETIME;
    Ok(runtime.store.delete_messages_before(cutoff).await?)
}
