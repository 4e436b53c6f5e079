//! The clocks that a picture shows, as Discord's own countdown stands still on a phone.

use std::time::Duration;

use crate::{
    chat::words::Words,
    model::{Match, TimeControl, Timestamp},
    rules::ByColor,
};

const SECONDS_IN_A_DAY: u64 = 24 * 60 * 60;

pub fn faces(state: &Match, now: Option<Timestamp>, words: Words) -> ByColor<Option<String>> {
    let left = time_left(state, now);
    ByColor::from_fn(|color| left[color].map(|left| face(left, words)))
}

/// The time that each person has at `now`, or else when their clock last started. With a limit per
/// turn, only the side to move has any.
pub fn time_left(state: &Match, now: Option<Timestamp>) -> ByColor<Option<Duration>> {
    let clock = state.clock;
    ByColor::from_fn(|color| {
        let deadline = clock.deadline?;
        state.seats[color].player()?;
        if color == state.side_to_move() {
            return Some(
                deadline.since(now.map_or(clock.running_since, |now| now.max(clock.running_since))),
            );
        }
        matches!(clock.control, TimeControl::Increment { .. }).then_some(clock.allowance[color])
    })
}

/// It rounds down, so that it never shows time that is not there.
fn face(left: Duration, words: Words) -> String {
    let seconds = left.as_secs();
    let minutes = seconds / 60;
    if seconds >= 2 * SECONDS_IN_A_DAY {
        say!(words, "span-days", count = seconds / SECONDS_IN_A_DAY)
    } else if minutes >= 60 {
        format!("{}:{:02}:{:02}", minutes / 60, minutes % 60, seconds % 60)
    } else {
        format!("{minutes}:{:02}", seconds % 60)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn a_face_never_shows_more_than_is_left() {
        for (millis, shown) in [
            (999, "0:00"),
            (605_000, "10:05"),
            (3_599_999, "59:59"),
            (3_600_000, "1:00:00"),
            (172_799_000, "47:59:59"),
            (259_199_000, "2 days"),
        ] {
            let words = Words::new(Language::English);
            assert_eq!(face(Duration::from_millis(millis), words), shown);
        }
    }
}
