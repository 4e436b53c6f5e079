//! What a person has asked for, in a form that is the same for every front end.

use std::time::Instant;

use crate::{
    host::Rights,
    model::{ChannelId, Identity, Language, Place, Shard, Venue},
};

/// A person's input, with who sent it and where.
#[derive(Clone, Debug)]
pub struct Request {
    pub from: Identity,
    pub rights: Rights,
    pub place: Place,
    pub venue: Venue,
    /// The shard that brought it. The page has none.
    pub shard: Option<Shard>,
    pub locale: Language,
    /// The permissions that the bot lacks here.
    pub missing: Vec<Permission>,
    /// The largest file that may be sent, in bytes.
    pub upload_limit: usize,
    pub arrived: Instant,
    pub input: Input,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    ReadMessageHistory,
    CreatePublicThreads,
    SendMessagesInThreads,
    /// The asker's own right to have an app that is on their account answer in public.
    UseExternalApps,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command {
        /// The command's name, then a space and its subcommand if it has one.
        name: String,
        arguments: Vec<(String, Argument)>,
    },
    /// Someone is typing a command's parameter.
    Typing {
        command: String,
        parameter: String,
        text: String,
    },
    /// Someone has pressed a button. Its id is untrusted text.
    Press {
        id: String,
        on_private_message: bool,
        /// Who was picked, if it was a list of people and no button.
        person: Option<Person>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Argument {
    Text(String),
    Number(i64),
    Switch(bool),
    Person(Person),
    Channel(ChannelId),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person {
    pub identity: Identity,
    pub kind: PersonKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PersonKind {
    Human,
    ThisBot,
    OtherBot,
}
