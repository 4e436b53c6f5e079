//! What `/help` leads to.

use crate::{
    discord::club::Reads,
    standin::{Discord, SERVER, Setup, User},
};

const POLICY: &str = "https://club.invalid/privacy";

#[tokio::test]
async fn privacy_tells_what_is_stored_how_to_erase_it_and_whom_to_ask() {
    for (privacy_policy, belongs_to_team) in [(Some(POLICY), true), (None, false)] {
        let discord = Discord::start().await;
        discord.configure(|application| {
            application.privacy_policy = privacy_policy;
            application.belongs_to_team = belongs_to_team;
        });
        let bot = Setup::new(&discord).await.launch().await;
        let ann = User::new("Ann");
        let help = discord.slash(&ann, discord.channel(SERVER), "help").await;

        let privacy = discord.press(&ann, &help, "Privacy").await;
        assert!(privacy.is_private());
        privacy
            .says("I store your Discord id")
            .says("`/forget-me`")
            .says("write to **owner**");
        let doctor = String::from_utf8(bot.setup().run(&["doctor"]).await.stdout).unwrap();
        assert!(doctor.contains("Contact in /help: owner"), "{doctor}");
        if privacy_policy.is_some() {
            privacy.says(&format!("(<{POLICY}>)"));
            assert!(doctor.contains(POLICY), "{doctor}");
        } else {
            privacy.omits("policy");
            assert!(doctor.contains("Discord's terms ask for one"), "{doctor}");
        }
    }
}
