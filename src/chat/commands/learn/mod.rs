//! `/learn`: short lessons, played on the pad.

use super::kit::{Access, Answer, Command, Context, Response};
use crate::{
    chat::{
        controls::{LearnButton, LobbyButton, Path, PuzzleButton},
        effects::{Button, Style},
        views::pad::{Pad, Progress, Stage},
    },
    engine::Difficulty,
    model::Level,
    render::Scene,
    rules::{Color, Game, Position, Turn, Variant},
};

pub const LEARN: Command =
    Command { name: "learn", access: Access::Anywhere, parameters: &[], run: |cx| Box::pin(async { open(cx, 0) }) };

/// Its words are the Fluent messages `lesson-NAME`, and the same with `-task`, `-wrong` and `-done`.
struct Lesson {
    name: &'static str,
    /// `simple` until the lesson that makes capturing compulsory.
    variant: Variant,
    position: &'static str,
    /// Judges the turn, and the position after it.
    goal: fn(Turn, Position) -> bool,
}

/// Buttons carry a lesson's index, so a new one goes at the end.
const LESSONS: [Lesson; 9] = [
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
];

impl Lesson {
    fn text(&self, cx: &Context, part: &str) -> String {
        cx.words.lookup(&format!("lesson-{}{part}", self.name))
    }
}

#[expect(clippy::unused_async, reason = "every feature's buttons are pressed in the same way")]
pub(super) async fn press(cx: &Context<'_>, button: LearnButton) -> Answer {
    match button {
        LearnButton::Lesson(index) => open(cx, index),
        LearnButton::Tap(index, path) => tap(cx, index, &path),
    }
}

fn open(cx: &Context, index: usize) -> Answer {
    tap(cx, index, &Path::default())
}

fn tap(cx: &Context, index: usize, path: &Path) -> Answer {
    let lesson = LESSONS.get(index).ok_or_else(|| cx.unknown_button())?;
    let position = Position::parse(lesson.position, lesson.variant).map_err(|_| cx.unknown_button())?;
    let (mistake, stage) = match Progress::along(position, path) {
        Ok(Progress::Asking(stage)) => (None, stage),
        Ok(Progress::Whole(turn)) if (lesson.goal)(turn, position.play_unchecked(turn)) => {
            return Ok(passed(cx, index, position, turn));
        }
        Ok(Progress::Whole(_)) => (Some(lesson.text(cx, "-wrong")), Stage::Stone),
        Err(error) => match path.clone().shortened().map(|before| Progress::along(position, &before)) {
            // A stone that has no legal step is put down again.
            Some(Ok(Progress::Asking(Stage::Direction(chain)))) if !chain.can_go_on() => {
                (Some(cx.words.turn_error(&error)), Stage::Stone)
            }
            Some(Ok(Progress::Asking(stage))) => (Some(cx.words.turn_error(&error)), stage),
            _ => return Err(cx.unknown_button()),
        },
    };
    let mistake = mistake.map(|text| format!("\n❌ {text}")).unwrap_or_default();
    let skip = (index + 1 < LESSONS.len())
        .then(|| Button::new(Style::Plain, say!(cx.words, "button-skip"), &LearnButton::Lesson(index + 1)));
    let pad = Pad {
        heading: format!("{}\n🎯 **{}**{mistake}", title(cx, index, &lesson.text(cx, "")), lesson.text(cx, "-task")),
        extra_buttons: skip.into_iter().collect(),
        strong_points: index == 0,
        ..Pad::new(|path| LearnButton::Tap(index, path), position, cx.audience(None))
    };
    Ok(cx.show(pad.draft(stage)))
}

fn title(cx: &Context, index: usize, text: &str) -> String {
    say!(cx.words, "lesson", number = index + 1, lessons = LESSONS.len(), text = text)
}

fn passed(cx: &Context, index: usize, position: Position, turn: Turn) -> Response {
    let (words, audience, after) = (cx.words, cx.audience(None), position.play_unchecked(turn));
    let footer = words.footer(after, Game::new(after).outcome());
    let scene = Scene { path: Some(turn), ..audience.scene(position, words.side_nameplates(), footer) };
    let mut lines = vec![title(cx, index, &format!("✅ {}", LESSONS[index].text(cx, "-done")))];
    let next = if index + 1 < LESSONS.len() {
        vec![Button::new(Style::Success, say!(words, "button-next-lesson"), &LearnButton::Lesson(index + 1))]
    } else {
        lines.push(say!(words, "lessons-finished"));
        vec![
            Button::new(Style::Primary, say!(words, "button-play-computer"), &LobbyButton::Computer(Level::ALL[0])),
            Button::new(Style::Plain, say!(words, "button-try-puzzle"), &PuzzleButton::Fresh(Difficulty::Easy)),
        ]
    };
    cx.show(audience.draft(scene, lines).with_buttons(next))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{chat::Words, model::Language};

    #[test]
    fn every_lesson_can_be_passed_and_has_its_words() {
        for lesson in &LESSONS {
            let position = Position::parse(lesson.position, lesson.variant).unwrap();
            let passes = |&turn: &Turn| (lesson.goal)(turn, position.play_unchecked(turn));
            assert!(position.turns().iter().any(passes), "{}", lesson.name);
            for part in ["", "-task", "-wrong", "-done"] {
                assert_ne!(Words::new(Language::English).lookup(&format!("lesson-{}{part}", lesson.name)), "");
            }
        }
    }
}
