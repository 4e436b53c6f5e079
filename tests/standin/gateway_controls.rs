//! How a test disturbs the gateway, and sees what the bot did on it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    Discord, Heartbeat, ServerId, Shard,
    gateway::{Link, Outgoing, opcode, send},
};

/// Making things happen.
impl Discord {
    /// Sends any event, and says whether its shard is connected.
    pub fn dispatch(&self, server: Option<ServerId>, event: &str, data: &Value) -> bool {
        self.shared.lock().gateway.dispatch(server, event, data)
    }

    /// Sends any text to every session that is connected.
    pub fn send_on_gateway(&self, text: &str) {
        for session in &self.shared.lock().gateway.sessions {
            if let Some(link) = &session.link {
                let _ = link.send(Outgoing::Text(text.into()));
            }
        }
    }

    pub fn ask_for_heartbeat(&self) {
        self.send_on_gateway(&json!({"op": opcode::HEARTBEAT, "d": null}).to_string());
    }

    /// Breaks every connection without a close frame. A resume brings the events that were missed.
    pub fn drop_gateway(&self) {
        for link in self.disconnect_all() {
            let _ = link.send(Outgoing::Cut);
        }
    }

    /// Every connection stays open, and carries nothing more. New ones work.
    pub fn fall_silent(&self) {
        let links = self.disconnect_all();
        self.shared.lock().gateway.silenced.extend(links);
    }

    /// Closes every connection with `code`.
    pub fn close_gateway(&self, code: u16) {
        for link in self.disconnect_all() {
            let _ = link.send(Outgoing::Close(code));
        }
    }

    /// Sends every connection a RECONNECT, as Discord does every few hours.
    pub fn ask_to_reconnect(&self) {
        for link in self.disconnect_all() {
            send(&link, &json!({"op": opcode::RECONNECT, "d": null}));
        }
    }

    /// Sends every connection an `INVALID_SESSION`. The sessions are kept either way, so that a
    /// test sees a resume that should not have been tried.
    pub fn invalidate_sessions(&self, is_resumable: bool) {
        let packet = json!({"op": opcode::INVALID_SESSION, "d": is_resumable});
        for link in self.disconnect_all() {
            send(&link, &packet);
        }
    }

    /// Breaks every connection and forgets its session, so that the bot must identify again.
    pub fn expire_sessions(&self) {
        let links = self.shared.change(|world| {
            let links = world.disconnect(|_| true);
            world.gateway.sessions.clear();
            links
        });
        for link in links {
            let _ = link.send(Outgoing::Cut);
        }
    }

    fn disconnect_all(&self) -> Vec<Link> {
        self.shared.change(|world| world.disconnect(|_| true))
    }
}

/// Settings.
impl Discord {
    /// Meets every IDENTIFY and RESUME with this close code, until it is set to `None`.
    pub fn reject_sessions(&self, code: Option<u16>) {
        self.shared.lock().gateway.rejection = code;
    }

    /// Leaves the next `count` connections without a HELLO.
    pub fn withhold_hellos(&self, count: usize) {
        self.shared.lock().gateway.hellos_to_withhold = count;
    }

    /// Leaves the next `count` heartbeats without an ACK.
    pub fn withhold_acks(&self, count: usize) {
        self.shared.lock().gateway.acks_to_withhold = count;
    }

    /// Sets what HELLO asks of connections to come.
    pub fn set_heartbeat_interval(&self, interval: Duration) {
        self.shared.lock().gateway.heartbeat_interval = interval;
    }

    /// Sets the address that `GET /gateway/bot` gives.
    pub fn set_gateway_url(&self, url: &str) {
        url.clone_into(&mut self.shared.lock().gateway.url);
    }

    /// Sets the `resume_gateway_url` of sessions to come.
    pub fn set_resume_url(&self, url: &str) {
        url.clone_into(&mut self.shared.lock().gateway.resume_url);
    }

    pub fn set_max_concurrency(&self, identifies: u64) {
        self.shared.lock().gateway.max_concurrency = identifies;
    }

    /// Sets `session_start_limit`. Each IDENTIFY spends one start, and one too many is a fault.
    pub fn set_session_starts(&self, remaining: u64, reset_after: Duration) {
        let gateway = &mut self.shared.lock().gateway;
        gateway.session_starts_left = remaining;
        gateway.session_starts_reset_after = reset_after;
    }
}

/// What has happened so far.
impl Discord {
    /// Where each connection was made: `gateway`, or `resume` for the `resume_gateway_url`.
    pub fn connections(&self) -> Vec<String> {
        self.shared.lock().gateway.connections.clone()
    }

    pub fn open_sockets(&self) -> usize {
        self.shared.lock().gateway.open_sockets
    }

    /// Every IDENTIFY, accepted or not.
    pub fn identifies(&self) -> Vec<(Instant, Shard)> {
        self.shared.lock().gateway.identifies.clone()
    }

    /// How many resumes succeeded.
    pub fn resumes(&self) -> usize {
        self.shared.lock().gateway.resumes
    }

    /// How many tries [`reject_sessions`](Self::reject_sessions) has turned away.
    pub fn rejections(&self) -> usize {
        self.shared.lock().gateway.rejections
    }

    pub fn heartbeats(&self) -> Vec<Heartbeat> {
        self.shared.lock().gateway.heartbeats.clone()
    }

    /// The code of every close frame that the bot sent.
    pub fn close_codes(&self) -> Vec<u16> {
        self.shared.lock().gateway.close_codes.clone()
    }

    /// The number of the last event in the newest session.
    pub fn last_sequence(&self) -> Option<u64> {
        let world = self.shared.lock();
        let newest = world.gateway.sessions.last()?;
        Some(newest.sequence)
    }

    pub fn connected_shards(&self) -> Vec<Shard> {
        let world = self.shared.lock();
        let sessions = world.gateway.sessions.iter();
        let mut shards: Vec<_> = sessions
            .filter(|session| session.link.is_some())
            .map(|session| session.shard)
            .collect();
        shards.sort_by_key(|shard| shard.index);
        shards
    }
}
