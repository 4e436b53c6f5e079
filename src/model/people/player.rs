//! A player, who they are to the front end, and their settings.

use crate::model::{Language, PlayerId, Theme, UserId};

/// Who someone is to the front end. The names are their own text, which is untrusted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Identity {
    pub user: UserId,
    pub name: String,
    pub account: String,
    /// Their nickname on the server that the request or the game belongs to.
    pub nickname: Option<String>,
}

impl Identity {
    /// Someone at this computer. The same name is the same person, in any letter case and on every run.
    pub fn local(name: &str) -> Self {
        let name = name.trim_start_matches('@').replace(char::is_control, "");
        let account = name.to_lowercase();
        let hash = crc32fast::hash(account.as_bytes());
        Self {
            user: UserId(i64::from(hash) + 1),
            name,
            account,
            nickname: None,
        }
    }

    pub fn shown_name(&self) -> &str {
        self.nickname.as_deref().unwrap_or(&self.name)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub id: PlayerId,
    /// This is `None` once the person is erased.
    pub identity: Option<Identity>,
    pub settings: PlayerSettings,
    /// The operator keeps them off the global leaderboard.
    pub hidden: bool,
    /// A DM to them was refused, and they have yet to be told.
    pub dm_closed: bool,
}

impl Player {
    pub fn user(&self) -> Option<UserId> {
        self.identity.as_ref().map(|identity| identity.user)
    }

    pub const fn is_listed_globally(&self) -> bool {
        self.settings.global_leaderboard && !self.hidden
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "independent switches")]
pub struct PlayerSettings {
    pub theme: Option<Theme>,
    pub language: Option<Language>,
    /// Turns the pad's board so that their own side is at the bottom.
    pub flip: bool,
    pub pings: bool,
    pub text_board: bool,
    pub challenges: bool,
    pub global_leaderboard: bool,
    /// Sends notices of slow games by DM.
    pub dm: bool,
    /// Plays for them when just one turn is legal.
    pub forced_turns: bool,
}

impl Default for PlayerSettings {
    fn default() -> Self {
        Self {
            theme: None,
            language: None,
            flip: false,
            pings: true,
            text_board: false,
            challenges: true,
            global_leaderboard: true,
            dm: false,
            forced_turns: false,
        }
    }
}
