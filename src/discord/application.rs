//! The bot's application, as the developer portal has it set up.

use serenity::{
    all::{ApplicationId, Permissions},
    http::Route,
};

use super::{api::Api, error::DiscordError, inbound::PERMISSIONS, wire};

#[derive(Clone, Copy, Debug)]
#[expect(dead_code, reason = "`doctor` does not check the settings yet")]
pub struct Application {
    pub id: ApplicationId,
    /// Then every interaction goes there, and none to the gateway.
    pub has_interactions_endpoint: bool,
    /// Then the invite link fails.
    pub requires_code_grant: bool,
    /// Whether Add App brings the bot to a server, and not only its commands. None if there are no such settings.
    pub installs_bot: Option<bool>,
    pub allows_user_installs: bool,
}

/// Asks for what the bot uses, and no more.
pub fn invite_link(application: ApplicationId) -> String {
    let permissions = PERMISSIONS.iter().fold(Permissions::empty(), |all, &(_, permission)| all | permission);
    // Discord wants this too, to show a file in some places.
    let permissions = (permissions | Permissions::EMBED_LINKS).bits();
    format!(
        "https://discord.com/oauth2/authorize?client_id={application}&scope=bot+applications.commands&permissions={permissions}"
    )
}

impl Api {
    pub async fn application(&self) -> Result<ApplicationId, DiscordError> {
        Ok(self.application_settings().await?.id)
    }

    /// This is also the check of the token.
    pub async fn application_settings(&self) -> Result<Application, DiscordError> {
        // It gives the same as `/applications/@me`, for which serenity has no route.
        let found: wire::Application =
            self.get(Route::Oauth2ApplicationCurrent).await.map_err(|error| match error {
                DiscordError::Refused { status, .. } if status.is_server_error() => DiscordError::Unreachable(format!(
                    "it answered {status}; the trouble is on its side, so try again soon"
                )),
                other => other,
            })?;
        let installs = found.integration_types_config;
        let for_servers = installs.server.and_then(|server| server.oauth2_install_params).or(found.install_params);
        Ok(Application {
            id: found.id.to(),
            has_interactions_endpoint: !found.interactions_endpoint_url.is_empty(),
            requires_code_grant: found.bot_require_code_grant,
            installs_bot: for_servers.map(|params| params.scopes.iter().any(|scope| scope == "bot")),
            allows_user_installs: installs.user.is_some(),
        })
    }

    /// How many shards Discord advises, and how many more times the bot may identify today.
    pub async fn allowance(&self) -> Result<(u32, u64), DiscordError> {
        self.gateway_advice().await.map(|advice| (advice.shards, advice.session_start_limit.remaining))
    }

    pub(super) async fn gateway_advice(&self) -> Result<wire::GatewayAdvice, DiscordError> {
        let advice: wire::GatewayAdvice = self.get(Route::GatewayBot).await?;
        self.endpoint.check_gateway(&advice.url).map_err(|cause| DiscordError::Fatal(cause.into()))?;
        Ok(advice)
    }
}
