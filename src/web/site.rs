//! What all of a process's pages share.

use std::sync::Arc;

use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{address::PageAddress, limits::PageLimits};
use crate::{
    chat::{Chat, FrontEnd},
    host::Surface,
};

pub struct Site {
    pub(super) chat: Arc<Chat>,
    pub(super) address: PageAddress,
    pub(super) surface: Surface,
    /// It takes the public messages that an act on the page causes.
    pub(super) channels: Arc<dyn FrontEnd>,
    pub(super) limits: PageLimits,
    /// A request goes on here even if its page is closed.
    pub(super) requests: TaskTracker,
    pub(super) stop: CancellationToken,
}

impl Site {
    pub fn new(
        chat: Arc<Chat>,
        address: PageAddress,
        surface: Surface,
        channels: Arc<dyn FrontEnd>,
        stop: CancellationToken,
    ) -> Self {
        Self {
            chat,
            address,
            surface,
            channels,
            limits: PageLimits::new(),
            requests: TaskTracker::new(),
            stop,
        }
    }
}
