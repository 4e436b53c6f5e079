//! What a front end knows about the app itself.

/// The app as its operator has set it up.
#[derive(Clone, Debug)]
pub struct AppInfo {
    /// The link that adds the bot to a server.
    pub invite_link: String,
    /// The link that adds the app to a person's own account, if that is allowed.
    pub install_link: Option<String>,
    pub privacy_policy: Option<String>,
    /// The account name of the app's owner, to whom people can report a problem.
    pub contact: Option<String>,
}
