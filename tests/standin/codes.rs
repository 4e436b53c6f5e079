//! The numbers by which Discord's API names things.

/// The codes in error answers.
pub(super) mod error {
    pub const GENERAL: u32 = 0;
    pub const UNKNOWN_CHANNEL: u32 = 10_003;
    pub const UNKNOWN_MESSAGE: u32 = 10_008;
    pub const UNKNOWN_WEBHOOK: u32 = 10_015;
    pub const UNKNOWN_INTERACTION: u32 = 10_062;
    pub const TOO_LARGE: u32 = 40_005;
    pub const ALREADY_ANSWERED: u32 = 40_060;
    pub const TOO_MANY_FOLLOW_UPS: u32 = 40_094;
    pub const MISSING_ACCESS: u32 = 50_001;
    pub const EMPTY_MESSAGE: u32 = 50_006;
    pub const CANNOT_DM: u32 = 50_007;
    pub const MISSING_PERMISSIONS: u32 = 50_013;
    pub const WRONG_CHANNEL_TYPE: u32 = 50_024;
    pub const INVALID_WEBHOOK_TOKEN: u32 = 50_027;
    pub const INVALID_BODY: u32 = 50_035;
    pub const THREAD_ARCHIVED: u32 = 50_083;
    pub const INVALID_JSON: u32 = 50_109;
    pub const ENTRY_POINT_REMOVED: u32 = 50_240;
    pub const NO_SHARED_SERVER: u32 = 50_278;
    pub const THREAD_EXISTS: u32 = 160_004;
    pub const THREAD_LOCKED: u32 = 160_005;
}

/// The kinds of first response to an interaction.
pub(super) mod callback {
    pub const MESSAGE: u64 = 4;
    pub const DEFER: u64 = 5;
    pub const SILENT_DEFER: u64 = 6;
    pub const UPDATE: u64 = 7;
    pub const SUGGESTIONS: u64 = 8;
    pub const MODAL: u64 = 9;
}

pub(super) mod command_type {
    pub const SLASH: u64 = 1;
    /// It stands in the Apps menu of a person.
    pub const USER: u64 = 2;
    /// It launches an Activity.
    pub const ENTRY_POINT: u64 = 4;
}

pub(super) mod option_type {
    pub const SUBCOMMAND: u64 = 1;
    pub const SUBCOMMAND_GROUP: u64 = 2;
    pub const STRING: u64 = 3;
    pub const INTEGER: u64 = 4;
    pub const BOOLEAN: u64 = 5;
    pub const USER: u64 = 6;
    pub const CHANNEL: u64 = 7;
    pub const ROLE: u64 = 8;
}

pub(super) mod component_type {
    pub const ROW: u64 = 1;
    pub const BUTTON: u64 = 2;
    pub const STRING_SELECT: u64 = 3;
    pub const USER_SELECT: u64 = 5;
}

/// The types of channel that `ChannelKind` leaves out.
pub(super) mod channel_type {
    pub const DM: u8 = 1;
    pub const ANNOUNCEMENT_THREAD: u8 = 10;
    pub const PUBLIC_THREAD: u8 = 11;
    pub const PRIVATE_THREAD: u8 = 12;
}

/// Where an interaction happens.
pub(super) mod context {
    pub const SERVER: u64 = 0;
    pub const BOT_DM: u64 = 1;
    pub const OTHER_DM: u64 = 2;
}

/// The integration type of an app on a user's own account.
pub(super) const USER_INSTALL: u64 = 1;
