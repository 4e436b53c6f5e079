//! Discord's interactions as our requests.

use serenity::all::{ChannelType, Permissions};

use super::{
    outbound::EPHEMERAL,
    wire::{Bits, Channel, CommandOption, Interaction, InteractionKind, User, option_kind},
};
use crate::{
    chat::{Argument, Input, Permission, Person, PersonKind, Request, Rights, UPLOAD_LIMIT},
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

pub(super) fn request(interaction: &Interaction, shard_count: u32) -> Option<Request> {
    let guild = interaction.guild_id.map(|guild| GuildId(guild.get()));
    let language = |locale| Language::from_locale(locale).unwrap_or_default();
    Some(Request {
        from: identity(interaction.user()?),
        rights: rights(interaction.member.as_ref().and_then(|member| member.permissions)),
        place: Place { guild, channel: ChannelId(interaction.channel_id()?.get()) },
        venue: interaction.channel.as_ref().map_or(Venue::Threadless, venue),
        shard: Shard::of(guild, shard_count),
        locale: language(&interaction.locale),
        public_locale: language(interaction.guild_locale.as_ref().unwrap_or(&interaction.locale)),
        missing: missing(interaction.app_permissions.filter(|_| guild.is_some())),
        upload_limit: interaction.attachment_size_limit.unwrap_or(UPLOAD_LIMIT),
        input: input(interaction)?,
    })
}

fn input(interaction: &Interaction) -> Option<Input> {
    let (data, options) = (&interaction.data, interaction.data.options());
    Some(match interaction.kind {
        InteractionKind::Command => {
            // What cannot be read is passed on as empty text, which is refused, and not dropped.
            let read = |option| argument(interaction, option).unwrap_or(Argument::Text(String::new()));
            let arguments = options.iter().map(|option| (option.name.clone(), read(option))).collect();
            Input::Command { name: data.name.clone(), arguments }
        }
        InteractionKind::Typing => {
            let focused = options.iter().find(|option| option.focused == Some(true));
            let typed =
                |option: &CommandOption| (option.name.clone(), option.value.as_str().unwrap_or_default().into());
            let (parameter, text) = focused.map(typed).unwrap_or_default();
            Input::Typing { command: data.name.clone(), parameter, text }
        }
        InteractionKind::Press => {
            let flags = interaction.message.as_ref().and_then(|message| message.flags);
            let on_private_message = flags.is_some_and(|flags| flags.has_any(EPHEMERAL));
            Input::Press { id: data.custom_id.clone(), on_private_message }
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
            let kind = interaction.data.resolved.as_ref().and_then(|resolved| resolved.channels.get(id)?.kind);
            // Discord offers categories among the channels, but no command comes from one.
            Argument::Channel(id.parse().ok().filter(|_| kind != Some(ChannelType::Category.into()))?)
        }
        option_kind::USER => {
            let user = interaction.data.resolved.as_ref()?.users.get(value.as_str()?)?;
            let kind = match user.bot {
                false => PersonKind::Human,
                true if user.id == interaction.application_id => PersonKind::ThisBot,
                true => PersonKind::OtherBot,
            };
            Argument::Person(Person { identity: identity(user), kind })
        }
        _ => return None,
    })
}

fn identity(user: &User) -> Identity {
    let name = user.global_name.as_ref().unwrap_or(&user.username).clone();
    Identity { user: UserId(user.id.get()), name, account: user.username.clone() }
}

fn allows(held: Bits, wanted: Permissions) -> bool {
    held.has_any((wanted | Permissions::ADMINISTRATOR).bits())
}

fn rights(held: Option<Bits>) -> Rights {
    let has = |wanted| held.is_some_and(|held| allows(held, wanted));
    Rights { manages_messages: has(Permissions::MANAGE_MESSAGES), manages_server: has(Permissions::MANAGE_GUILD) }
}

fn missing(held: Option<Bits>) -> Vec<Permission> {
    let lacks = |wanted| held.is_some_and(|held| !allows(held, wanted));
    PERMISSIONS.into_iter().filter(|&(_, wanted)| lacks(wanted)).map(|(permission, _)| permission).collect()
}

fn venue(channel: &Channel) -> Venue {
    match (channel.kind.map(ChannelType::from), channel.parent_id) {
        (Some(ChannelType::Text | ChannelType::News), _) => Venue::Channel,
        (Some(ChannelType::PublicThread | ChannelType::PrivateThread | ChannelType::NewsThread), Some(parent)) => {
            Venue::Thread { parent: ChannelId(parent.get()) }
        }
        _ => Venue::Threadless,
    }
}
