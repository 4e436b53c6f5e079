//! The lessons' positions and goals.

use crate::{
    chat::words::Words,
    rules::{Color, Position, Turn, Variant},
};

/// How many lessons teach the rules. Those after them teach strategy, and a test checks their
/// answers against the endgame tables.
pub const RULE_LESSONS: usize = 9;
/// The lessons from this index on teach the vela.
pub const FIRST_VELA_LESSON: usize = 14;

/// A position with a task. Its texts are the Fluent message `lesson-NAME`, and the same key with
/// `-title`, `-task`, `-wrong` and `-done` after it.
pub struct Lesson {
    name: &'static str,
    /// The lessons use the simple variant until they have taught that capturing is compulsory.
    variant: Variant,
    position: &'static str,
    /// Whether a turn, given with the position after it, passes the lesson.
    goal: fn(Turn, Position) -> bool,
}

/// Buttons carry a lesson's index, so a new one goes at the end.
pub const LESSONS: [Lesson; 16] = [
    Lesson {
        name: "lines",
        variant: Variant::Simple,
        position: "8B/9/1W2W4/9/9 w",
        goal: |turn, _| turn.steps().any(|step| step.direction.is_diagonal()),
    },
    Lesson {
        name: "approach",
        variant: Variant::Simple,
        position: "9/9/2W1B4/9/8B w",
        goal: |turn, _| turn.taken().len() == 1,
    },
    Lesson {
        name: "withdrawal",
        variant: Variant::Simple,
        position: "8B/9/3BW4/9/9 w",
        goal: |turn, _| turn.taken().len() == 1,
    },
    Lesson {
        name: "whole-line",
        variant: Variant::Simple,
        position: "1B7/9/1W1BBB1B1/9/9 w",
        goal: |turn, _| turn.taken().len() == 3,
    },
    Lesson {
        name: "choice",
        variant: Variant::Simple,
        position: "9/9/1BBW1B3/9/9 w",
        goal: |turn, _| turn.taken().len() == 2,
    },
    Lesson {
        name: "compulsory",
        variant: Variant::Standard,
        position: "8B/9/1W7/4W1B2/9 w",
        goal: |turn, _| turn.taken().len() == 1,
    },
    Lesson {
        name: "chains",
        variant: Variant::Standard,
        position: "3B5/5B3/1BW2B3/9/9 w",
        goal: |turn, _| turn.taken().len() == 3,
    },
    Lesson {
        name: "paika",
        variant: Variant::Standard,
        position: "9/9/3W2B2/9/9 w",
        goal: |_, after| after.capturers().is_empty(),
    },
    Lesson {
        name: "winning",
        variant: Variant::Standard,
        position: "9/9/2BW5/9/4B4 w",
        goal: |_, after| after.stones(Color::Black).is_empty(),
    },
    Lesson {
        name: "tempo",
        variant: Variant::Standard,
        position: "9/B8/3W5/9/9 w",
        goal: |turn, _| turn.to_string() == "d3-c3",
    },
    Lesson {
        name: "strong",
        variant: Variant::Standard,
        position: "9/5B3/9/B8/2W6 w",
        goal: |turn, _| turn.to_string() == "c1-b2",
    },
    Lesson {
        name: "less",
        variant: Variant::Standard,
        position: "3B5/3W5/9/3B5/3B5 w",
        goal: |turn, _| turn.to_string() == "d4-d3W",
    },
    Lesson {
        name: "stop",
        variant: Variant::Standard,
        position: "3B1W3/3B5/9/3BW4/9 w",
        goal: |turn, _| turn.to_string() == "e2-f2W",
    },
    Lesson {
        name: "sacrifice",
        variant: Variant::Standard,
        position: "9/WB3W3/9/9/9 w",
        goal: |turn, _| turn.to_string() == "f4-e4",
    },
    Lesson {
        name: "taking",
        variant: Variant::Vela,
        position: "B2B5/1B7/BBBW5/9/7WW w",
        goal: |_, after| after.capturers().is_empty(),
    },
    Lesson {
        name: "giving",
        variant: Variant::Vela,
        position: "7BB/4B3B/2W2B3/9/8B b",
        goal: |_, after| {
            after
                .turns()
                .into_iter()
                .all(|reply| !after.play_unchecked(reply).capturers().is_empty())
        },
    },
];

impl Lesson {
    /// One of the lesson's texts. The explanation has an empty `suffix`.
    pub fn text(&self, words: Words, suffix: &str) -> String {
        words.lookup(&format!("lesson-{}{suffix}", self.name))
    }

    pub fn position(&self) -> Option<Position> {
        Position::parse(self.position, self.variant).ok()
    }

    pub fn is_about_strong_points(&self) -> bool {
        matches!(self.name, "lines" | "strong")
    }

    pub fn is_passed_by(&self, position: Position, turn: Turn) -> bool {
        (self.goal)(turn, position.play_unchecked(turn))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Language;

    #[test]
    fn every_lesson_can_be_passed_and_has_its_words() {
        for lesson in &LESSONS {
            let position = lesson.position().unwrap();
            let passes = |&turn: &Turn| lesson.is_passed_by(position, turn);
            assert!(position.turns().iter().any(passes), "{}", lesson.name);
            for suffix in ["", "-title", "-task", "-wrong", "-done"] {
                assert_ne!(lesson.text(Words::new(Language::English), suffix), "");
            }
        }
    }
}
