//! Says hello to a server that has added the bot.

use super::Chat;
use crate::{
    chat::{
        controls::HomeButton,
        effects::{Button, Draft, Effect, FrontEnd, Style, UPLOAD_LIMIT, Undelivered},
        views::board::learn_button,
        words::{Words, markup},
    },
    model::{ChannelId, Language},
    rules::Variant,
};

/// Each channel that refuses counts towards Discord's ban.
const MOST_CHANNELS_TRIED: usize = 3;

impl Chat {
    /// Posts in the first of these channels that allows it.
    pub async fn greet(
        &self,
        channels: &[ChannelId],
        language: Language,
        front_end: &dyn FrontEnd,
    ) {
        let words = Words::new(language);
        let link = |name| markup::command(name, front_end.command_id(name));
        let text = say!(words, "hello", play = link("play"), server = link("server"));
        let draft = Draft::new(text).with_buttons([
            Button::new(
                Style::Primary,
                say!(words, "button-play"),
                &HomeButton::Card,
            ),
            learn_button(Variant::Standard, words),
        ]);
        let message = self.painter.paint(draft, UPLOAD_LIMIT).await;

        for &channel in channels.iter().take(MOST_CHANNELS_TRIED) {
            let post = Effect::Post {
                channel,
                message: message.clone(),
                nonce: None,
            };
            // After any other failure the greeting may have arrived, and is not to be said twice.
            if !matches!(
                front_end.deliver_unhurried(post).await,
                Err(Undelivered::Forbidden(_))
            ) {
                return;
            }
        }
    }
}
