//! Playing on the pad, by what a player sees on it.

use fanorona_bot::rules::{Capture, Turn};

use crate::{
    discord::club::{Club, Reads, Table, phrase},
    standin::{Message, User},
};

impl Club {
    /// Presses these buttons in turn, each on the answer to the one before.
    pub async fn tap(&self, user: &User, message: &Message, labels: &[&str]) -> Message {
        let mut message = message.clone();
        for label in labels {
            message = self.private(self.press(user, &message, label)).await;
        }
        message
    }

    /// Taps until the pad closes. Returns what takes its place, and the number of taps.
    pub async fn tap_out(&self, user: &User, mut pad: Message, turn: Turn, language: &str) -> (Message, usize) {
        let id = pad.id;
        for taps in 1..=2 * turn.steps().len() + 2 {
            pad = self.tap(user, &pad, &[&next_label(&pad, turn, language)]).await;
            assert_eq!(pad.id, id, "the pad is one message");
            if !pad.buttons().iter().any(|button| button.custom_id.starts_with("pad:")) {
                return (pad, taps);
            }
        }
        panic!("the pad does not play {turn}: {:?}", pad.content)
    }

    /// Plays `turn` by buttons alone. Returns the number of taps, with the one that opens the pad.
    pub async fn play_by_pad(&self, table: &mut Table, turn: Turn, language: &str) -> usize {
        let pad = self.tap(table.mover(), &table.board, &[&phrase(language, "button-move")]).await;
        let (_, taps) = self.tap_out(table.mover(), pad, turn, language).await;
        table.sees(turn).await;
        taps + 1
    }
}

pub fn next_label(pad: &Message, turn: Turn, language: &str) -> String {
    let (notation, origin) = (turn.to_string(), turn.origin().to_string());
    if pad.button(&origin).is_some_and(|stone| stone.emoji.is_none()) {
        return origin;
    }
    let so_far = pad.content.split('`').skip(1).step_by(2).find(|code| notation.starts_with(code));
    let key = match turn.steps().nth(so_far.map_or(0, |steps| steps.matches('-').count())) {
        None => "button-end-turn",
        Some(step) if pad.button("⬆️").is_some() => return step.to.to_string(),
        Some(step) if step.capture == Some(Capture::Approach) => "button-approach",
        Some(_) => "button-withdrawal",
    };
    let start = phrase(language, key);
    let label = pad.labels().into_iter().find(|label| label.starts_with(&start));
    label.unwrap_or_else(|| panic!("{turn} needs {start:?} under {:?}", pad.content))
}
