//! `/learn`: short lessons, played on the pad.

mod lessons;
mod pages;

use super::kit::{Access, Answer, Command, Context, Response};
use crate::{
    chat::{
        controls::{LearnButton, Path},
        effects::{Button, Style},
        views::pad::{Pad, Progress, Stage},
    },
    render::Scene,
    rules::{Chain, Game, Position, Turn},
};
use lessons::{LESSONS, RULE_LESSONS};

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
        LearnButton::Contents => Ok(cx.show(pages::contents(
            cx.words,
            cx.host.lessons().bookmark(&cx.caller).await?,
        ))),
        LearnButton::Rules => Ok(cx.show(pages::rules(cx.audience(None)))),
    }
}

async fn resume(cx: &Context<'_>) -> Answer {
    match cx.host.lessons().bookmark(&cx.caller).await? {
        index if index < LESSONS.len() => tap(cx, index, &Path::default()).await,
        past_the_end => Ok(cx.show(pages::contents(cx.words, past_the_end))),
    }
}

async fn tap(cx: &Context<'_>, index: usize, path: &Path) -> Answer {
    let lesson = LESSONS.get(index).ok_or_else(|| cx.unknown_button())?;
    let (words, position) = (
        cx.words,
        lesson.position().ok_or_else(|| cx.unknown_button())?,
    );
    let (mistake, stage) = match Progress::along(position, path) {
        Ok(Progress::Asking(stage)) => (None, stage),
        Ok(Progress::Whole(turn)) if lesson.is_passed_by(position, turn) => {
            cx.host
                .lessons()
                .move_bookmark(&cx.caller, index + 1)
                .await?;
            return Ok(passed(cx, index, position, turn));
        }
        Ok(Progress::Whole(_)) => (Some(lesson.text(words, "-wrong")), Stage::Stone),
        Err(error) => (
            Some(words.turn_error(&error)),
            before_the_mistake(position, path),
        ),
    };
    let audience = cx.audience(None);
    // Someone who listens is not read the lesson again after each tap.
    let is_heard = audience.text_board && *path != Path::default();
    let task = format!(
        "{}\n🎯 **{}**",
        title(cx, index, &lesson.text(words, "")),
        lesson.text(words, "-task")
    );
    let heading: Vec<_> = (!is_heard)
        .then_some(task)
        .into_iter()
        .chain(mistake.map(|text| format!("❌ {text}")))
        .collect();
    let skip = (index + 1 < LESSONS.len()).then(|| {
        Button::new(
            Style::Plain,
            say!(words, "button-skip"),
            &LearnButton::Lesson(index + 1),
        )
    });
    let pad = Pad {
        heading: heading.join("\n"),
        extra_buttons: skip
            .into_iter()
            .chain([pages::contents_button(words)])
            .collect(),
        strong_points: lesson.is_about_strong_points(),
        ..Pad::new(|path| LearnButton::Tap(index, path), position, audience)
    };
    Ok(cx.show(pad.draft(stage)))
}

/// A stone that has no legal step is put down again.
fn before_the_mistake(position: Position, path: &Path) -> Stage {
    let mut earlier =
        std::iter::successors(path.clone().shortened(), |path| path.clone().shortened());
    match earlier.find_map(|path| Progress::along(position, &path).ok()) {
        Some(Progress::Asking(stage)) if stage.chain().is_some_and(Chain::can_go_on) => stage,
        _ => Stage::Stone,
    }
}

fn title(cx: &Context, index: usize, text: &str) -> String {
    say!(
        cx.words,
        "lesson",
        number = index + 1,
        lessons = LESSONS.len(),
        text = text
    )
}

fn passed(cx: &Context, index: usize, position: Position, turn: Turn) -> Response {
    let (words, audience, after) = (cx.words, cx.audience(None), position.play_unchecked(turn));
    let footer = words.footer(after, Game::new(after).outcome());
    let scene = Scene {
        path: Some(turn),
        ..audience.scene(position, words.side_nameplates(), footer)
    };
    let mut lines = vec![title(
        cx,
        index,
        &format!("✅ {}", LESSONS[index].text(words, "-done")),
    )];
    let next = index + 1;
    let mut buttons = vec![if next < LESSONS.len() {
        Button::new(
            Style::Success,
            say!(words, "button-next-lesson"),
            &LearnButton::Lesson(next),
        )
    } else {
        pages::contents_button(words)
    }];
    if next == RULE_LESSONS || next == LESSONS.len() {
        lines.push(if next == RULE_LESSONS {
            say!(words, "lessons-finished")
        } else {
            say!(words, "lessons-all-done")
        });
        buttons.extend(pages::ways_on(words));
    }
    cx.show(audience.draft(scene, lines).with_buttons(buttons))
}
