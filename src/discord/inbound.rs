//! Discord's interactions as our requests.

use std::time::Instant;

use serenity::all::{ChannelType, Permissions};

use super::{
    outbound::EPHEMERAL,
    wire::{Bits, CommandOption, Context, Interaction, InteractionKind, Member, User, option_kind},
};
use crate::{
    chat::{Argument, Input, Permission, Person, PersonKind, Request, UPLOAD_LIMIT},
    host::Rights,
    model::{ChannelId, GuildId, Identity, Language, Place, Shard, UserId, Venue},
};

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

pub(super) fn request(
    interaction: &Interaction,
    shard: Shard,
    arrived: Instant,
) -> Option<Request> {
    let (venue, member) = (venue(interaction), interaction.member.as_ref());
    // A server that has not added the app is none of ours.
    let guild = interaction
        .guild_id
        .filter(|_| venue != Venue::AnswersOnly)
        .map(|guild| GuildId(guild.get()));
    let held = member.and_then(|member| member.permissions);
    let mut missing = missing(interaction.app_permissions.filter(|_| guild.is_some()));
    if venue == Venue::AnswersOnly
        && held.is_some_and(|held| !allows(held, Permissions::USE_EXTERNAL_APPS))
    {
        missing.push(Permission::UseExternalApps);
    }
    Some(Request {
        from: identity(interaction.user()?, member),
        rights: rights(held),
        place: Place {
            guild,
            channel: ChannelId(interaction.channel_id()?.get()),
        },
        venue,
        shard,
        locale: Language::from_locale(&interaction.locale).unwrap_or_default(),
        missing,
        upload_limit: interaction.attachment_size_limit.unwrap_or(UPLOAD_LIMIT),
        arrived,
        input: input(interaction)?,
    })
}

fn input(interaction: &Interaction) -> Option<Input> {
    let (data, options) = (&interaction.data, interaction.data.options());
    let name = || {
        data.subcommand().map_or_else(
            || data.name.clone(),
            |sub| format!("{} {}", data.name, sub.name),
        )
    };
    Some(match interaction.kind {
        InteractionKind::Command => {
            // What cannot be read is passed on as empty text, which is refused, and not dropped.
            let read =
                |option| argument(interaction, option).unwrap_or(Argument::Text(String::new()));
            let arguments = options
                .iter()
                .map(|option| (option.name.clone(), read(option)))
                .collect();
            Input::Command {
                name: name(),
                arguments,
            }
        }
        InteractionKind::Typing => {
            let focused = options.iter().find(|option| option.focused == Some(true));
            let typed = |option: &CommandOption| {
                (
                    option.name.clone(),
                    option.value.as_str().unwrap_or_default().into(),
                )
            };
            let (parameter, text) = focused.map(typed).unwrap_or_default();
            Input::Typing {
                command: name(),
                parameter,
                text,
            }
        }
        InteractionKind::Press => {
            let flags = interaction
                .message
                .as_ref()
                .and_then(|message| message.flags);
            let on_private_message = flags.is_some_and(|flags| flags.has_any(EPHEMERAL));
            Input::Press {
                id: data.custom_id.clone(),
                on_private_message,
            }
        }
        InteractionKind::Other => return None,
    })
}

fn argument(interaction: &Interaction, option: &CommandOption) -> Option<Argument> {
    let value = &option.value;
    Some(match option.kind {
        option_kind::TEXT => Argument::Text(value.as_str()?.into()),
        option_kind::INTEGER => Argument::Number(value.as_i64()?),
        option_kind::BOOLEAN => Argument::Switch(value.as_bool()?),
        option_kind::CHANNEL => {
            let id = value.as_str()?;
            let kind = interaction
                .data
                .resolved
                .as_ref()
                .and_then(|resolved| resolved.channels.get(id)?.kind);
            // Discord offers categories among the channels, but no command comes from one.
            Argument::Channel(
                id.parse()
                    .ok()
                    .filter(|_| kind != Some(ChannelType::Category.into()))?,
            )
        }
        option_kind::USER => {
            let (resolved, id) = (interaction.data.resolved.as_ref()?, value.as_str()?);
            let user = resolved.users.get(id)?;
            let kind = match user.bot {
                false => PersonKind::Human,
                true if user.id == interaction.application_id => PersonKind::ThisBot,
                true => PersonKind::OtherBot,
            };
            Argument::Person(Person {
                identity: identity(user, resolved.members.get(id)),
                kind,
            })
        }
        _ => return None,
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

fn allows(held: Bits, wanted: Permissions) -> bool {
    held.has_any((wanted | Permissions::ADMINISTRATOR).bits())
}

fn rights(held: Option<Bits>) -> Rights {
    let has = |wanted| held.is_some_and(|held| allows(held, wanted));
    Rights {
        manages_events: has(Permissions::MANAGE_EVENTS),
        manages_messages: has(Permissions::MANAGE_MESSAGES),
        manages_server: has(Permissions::MANAGE_GUILD),
    }
}

fn missing(held: Option<Bits>) -> Vec<Permission> {
    let lacks = |wanted| held.is_some_and(|held| !allows(held, wanted));
    PERMISSIONS
        .into_iter()
        .filter(|&(_, wanted)| lacks(wanted))
        .map(|(permission, _)| permission)
        .collect()
}

fn venue(interaction: &Interaction) -> Venue {
    let by_a_user_alone =
        interaction.installs.user.is_some() && interaction.installs.server.is_none();
    let channel = interaction.channel.as_ref();
    match (interaction.context, interaction.guild_id) {
        (Some(Context::Elsewhere), _) => Venue::AnswersOnly,
        (_, None) => Venue::Direct,
        _ if by_a_user_alone => Venue::AnswersOnly,
        _ => match channel
            .and_then(|channel| channel.kind)
            .map(ChannelType::from)
        {
            Some(ChannelType::Text | ChannelType::News) => Venue::Channel,
            Some(
                ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread,
            ) => Venue::Thread {
                parent: channel
                    .and_then(|channel| channel.parent_id)
                    .map(|id| ChannelId(id.get())),
            },
            _ => Venue::Threadless,
        },
    }
}
