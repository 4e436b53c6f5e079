//! Lowers the priority of the engine's threads.

/// Makes the calling thread give way to those that serve players.
pub fn lower_this_thread() {
    // Other systems would lower the whole process.
    #[cfg(target_os = "linux")]
    if let Err(error) = rustix::process::nice(10) {
        tracing::debug!(%error, "could not lower a thread's priority");
    }
}
