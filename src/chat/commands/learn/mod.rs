//! `/learn`: short lessons, played on the pad.

mod lessons;
mod pages;

use super::kit::{Access, Answer, Command, Context, Response};
use crate::{
    chat::{
        controls::{LearnButton, Path},
        effects::{Button, Style},
        views::pad::{Pad, PadStage, TurnProgress},
    },
    render::Scene,
    rules::{Chain, Game, Position, Turn},
};
use lessons::{FIRST_VELA_LESSON, LESSONS, RULE_LESSONS};

pub const LEARN: Command = Command {
    name: "learn",
    access: Access::Anywhere,
    acts_on_match: false,
    parameters: &[],
    run: |cx| Box::pin(resume(cx)),
};

pub(super) async fn press(cx: &Context<'_>, button: LearnButton) -> Answer {
    match button {
        LearnButton::Lesson(index) => {
            let page = tap(cx, index, &Path::default()).await?;
            cx.host.lessons().move_bookmark(&cx.caller, index).await?;
            Ok(page)
        }
        LearnButton::Tap(index, path) => tap(cx, index, &path).await,
        LearnButton::Resume => resume(cx).await,
        LearnButton::Vela => tap(cx, FIRST_VELA_LESSON, &Path::default()).await,
        LearnButton::Contents => {
            let bookmark = cx.host.lessons().bookmark(&cx.caller).await?;
            Ok(cx.show(pages::contents(cx.words, bookmark)))
        }
        LearnButton::Rules => Ok(cx.show(pages::rules(cx.words))),
    }
}

/// Opens the lesson that the caller has reached, or the contents if they have finished them all.
async fn resume(cx: &Context<'_>) -> Answer {
    let bookmark = cx.host.lessons().bookmark(&cx.caller).await?;
    if bookmark < LESSONS.len() {
        tap(cx, bookmark, &Path::default()).await
    } else {
        Ok(cx.show(pages::contents(cx.words, bookmark)))
    }
}

/// Shows a lesson after the taps in `path`. An empty path opens it.
async fn tap(cx: &Context<'_>, index: usize, path: &Path) -> Answer {
    let words = cx.words;
    let lesson = LESSONS.get(index).ok_or_else(|| cx.unknown_button())?;
    let position = lesson.position().ok_or_else(|| cx.unknown_button())?;

    let (mistake, stage) = match TurnProgress::along(position, path) {
        Ok(TurnProgress::Asking(stage)) => (None, stage),
        Ok(TurnProgress::Whole(turn)) if lesson.is_passed_by(position, turn) => {
            let lessons = cx.host.lessons();
            lessons.move_bookmark(&cx.caller, index + 1).await?;
            return Ok(passed(cx, index, position, turn));
        }
        Ok(TurnProgress::Whole(_)) => (Some(lesson.text(words, "-wrong")), PadStage::Start),
        Err(error) => (
            Some(words.turn_error(&error)),
            stage_before_mistake(position, path),
        ),
    };

    let audience = cx.audience(None);
    let mut heading = Vec::new();
    // After a mistake the task is said again, but not the whole lesson.
    if mistake.is_none() {
        heading.push(numbered(cx, index, &lesson.text(words, "")));
    }
    heading.push(format!("🎯 **{}**", lesson.text(words, "-task")));
    let warning = mistake.map(|mistake| format!("❌ {mistake}"));

    let mut extra_buttons = Vec::new();
    if index + 1 < LESSONS.len() {
        let skip = LearnButton::Lesson(index + 1);
        extra_buttons.push(Button::new(Style::Plain, say!(words, "button-skip"), &skip));
    }
    extra_buttons.push(pages::contents_button(words));

    let pad = Pad {
        heading: heading.join("\n"),
        warning: warning.unwrap_or_default(),
        extra_buttons,
        strong_points: lesson.is_about_strong_points(),
        ..Pad::new(|path| LearnButton::Tap(index, path), position, audience)
    };
    Ok(cx.show(pad.draft(&stage)))
}

/// Goes back to the last legal step of a typed turn. If that stone has no legal step, another must be chosen.
fn stage_before_mistake(position: Position, path: &Path) -> PadStage {
    let mut path = path.clone();
    while let Some(shorter) = path.shortened() {
        match TurnProgress::along(position, &shorter) {
            Ok(TurnProgress::Asking(stage)) if stage.chain().is_some_and(Chain::can_go_on) => {
                return stage;
            }
            Ok(_) => break,
            Err(_) => path = shorter,
        }
    }
    PadStage::Start
}

/// The text, headed by the lesson's number.
fn numbered(cx: &Context, index: usize, text: &str) -> String {
    say!(
        cx.words,
        "lesson",
        number = index + 1,
        lessons = LESSONS.len(),
        text = text
    )
}

/// Shows the turn that passed a lesson, and where to go from there.
fn passed(cx: &Context, index: usize, position: Position, turn: Turn) -> Response {
    let words = cx.words;
    let audience = cx.audience(None);
    let after = position.play_unchecked(turn);
    let footer = words.footer(after, Game::new(after).outcome());
    let scene = Scene {
        path: Some(turn),
        ..audience.scene(position, words.side_nameplates(), footer)
    };

    let praise = format!("✅ {}", LESSONS[index].text(words, "-done"));
    let mut lines = vec![numbered(cx, index, &praise)];

    let next = index + 1;
    let mut buttons = Vec::new();
    if next < LESSONS.len() {
        let label = say!(words, "button-next-lesson");
        buttons.push(Button::new(
            Style::Success,
            label,
            &LearnButton::Lesson(next),
        ));
    } else {
        buttons.push(pages::contents_button(words));
    }

    if next == RULE_LESSONS {
        lines.push(say!(words, "lessons-finished"));
        buttons.extend(pages::practice_buttons(words));
    } else if next == LESSONS.len() {
        lines.push(say!(words, "lessons-all-done"));
        buttons.extend(pages::practice_buttons(words));
    }
    cx.show(audience.draft(scene, lines).with_buttons(buttons))
}
