//! Remembers the open pads and the standing boards of fast games.
//!
//! None of it is stored. Where it is lost, the next turn brings a new board and a ping.

use std::{
    collections::HashMap,
    sync::Arc,
    time::{Duration, Instant},
};

use parking_lot::Mutex;

use crate::{
    chat::{commands::kit::OpenPad, effects::KeptMessage},
    model::{ChannelId, MatchId, MessageId, Version},
    rules::ByColor,
};

/// By then no message of a table can be changed any more, and its game may have ended unseen.
const IDLE_LIFETIME: Duration = Duration::from_hours(1);

/// A fast game in one of its places.
pub type TableId = (MatchId, ChannelId);

#[derive(Default)]
pub struct OpenPads {
    tables: Mutex<HashMap<TableId, (PadTable, Instant)>>,
}

#[derive(Clone, Default)]
pub struct PadTable {
    pub board: Option<StandingBoard>,
    pub pads: ByColor<Option<KeptPad>>,
    /// The latest position that was drawn. Whoever draws holds this, so that none overtakes another.
    pub drawn: Arc<tokio::sync::Mutex<Option<Version>>>,
}

#[derive(Clone)]
pub struct StandingBoard {
    pub id: MessageId,
    /// It is kept once a player has pressed its **Move**.
    pub kept: Option<Arc<dyn KeptMessage>>,
}

#[derive(Clone)]
pub struct KeptPad {
    pub shows: OpenPad,
    pub message: Arc<dyn KeptMessage>,
    /// Whether its player asked for what it shows, and so has seen it.
    pub is_tapped: bool,
}

impl OpenPads {
    pub fn get(&self, id: TableId) -> Option<PadTable> {
        self.tables.lock().get(&id).map(|(table, _)| table.clone())
    }

    /// Changes the table, which is made if there is none.
    pub fn change<T>(&self, id: TableId, change: impl FnOnce(&mut PadTable) -> T) -> T {
        let mut tables = self.tables.lock();
        let now = Instant::now();
        let (table, changed) = tables
            .entry(id)
            .or_insert_with(|| (PadTable::default(), now));
        *changed = now;
        change(table)
    }

    pub fn remove(&self, id: TableId) {
        self.tables.lock().remove(&id);
    }

    pub fn forget_idle(&self) {
        self.tables
            .lock()
            .retain(|_, (_, changed)| changed.elapsed() < IDLE_LIFETIME);
    }
}

impl PadTable {
    pub fn has_any_pad(&self) -> bool {
        self.pads.find(Option::is_some).is_some()
    }
}
