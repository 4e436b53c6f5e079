//! Lets transactions on different matches share one SQLite commit, and so one wait for the disk.
//!
//! Each is a savepoint in the batch's transaction, and none hears of success before the batch is durable. Nobody
//! waits for company: a batch holds those that queued while the last one was being written.

use std::{sync::Arc, time::Duration};

use sqlx::{Any, AnyConnection, AnyPool, pool::PoolConnection};
use tokio::sync::{Mutex, OwnedMutexGuard, mpsc, oneshot};

use super::{Result, StoreError};
use crate::model::MatchId;

/// Bounds how long the first in a batch waits for the rest.
const MOST_PARTS: usize = 32;

/// Where a part hears what became of its batch.
type Receipt = oneshot::Sender<Result<()>>;

#[derive(Clone)]
pub struct Batcher(mpsc::UnboundedSender<Applicant>);

struct Applicant {
    id: MatchId,
    admit: oneshot::Sender<Result<Part>>,
}

/// One transaction's turn with the connection. Dropping it undoes its own changes and no others.
pub struct Part {
    connection: OwnedMutexGuard<PoolConnection<Any>>,
    keep: oneshot::Sender<Receipt>,
}

impl Batcher {
    /// Its task ends with the last clone.
    pub fn start(writers: AnyPool) -> Self {
        let (sender, receiver) = mpsc::unbounded_channel();
        tokio::spawn(
            Queue {
                writers,
                receiver,
                held_over: None,
            }
            .serve(),
        );
        Self(sender)
    }

    pub async fn join(&self, id: MatchId, patience: Duration) -> Result<Part> {
        let (admit, admitted) = oneshot::channel();
        self.0.send(Applicant { id, admit }).map_err(stopped)?;
        tokio::time::timeout(patience, admitted)
            .await
            .map_err(|_| sqlx::Error::PoolTimedOut)?
            .map_err(stopped)?
    }
}

impl Part {
    pub fn connection(&mut self) -> &mut AnyConnection {
        &mut self.connection
    }

    pub async fn commit(self) -> Result<()> {
        let (receipt, outcome) = oneshot::channel();
        drop(self.connection);
        self.keep.send(receipt).map_err(stopped)?;
        outcome.await.map_err(stopped)?
    }
}

fn stopped<E>(_: E) -> StoreError {
    sqlx::Error::PoolClosed.into()
}

struct Queue {
    writers: AnyPool,
    receiver: mpsc::UnboundedReceiver<Applicant>,
    held_over: Option<Applicant>,
}

impl Queue {
    async fn serve(mut self) {
        while let Some(first) = self.next().await {
            if first.admit.is_closed() {
                continue;
            }
            match self.begin().await {
                Ok(batch) => self.fill_and_commit(batch, first).await,
                Err(error) => drop(first.admit.send(Err(error.into()))),
            }
        }
    }

    async fn next(&mut self) -> Option<Applicant> {
        match self.held_over.take() {
            None => self.receiver.recv().await,
            held_over => held_over,
        }
    }

    async fn begin(&self) -> sqlx::Result<Batch> {
        let batch = Batch {
            connection: Arc::new(Mutex::new(self.writers.acquire().await?)),
            kept: Vec::new(),
        };
        batch.run("BEGIN IMMEDIATE").await?;
        Ok(batch)
    }

    async fn fill_and_commit(&mut self, mut batch: Batch, first: Applicant) {
        let outcome = self.fill(&mut batch, first).await.map_err(Arc::new);
        if outcome.is_err() {
            // SQLite may or may not have rolled back by itself. Closing leaves no doubt.
            batch.connection.lock().await.close_on_drop();
        }
        for (_, receipt) in batch.kept {
            receipt
                .send(outcome.clone().map_err(StoreError::Batch))
                .ok();
        }
    }

    async fn fill(&mut self, batch: &mut Batch, first: Applicant) -> sqlx::Result<()> {
        if !batch.lend_to(first).await {
            return batch.run("ROLLBACK").await;
        }
        for _ in 1..MOST_PARTS {
            let Ok(next) = self.receiver.try_recv() else {
                break;
            };
            // It would see its match in a state that is not durable yet, and might show that in a refusal.
            if batch.kept.iter().any(|&(id, _)| id == next.id) {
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
    kept: Vec<(MatchId, Receipt)>,
}

impl Batch {
    async fn run(&self, statement: &'static str) -> sqlx::Result<()> {
        sql!(statement)
            .execute(&mut **self.connection.lock().await)
            .await
            .map(drop)
    }

    /// Returns whether the applicant wants its changes kept.
    async fn lend_to(&mut self, Applicant { id, admit }: Applicant) -> bool {
        let (keep, kept) = oneshot::channel();
        drop(admit.send(Ok(Part {
            connection: self.connection.clone().lock_owned().await,
            keep,
        })));
        kept.await
            .map(|receipt| self.kept.push((id, receipt)))
            .is_ok()
    }
}
