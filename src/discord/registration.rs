//! Registers our commands with Discord.

use std::{sync::Arc, time::Duration};

use backon::{ExponentialBuilder, Retryable};
use serde_json::{Value, json};
use serenity::{
    all::{
        CommandOptionType, CommandType, CreateCommand, CreateCommandOption, InstallationContext,
        InteractionContext, Permissions,
    },
    http::{LightMethod, Request, Route},
};

use super::{
    api::{Api, json_request, read_json},
    application::Application,
    error::DiscordError,
    wire::RegisteredCommand,
};
use crate::{
    chat::{
        Access, COMMANDS, Command, PERSON_COMMANDS, Parameter, ParameterKind, PersonCommand, Words,
    },
    model::{CommandId, Language},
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
pub(super) async fn register(api: Arc<Api>, application: Application) {
    let one_try = || overwrite(&api, &application);
    let registered = one_try.retry(RETRIES).notify(|error, pause| {
        tracing::error!(
            %error,
            seconds = pause.as_secs(),
            "the commands could not be registered; trying again"
        );
    });
    registered.await.ok();
}

async fn overwrite(api: &Api, application: &Application) -> Result<(), DiscordError> {
    let route = Route::Commands {
        application_id: application.id,
    };
    let listing = Request::new(route, LightMethod::Get)
        .params(Some(vec![("with_localizations", "true".into())]));
    let mut commands: Vec<Value> = read_json(api.send(listing).await?).await?;
    // Discord refuses a list that leaves out the entry point.
    commands.retain(|command| command["type"] == ENTRY_POINT);

    // Subcommands stand together in `COMMANDS`, and are registered as the options of one command.
    for group in COMMANDS.chunk_by(|one, other| one.path().0 == other.path().0) {
        let options = group.iter().flat_map(options).collect();
        let declared = command(&group[0], options, application.allows_user_installs);
        commands.push(json!(declared));
    }
    for entry in &PERSON_COMMANDS {
        commands.push(json!(person_command(
            entry,
            application.allows_user_installs
        )));
    }

    let request = json_request(LightMethod::Put, route, &commands.into(), None);
    let registered: Vec<RegisteredCommand> = read_json(api.send(request).await?).await?;
    let ids = registered
        .into_iter()
        .map(|command| (command.name, CommandId(command.id.get())));
    api.command_ids.set(ids.collect()).ok();
    Ok(())
}

fn command(
    first: &Command,
    options: Vec<CreateCommandOption>,
    for_users_too: bool,
) -> CreateCommand {
    let name = first.path().0;
    let mut created = CreateCommand::new(name)
        .description(Command::describe(name, ENGLISH))
        .set_options(options);
    for (locale, words) in LOCALES {
        created = created.description_localized(locale, Command::describe(name, words));
    }
    offered(created, first.access, for_users_too)
}

fn person_command(entry: &PersonCommand, for_users_too: bool) -> CreateCommand {
    let mut created = CreateCommand::new(entry.name).kind(CommandType::User);
    for (locale, words) in LOCALES {
        created = created.name_localized(locale, entry.label(words));
    }
    offered(created, entry.command.access, for_users_too)
}

/// Says where, and to whom, Discord is to offer the command.
fn offered(created: CreateCommand, access: Access, for_users_too: bool) -> CreateCommand {
    use InteractionContext::{BotDm, Guild, PrivateChannel};

    let created = created.integration_types(vec![InstallationContext::Guild]);
    match access {
        Access::Anywhere if for_users_too => created
            .add_integration_type(InstallationContext::User)
            .contexts(vec![Guild, BotDm, PrivateChannel]),
        Access::Anywhere => created.contexts(vec![Guild, BotDm]),
        Access::Members => created.contexts(vec![Guild]),
        Access::Moderators => created
            .contexts(vec![Guild])
            .default_member_permissions(Permissions::MANAGE_MESSAGES),
        Access::Managers => created
            .contexts(vec![Guild])
            .default_member_permissions(Permissions::MANAGE_GUILD),
    }
}

/// A command's parameters or, for a subcommand, the one option that holds them.
fn options(command: &Command) -> Vec<CreateCommandOption> {
    let parameters = command.parameters.iter().map(option);
    let Some(name) = command.path().1 else {
        return parameters.collect();
    };

    let describe = |words| Command::describe(command.name, words);
    let mut created =
        CreateCommandOption::new(CommandOptionType::SubCommand, name, describe(ENGLISH))
            .set_sub_options(parameters);
    for (locale, words) in LOCALES {
        created = created.description_localized(locale, describe(words));
    }
    vec![created]
}

fn option(parameter: &Parameter) -> CreateCommandOption {
    let of_type = |kind| {
        CreateCommandOption::new(kind, parameter.name, parameter.description(ENGLISH))
            .required(parameter.is_required)
    };
    let mut created = match &parameter.kind {
        ParameterKind::Text => of_type(CommandOptionType::String),
        ParameterKind::SuggestedText(_) => {
            of_type(CommandOptionType::String).set_autocomplete(true)
        }
        ParameterKind::Choice(values) => {
            let mut created = of_type(CommandOptionType::String);
            for value in values() {
                let labels = LOCALES.map(|(locale, words)| (locale, words.choice(value)));
                created = created.add_string_choice_localized(ENGLISH.choice(value), value, labels);
            }
            created
        }
        ParameterKind::Number(range) => of_type(CommandOptionType::Integer)
            .min_int_value(*range.start() as u64)
            .max_int_value(*range.end() as u64),
        ParameterKind::Switch => of_type(CommandOptionType::Boolean),
        ParameterKind::Person => of_type(CommandOptionType::User),
        // Every kind is offered, as Discord's specification has no way to list media channels.
        ParameterKind::Channel => of_type(CommandOptionType::Channel),
    };
    for (locale, words) in LOCALES {
        created = created.description_localized(locale, parameter.description(words));
    }
    created
}
