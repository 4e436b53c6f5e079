use tokio::sync::oneshot;

use super::{
    search::Engine,
    searchers::{Priority, QueueFull, Searchers},
    tables::Tables,
};
use crate::model::UserId;

/// [`Searchers`] for callers that name neither a priority nor a person.
#[derive(Clone)]
pub struct Pool(Searchers);

impl Pool {
    pub fn new(threads: usize, tables: Tables) -> Self {
        Self(Searchers::new(threads, tables))
    }

    pub fn submit<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Engine) -> T + Send + 'static,
    ) -> Result<oneshot::Receiver<T>, QueueFull> {
        self.0.submit(Priority::Live, UserId(0), job)
    }

    pub fn waiting(&self) -> usize {
        self.0.waiting()
    }
}
