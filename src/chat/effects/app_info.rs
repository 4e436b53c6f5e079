//! What a front end knows about the app itself.

/// The app as its operator has set it up.
#[derive(Clone, Debug)]
pub struct AppInfo {
    /// The link that adds the bot to a server.
    pub invite_link: String,
    /// The link that adds the app to a person's own account, if that is allowed.
    pub install_link: Option<String>,
}
