//! The routes under `/channels`, which need permissions.

use serde_json::Value;

use super::{
    ChannelKind, Discord, Message, Permissions, Ping, Thread,
    codes::{channel_type, error},
    draft::Draft,
    ids::{BOT, ChannelId, MessageId, Place, UserId, snowflake},
    refusal::{Checked, Refusal, length, plain, require, text},
    world::World,
};

const USUAL_ARCHIVE_MINUTES: u64 = 1440;
/// How many messages one request for a channel's history gives.
const HISTORY_PAGE: usize = 50;

fn parse_id(text: &str) -> Checked<u64> {
    text.parse()
        .map_err(|_| Refusal::bad_body(format!("{text:?} is no id")))
}

impl Discord {
    /// Archives a thread, as Discord does with one that is idle.
    pub fn archive_thread(&self, thread: Place) {
        self.shared.lock().thread_at(thread).unwrap().archived = true;
    }
}

impl World {
    pub(super) fn channel_route(
        &mut self,
        method: &str,
        channel: &str,
        rest: &[&str],
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        let place = self.reach(ChannelId(parse_id(channel)?))?;
        Ok(match (method, rest) {
            ("GET", []) => Some(self.channel(place).payload()),
            ("PATCH", []) => Some(self.edit_thread(place, draft.body)?),
            ("POST", ["typing"]) => None,
            ("POST", ["threads"]) => Some(self.open_thread(place, None, draft.body)?),
            ("PUT", ["thread-members", user]) => {
                let user = if *user == "@me" {
                    BOT
                } else {
                    UserId(parse_id(user)?)
                };
                self.add_member(place, user)?;
                None
            }
            ("POST", ["messages"]) => Some(self.post(place, draft)?.payload()),
            ("GET", ["messages"]) => {
                self.need(place, Permissions::READ_HISTORY)?;
                let newest_first = self.channel(place).standing().rev();
                Some(
                    newest_first
                        .take(HISTORY_PAGE)
                        .map(Message::payload)
                        .collect(),
                )
            }
            (_, ["messages", id, rest @ ..]) => {
                let id = MessageId(parse_id(id)?);
                // Deleting twice harms nobody.
                let message = self
                    .find_message(place, id)
                    .map_err(|refusal| refusal.excused_if(method == "DELETE"))?;
                self.message_route(method, &message, rest, draft)?
            }
            _ => return Err(Refusal::no_route()),
        })
    }

    fn message_route(
        &mut self,
        method: &str,
        old: &Message,
        rest: &[&str],
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        if old.is_private() {
            return Err(Refusal::new(
                404,
                error::UNKNOWN_MESSAGE,
                "a private message is not in the channel",
            ));
        }
        let archived = self.channel(old.place).is_archived();
        match (method, rest) {
            ("GET", []) => Ok(Some(old.payload())),
            ("PATCH", []) if archived => {
                Err(Refusal::new(400, error::THREAD_ARCHIVED, "the thread is archived").excused())
            }
            ("PATCH", []) => {
                let message = old.rewritten(draft)?;
                self.save(&message);
                Ok(Some(message.payload()))
            }
            ("DELETE", []) => {
                self.delete(old);
                Ok(None)
            }
            ("POST", ["threads"]) => self
                .open_thread(old.place, Some(old.id), draft.body)
                .map(Some),
            _ => Err(Refusal::no_route()),
        }
    }

    /// Finds a channel, if the bot can see it.
    fn reach(&mut self, id: ChannelId) -> Checked<Place> {
        let unknown = Refusal::new(404, error::UNKNOWN_CHANNEL, "unknown channel");
        let place = match self.channels.get(&id) {
            None => return Err(unknown),
            Some(channel) if channel.deleted => return Err(unknown.excused()),
            Some(channel) => channel.place,
        };
        let is_member = self.has_commands(place)
            && place
                .server
                .is_none_or(|server| self.servers[&server].has_bot);
        let can_view = self
            .app_permissions(place)
            .contains(Permissions::VIEW_CHANNEL);
        if is_member && can_view {
            Ok(place)
        } else {
            Err(Refusal::new(403, error::MISSING_ACCESS, "missing access").excused())
        }
    }

    /// Checks a permission. The bot is at fault only if its invite link does not ask for it.
    fn need(&mut self, place: Place, needed: Permissions) -> Checked {
        if self.app_permissions(place).contains(needed) {
            return Ok(());
        }
        let refusal = Refusal::new(
            403,
            error::MISSING_PERMISSIONS,
            format!("missing {needed:?}"),
        );
        Err(refusal.excused_if(Permissions::USUAL.contains(needed)))
    }

    fn check_may_post(&mut self, place: Place, draft: Draft<'_>) -> Checked {
        require(!draft.is_private(), "a channel message cannot be private")?;
        if self
            .closed_dms
            .iter()
            .any(|user| self.direct_channels.get(user) == Some(&place.channel))
        {
            return Err(Refusal::new(403, error::CANNOT_DM, "the user takes no DMs").excused());
        }
        match &self.channel(place).thread {
            Some(thread) if thread.locked => {
                return Err(
                    Refusal::new(403, error::THREAD_LOCKED, "the thread is locked").excused(),
                );
            }
            Some(_) => self.need(place, Permissions::SEND_IN_THREADS)?,
            None => self.need(place, Permissions::SEND_MESSAGES)?,
        }
        if !draft.uploads.is_empty() {
            self.need(place, Permissions::ATTACH_FILES)?;
        }
        if draft.body["embeds"][0].is_object() {
            self.need(place, Permissions::EMBED_LINKS)?;
        }
        Ok(())
    }

    fn post(&mut self, place: Place, draft: Draft<'_>) -> Checked<Message> {
        self.check_may_post(place, draft)?;
        let pings = draft.pings(&["users", "roles", "everyone"]);
        let blank = Message {
            pings,
            ..Message::placeholder(place, None)
        };
        let message = blank.rewritten(draft)?;

        let channel = self.channel(place);
        if !draft.body["nonce"].is_null() {
            let nonce = plain(&draft.body["nonce"]);
            let earlier = channel.nonces.iter().rev().find(|(used, _)| *used == nonce);
            match earlier.and_then(|&(_, id)| channel.message(id)) {
                Some(earlier) if draft.body["enforce_nonce"] == true => return Ok(earlier.clone()),
                _ => channel.nonces.push_back((nonce, message.id)),
            }
        }
        if let Some(thread) = &mut channel.thread {
            thread.archived = false;
            for ping in &message.pings {
                if let Ping::User(user) = ping
                    && !thread.members.contains(user)
                {
                    thread.members.push(*user);
                }
            }
        }
        self.answer_silent_interactions(&message);
        self.save(&message);
        Ok(message)
    }

    fn open_thread(
        &mut self,
        parent: Place,
        from: Option<MessageId>,
        body: &Value,
    ) -> Checked<Value> {
        let kind = self.channel(parent).kind;
        if parent.server.is_none()
            || self.channel(parent).thread.is_some()
            || !matches!(kind, ChannelKind::Text | ChannelKind::Announcements)
        {
            return Err(Refusal::new(
                400,
                error::WRONG_CHANNEL_TYPE,
                "a thread outside a text or announcement channel",
            ));
        }
        length(&body["name"], 1, 100, "a thread's name")?;
        let minutes = body["auto_archive_duration"].as_u64();
        require(
            matches!(minutes, None | Some(60 | 1440 | 4320 | 10080)),
            "no such auto_archive_duration",
        )?;

        let public_type = match kind {
            ChannelKind::Announcements => channel_type::ANNOUNCEMENT_THREAD,
            _ => channel_type::PUBLIC_THREAD,
        };
        let is_public = from.is_some() || body["type"] == public_type;
        let needed = if is_public {
            Permissions::CREATE_PUBLIC_THREADS
        } else {
            Permissions::CREATE_PRIVATE_THREADS
        };
        self.need(parent, needed)?;

        let id = ChannelId(from.map_or_else(snowflake, |message| message.0));
        if self.channels.contains_key(&id) {
            return Err(Refusal::new(
                400,
                error::THREAD_EXISTS,
                "the message has a thread already",
            ));
        }
        let place = self.add_thread(parent, id, text(&body["name"]), is_public);
        self.thread_at(place)?.auto_archive_minutes = minutes.unwrap_or(USUAL_ARCHIVE_MINUTES);
        Ok(self.channel(place).payload())
    }

    fn add_member(&mut self, place: Place, user: UserId) -> Checked {
        self.need(place, Permissions::SEND_IN_THREADS)?;
        let thread = self.thread_at(place)?;
        if thread.archived {
            return Err(
                Refusal::new(400, error::THREAD_ARCHIVED, "the thread is archived").excused(),
            );
        }
        if !thread.members.contains(&user) {
            thread.members.push(user);
        }
        Ok(())
    }

    pub(super) fn add_thread(
        &mut self,
        parent: Place,
        channel: ChannelId,
        name: &str,
        is_public: bool,
    ) -> Place {
        let place = Place { channel, ..parent };
        let thread = Thread {
            place,
            parent,
            name: name.to_owned(),
            is_public,
            members: Vec::new(),
            auto_archive_minutes: USUAL_ARCHIVE_MINUTES,
            archived: false,
            locked: false,
        };
        self.channel(place).kind = self.channel(parent).kind;
        self.channel(place).thread = Some(thread);
        place
    }

    fn edit_thread(&mut self, place: Place, body: &Value) -> Checked<Value> {
        let thread = self.thread_at(place)?;
        if !body["name"].is_null() {
            length(&body["name"], 1, 100, "a thread's name")?;
            text(&body["name"]).clone_into(&mut thread.name);
        }
        thread.auto_archive_minutes = body["auto_archive_duration"]
            .as_u64()
            .unwrap_or(thread.auto_archive_minutes);
        thread.archived = body["archived"].as_bool().unwrap_or(thread.archived);
        Ok(self.channel(place).payload())
    }

    pub(super) fn thread_at(&mut self, place: Place) -> Checked<&mut Thread> {
        self.channel(place)
            .thread
            .as_mut()
            .ok_or_else(|| Refusal::new(400, error::WRONG_CHANNEL_TYPE, "the channel is no thread"))
    }
}
