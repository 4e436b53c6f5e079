//! Lets transactions on different matches share one SQLite commit, and so one wait for the disk.
//!
//! Each is a savepoint in the batch's transaction, and none hears of success before the batch is
//! durable. Nothing waits for a batch to fill: it holds those that queued while the last one was
//! being written.

use std::{sync::Arc, time::Duration};

use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::{Result, StoreError};
use crate::model::MatchId;

/// Bounds how long the first transaction in a batch waits for the rest.
const MAX_BATCH_SIZE: usize = 32;

/// Tells a transaction whether its batch was committed.
type CommitReply = oneshot::Sender<Result<()>>;

/// A handle to the task that writes the batches.
#[derive(Clone)]
pub struct Batcher {
    requests: mpsc::UnboundedSender<SlotRequest>,
}

struct SlotRequest {
    match_id: MatchId,
    reply: oneshot::Sender<Result<BatchSlot>>,
}

/// One transaction's use of the connection. Dropping it undoes its own changes and no others.
pub struct BatchSlot {
    connection: OwnedMutexGuard<PoolConnection<Any>>,
    keep_changes: oneshot::Sender<CommitReply>,
}

impl Batcher {
    /// Spawns the task, which ends when the last clone is dropped.
    pub fn start(writers: AnyPool) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        let writer = BatchWriter {
            writers,
            requests: receiver,
            held_over: None,
        };
        tokio::spawn(writer.serve());
        Self { requests: sender }
    }

    /// Waits for a slot in the current batch or a later one.
    pub async fn join(&self, match_id: MatchId, timeout: Duration) -> Result<BatchSlot> {
        let (reply, slot) = oneshot::channel();
        let request = SlotRequest { match_id, reply };
        self.requests.send(request).map_err(writer_stopped)?;
        tokio::time::timeout(timeout, slot)
            .await
            .map_err(|_| sqlx::Error::PoolTimedOut)?
            .map_err(writer_stopped)?
    }
}

impl BatchSlot {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }

    /// Hands the connection on, and waits until the whole batch is durable.
    pub async fn commit(self) -> Result<()> {
        let (reply, outcome) = oneshot::channel();
        drop(self.connection);
        self.keep_changes.send(reply).map_err(writer_stopped)?;
        outcome.await.map_err(writer_stopped)?
    }
}

fn writer_stopped<E>(_: E) -> StoreError {
    sqlx::Error::PoolClosed.into()
}

struct BatchWriter {
    writers: AnyPool,
    requests: mpsc::UnboundedReceiver<SlotRequest>,
    /// A request that could not join the last batch, and so begins the next.
    held_over: Option<SlotRequest>,
}

impl BatchWriter {
    async fn serve(mut self) {
        while let Some(first) = self.next_request().await {
            if first.reply.is_closed() {
                continue;
            }
            match Batch::begin(&self.writers).await {
                Ok(batch) => self.write_and_reply(batch, first).await,
                Err(error) => {
                    first.reply.send(Err(error.into())).ok();
                }
            }
        }
    }

    async fn next_request(&mut self) -> Option<SlotRequest> {
        match self.held_over.take() {
            Some(request) => Some(request),
            None => self.requests.recv().await,
        }
    }

    async fn write_and_reply(&mut self, mut batch: Batch, first: SlotRequest) {
        let outcome = self
            .fill_and_commit(&mut batch, first)
            .await
            .map_err(Arc::new);
        if outcome.is_err() {
            // SQLite may or may not have rolled back by itself. Closing leaves no doubt.
            batch.connection.lock().await.close_on_drop();
        }
        for (_, reply) in batch.kept {
            reply.send(outcome.clone().map_err(StoreError::Batch)).ok();
        }
    }

    async fn fill_and_commit(&mut self, batch: &mut Batch, first: SlotRequest) -> sqlx::Result<()> {
        if !batch.lend_to(first).await {
            return batch.run("ROLLBACK").await;
        }
        for _ in 1..MAX_BATCH_SIZE {
            let Ok(next) = self.requests.try_recv() else {
                break;
            };
            // A second transaction on a match would see a state that is not durable yet, and might
            // show that in a refusal.
            if batch.has_changed(next.match_id) {
                self.held_over = Some(next);
                break;
            }
            batch.run("SAVEPOINT part").await?;
            if !batch.lend_to(next).await {
                batch.run("ROLLBACK TO part").await?;
            }
        }
        batch.run("COMMIT").await
    }
}

struct Batch {
    connection: Arc<Mutex<PoolConnection<Any>>>,
    /// The transactions that wait for the commit.
    kept: Vec<(MatchId, CommitReply)>,
}

impl Batch {
    async fn begin(writers: &AnyPool) -> sqlx::Result<Self> {
        let batch = Self {
            connection: Arc::new(Mutex::new(writers.acquire().await?)),
            kept: Vec::new(),
        };
        batch.run("BEGIN IMMEDIATE").await?;
        Ok(batch)
    }

    fn has_changed(&self, match_id: MatchId) -> bool {
        self.kept.iter().any(|&(id, _)| id == match_id)
    }

    async fn run(&self, statement: &'static str) -> sqlx::Result<()> {
        let mut connection = self.connection.lock().await;
        sql!(statement).execute(&mut **connection).await?;
        Ok(())
    }

    /// Lends the connection for one transaction. Returns whether its changes are to be kept.
    async fn lend_to(&mut self, request: SlotRequest) -> bool {
        let (keep_changes, decision) = oneshot::channel();
        let slot = BatchSlot {
            connection: self.connection.clone().lock_owned().await,
            keep_changes,
        };
        // If the requester has gone, the slot is dropped here, which counts as a rollback.
        request.reply.send(Ok(slot)).ok();

        let Ok(commit_reply) = decision.await else {
            return false;
        };
        self.kept.push((request.match_id, commit_reply));
        true
    }
}
