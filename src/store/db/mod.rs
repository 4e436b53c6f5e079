//! db

mod batch;
mod columns;
mod connect;
mod error;
mod location;
mod locks;
mod row;
pub mod schema;
mod script;
mod session;

pub use columns::{Stored, storable};
pub use connect::Store;
pub use error::{Result, StoreError};
pub use location::{Access, Dialect, Location};
pub use locks::Lock;
pub use row::{Row, only, select};
pub use schema::Schema;
pub use script::{Script, Value};
pub use session::{LockRank, Query, Session};
