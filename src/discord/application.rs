//! The bot's application, as the developer portal has it set up.

use serde_json::json;
use serenity::{
    all::{ApplicationId, Permissions},
    http::Route,
};
use url::Url;

use super::{
    api::Api,
    error::DiscordError,
    inbound::{PERMISSIONS, allows},
    wire,
};
use crate::chat::AppInfo;

const AUTHORIZE: &str = "https://discord.com/oauth2/authorize";

#[derive(Clone, Debug)]
pub struct Application {
    pub id: ApplicationId,
    /// If it has an endpoint, every interaction goes there, and none to the gateway.
    pub has_interactions_endpoint: bool,
    /// The invite link fails while this is on.
    pub requires_code_grant: bool,
    pub server_install: ServerInstall,
    pub allows_user_installs: bool,
    pub privacy_policy: Option<Url>,
    /// The owner's account name.
    pub owner: Option<String>,
}

/// What Add App brings to a server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerInstall {
    /// The application has no install settings.
    Unset,
    CommandsOnly,
    TooFewPermissions,
    Complete,
}

impl ServerInstall {
    fn of(params: &wire::InstallParams) -> Self {
        let is_asked = |wanted| {
            params
                .permissions
                .is_some_and(|asked| allows(asked, wanted))
        };
        if !params.scopes.iter().any(|scope| scope == "bot") {
            Self::CommandsOnly
        } else if needed_permissions().iter().all(is_asked) {
            Self::Complete
        } else {
            Self::TooFewPermissions
        }
    }
}

fn needed_permissions() -> Permissions {
    // Discord wants Embed Links too, to show a file in some places.
    let mut permissions = Permissions::EMBED_LINKS;
    for (_, permission) in PERMISSIONS {
        permissions |= permission;
    }
    permissions
}

impl Application {
    /// The link that adds the bot to a server. It asks only for the permissions that the bot uses.
    pub fn invite_link(&self) -> String {
        let permissions = needed_permissions().bits();
        format!(
            "{AUTHORIZE}?client_id={}&scope=bot+applications.commands&permissions={permissions}",
            self.id
        )
    }

    /// The link that adds the app to a person's own account, if the application allows that.
    pub fn install_link(&self) -> Option<String> {
        let link = format!(
            "{AUTHORIZE}?client_id={}&integration_type=1&scope=applications.commands",
            self.id
        );
        self.allows_user_installs.then_some(link)
    }

    pub(super) fn info(&self) -> AppInfo {
        AppInfo {
            invite_link: self.invite_link(),
            install_link: self.install_link(),
            privacy_policy: self.privacy_policy.as_ref().map(Url::to_string),
            contact: self.owner.clone(),
        }
    }

    /// The settings with which the bot cannot work, each with its cure.
    pub fn faults(&self) -> impl Iterator<Item = &'static str> {
        let mut faults = Vec::new();
        if self.has_interactions_endpoint {
            faults.push(
                "every interaction goes to the Interactions Endpoint URL, and none to the bot; \
                 clear it on the developer portal's General Information page",
            );
        }
        if self.requires_code_grant {
            faults.push(
                "the invite link cannot work; switch off Requires OAuth2 Code Grant \
                 on the developer portal's Bot page",
            );
        }
        faults.into_iter()
    }
}

impl Api {
    /// Fetches the application's settings, which also checks the token.
    pub async fn application(&self) -> Result<Application, DiscordError> {
        // This route gives the same as `/applications/@me`, for which serenity has none.
        let found: wire::ApplicationInfo = match self.get(Route::Oauth2ApplicationCurrent).await {
            Err(DiscordError::Refused { status, .. }) if status.is_server_error() => {
                return Err(DiscordError::Unreachable(format!(
                    "it answered {status}; the trouble is on its side, so try again soon"
                )));
            }
            other => other?,
        };

        let owner = found.human_owner().map(|user| user.username.clone());
        let installs = found.integration_types_config;
        let for_servers = installs
            .server
            .and_then(|server| server.oauth2_install_params)
            .or(found.install_params);
        Ok(Application {
            id: found.id.to(),
            has_interactions_endpoint: !found.interactions_endpoint_url.is_empty(),
            requires_code_grant: found.bot_require_code_grant,
            server_install: for_servers
                .as_ref()
                .map_or(ServerInstall::Unset, ServerInstall::of),
            allows_user_installs: installs.user.is_some(),
            privacy_policy: found.privacy_policy_url.parse().ok(),
            owner,
        })
    }

    /// Makes Add App ask for what the invite link does. User installs stay on or off.
    pub async fn complete_server_install(
        &self,
        application: &Application,
    ) -> Result<(), DiscordError> {
        let install = |scopes: &[&str], permissions: Permissions| {
            let params = json!({ "scopes": scopes, "permissions": permissions.bits() });
            json!({ "oauth2_install_params": params })
        };
        let for_servers = install(&["applications.commands", "bot"], needed_permissions());
        let mut installs = json!({ "0": for_servers });
        // A kind of install that is left out is switched off.
        if application.allows_user_installs {
            installs["1"] = install(&["applications.commands"], Permissions::empty());
        }
        self.edit_application(&json!({ "integration_types_config": installs }))
            .await
    }

    /// How many shards Discord advises, and how many more times the bot may identify today.
    pub async fn allowance(&self) -> Result<(u32, u64), DiscordError> {
        let advice = self.gateway_advice().await?;
        Ok((advice.shards, advice.session_start_limit.remaining))
    }

    pub(super) async fn gateway_advice(&self) -> Result<wire::GatewayAdvice, DiscordError> {
        let advice: wire::GatewayAdvice = self.get(Route::GatewayBot).await?;
        self.endpoint
            .check_gateway(&advice.url)
            .map_err(|cause| DiscordError::Fatal(cause.into()))?;
        Ok(advice)
    }
}
