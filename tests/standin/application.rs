//! What the developer portal has set for the application.

use serde_json::{Value, json};

use super::{
    ids::{APPLICATION, snowflake},
    refusal::{Checked, Refusal, list, require},
    user::{Permissions, User},
};

/// The type of the command that launches an Activity.
const ENTRY_POINT: u64 = 4;

#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are the portal's switches"
)]
pub struct Application {
    /// Activities are on, which gives it a command that it must keep.
    pub has_entry_point: bool,
    /// Then no interaction reaches the gateway.
    pub has_interactions_endpoint: bool,
    pub requires_code_grant: bool,
    /// Whether the install settings for servers include `bot`.
    pub installs_bot: bool,
    pub allows_user_installs: bool,
}

impl Default for Application {
    fn default() -> Self {
        Self {
            has_entry_point: false,
            has_interactions_endpoint: false,
            requires_code_grant: false,
            installs_bot: true,
            allows_user_installs: true,
        }
    }
}

impl Application {
    pub(super) fn payload(self) -> Value {
        let install = |with_bot: bool| {
            let scopes: Vec<_> = with_bot
                .then_some("bot")
                .into_iter()
                .chain(["applications.commands"])
                .collect();
            let permissions = if with_bot { Permissions::USUAL.0 } else { 0 };
            json!({"oauth2_install_params": {"scopes": scopes, "permissions": permissions.to_string()}})
        };
        let mut installs = json!({"0": install(self.installs_bot)});
        if self.allows_user_installs {
            installs["1"] = install(false);
        }
        json!({
            "id": APPLICATION.to_string(), "name": "Fanorona", "description": "", "icon": null, "team": null,
            "bot": User::the_bot().payload(), "owner": User::new("Owner").odd().payload(),
            "bot_public": true, "bot_require_code_grant": self.requires_code_grant, "verify_key": "0", "flags": 0,
            "interactions_endpoint_url": self.has_interactions_endpoint.then_some("https://endpoint.invalid/"),
            "integration_types_config": installs,
        })
    }

    /// The commands that it has before any are registered.
    pub(super) fn own_commands(self) -> Vec<Value> {
        let launch = json!({
            "id": snowflake().to_string(), "application_id": APPLICATION.to_string(), "version": "1",
            "name": "launch", "description": "Launch an activity", "type": ENTRY_POINT, "handler": 2,
        });
        self.has_entry_point.then_some(launch).into_iter().collect()
    }

    pub(super) fn check_commands(self, commands: &[Value]) -> Checked {
        if self.has_entry_point
            && !commands
                .iter()
                .any(|command| command["type"] == ENTRY_POINT)
        {
            return Err(Refusal::new(
                400,
                50240,
                "the Entry Point command must stay",
            ));
        }
        let for_users = commands
            .iter()
            .any(|command| list(&command["integration_types"]).contains(&json!(1)));
        require(
            self.allows_user_installs || !for_users,
            "a command for user installs, which are off",
        )
    }
}
