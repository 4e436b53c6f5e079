//! Playing on the pad, by what a player sees on it.

use fanorona_bot::rules::Turn;

use crate::{
    discord::club::{Club, Reads, Table, phrase},
    standin::{Message, User},
};

/// Discord's number for the style of a green button.
const GREEN: u64 = 3;

impl Club {
    /// Presses these buttons in turn, each on the answer to the one before. A pad's key may also be
    /// named by its stone or step.
    pub async fn tap(&self, user: &User, message: &Message, labels: &[&str]) -> Message {
        let mut message = message.clone();
        for label in labels {
            let label = key_for(&message, label).unwrap_or_else(|| label.to_string());
            message = self.private(self.press(user, &message, &label)).await;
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
        let mut names = keys_that_make(turn, language);
        if key_for(&pad, &names[0]).is_none() {
            names.remove(0);
        }

        let mut taps = 0;
        for (index, name) in names.iter().enumerate() {
            // Picking up a stone may have made its only step.
            if index == 1
                && name.starts_with(&format!("{}-", names[0]))
                && key_for(&pad, name).is_none()
            {
                continue;
            }
            taps += 1;
            let label = key_for(&pad, name).unwrap_or_else(|| name.clone());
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
        pad: Message,
        turn: Turn,
        language: &str,
    ) -> Message {
        let (verdict, _) = self.tap_out(user, pad, turn, language).await;
        assert!(
            verdict.content.starts_with(['✅', '❌', '👍']),
            "{verdict:?}"
        );
        verdict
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

/// The stone, each step and **End turn**. The first and the last are not always needed.
pub fn keys_that_make(turn: Turn, language: &str) -> Vec<String> {
    let mut names = vec![turn.origin().to_string()];
    let notation = turn.to_string();
    for (step, arrival) in turn.steps().zip(notation.split('-').skip(1)) {
        names.push(format!("{}-{arrival}", step.from));
    }
    names.push(phrase(language, "button-end-turn"));
    names
}

/// The label of the key for a stone or a step, such as `e2` or `e2-e3A`. That is the name itself on
/// a text board, and else the number which the picture's alt text gives it.
pub fn key_for(pad: &Message, name: &str) -> Option<String> {
    let mut labels = pad.labels().into_iter();
    if let Some(label) = labels.find(|label| label.split(" · ").next() == Some(name)) {
        return Some(label);
    }
    let alt = pad.files.first()?.alt.as_ref()?;
    let words: Vec<_> = alt.split([' ', ',', '.']).collect();
    let entry = words.windows(2).rfind(|pair| pair[1] == name)?;
    let number = entry[0].strip_suffix(':')?;
    pad.button(number).map(|key| key.label)
}
