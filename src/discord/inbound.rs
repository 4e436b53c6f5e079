//! Discord's interactions as our requests.

use serenity::all::{
    ChannelType, CommandData, CommandDataOptionValue, CommandInteraction, Interaction, MessageFlags, PartialChannel,
    Permissions, User,
};

use crate::{
    chat::{Argument, Input, Permission, Person, PersonKind, Request, Rights},
    model::{ChannelId, GuildId, Identity, Language, Place, Shard, UserId, Venue},
};

pub(super) const PERMISSIONS: [(Permission, Permissions); 6] = [
    (Permission::ViewChannel, Permissions::VIEW_CHANNEL),
    (Permission::SendMessages, Permissions::SEND_MESSAGES),
    (Permission::AttachFiles, Permissions::ATTACH_FILES),
    (Permission::ReadMessageHistory, Permissions::READ_MESSAGE_HISTORY),
    (Permission::CreatePublicThreads, Permissions::CREATE_PUBLIC_THREADS),
    (Permission::SendMessagesInThreads, Permissions::SEND_MESSAGES_IN_THREADS),
];

/// Commands and presses have the same fields, but no type in common.
macro_rules! request {
    ($from:expr, $shard_count:expr, $input:expr) => {{
        let guild = $from.guild_id.map(|guild| GuildId(guild.into()));
        let locale = Language::from_locale(&$from.locale).unwrap_or_default();
        Request {
            from: identity(&$from.user),
            rights: rights($from.member.as_ref().and_then(|member| member.permissions)),
            place: Place { guild, channel: ChannelId($from.channel_id.into()) },
            venue: $from.channel.as_ref().map_or(Venue::Threadless, venue),
            shard: Shard::of(guild, $shard_count),
            locale,
            public_locale: $from
                .guild_locale
                .as_deref()
                .map_or(locale, |locale| Language::from_locale(locale).unwrap_or_default()),
            missing: missing($from.app_permissions.filter(|_| guild.is_some())),
            upload_limit: $from.attachment_size_limit as usize,
            input: $input,
        }
    }};
}

pub(super) fn request(interaction: &Interaction, shard_count: u32) -> Option<Request> {
    Some(match interaction {
        Interaction::Command(command) => {
            request!(
                command,
                shard_count,
                Input::Command { name: command.data.name.clone(), arguments: arguments(command) }
            )
        }
        Interaction::Autocomplete(command) => request!(command, shard_count, typing(&command.data)),
        Interaction::Component(press) => {
            let on_private_message = press.message.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
            request!(press, shard_count, Input::Press { id: press.data.custom_id.clone(), on_private_message })
        }
        _ => return None,
    })
}

fn identity(user: &User) -> Identity {
    Identity { user: UserId(user.id.into()), name: user.display_name().into(), account: user.name.clone() }
}

fn rights(permissions: Option<Permissions>) -> Rights {
    let has = |wanted| permissions.is_some_and(|held| held.intersects(wanted | Permissions::ADMINISTRATOR));
    Rights { manages_messages: has(Permissions::MANAGE_MESSAGES), manages_server: has(Permissions::MANAGE_GUILD) }
}

fn missing(held: Option<Permissions>) -> Vec<Permission> {
    let lacks = |wanted| held.is_some_and(|held| !held.intersects(wanted | Permissions::ADMINISTRATOR));
    PERMISSIONS.into_iter().filter(|&(_, wanted)| lacks(wanted)).map(|(permission, _)| permission).collect()
}

fn venue(channel: &PartialChannel) -> Venue {
    match (channel.kind, channel.parent_id) {
        (ChannelType::Text | ChannelType::News, _) => Venue::Channel,
        (ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread, Some(parent)) => {
            Venue::Thread { parent: ChannelId(parent.into()) }
        }
        _ => Venue::Threadless,
    }
}

fn typing(data: &CommandData) -> Input {
    let (parameter, text) =
        data.autocomplete().map(|focused| (focused.name.into(), focused.value.into())).unwrap_or_default();
    Input::Typing { command: data.name.clone(), parameter, text }
}

fn arguments(command: &CommandInteraction) -> Vec<(String, Argument)> {
    let argument = |value: &CommandDataOptionValue| {
        Some(match value {
            CommandDataOptionValue::String(text) => Argument::Text(text.clone()),
            CommandDataOptionValue::Integer(number) => Argument::Number(*number),
            CommandDataOptionValue::Boolean(on) => Argument::Switch(*on),
            CommandDataOptionValue::Channel(channel) => Argument::Channel(ChannelId((*channel).into())),
            CommandDataOptionValue::User(id) => {
                let user = command.data.resolved.users.get(id)?;
                let kind = match user.bot {
                    false => PersonKind::Human,
                    true if user.id.get() == command.application_id.get() => PersonKind::ThisBot,
                    true => PersonKind::OtherBot,
                };
                Argument::Person(Person { identity: identity(user), kind })
            }
            _ => return None,
        })
    };
    // What cannot be read is passed on as empty text, which is refused, and not dropped.
    let options = command.data.options.iter();
    options
        .map(|option| (option.name.clone(), argument(&option.value).unwrap_or(Argument::Text(String::new()))))
        .collect()
}
