//! Playing on the pad, by what a player sees on it.

use fanorona_bot::rules::{Capture, Turn};

use crate::{
    discord::club::{Club, Reads, Table, phrase},
    standin::{Message, User},
};

/// Discord's number for that style of button.
const GREEN: u64 = 3;

impl Club {
    /// Presses these buttons in turn, each on the answer to the one before.
    pub async fn tap(&self, user: &User, message: &Message, labels: &[&str]) -> Message {
        let mut message = message.clone();
        for label in labels {
            message = self.private(self.press(user, &message, label)).await;
        }
        message
    }

    /// Taps up to the green key that plays the turn. Returns what takes the pad's place, and the number of taps.
    pub async fn tap_out(
        &self,
        user: &User,
        mut pad: Message,
        turn: Turn,
        language: &str,
    ) -> (Message, usize) {
        let id = pad.id;
        for taps in 1..=2 * turn.steps().len() + 2 {
            let label = next_label(&pad, turn, language);
            let plays = pad.button(&label).is_some_and(|key| key.style == GREEN);
            pad = self.tap(user, &pad, &[&label]).await;
            assert_eq!(pad.id, id, "the pad is one message");
            if plays {
                return (pad, taps);
            }
        }
        panic!("the pad does not play {turn}: {:?}", pad.content)
    }

    /// Plays `turn` by buttons alone. Returns the number of taps, with the one that opens the pad.
    pub async fn play_by_pad(&self, table: &mut Table, turn: Turn, language: &str) -> usize {
        let pad = self
            .tap(
                table.mover(),
                &table.board,
                &[&phrase(language, "button-move")],
            )
            .await;
        let (_, taps) = self.tap_out(table.mover(), pad, turn, language).await;
        table.sees(turn).await;
        taps + 1
    }
}

pub fn next_label(pad: &Message, turn: Turn, language: &str) -> String {
    let (notation, origin) = (turn.to_string(), turn.origin().to_string());
    if pad
        .button(&origin)
        .is_some_and(|stone| stone.emoji.is_none())
    {
        return origin;
    }
    let so_far = pad
        .content
        .split_once(&phrase(language, "pad-so-far"))
        .and_then(|(_, rest)| rest.split('`').nth(1));
    let made = so_far.map_or(0, |steps| steps.matches('-').count());
    if let Some(step) = turn.steps().nth(made) {
        let rest = format!(
            "{}-{}",
            step.from,
            notation.splitn(made + 2, '-').last().unwrap()
        );
        if let Some(label) = pad
            .labels()
            .into_iter()
            .find(|label| label.split(' ').next() == Some(&rest))
        {
            return label;
        }
    }
    let key = match turn.steps().nth(made) {
        None => "button-end-turn",
        Some(step) if pad.button("⬆️").is_some() => return step.to.to_string(),
        Some(step) if step.capture == Some(Capture::Approach) => "button-approach",
        Some(_) => "button-withdrawal",
    };
    let start = phrase(language, key);
    let label = pad
        .labels()
        .into_iter()
        .find(|label| label.starts_with(&start));
    label.unwrap_or_else(|| panic!("{turn} needs {start:?} under {:?}", pad.content))
}
