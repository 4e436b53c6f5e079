//! Work that is stored to be done later: announcements for the outbox, and jobs for a set time.
//! These name things of every feature, so this folder is the top of `model`.

mod announcement;
mod envelope;
mod job;

pub use announcement::Announcement;
pub use envelope::Envelope;
pub use job::{Appointment, Job, LEASE};
