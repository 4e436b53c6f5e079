//! The routes that answer an interaction: its callback and its webhook.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    Message,
    codes::{callback, error},
    commands,
    draft::Draft,
    ids::{MessageId, Place, UserId},
    refusal::{Checked, Refusal, list, plain, require, text},
    world::World,
};

const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// The limit where the app is there only by a user's own install.
const MOST_FOLLOW_UPS: usize = 5;

/// Every interaction token begins with this, so that a test can search a log for it.
pub const TOKEN_PREFIX: &str = "itoken";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Command = 2,
    Component = 3,
    Autocomplete = 4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FirstResponse {
    /// 4 is a message, 5 a defer, 6 a silent defer, 7 an update and 8 suggestions.
    pub callback: u64,
    pub after: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub label: String,
    pub value: String,
}

pub(super) struct Interaction {
    pub kind: Kind,
    pub place: Place,
    pub user: UserId,
    /// What a command's first response says of it.
    pub command: Option<Value>,
    pub sent: Instant,
    /// The user whose own install carried it, if the app is not there for everyone.
    pub installer: Option<UserId>,
    /// The server denies Use External Apps, which makes every answer private.
    pub only_private: bool,
    pub follow_ups: Vec<MessageId>,
    /// The message whose control was used, and after the first response the one that `@original`
    /// names.
    pub original: Option<MessageId>,
    pub first_response: Option<FirstResponse>,
    pub choices: Option<Vec<Choice>>,
    /// The first thing that the user saw in answer.
    pub shown: Option<Message>,
    /// It was acknowledged with nothing to see, so a channel message counts as its answer.
    pub silent: bool,
    /// After an outage the bot cannot know what became of its answer, or may have heard of it late.
    pub in_doubt: bool,
}

impl Interaction {
    fn placeholder(&self, draft: Draft<'_>) -> Message {
        let viewer = (self.only_private || draft.is_private()).then_some(self.user);
        let is_first = self.first_response.is_none();
        Message {
            installer: self.installer,
            command: if is_first { self.command.clone() } else { None },
            ..Message::placeholder(self.place, viewer)
        }
    }

    fn check_token(&self) -> Checked {
        if self.first_response.is_none() {
            return Err(Refusal::new(
                404,
                error::UNKNOWN_WEBHOOK,
                "the interaction has had no first response",
            ));
        }
        if self.sent.elapsed() > TOKEN_LIFE {
            return Err(Refusal::new(
                401,
                error::INVALID_WEBHOOK_TOKEN,
                "the interaction's token has expired",
            ));
        }
        require(
            self.kind != Kind::Autocomplete,
            "suggestions have no messages",
        )
    }
}

pub(super) fn id_of(token: &str) -> Option<u64> {
    token.strip_prefix(TOKEN_PREFIX)?.parse().ok()
}

impl World {
    /// Takes the interaction out while `answer` works on it and on the rest of the world.
    fn with_interaction<T>(
        &mut self,
        token: &str,
        unknown: Refusal,
        answer: impl FnOnce(&mut Self, &mut Interaction) -> Checked<T>,
    ) -> Checked<T> {
        let (id, mut interaction) = id_of(token)
            .and_then(|id| self.interactions.remove_entry(&id))
            .ok_or(unknown)?;
        let result = if self.channel(interaction.place).deleted {
            Err(Refusal::new(404, error::UNKNOWN_CHANNEL, "unknown channel").excused())
        } else {
            answer(self, &mut interaction)
        };

        let place = interaction.place;
        let in_doubt = interaction.in_doubt;
        self.interactions.insert(id, interaction);
        self.touch(place);
        result.map_err(|refusal| {
            let tells_what_happened = matches!(
                refusal.code,
                error::UNKNOWN_MESSAGE
                    | error::UNKNOWN_WEBHOOK
                    | error::UNKNOWN_INTERACTION
                    | error::ALREADY_ANSWERED
            );
            refusal.excused_if(in_doubt && tells_what_happened)
        })
    }

    /// Takes a first response, and gives what Discord answers to `with_response`.
    pub(super) fn callback(&mut self, token: &str, draft: Draft<'_>) -> Checked<Value> {
        let callback = draft.body["type"].as_u64().unwrap_or(0);
        let draft = Draft {
            body: &draft.body["data"],
            ..draft
        };
        let unknown = Refusal::new(404, error::UNKNOWN_INTERACTION, "unknown interaction");
        self.with_interaction(token, unknown, |world, interaction| {
            let after = interaction.sent.elapsed();
            if interaction.first_response.is_some() {
                return Err(Refusal::new(
                    400,
                    error::ALREADY_ANSWERED,
                    "a second first response",
                ));
            }
            if after > FIRST_RESPONSE_DUE {
                let why = format!("a first response after {after:.1?}");
                return Err(Refusal::new(404, error::UNKNOWN_INTERACTION, why));
            }

            world.respond(interaction, callback, draft)?;
            interaction.first_response = Some(FirstResponse { callback, after });
            Ok(world.callback_result(token, interaction, callback))
        })
    }

    fn callback_result(&mut self, token: &str, interaction: &Interaction, callback: u64) -> Value {
        let original = self.named_message(interaction, "@original").ok();
        let original = original.as_ref();
        let shown = match callback {
            callback::MESSAGE | callback::UPDATE => original,
            _ => None,
        };
        json!({
            "interaction": {
                "id": id_of(token).map(|id| id.to_string()),
                "type": interaction.kind as u8,
                "response_message_id": original.map(|message| message.id.to_string()),
                "response_message_loading": original.map(|message| message.loading),
                "response_message_ephemeral": original.map(Message::is_private),
            },
            "resource": {"type": callback, "message": shown.map(Message::payload)},
        })
    }

    fn respond(
        &mut self,
        interaction: &mut Interaction,
        callback: u64,
        draft: Draft<'_>,
    ) -> Checked {
        match (interaction.kind, callback) {
            (Kind::Command | Kind::Component, callback::MESSAGE) => {
                interaction.original = Some(self.reply(interaction, draft, false)?.id);
            }
            (Kind::Command | Kind::Component, callback::DEFER) => {
                let placeholder = interaction.placeholder(draft);
                self.save(&placeholder);
                interaction.original = Some(placeholder.id);
            }
            (Kind::Command | Kind::Component, callback::MODAL) => interaction.original = None,
            (Kind::Component, callback::SILENT_DEFER) => interaction.silent = true,
            (Kind::Component, callback::UPDATE) => {
                let source = self.named_message(interaction, "@original")?;
                self.edit_reply(interaction, &source, draft)?;
            }
            (Kind::Autocomplete, callback::SUGGESTIONS) => {
                let choices = list(&draft.body["choices"]);
                commands::check_choices(choices)?;
                let choice = |choice: &Value| Choice {
                    label: text(&choice["name"]).into(),
                    value: plain(&choice["value"]),
                };
                interaction.choices = Some(choices.iter().map(choice).collect());
            }
            (kind, _) => {
                return Err(Refusal::bad_body(format!(
                    "callback {callback} for a {kind:?}"
                )));
            }
        }
        Ok(())
    }

    /// Posts a follow-up if there is no `target`, and else gets, edits or deletes that message.
    pub(super) fn webhook(
        &mut self,
        method: &str,
        token: &str,
        target: Option<&str>,
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        let unknown = Refusal::new(404, error::UNKNOWN_WEBHOOK, "unknown webhook");
        self.with_interaction(token, unknown, |world, interaction| {
            interaction.check_token()?;
            let named = world.named_message(interaction, target.unwrap_or("@original"));
            let message = match (method, target) {
                ("POST", None) => match named.ok() {
                    // Until a defer is filled in, a follow-up only fills it in.
                    Some(original) if original.loading => {
                        world.edit_reply(interaction, &original, draft)?
                    }
                    original => world.follow_up(interaction, original.as_ref(), draft)?,
                },
                ("GET", Some(_)) => named?,
                ("PATCH", Some(_)) => world.edit_reply(interaction, &named?, draft)?,
                ("DELETE", Some(_)) => {
                    world.delete_reply(interaction, &named?);
                    return Ok(None);
                }
                _ => return Err(Refusal::no_route()),
            };
            Ok(Some(message.payload()))
        })
    }

    /// If the user has seen nothing yet, any channel message since they acted counts as the answer.
    fn delete_reply(&mut self, interaction: &mut Interaction, message: &Message) {
        self.delete(message);
        interaction.silent = true;
        if interaction.shown.is_none() {
            let mut standing = self.channel(interaction.place).standing();
            interaction.shown = standing
                .find(|message| message.created > interaction.sent)
                .cloned();
        }
    }

    /// The message that a route names, by `@original` or by the id of a follow-up.
    fn named_message(&mut self, interaction: &Interaction, name: &str) -> Checked<Message> {
        let id = if name == "@original" {
            interaction.original
        } else {
            interaction
                .follow_ups
                .iter()
                .copied()
                .find(|id| id.to_string() == name)
        };
        self.find_message(interaction.place, id.unwrap_or(MessageId(0)))
    }

    fn follow_up(
        &mut self,
        interaction: &mut Interaction,
        original: Option<&Message>,
        draft: Draft<'_>,
    ) -> Checked<Message> {
        if interaction.installer.is_some() && interaction.follow_ups.len() == MOST_FOLLOW_UPS {
            return Err(Refusal::new(
                400,
                error::TOO_MANY_FOLLOW_UPS,
                "too many follow-ups",
            ));
        }
        let follows_unseen = original.is_none_or(Message::is_private);
        let message = self.reply(interaction, draft, follows_unseen)?;
        interaction.follow_ups.push(message.id);
        Ok(message)
    }

    fn reply(
        &mut self,
        interaction: &mut Interaction,
        draft: Draft<'_>,
        follows_unseen: bool,
    ) -> Checked<Message> {
        let mut blank = interaction.placeholder(draft);
        if !blank.is_private() {
            blank.pings = draft.pings(&["users"]);
            blank.orphaned = follows_unseen;
        }
        self.edit_reply(interaction, &blank, draft)
    }

    fn edit_reply(
        &mut self,
        interaction: &mut Interaction,
        old: &Message,
        draft: Draft<'_>,
    ) -> Checked<Message> {
        let message = old.rewritten(draft)?;
        self.save(&message);
        interaction.shown.get_or_insert_with(|| message.clone());
        Ok(message)
    }

    /// Lets a channel message answer the interactions there that have shown nothing.
    pub(super) fn answer_silent_interactions(&mut self, message: &Message) {
        for id in &self.channels[&message.place.channel].interactions {
            if let Some(interaction) = self.interactions.get_mut(id)
                && interaction.silent
            {
                interaction.shown.get_or_insert_with(|| message.clone());
            }
        }
    }
}
