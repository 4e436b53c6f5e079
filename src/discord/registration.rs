//! Our commands as Discord registers them.

use serenity::all::{
    ChannelType, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
    Permissions,
};

use crate::{
    chat::{Access, COMMANDS, Command, Parameter, ParameterKind, Words},
    model::Language,
};

const ENGLISH: Words = Words::new(Language::English);
/// Discord has no Malagasy locale.
const LOCALES: [(&str, Words); 3] = [
    ("fr", Words::new(Language::French)),
    ("es-ES", Words::new(Language::Spanish)),
    ("es-419", Words::new(Language::Spanish)),
];

pub(super) fn commands() -> Vec<CreateCommand> {
    COMMANDS.iter().map(command).collect()
}

fn command(command: &Command) -> CreateCommand {
    let created = CreateCommand::new(command.name)
        .description(command.description(ENGLISH))
        .integration_types(vec![InstallationContext::Guild])
        .set_options(command.parameters.iter().map(option).collect());
    let created = match command.access {
        Access::Anywhere => created.contexts(vec![InteractionContext::Guild, InteractionContext::BotDm]),
        Access::Servers => created.contexts(vec![InteractionContext::Guild]),
        Access::Managers => {
            created.contexts(vec![InteractionContext::Guild]).default_member_permissions(Permissions::MANAGE_GUILD)
        }
    };
    LOCALES
        .into_iter()
        .fold(created, |created, (locale, words)| created.description_localized(locale, command.description(words)))
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind| CreateCommandOption::new(kind, parameter.name, parameter.description(ENGLISH));
    let created = match &parameter.kind {
        ParameterKind::Text => of_type(CommandOptionType::String),
        ParameterKind::SuggestedText(_) => of_type(CommandOptionType::String).set_autocomplete(true),
        ParameterKind::Choice(values) => {
            values().into_iter().fold(of_type(CommandOptionType::String), |created, value| {
                let labels = LOCALES.map(|(locale, words)| (locale, Parameter::choice_label(value, words)));
                created.add_string_choice_localized(Parameter::choice_label(value, ENGLISH), value, labels)
            })
        }
        ParameterKind::Number(range) => {
            of_type(CommandOptionType::Integer).min_int_value(*range.start() as u64).max_int_value(*range.end() as u64)
        }
        ParameterKind::Switch => of_type(CommandOptionType::Boolean),
        ParameterKind::Person => of_type(CommandOptionType::User),
        ParameterKind::Channel => of_type(CommandOptionType::Channel).channel_types(vec![
            ChannelType::Text,
            ChannelType::News,
            ChannelType::Forum,
            ChannelType::Voice,
            ChannelType::PublicThread,
        ]),
    };
    LOCALES
        .into_iter()
        .fold(created, |created, (locale, words)| created.description_localized(locale, parameter.description(words)))
}
