//! The routes that answer an interaction: its callback and its webhook.

use std::time::{Duration, Instant};

use serde_json::{Value, json};

use super::{
    Message, commands,
    ids::{MessageId, Place, UserId},
    message::Draft,
    refusal::{Checked, Refusal, list, plain, require, text},
    world::World,
};

const FIRST_RESPONSE_DUE: Duration = Duration::from_secs(3);
const TOKEN_LIFE: Duration = Duration::from_mins(15);
/// Where the app is there only by a user's own install.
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
    pub sent: Instant,
    /// Whose own install it came by, if the app is not there for everyone.
    pub installer: Option<UserId>,
    /// The server denies Use External Apps, which makes every answer private.
    pub only_private: bool,
    pub follow_ups: Vec<MessageId>,
    /// The message whose control was used, and after the first response the one that `@original` names.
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
        Message {
            installer: self.installer,
            ..Message::placeholder(self.place, viewer)
        }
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
            Err(Refusal::new(404, 10003, "unknown channel").excused())
        } else {
            answer(self, &mut interaction)
        };
        let (place, in_doubt) = (interaction.place, interaction.in_doubt);
        self.interactions.insert(id, interaction);
        self.touch(place);
        result.map_err(|refusal| {
            let tells_what_happened = [10008, 10015, 10062, 40060].contains(&refusal.code);
            refusal.excused_if(in_doubt && tells_what_happened)
        })
    }

    /// Gives what Discord answers to `with_response`.
    pub(super) fn callback(&mut self, token: &str, draft: Draft<'_>) -> Checked<Value> {
        let callback = draft.body["type"].as_u64().unwrap_or(0);
        let draft = Draft {
            body: &draft.body["data"],
            ..draft
        };
        self.with_interaction(token, Refusal::new(404, 10062, "unknown interaction"), |world, interaction| {
            let after = interaction.sent.elapsed();
            if interaction.first_response.is_some() {
                return Err(Refusal::new(400, 40060, "a second first response"));
            } else if after > FIRST_RESPONSE_DUE {
                return Err(Refusal::new(404, 10062, format!("a first response after {after:.1?}")));
            }
            world.respond(interaction, callback, draft)?;
            interaction.first_response = Some(FirstResponse { callback, after });
            let original = world.named_message(interaction, "@original").ok();
            let shown = original.as_ref().filter(|_| matches!(callback, 4 | 7));
            Ok(json!({
                "interaction": {
                    "id": id_of(token).map(|id| id.to_string()), "type": interaction.kind as u8,
                    "response_message_id": original.as_ref().map(|message| message.id.to_string()),
                    "response_message_loading": original.as_ref().map(|message| message.loading),
                    "response_message_ephemeral": original.as_ref().map(Message::is_private),
                },
                "resource": {"type": callback, "message": shown.map(Message::payload)},
            }))
        })
    }

    fn respond(
        &mut self,
        interaction: &mut Interaction,
        callback: u64,
        draft: Draft<'_>,
    ) -> Checked {
        match (interaction.kind, callback) {
            (Kind::Command | Kind::Component, 4) => {
                interaction.original = Some(self.reply(interaction, draft, false)?.id);
            }
            (Kind::Command | Kind::Component, 5) => {
                let placeholder = interaction.placeholder(draft);
                self.save(&placeholder);
                interaction.original = Some(placeholder.id);
            }
            (Kind::Command | Kind::Component, 9) => interaction.original = None,
            (Kind::Component, 6) => interaction.silent = true,
            (Kind::Component, 7) => {
                let source = self.named_message(interaction, "@original")?;
                self.edit_reply(interaction, &source, draft)?;
            }
            (Kind::Autocomplete, 8) => {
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

    /// A follow-up if there is no `target`, else a look at, an edit of or the end of that message.
    pub(super) fn webhook(
        &mut self,
        method: &str,
        token: &str,
        target: Option<&str>,
        draft: Draft<'_>,
    ) -> Checked<Option<Value>> {
        self.with_interaction(
            token,
            Refusal::new(404, 10015, "unknown webhook"),
            |world, interaction| {
                if interaction.first_response.is_none() {
                    return Err(Refusal::new(
                        404,
                        10015,
                        "the interaction has had no first response",
                    ));
                } else if interaction.sent.elapsed() > TOKEN_LIFE {
                    return Err(Refusal::new(
                        401,
                        50027,
                        "the interaction's token has expired",
                    ));
                }
                require(
                    interaction.kind != Kind::Autocomplete,
                    "suggestions have no messages",
                )?;
                let named = world.named_message(interaction, target.unwrap_or("@original"));
                let message = match (method, target, named) {
                    // Until a defer is filled in, a follow-up only fills it in.
                    ("POST", None, Ok(original)) if original.loading => {
                        world.edit_reply(interaction, &original, draft)?
                    }
                    ("POST", None, original) => {
                        world.follow_up(interaction, original.ok().as_ref(), draft)?
                    }
                    ("GET", Some(_), named) => named?,
                    ("PATCH", Some(_), named) => world.edit_reply(interaction, &named?, draft)?,
                    ("DELETE", Some(_), named) => {
                        world.delete(&named?);
                        interaction.silent = true;
                        let mut posted = world.channel(interaction.place).standing();
                        let meanwhile = posted
                            .find(|message| message.created > interaction.sent)
                            .cloned();
                        interaction.shown = interaction.shown.take().or(meanwhile);
                        return Ok(None);
                    }
                    _ => return Err(Refusal::no_route()),
                };
                Ok(Some(message.payload()))
            },
        )
    }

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
            return Err(Refusal::new(400, 40094, "too many follow-ups"));
        }
        let message = self.reply(interaction, draft, original.is_none_or(Message::is_private))?;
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
    pub(super) fn answer_the_silent(&mut self, message: &Message) {
        for id in &self.channels[&message.place.channel].interactions {
            if let Some(interaction) = self
                .interactions
                .get_mut(id)
                .filter(|interaction| interaction.silent)
            {
                interaction.shown.get_or_insert_with(|| message.clone());
            }
        }
    }
}
