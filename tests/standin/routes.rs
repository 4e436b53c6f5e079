//! Sends each REST request to the part of the stand-in that serves it.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    APPLICATION, User, UserId,
    codes::error,
    commands,
    draft::Draft,
    refusal::{Checked, Refusal, list, plain},
    world::World,
};

impl World {
    /// Gives the body of the answer, if it has one.
    pub(super) fn route(
        &mut self,
        method: &str,
        path: &[&str],
        has_token: bool,
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        let is_ours = |application: &str| application == APPLICATION.to_string();
        match (method, path) {
            ("GET", ["gateway"]) => Ok(Some(json!({"url": self.gateway.url}))),
            ("POST", ["interactions", _, token, "callback"]) => {
                self.callback(token, draft).map(Some)
            }
            (_, ["webhooks", id, token]) if is_ours(id) => self.webhook(method, token, None, draft),
            (_, ["webhooks", id, token, "messages", target]) if is_ours(id) => {
                self.webhook(method, token, Some(target), draft)
            }
            _ if !has_token => Err(Refusal::new(401, error::GENERAL, "401: Unauthorized")),
            _ if !self.admit() => Err(Refusal::new(
                429,
                error::GENERAL,
                "over the global rate limit",
            )),
            ("GET", ["gateway", "bot"]) => Ok(Some(self.gateway.advice(self.options.shards))),
            ("GET", ["users", "@me"]) => Ok(Some(User::the_bot().payload())),
            ("GET", ["applications", "@me"] | ["oauth2", "applications", "@me"]) => {
                Ok(Some(self.application.payload()))
            }
            ("PATCH", ["applications", "@me"]) => {
                self.application.edit(draft.body)?;
                Ok(Some(self.application.payload()))
            }
            ("POST", ["users", "@me", "channels"]) => {
                let user = plain(&draft.body["recipient_id"])
                    .parse()
                    .map_err(|_| Refusal::bad_body("no recipient"))?;
                let place = self.direct_channel(UserId(user));
                Ok(Some(self.channel(place).payload()))
            }
            ("GET" | "PUT", ["applications", id, "commands"]) if is_ours(id) => {
                if method == "PUT" {
                    self.application.check_commands(list(draft.body))?;
                    self.commands = commands::register(draft.body)?;
                }
                if self.commands.is_empty() {
                    Ok(Some(json!(self.application.own_commands())))
                } else {
                    Ok(Some(json!(self.commands)))
                }
            }
            (_, ["channels", channel, rest @ ..]) => {
                self.channel_route(method, channel, rest, draft)
            }
            _ => Err(Refusal::no_route()),
        }
    }

    /// Counts a request towards the global limit, unless that is reached.
    fn admit(&mut self) -> bool {
        let old = self
            .recent_requests
            .partition_point(|at| at.elapsed() >= Duration::from_secs(1));
        self.recent_requests.drain(..old);
        let admitted = self.recent_requests.len() < self.options.requests_per_second;
        if admitted {
            self.counted_requests += 1;
            self.recent_requests.push_back(Instant::now());
        }
        admitted
    }
}
