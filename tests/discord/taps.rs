//! Playing on the pad, by what a player sees on it.

use fanorona_bot::rules::{Capture, Turn};

use crate::{
    discord::club::{Club, Reads, Table, phrase},
    standin::{Message, User},
};

/// Discord's number for the style of a green button.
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

    /// Taps up to the green key that plays the turn. Returns what the pad then shows, and the
    /// number of taps.
    pub async fn tap_out(
        &self,
        user: &User,
        mut pad: Message,
        turn: Turn,
        language: &str,
    ) -> (Message, usize) {
        let id = pad.id;
        for taps in 1..=most_taps(turn) {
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

    /// Taps `turn` out on a pad that judges it, as a puzzle's does, and returns the verdict.
    pub async fn tap_to_verdict(
        &self,
        user: &User,
        mut pad: Message,
        turn: Turn,
        language: &str,
    ) -> Message {
        for _ in 0..most_taps(turn) {
            let label = next_label(&pad, turn, language);
            pad = self.tap(user, &pad, &[&label]).await;
            if pad.content.starts_with(['✅', '❌', '👍']) {
                return pad;
            }
        }
        panic!("the pad does not play {turn}: {:?}", pad.content)
    }

    /// Plays `turn` by buttons alone. Returns the number of taps, with the one that opens the pad.
    pub async fn play_by_pad(&self, table: &mut Table, turn: Turn, language: &str) -> usize {
        let open = phrase(language, "button-move");
        let pad = self.tap(table.mover(), &table.board, &[&open]).await;
        let (_, taps) = self.tap_out(table.mover(), pad, turn, language).await;
        table.sees(turn).await;
        taps + 1
    }
}

/// One tap picks the stone and one ends the turn. Each step takes a direction and a way to capture.
fn most_taps(turn: Turn) -> usize {
    2 * turn.steps().len() + 2
}

/// The label of the key that brings the pad nearer to `turn`.
fn next_label(pad: &Message, turn: Turn, language: &str) -> String {
    // A stone's key has no arrow, unlike the key of a step to the same point.
    let origin = turn.origin().to_string();
    if pad.button(&origin).is_some_and(|key| key.emoji.is_none()) {
        return origin;
    }

    let made = steps_made(pad, language);
    let Some(step) = turn.steps().nth(made) else {
        return translated_label(pad, language, "button-end-turn");
    };

    // Where few turns are left, one key plays all the rest of each.
    let notation = turn.to_string();
    let destinations = notation.splitn(made + 2, '-').last().unwrap();
    let rest = format!("{}-{destinations}", step.from);
    let plays_the_rest = |label: &String| label.split(' ').next() == Some(&rest);
    if let Some(label) = pad.labels().into_iter().find(plays_the_rest) {
        return label;
    }

    if pad.button("⬆️").is_some() {
        step.to.to_string()
    } else if step.capture == Some(Capture::Approach) {
        translated_label(pad, language, "button-approach")
    } else {
        translated_label(pad, language, "button-withdrawal")
    }
}

/// How many steps the pad says have been made so far.
fn steps_made(pad: &Message, language: &str) -> usize {
    let Some((_, rest)) = pad.content.split_once(&phrase(language, "pad-so-far")) else {
        return 0;
    };
    let notation = rest.split('`').nth(1).unwrap_or_default();
    notation.matches('-').count()
}

/// The pad's label that begins with the translation of `key`.
fn translated_label(pad: &Message, language: &str, key: &str) -> String {
    let start = phrase(language, key);
    pad.labels()
        .into_iter()
        .find(|label| label.starts_with(&start))
        .unwrap_or_else(|| panic!("there is no {start:?} under {:?}", pad.content))
}
