use crate::model::UserId;

buttons!(SettingsButton {
    Forget(user: UserId) = "forget",
});
