//! Turns Discord's interactions into our requests.

use std::time::{Duration, Instant};

use serenity::all::{ChannelType, Permissions};

use super::{
    outbound::EPHEMERAL,
    wire::{
        Bitfield, CommandOption, Id, Interaction, InteractionKind, InteractionOrigin, Member, User,
        option_kind,
    },
};
use crate::{
    chat::{
        Access, Argument, Input, PERSON_COMMANDS, Permission, Person, PersonKind, Request,
        UPLOAD_LIMIT, command_named,
    },
    host::Rights,
    model::{ChannelId, GuildId, Identity, Language, Place, Shard, UserId, Venue},
};

/// How long the buttons under a command's answer share its rights, which may since have been taken.
const BUTTONS_KEEP_RIGHTS: Duration = Duration::from_mins(15);

/// The permissions that the bot uses, by our name and by serenity's.
pub(super) const PERMISSIONS: [(Permission, Permissions); 6] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (
        Permission::ReadMessageHistory,
        Permissions::READ_MESSAGE_HISTORY,
    ),
    (
        Permission::CreatePublicThreads,
        Permissions::CREATE_PUBLIC_THREADS,
    ),
    (
        Permission::SendMessagesInThreads,
        Permissions::SEND_MESSAGES_IN_THREADS,
    ),
];

/// Gives `None` for an interaction of an unknown kind, or without a user or a channel. `bot` is
/// the bot's own user.
pub(super) fn request(
    interaction: &Interaction,
    bot: Option<Id>,
    shard: Shard,
    arrived: Instant,
) -> Option<Request> {
    let venue = venue(interaction);
    let member = interaction.member.as_ref();
    let held = member.and_then(|member| member.permissions);

    let mut guild = None;
    let mut missing = Vec::new();
    if venue == Venue::AnswersOnly {
        // A server that has not added the app does not count as a server of ours.
        if held.is_some_and(|held| !allows(held, Permissions::USE_EXTERNAL_APPS)) {
            missing.push(Permission::UseExternalApps);
        }
    } else if let Some(id) = interaction.guild_id {
        guild = Some(GuildId(id.get()));
        missing = missing_permissions(interaction.app_permissions);
    }

    Some(Request {
        from: identity(interaction.user()?, member),
        rights: rights(held, granted_access(interaction), venue),
        place: Place {
            guild,
            channel: ChannelId(interaction.channel_id()?.get()),
        },
        venue,
        shard: Some(shard),
        locale: Language::from_locale(&interaction.locale).unwrap_or_default(),
        missing,
        upload_limit: interaction.attachment_size_limit.unwrap_or(UPLOAD_LIMIT),
        arrived,
        input: input(interaction, bot)?,
    })
}

fn input(interaction: &Interaction, bot: Option<Id>) -> Option<Input> {
    match interaction.kind {
        InteractionKind::Command => {
            person_command_input(interaction, bot).or_else(|| Some(command_input(interaction, bot)))
        }
        InteractionKind::Typing => Some(typing_input(interaction)),
        InteractionKind::Press => Some(press_input(interaction, bot)),
        InteractionKind::Other => None,
    }
}

fn command_input(interaction: &Interaction, bot: Option<Id>) -> Input {
    let arguments = interaction.data.options().iter().map(|option| {
        // What cannot be read becomes empty text, so that it is refused rather than ignored.
        let value = argument(interaction, option, bot).unwrap_or(Argument::Text(String::new()));
        (option.name.clone(), value)
    });
    Input::Command {
        name: interaction.data.full_name(),
        arguments: arguments.collect(),
    }
}

/// An entry of a person's Apps menu is a slash command with that person as its option.
fn person_command_input(interaction: &Interaction, bot: Option<Id>) -> Option<Input> {
    let data = &interaction.data;
    let entry = PERSON_COMMANDS
        .iter()
        .find(|entry| entry.name == data.name)?;
    let target = person(interaction, &data.target_id?.get().to_string(), bot)?;
    Some(Input::Command {
        name: entry.command.name.into(),
        arguments: vec![(entry.parameter.into(), Argument::Person(target))],
    })
}

fn typing_input(interaction: &Interaction) -> Input {
    let mut options = interaction.data.options().iter();
    let focused = options.find(|option| option.focused == Some(true));
    let text = focused.and_then(|option| option.value.as_str());
    Input::Typing {
        command: interaction.data.full_name(),
        parameter: focused
            .map(|option| option.name.clone())
            .unwrap_or_default(),
        text: text.unwrap_or_default().into(),
    }
}

fn press_input(interaction: &Interaction, bot: Option<Id>) -> Input {
    let picked = interaction.data.values.first();
    let message = interaction.message.as_ref();
    let flags = message.and_then(|message| message.flags);
    Input::Press {
        id: interaction.data.custom_id.clone(),
        on_private_message: flags.is_some_and(|flags| flags.has_any(EPHEMERAL)),
        person: picked.and_then(|id| person(interaction, id, bot)),
    }
}

fn argument(
    interaction: &Interaction,
    option: &CommandOption,
    bot: Option<Id>,
) -> Option<Argument> {
    let value = &option.value;
    match option.kind {
        option_kind::TEXT => Some(Argument::Text(value.as_str()?.into())),
        option_kind::INTEGER => Some(Argument::Number(value.as_i64()?)),
        option_kind::BOOLEAN => Some(Argument::Switch(value.as_bool()?)),
        option_kind::CHANNEL => channel_argument(interaction, value.as_str()?),
        option_kind::USER => person(interaction, value.as_str()?, bot).map(Argument::Person),
        _ => None,
    }
}

fn channel_argument(interaction: &Interaction, id: &str) -> Option<Argument> {
    let resolved = interaction.data.resolved.as_ref();
    let kind = resolved.and_then(|resolved| resolved.channels.get(id)?.kind);
    // Discord offers categories among the channels, but no command comes from one.
    if kind == Some(ChannelType::Category.into()) {
        return None;
    }
    Some(Argument::Channel(id.parse().ok()?))
}

fn person(interaction: &Interaction, id: &str, bot: Option<Id>) -> Option<Person> {
    let resolved = interaction.data.resolved.as_ref()?;
    let user = resolved.users.get(id)?;
    let kind = if !user.bot {
        PersonKind::Human
    } else if Some(user.id) == bot {
        PersonKind::ThisBot
    } else {
        PersonKind::OtherBot
    };
    Some(Person {
        identity: identity(user, resolved.members.get(id)),
        kind,
    })
}

fn identity(user: &User, member: Option<&Member>) -> Identity {
    let name = user.global_name.as_ref().unwrap_or(&user.username).clone();
    Identity {
        user: UserId(user.id.get()),
        name,
        account: user.username.clone(),
        nickname: member.and_then(|member| member.nick.clone()),
    }
}

pub(super) fn allows(held: Bitfield, wanted: Permissions) -> bool {
    held.has_any((wanted | Permissions::ADMINISTRATOR).bits())
}

fn rights(held: Option<Bitfield>, granted: Option<Access>, venue: Venue) -> Rights {
    let has = |wanted| held.is_some_and(|held| allows(held, wanted));
    let to_write = match venue {
        Venue::Thread { .. } => Permissions::SEND_MESSAGES_IN_THREADS,
        Venue::AnswersOnly => Permissions::SEND_MESSAGES | Permissions::SEND_MESSAGES_IN_THREADS,
        _ => Permissions::SEND_MESSAGES,
    };
    Rights {
        only_reads: held.is_some() && !has(to_write),
        manages_events: has(Permissions::MANAGE_EVENTS),
        manages_messages: has(Permissions::MANAGE_MESSAGES) || granted == Some(Access::Moderators),
        manages_server: has(Permissions::MANAGE_GUILD) || granted == Some(Access::Managers),
    }
}

/// The access of the command that Discord has let this person use. The permission that we register
/// is only a default, and Discord has applied the server's overrides before it sends the command.
fn granted_access(interaction: &Interaction) -> Option<Access> {
    let name = match &interaction.message {
        None => interaction.data.full_name(),
        Some(pressed) => {
            let command = pressed.interaction.as_ref()?;
            let is_own = command.user.id == interaction.user()?.id;
            if !is_own || interaction.id.since(pressed.id) > BUTTONS_KEEP_RIGHTS {
                return None;
            }
            command.name.clone()
        }
    };
    Some(command_named(&name)?.access)
}

/// Nothing counts as missing if Discord has not said what the bot holds.
fn missing_permissions(held: Option<Bitfield>) -> Vec<Permission> {
    let lacks = |wanted| held.is_some_and(|held| !allows(held, wanted));
    PERMISSIONS
        .into_iter()
        .filter(|&(_, wanted)| lacks(wanted))
        .map(|(permission, _)| permission)
        .collect()
}

fn venue(interaction: &Interaction) -> Venue {
    if interaction.context == Some(InteractionOrigin::Elsewhere) {
        return Venue::AnswersOnly;
    }
    if interaction.guild_id.is_none() {
        return Venue::Direct;
    }
    let installs = &interaction.installs;
    if installs.user.is_some() && installs.server.is_none() {
        return Venue::AnswersOnly;
    }

    match interaction.channel_type() {
        Some(ChannelType::Text | ChannelType::News) => Venue::Channel,
        Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread) => {
            let channel = interaction.channel.as_ref();
            let parent = channel.and_then(|channel| channel.parent_id);
            Venue::Thread {
                parent: parent.map(|id| ChannelId(id.get())),
            }
        }
        _ => Venue::Threadless,
    }
}
