//! What the developer portal has set for the application.

use serde_json::{Value, json};

use super::{
    codes::{USER_INSTALL, command_type, error},
    ids::{APPLICATION, snowflake},
    refusal::{Checked, Refusal, list, require},
    user::{Permissions, User},
};

#[derive(Clone, Copy, Debug)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "they are the portal's switches"
)]
pub struct Application {
    /// Activities are on, which gives it a command that it must keep.
    pub has_entry_point: bool,
    /// With an endpoint, no interaction reaches the gateway.
    pub has_interactions_endpoint: bool,
    pub requires_code_grant: bool,
    /// Whether the install settings for servers include `bot`.
    pub installs_bot: bool,
    /// What those settings ask for the bot.
    pub install_permissions: Permissions,
    pub allows_user_installs: bool,
    pub privacy_policy: Option<&'static str>,
    /// Whether its owner, whose account is `owner`, holds it through a team.
    pub belongs_to_team: bool,
}

impl Default for Application {
    fn default() -> Self {
        Self {
            has_entry_point: false,
            has_interactions_endpoint: false,
            requires_code_grant: false,
            installs_bot: true,
            install_permissions: Permissions::USUAL,
            allows_user_installs: true,
            privacy_policy: None,
            belongs_to_team: false,
        }
    }
}

impl Application {
    pub(super) fn payload(self) -> Value {
        let for_bot = self.installs_bot.then_some(self.install_permissions);
        let mut installs = json!({"0": install_settings(for_bot)});
        if self.allows_user_installs {
            installs["1"] = install_settings(None);
        }
        let endpoint = self
            .has_interactions_endpoint
            .then_some("https://endpoint.invalid/");
        let mut owner = User::new("Owner").odd().payload();
        let mut team = Value::Null;
        if self.belongs_to_team {
            let members = json!([{"user": User::new("Helper").payload()}, {"user": owner}]);
            team = json!({"name": "Team", "owner_user_id": owner["id"], "members": members});
            owner = User::new("team123").payload();
        }
        json!({
            "id": APPLICATION.to_string(),
            "name": "Fanorona",
            "bot": User::the_bot().payload(),
            "owner": owner,
            "team": team,
            "privacy_policy_url": self.privacy_policy,
            "bot_require_code_grant": self.requires_code_grant,
            "interactions_endpoint_url": endpoint,
            "integration_types_config": installs,
            "description": "", "icon": null, "bot_public": true, "verify_key": "0", "flags": 0,
        })
    }

    /// Takes new install settings, which replace those of both kinds of install.
    pub(super) fn edit(&mut self, body: &Value) -> Checked {
        let installs = &body["integration_types_config"];
        let for_servers = &installs["0"]["oauth2_install_params"];
        let scopes = list(&for_servers["scopes"]);
        require(
            scopes.contains(&json!("applications.commands")),
            "an install without the commands",
        )?;
        let user_scopes = list(&installs["1"]["oauth2_install_params"]["scopes"]);
        require(
            !user_scopes.contains(&json!("bot")),
            "a user cannot install a bot",
        )?;
        let permissions = for_servers["permissions"].as_u64();
        let permissions = permissions.ok_or_else(|| Refusal::bad_body("no permissions"))?;

        self.installs_bot = scopes.contains(&json!("bot"));
        self.install_permissions = Permissions(permissions);
        self.allows_user_installs = installs["1"].is_object();
        Ok(())
    }

    /// The commands that it has before any are registered.
    pub(super) fn own_commands(self) -> Vec<Value> {
        if !self.has_entry_point {
            return Vec::new();
        }
        vec![json!({
            "id": snowflake().to_string(),
            "application_id": APPLICATION.to_string(),
            "version": "1",
            "name": "launch",
            "description": "Launch an activity",
            "type": command_type::ENTRY_POINT,
            "handler": 2,
        })]
    }

    pub(super) fn check_commands(self, commands: &[Value]) -> Checked {
        let keeps_entry_point = commands
            .iter()
            .any(|command| command["type"] == command_type::ENTRY_POINT);
        if self.has_entry_point && !keeps_entry_point {
            return Err(Refusal::new(
                400,
                error::ENTRY_POINT_REMOVED,
                "the Entry Point command must stay",
            ));
        }
        let for_users = commands
            .iter()
            .any(|command| list(&command["integration_types"]).contains(&json!(USER_INSTALL)));
        require(
            self.allows_user_installs || !for_users,
            "a command for user installs, which are off",
        )
    }
}

fn install_settings(for_bot: Option<Permissions>) -> Value {
    let params = if let Some(permissions) = for_bot {
        let permissions = permissions.0.to_string();
        json!({"scopes": ["bot", "applications.commands"], "permissions": permissions})
    } else {
        json!({"scopes": ["applications.commands"], "permissions": "0"})
    };
    json!({"oauth2_install_params": params})
}
