use crate::model::{ChannelId, Identity, Language, Place, Shard, Venue};

/// What a front end carries in.
#[derive(Clone, Debug)]
pub struct Request {
    pub from: Identity,
    pub rights: Rights,
    pub place: Place,
    pub venue: Venue,
    pub shard: Shard,
    pub locale: Language,
    /// The server's locale, or in a DM the person's.
    pub public_locale: Language,
    /// What the bot may not do here.
    pub missing: Vec<Permission>,
    /// The largest file that may be sent, in bytes.
    pub upload_limit: usize,
    pub input: Input,
}

/// What the person may do here.
#[derive(Clone, Copy, Debug, Default)]
pub struct Rights {
    pub manages_messages: bool,
    pub manages_server: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    ViewChannel,
    SendMessages,
    AttachFiles,
    ReadMessageHistory,
    CreatePublicThreads,
    SendMessagesInThreads,
}

#[derive(Clone, Debug)]
pub enum Input {
    Command {
        name: String,
        arguments: Vec<(String, Argument)>,
    },
    /// Someone is typing a command's parameter.
    Typing {
        command: String,
        parameter: String,
        text: String,
    },
    /// A button's id is untrusted text.
    Press {
        id: String,
        on_private_message: bool,
    },
}

impl Input {
    /// A label for logs and metrics, which holds nothing that a user wrote.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Command { name, .. } => super::Command::named(name).map_or("unknown", |command| command.name),
            Self::Typing { .. } => "suggest",
            Self::Press { .. } => "button",
        }
    }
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
