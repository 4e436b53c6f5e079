//! The machinery under every query: connections, transactions, locks, and how our types are kept
//! in columns. It imports nothing from the rest of `store`.

mod batch;
mod columns;
mod error;
mod fragments;
mod location;
mod lock_order;
mod locks;
#[cfg(test)]
mod meter;
mod migrations;
mod pool;
mod private;
mod row;
mod schema;
mod script;
mod session;
mod slices;
mod store;
mod timeouts;
mod tls;
mod use_lock;

pub use columns::{Stored, storable};
pub use error::{Result, StoreError};
pub use fragments::{comma_separated, placeholder_rows, prefixed_columns};
pub use location::{Dialect, Location, OpenMode, with_suffix};
pub use lock_order::LockRank;
pub use locks::Lock;
#[cfg(test)]
pub use meter::Meter;
pub use migrations::migrations;
pub use private::make_private;
pub use row::{Row, scalar};
pub use schema::Schema;
pub use script::{BoundColumn, Script};
pub use session::{Query, Session};
pub use store::{Prepared, Store};
pub use use_lock::UseLock;
