//! Our commands as Discord registers them.

use std::{sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use serenity::{
    all::{
        ApplicationId, CommandOptionType, CreateCommand, CreateCommandOption, InstallationContext, InteractionContext,
        Permissions,
    },
    http::{LightMethod, Request, Route},
};

use super::{
    api::{Api, read, request},
    error::DiscordError,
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

/// The type of the command that launches an Activity.
const ENTRY_POINT: u8 = 4;
const RETRIES: ExponentialBuilder = ExponentialBuilder::new()
    .with_min_delay(Duration::from_secs(2))
    .with_max_delay(Duration::from_hours(1))
    .without_max_times();

/// Tries until it works.
pub(super) async fn register(api: Arc<Api>, application: ApplicationId) {
    let registered = (|| overwrite(&api, application)).retry(RETRIES).notify(|error, pause| {
        tracing::error!(%error, seconds = pause.as_secs(), "the commands could not be registered; trying again");
    });
    registered.await.ok();
}

async fn overwrite(api: &Api, application_id: ApplicationId) -> Result<(), DiscordError> {
    let route = Route::Commands { application_id };
    let look = Request::new(route, LightMethod::Get).params(Some(vec![("with_localizations", "true".into())]));
    let mut commands: Vec<Value> = read(api.send(look).await?).await?;
    // Discord refuses a list that leaves it out.
    commands.retain(|command| command["type"] == ENTRY_POINT);
    commands.extend(COMMANDS.iter().map(|own| json!(command(own))));
    api.send(request(LightMethod::Put, route, &commands.into(), None)).await.map(drop)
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
        // A list of kinds could not name media channels, which Discord's specification lacks.
        ParameterKind::Channel => of_type(CommandOptionType::Channel),
    };
    LOCALES
        .into_iter()
        .fold(created, |created, (locale, words)| created.description_localized(locale, parameter.description(words)))
}
